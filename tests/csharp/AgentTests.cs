using System;
using System.Collections.Generic;
using System.Linq;
using Astar;
using StandIns;
using UnityEngine;
using static Expect;
using static Scenes;

static class AgentTests
{
    public static void ItWalksAtItsSpeedAndKeepsItsDepth()
    {
        var agent = Add<NavMapAgent>(new Vector3(0.5f, 0.5f, 3));
        var arrivals = new List<Vector3>();
        agent.arrived.AddListener(() => arrivals.Add(agent.transform.position));
        agent.SetDestination(new Vector3(4.2f, 0.1f, -10));
        Map(".....");
        // It is drawn one tick, which is two frames, behind its unit.
        Play(32);
        IsAt(new Vector3(2.5f, 0.5f, 3), agent);
        Near(new Vector3(4, 0), agent.Velocity);
        Play(60);
        Items("(4.5, 0.5, 3)", arrivals);
        Near(Vector3.zero, agent.Velocity);
    }

    public static void ItArrivesAgainAfterEachOrderToWhereItStands()
    {
        Map("...");
        var agent = Add<NavMapAgent>(At(0, 0));
        var seen = Events(agent);
        Play(29, () => agent.SetDestination(At(2, 0)));
        Equal(NavUnitState.Walking, agent.State);
        Play(10);
        Equal(NavUnitState.Arrived, agent.State);
        agent.SetDestination(At(2, 0));
        Play(10);
        Items("arrived arrived", seen);
    }

    public static void OnceItHasArrivedItStaysWhereItIsPut()
    {
        Map(".....");
        var agent = Add<NavMapAgent>(At(0, 0));
        var seen = Events(agent);
        agent.SetDestination(At(1, 0));
        Play(30);
        agent.transform.position = At(4, 0);
        Play(60);
        IsAt(At(4, 0), agent);
        NavMapAgent.Gather(new[] { agent }, At(3, 0));
        Play(30);
        agent.transform.position = At(0, 0);
        Play(60);
        Equal(new NavPoint(0, 0), agent.Point);
        Items("arrived arrived", seen);
    }

    public static void ADestinationOffTheMapBlocksItOnceAtTheEdge()
    {
        Map("...");
        var agent = Add<NavMapAgent>(At(-5, 0));
        var seen = Events(agent);
        Play(5);
        IsAt(At(-5, 0), agent);
        Play(90, () => agent.SetDestination(At(9, 0)));
        IsAt(At(2, 0), agent);
        Equal(NavUnitState.Blocked, agent.State);
        Items("blocked", seen);
    }

    public static void ItStopsAndGoesOnWhenItIsNudgedEveryFrame()
    {
        foreach (NavCrowdKind kind in new[] { NavCrowdKind.Free, NavCrowdKind.Cells })
        {
            Map(map => map.crowd = kind, ".........");
            var agent = Add<NavMapAgent>(At(0, 0));
            agent.SetDestination(At(8, 0));
            Play(60, () => agent.transform.position += new Vector3(0.001f, 0));
            True(agent.transform.position.x > 4.2f);
            agent.Stop();
            Equal(NavUnitState.Idle, agent.State);
            Play(60);
            True(agent.transform.position.x < 5.6f);
            Engine.Unload();
        }
    }

    public static void ItLeavesTheMiddleOfALargeObstacle()
    {
        Map(".......", ".......", ".......", ".......", ".......");
        var agent = Add<NavMapAgent>(At(2, 2));
        Add<NavMapObstacle>(At(2, 2), obstacle => obstacle.size = new Vector2Int(5, 5));
        agent.SetDestination(At(6, 0));
        Play(90);
        IsAt(At(6, 0), agent);
    }

    public static void ItJumpsALinkOrWaitsThereWhateverItIsTold()
    {
        Map("..#..");
        Add<NavMapLink>(At(1, 0), link => link.end = Marker(At(3, 0)));
        var agent = Add<NavMapAgent>(At(0, 0));
        agent.SetDestination(At(4, 0));
        Play(60);
        IsAt(At(4, 0), agent);
        var crossings = new List<NavCrossing>();
        agent.LinkReached += crossings.Add;
        int frame = 0;
        Play(60, () => agent.SetDestination(At(frame++ % 2, 0)));
        Equal(NavUnitState.Crossing, agent.State);
        Equal(new NavPoint(3, 0), agent.Point);
        IsAt(crossings.Single().From, agent);
        Near(At(1, 0), crossings.Single().To);
        agent.SetDestination(At(0, 0));
        agent.CompleteLink();
        IsAt(At(1, 0), agent);
        Play(60);
        IsAt(At(0, 0), agent);
    }

    public static void ABadSettingIsNamedAndStopsNobodyElse()
    {
        Map(".....", ".....");
        var wrong = Add<NavMapAgent>(At(0, 1));
        var right = Add<NavMapAgent>(At(0, 0));
        wrong.radius = 9;
        right.SetDestination(At(4, 0));
        Play(70);
        IsAt(At(4, 0), right);
        True(Engine.Log.Distinct().Single().Contains("0.125 to 0.5"));
        Engine.Log.Clear();
    }

    public static void ItWaitsAtADoorAndOutlastsARebuild()
    {
        var map = Map(".....");
        var door = Add<NavMapObstacle>(At(2, 0));
        var agent = Add<NavMapAgent>(At(0, 0), settings => settings.stoppingRange = 1);
        int stops = 0;
        agent.blocked.AddListener(() => stops++);
        agent.SetDestination(At(4, 0));
        Play(60);
        IsAt(At(1, 0), agent);
        Equal(1, stops);
        map.Rebuild();
        door.enabled = false;
        Play(60);
        IsAt(At(3, 0), agent);
    }

    public static void ItStandsWhileDisabledAndThenGoesOn()
    {
        Map(".....");
        var agent = Add<NavMapAgent>(At(0, 0));
        agent.SetDestination(At(4, 0));
        Play(10);
        agent.enabled = false;
        Near(Vector3.zero, agent.Velocity);
        agent.enabled = true;
        Play(60);
        IsAt(At(4, 0), agent);
    }

    public static void ItGoesOnFromWhereItIsPut()
    {
        Map(".#...", ".#...");
        var agent = Add<NavMapAgent>(At(0, 0));
        agent.SetDestination(At(4, 0));
        Play(5);
        agent.transform.position = At(2, 1);
        Play(60, () => agent.transform.position += new Vector3(0, 0, 0.5f));
        IsAt(new Vector3(4.5f, 0.5f, 30), agent);
    }

    public static void AListenerMayGiveOrdersOrSwitchItOff()
    {
        Map("...");
        var agent = Add<NavMapAgent>(At(0, 0));
        int arrivals = 0;
        agent.arrived.AddListener(() =>
        {
            agent.SetDestination(At(++arrivals % 2 == 0 ? 2 : 1, 0));
            agent.enabled = arrivals < 3;
        });
        agent.SetDestination(At(2, 0));
        Play(200);
        Equal(3, arrivals);
        IsAt(At(2, 0), agent);
    }

    public static void ALargeAgentKeepsOutOfANarrowGap()
    {
        Map(map => map.movers = new[] { new NavMapMover(), new NavMapMover { size = 2 } },
            "......", "..#...", "......", "......");
        var agent = Add<NavMapAgent>(new Vector3(1, 1), settings => settings.mover = 1);
        agent.SetDestination(new Vector3(5, 1));
        Play(200, () =>
        {
            Vector3 centre = agent.transform.position;
            True(Math.Abs(centre.x - 2.5f) > 0.5f || centre.y > 2.75f);
        });
        IsAt(new Vector3(5, 1), agent);
    }

    public static void ItClimbsTheTerraceInViewIfItCan()
    {
        var map = Map(settings => settings.ground = TilemapTests.Terraces());
        var agent = Add<NavMapAgent>(map.PointToWorld((0, 1)));
        Vector3 top = map.ground.GetCellCenterWorld(new Vector3Int(1, 1, 2));
        agent.SetDestination(map.Pick(Camera.main.ScreenPointToRay(top)));
        Play(60);
        Equal(NavUnitState.Blocked, agent.State);
        map.maxClimb = 2;
        map.Rebuild();
        Play(60);
        IsAt(top, agent);
    }

    public static void ItWalksOverFlatToppedHexes()
    {
        var map = Map(settings =>
        {
            settings.ground = Paint(-2, -1, "....", "   .", "....");
            settings.ground.cellLayout = GridLayout.CellLayout.Hexagon;
            settings.ground.cellSwizzle = GridLayout.CellSwizzle.YXZ;
            settings.ground.cellSize = new Vector3(0.8660254f, 1, 1);
        });
        var agent = Add<NavMapAgent>(map.ground.CellToWorld(new Vector3Int(-2, -1, 0)));
        Vector3 goal = map.ground.CellToWorld(new Vector3Int(-2, 1, 0));
        agent.SetDestination(goal);
        Play(120, () => True(map.ground.HasTile(map.ground.WorldToCell(agent.transform.position))));
        IsAt(goal, agent);
    }

    public static void ItWalksOnCellsWhereItsMoverCutsCorners()
    {
        Map(map => map.movers[0].moves = NavMoves.EightAny, ".#", "#.");
        var agent = Add<NavMapAgent>(At(0, 0));
        agent.SetDestination(At(1, 1));
        Play(30);
        IsAt(At(1, 1), agent);
    }

    // The oracle: whatever came before, it ends where it was last sent if there is a route.
    public static void ItEndsAsItsLastOrderSaysInAWorldThatChanges()
    {
        int arrivals = 0;
        for (int seed = 0; seed < 60; seed++)
        {
            var random = new System.Random(seed);
            var map = Map(
                settings => settings.crowd = (NavCrowdKind)(seed % 2),
                Enumerable.Repeat("......", 6).ToArray());
            Func<NavPoint> anywhere = () => (random.Next(6), random.Next(6));
            var agent = Add<NavMapAgent>(At(0, 0), settings => settings.speed = 12);
            var seen = Events(agent);
            Action[] turns =
            {
                () => agent.SetDestination(map.PointToWorld(anywhere())),
                () => NavMapAgent.Gather(new[] { agent }, map.PointToWorld(anywhere())),
                () => agent.Steer(new Vector3(random.Next(-9, 9), random.Next(-9, 9))),
                () => agent.transform.position = map.PointToWorld(anywhere()),
                () => agent.enabled = !agent.enabled,
                () => map.Grid.SetBlocked(anywhere(), true),
                () => map.Grid.SetBlocked(anywhere(), random.Next(2) == 0),
                agent.Stop,
            };
            for (int turn = 0; turn < 50; turn++)
            {
                turns[random.Next(turns.Length)]();
                Play(random.Next(4));
            }
            agent.enabled = true;
            NavPoint goal = anywhere();
            agent.SetDestination(map.PointToWorld(goal));
            seen.Clear();
            Play(200);
            bool arrives = map.Grid.HasRoute(agent.Point, goal);
            Equal(arrives ? NavUnitState.Arrived : NavUnitState.Blocked, agent.State);
            True(map.Grid.IsWalkable(map.WorldToPoint(agent.transform.position)));
            Equal(arrives, map.WorldToPoint(agent.transform.position) == goal);
            Equal(arrives, seen.Contains("arrived"));
            arrivals += arrives ? 1 : 0;
            Engine.Unload();
        }
        True(arrivals > 20 && arrivals < 60);
    }

    internal static List<string> Events(NavMapAgent agent)
    {
        var seen = new List<string>();
        agent.arrived.AddListener(() => seen.Add("arrived"));
        agent.blocked.AddListener(() => seen.Add("blocked"));
        return seen;
    }
}
