using System.Linq;
using Astar;
using Astar.Samples;
using StandIns;
using UnityEngine;
using static Expect;
using static Scenes;

static class SampleTests
{
    public static void ClickToMoveWalksRoundAWallHoweverOftenOneClicks()
    {
        var map = Map("..#..", "..#..", ".....");
        var unit = Add<NavMapAgent>(At(0, 0));
        unit.gameObject.AddComponent<ClickToMove>();
        for (int click = 0; click < 10; click++)
        {
            Click(new Vector3(4.2f, 0.1f));
            Play(11, () => True(map.Grid.IsWalkable(map.WorldToPoint(unit.transform.position))));
        }
        IsAt(At(4, 0), unit);
        Click(new Vector3(40, 2.5f));
        Play(60);
        IsAt(At(4, 2), unit);
    }

    public static void ClickToMoveMakesOneGroupOfItsUnits()
    {
        ArmyTests.Field();
        var units = Enumerable.Range(0, 6).Select(y => Add<NavMapAgent>(At(0, y))).ToList();
        units.ForEach(unit => unit.gameObject.AddComponent<ClickToMove>());
        Click(At(9, 3));
        Play(400);
        True(units.All(unit => unit.State == NavUnitState.Arrived && unit.Point.X > 6));
    }

    public static void NoTowerIsBuiltWhereACreepIsSteppingIn()
    {
        foreach (NavCrowdKind kind in new[] { NavCrowdKind.Free, NavCrowdKind.Cells })
        {
            var game = Defence();
            game.map.crowd = kind;
            game.map.Rebuild();
            Play(1);
            NavMapAgent creep = Engine.All<NavMapAgent>().Single(agent => agent.IsOnMap);
            while (creep.transform.position.x < 2.7f)
            {
                Play(1);
            }
            Click(At(3, 0));
            Equal("", Towers());
            Click(At(5, 0));
            Equal("5.5,0.5", Towers());
            Engine.Unload();
        }
    }

    public static void TowersStandOnlyWhereTheyCutNobodyOff()
    {
        var game = Defence();
        Vector3[] sites = { At(3, 0), At(3, 1), At(3, 2), At(5, 2), At(6, 0), At(7, 0), At(0, 0) };
        sites.ToList().ForEach(Click);
        Equal("3.5,0.5 3.5,1.5", Towers());
        False(game.preview.activeSelf);
        Click(At(3, 0));
        Play(1);
        True(game.preview.activeSelf);
        Click(At(3, 2));
        Equal("3.5,1.5 3.5,2.5", Towers());
    }

    public static void CreepsCostLivesUntilTowersKillThem()
    {
        var game = Defence();
        Play(220);
        Equal(18, game.lives);
        Click(At(3, 0));
        Click(At(3, 1));
        game.secondsToKill = 1;
        Play(600);
        Items("18 5", new[] { game.lives, game.Kills });
    }

    public static void ACreepKilledAsItArrivesCountsOnce()
    {
        int kills = 0;
        for (int frames = 85; frames < 95; frames++)
        {
            var game = Defence();
            game.secondsBetweenCreeps = game.towerRange = 99;
            game.secondsToKill = frames * Time.deltaTime;
            Click(At(3, 2));
            Play(100);
            Equal(1, game.Kills + 20 - game.lives);
            kills += game.Kills;
            Engine.Unload();
        }
        True(kills > 0 && kills < 10);
    }

    static TowerDefence Defence() => Add<TowerDefence>(Vector3.zero, game =>
    {
        game.map = Map(".......", ".......", "..... .");
        game.gate = Marker(At(0, 0));
        game.keep = Marker(At(6, 0));
        game.creepPrefab = Add<NavMapAgent>(Vector3.zero, prefab => prefab.enabled = false);
        game.towerPrefab = Add<NavMapObstacle>(Vector3.zero, prefab => prefab.enabled = false);
        game.preview = new GameObject("Preview");
    });

    static string Towers() => string.Join(" ", Engine.All<NavMapObstacle>()
        .Where(tower => tower.IsOnMap)
        .Select(tower => $"{tower.transform.position.x},{tower.transform.position.y}"));
}
