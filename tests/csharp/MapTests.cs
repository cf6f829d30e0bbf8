using System;
using System.Linq;
using System.Threading.Tasks;
using Astar;
using StandIns;
using UnityEngine;
using static Expect;
using static Scenes;

static class MapTests
{
    public static void TheInspectorGivesTerrainsAndMovers()
    {
        var map = Map(settings =>
        {
            settings.plainWeight = 2;
            settings.terrains[0].opaque = true;
            settings.overlays = new[] { null, Paint(0, 0, ".  ~ ~") };
            var wading = new[] { new NavMapWeight { terrain = "Mud", weight = 1 } };
            settings.movers = new[] { new NavMapMover(), new NavMapMover { weights = wading } };
        }, "~.. .#");
        Equal("~..~.#", Picture(map));
        Equal(2000 + 2000 + 9000, map.Grid.Find((0, 0), (3, 0)).Cost);
        Equal(2000 + 2000 + 1000, map.Grid.Find((0, 0), (3, 0), new NavOptions { Mover = 1 }).Cost);
        False(map.Grid.HasSight((2, 0), (4, 0)));
    }

    public static void ItFollowsItsOwnTilemaps()
    {
        var map = Map(settings => settings.ground = Paint(-2, 0, "....."), "#");
        Action<UnityEngine.Tilemaps.Tilemap, int, char?> paint = (layer, x, tile) =>
            Repaint(map, layer, new Vector3Int(x, 0, 0), tile);
        paint(map.walls[0], 0, null);
        paint(map.walls[0], -2, '#');
        paint(map.ground, 1, '~');
        paint(map.ground, 2, null);
        paint(map.ground, 9, '.');
        map.Grid.SetBlocked((1, 0), true);
        Paint(-1, 0, "#");
        Equal("##.~ ", Picture(map));
    }

    public static void AnObstacleBlocksWhileItIsEnabledWhicheverCameFirst()
    {
        var wide = Add<NavMapObstacle>(
            new Vector3(1, 0.5f), obstacle => obstacle.size = new Vector2Int(2, 3));
        var map = Map("#....");
        var small = Add<NavMapObstacle>(At(1, 0));
        Equal("##...", Picture(map));
        wide.transform.position = new Vector3(5, 0.5f);
        Play(1);
        Equal("##..#", Picture(map));
        map.Refresh(map.Grid.Bounds);
        map.Rebuild();
        small.enabled = false;
        Equal("#...#", Picture(map));
        map.enabled = false;
        False(wide.IsOnMap);
        wide.enabled = false;
        map.enabled = true;
        Equal("#....", Picture(map));
    }

    public static void AMemberMayChooseOneOfTwoMaps()
    {
        NavMap first = Map(".."), second = Map("..");
        var obstacle = Add<NavMapObstacle>(At(0, 0));
        first.Rebuild();
        Equal("#. ..", Picture(first) + " " + Picture(second));
        obstacle.Map = second;
        Equal(".. #.", Picture(first) + " " + Picture(second));
    }

    public static void ScenesLoadedTogetherKeepToTheirOwnMaps()
    {
        var first = Map("...");
        var lasting = Add<NavMapObstacle>(At(0, 0));
        Engine.AddScene();
        Add<NavMapObstacle>(At(1, 0));
        var second = Map("...");
        Add<NavMapObstacle>(At(2, 0));
        Equal("#.. .##", Picture(first) + " " + Picture(second));
        UnityEngine.Object.Destroy(first.gameObject);
        Play(1);
        Equal(second, lasting.Map);
        Equal("###", Picture(second));
    }

    public static void ARequestIsSearchedOnAWorkerThreadByDefault()
    {
        var map = Map(settings => settings.useThread = new NavMap().useThread, ".#.", "...");
        NavRequest request = map.FindPath(At(0, 0), At(2, 0), new NavPath());
        True(System.Threading.SpinWait.SpinUntil(() =>
        {
            Play(1);
            return request.IsCompleted;
        }, TimeSpan.FromMinutes(2)));
        Equal(4000, request.Path.Cost);
    }

    public static void WhatAwaitsARequestMayAskAgainAfterARebuild()
    {
        var map = Map("...");
        Func<Task<string>> ask = async () =>
            await map.FindPath(At(0, 0), At(2, 0), new NavPath())
                + " " + await map.FindPath(At(0, 0), At(2, 0), new NavPath());
        Task<string> answers = ask();
        map.Rebuild();
        Play(1);
        True(answers.IsCompleted);
        Equal("Stale Ok", answers.Result);
    }

    public static void ALinkFollowsItsEndsAndItsSwitch()
    {
        var movers = new[] { new NavMapMover(), new NavMapMover() };
        var map = Map(settings => settings.movers = movers, ".#.#.");
        var end = Marker(At(2, 0));
        var link = Add<NavMapLink>(At(0, 0), settings => settings.end = end);
        Equal(link, map.GetLink(map.Grid.Find((2, 0), (0, 0)).GetLink(1)));
        end.position = At(99, 0);
        Play(1);
        False(map.Grid.HasRoute((0, 0), (2, 0)));
        end.position = At(4, 0);
        Play(1);
        link.bothWays = false;
        link.movers = new[] { 1 };
        Play(1);
        var second = new NavOptions { Mover = 1 };
        True(map.Grid.HasRoute((0, 0), (4, 0), second));
        False(map.Grid.HasRoute((4, 0), (0, 0), second) || map.Grid.HasRoute((0, 0), (4, 0)));
        link.cost = 7;
        Play(1);
        Equal(7, map.Grid.Find((0, 0), (4, 0), second).Cost);
        link.enabled = false;
        Items("", map.Grid.GetLinkIds());
    }

    public static void BadSettingsAreNamedAndLeaveTheOldGrid()
    {
        Throws<ArgumentException>("Ground", () => Add<NavMap>(Vector3.zero));
        var map = Map(settings => settings.buildOnEnable = false, ".#");
        Throws<InvalidOperationException>("not built", () => Picture(map));
        Add<NavMapAgent>(At(0, 0), agent => agent.mover = 5);
        Add<NavMapObstacle>(At(0, 0));
        map.Rebuild();
        True(Engine.Log.Single().Contains("no mover"));
        Engine.Log.Clear();
        map.movers[0].weights = new[] { new NavMapWeight { terrain = "Lava" } };
        Throws<ArgumentException>("Lava", map.Rebuild);
        map.terrains[0].weight = 256;
        Throws<ArgumentException>("Mud weighs 256", map.Rebuild);
        Equal("##", Picture(map));
    }

    public static void TheInspectorsFirstElementsStartWithTheirDefaults()
    {
        var map = Map("~.");
        var first = new NavMapTerrain { weight = 0 };
        map.terrains = new[] { first };
        map.movers = new[] { new NavMapMover { size = 0, weights = new NavMapWeight[1] } };
        Engine.Send(map, "OnValidate");
        first.tiles = new[] { Tile('~') };
        map.Rebuild();
        Equal(1000, map.Grid.Find((1, 0), (0, 0)).Cost);
        Equal(1, map.movers[0].size);
        first.tiles = new UnityEngine.Tilemaps.TileBase[0];
        first.weight = 0;
        Engine.Send(map, "OnValidate");
        Equal(0, first.weight);
    }

    public static void GizmosOutlastHalfTypedSettings()
    {
        var typos = new Action<NavMap>[]
        {
            map => map.movers = new NavMapMover[0],
            map => map.movers[0].weights = new[] { new NavMapWeight { terrain = "Mu" } },
            map => map.ground = null,
            map => map.ground = Paint(0, 0),
            map => map.ground.cellSize = Vector3.zero,
            map => { map.source = NavMapSource.Colliders2D; map.cellSize = 0; },
            map => { map.source = NavMapSource.Colliders3D; map.scanCells = default(Vector2Int); },
        };
        foreach (Action<NavMap> typo in typos)
        foreach (bool built in new[] { false, true })
        {
            var map = Map(settings => settings.buildOnEnable = built, "#~.");
            typo(map);
            Engine.Drawn.Clear();
            Engine.Send(map, "OnDrawGizmosSelected");
            Equal(built ? 2 : 0, Engine.Drawn.Count(gizmo => gizmo.Item1 == "cube"));
        }
    }

    public static void GizmosShowWallsWeightsLinksAndPaths()
    {
        var map = Map(settings => settings.buildOnEnable = false, "#~...");
        Func<Behaviour, string, string, string> drawn = (owner, message, shape) =>
        {
            Engine.Drawn.Clear();
            Engine.Send(owner, message);
            return string.Join(" ", Engine.Drawn.Where(gizmo => gizmo.Item1 == shape)
                .Select(gizmo => $"{gizmo.Item2.x}{(gizmo.Item3.g == 0 ? " red" : "")}"));
        };
        Equal("0.5 red 1.5", drawn(map, "OnDrawGizmosSelected", "cube"));
        map.Rebuild();
        Add<NavMapObstacle>(At(3, 0));
        map.Grid.SetSides((1, 0), NavSides.NoEntry(2));
        Equal("0.5 red 1.5 3.5 red", drawn(map, "OnDrawGizmosSelected", "cube"));
        Equal("1 red", drawn(map, "OnDrawGizmosSelected", "sphere"));

        var end = Marker(At(4, 0));
        Equal("4.5",
            drawn(Add<NavMapLink>(At(2, 0), link => link.end = end), "OnDrawGizmos", "line"));
        Equal("4.5 red",
            drawn(Add<NavMapLink>(At(9, 0), link => link.end = end), "OnDrawGizmos", "line"));
        var agent = Add<NavMapAgent>(At(1, 0));
        agent.SetDestination(At(4, 0));
        Play(3);
        Equal("2.5 4.5", drawn(agent, "OnDrawGizmosSelected", "line"));
    }
}
