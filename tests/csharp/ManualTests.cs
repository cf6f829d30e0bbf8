using System;
using System.Collections.Generic;
using System.Linq;
using Astar;
using StandIns;
using Unity.Collections;
using UnityEngine;
using static Expect;
using static Scenes;

// compile.sh takes these classes from docs/unity.md and the package's README.
static class ManualTests
{
    public static void TheCommandersArmyWalksRoundItselfAfterAClick()
    {
        var commander = Add<Commander>(Vector3.zero, script => script.map = ArmyTests.Field());
        NavMapAgent[] army = commander.army =
            Enumerable.Range(0, 7).Select(y => Add<NavMapAgent>(At(0, y))).ToArray();
        Click(At(9, 3));
        Play(400, () => True(army.All(
            one => army.All(other => one == other || ArmyTests.Gap(one, other) > 0.65f))));
        True(army.All(agent => agent.State == NavUnitState.Arrived && agent.Point.X > 6));
    }

    public static void TheChaserCatchesATargetThatMoves()
    {
        Map("....#.....", "....#.....", "..........");
        var agent = Add<NavMapAgent>(At(0, 0));
        Transform target = agent.gameObject.AddComponent<Chaser>().target = Marker(At(5, 0));
        Play(240, () => target.position += new Vector3(1f / 60, 0));
        Play(20);
        IsAt(At(9, 0), agent);
    }

    public static void TheLeaperArcsOverAGap()
    {
        Map(".. ..");
        Add<NavMapLink>(At(1, 0), link => link.end = Marker(At(3, 0)));
        var leaper = Add<Leaper>(
            At(0, 0), script => script.agent = script.gameObject.AddComponent<NavMapAgent>());
        leaper.agent.SetDestination(At(4, 0));
        var trail = new List<Vector3>();
        Play(120, () => trail.Add(leaper.transform.position));
        Near(At(2, 1), trail.OrderBy(place => place.y).Last());
        IsAt(At(4, 0), leaper);
    }

    public static void TheScoutAsksInThreeWays()
    {
        var scout = Add<Scout>(At(0, 0), script => script.map = Map(".#.#.", "...#."));
        scout.ByCallback(At(4, 0));
        scout.ByAwait(At(99, 0));
        scout.StartCoroutine(scout.ByCoroutine(At(2, 0)));
        Play(10);
        IsAt(At(2, 0), scout);
        scout.ByAwait(At(0, 0));
        scout.StartCoroutine(scout.ByCoroutine(At(0, 0)));
        scout.enabled = false;
        Play(1);
        Items("NoPath NoPath Stale", Engine.Log);
        Engine.Log.Clear();
    }

    public static void TheLevelHasItsSwampHolesAndWalls()
    {
        var map = Level.Load(Paint(-2, 0, ".~. .", "....."), Paint(-2, 1, "#####"), Tile('~'));
        Equal(4000, map.Grid.Find((0, 0), (2, 0)).Cost);
        False(map.Grid.HasRoute((0, 0), (4, 0)));
    }

    public static void TheSquadWalksWithoutAnEngine()
    {
        var grid = new NavGrid(12, 8);
        grid.FillBlocked(new NavRect(5, 0, 1, 6), true);
        using (var squad = new Squad(grid))
        {
            squad.Click(new NavVector(300, 40));
            var drawn = new NavVector[3];
            for (int frame = 0; frame < 600; frame++)
            {
                squad.Update(1 / 60.0, (id, place) => drawn[id] = place);
            }
            True(drawn.All(place => Vector3.Distance(place, new Vector3(304, 48)) < 64));
            Equal(3, squad.Arrivals);
        }
    }

    public static void TheJobStepsAlongAField()
    {
        using (var field = Maps.Bend().FieldTo((2, 0)))
        {
            var units = new NativeArray<NavPoint>(new NavPoint[] { (0, 2) }, Allocator.TempJob);
            new Steer { Field = field.DangerousGetHandle(), Units = units }.Execute(0);
            Equal(new NavPoint(1, 2), units[0]);
        }
    }
}
