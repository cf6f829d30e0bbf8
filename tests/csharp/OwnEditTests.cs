using System;
using Astar;
using UnityEngine;
using static Expect;
using static Scenes;

// The components share the grid with the game, and leave its edits alone.
static class OwnEditTests
{
    public static void WhatIsBuiltOrRazedUnderAnObstacleShowsWhenItLeaves()
    {
        var map = Map(".#..");
        var cart = Add<NavMapObstacle>(At(1, 0), obstacle => obstacle.size = new Vector2Int(3, 1));
        map.Grid.SetBlocked((0, 0), true);
        map.Grid.SetBlocked((1, 0), false);
        Equal("###.", Picture(map));
        cart.enabled = false;
        Equal("#...", Picture(map));
    }

    public static void ReadingTheSceneAgainChangesOnlyWhatHasChangedThere()
    {
        var map = Map(".#~..");
        map.Grid.SetBlocked((0, 0), true);
        map.Grid.SetBlocked((1, 0), false);
        map.Grid.SetTerrain((2, 0), 1);
        map.Grid.SetTerrain((3, 0), 2);
        long revision = map.Grid.Revision;
        map.Refresh(map.Grid.Bounds);
        Repaint(map, map.ground, new Vector3Int(3, 0, 0), ',');
        Equal(revision, map.Grid.Revision);

        Repaint(map, map.ground, new Vector3Int(0, 0, 0), '~');
        foreach (char? tile in new char?[] { '#', null })
        {
            Repaint(map, map.walls[0], new Vector3Int(0, 0, 0), tile);
            Repaint(map, map.walls[0], new Vector3Int(4, 0, 0), tile);
            Equal(tile.HasValue ? "#..~#" : "#..~.", Picture(map));
        }
        Equal(2, map.Grid.GetTerrain((0, 0)));
    }

    public static void CliffsComeAndGoBetweenTheGamesDoorsAndLedges()
    {
        var map = Map(settings => settings.ground = TilemapTests.Terraces());
        Action<char?> raise = tile => Repaint(map, map.ground, new Vector3Int(1, 1, 2), tile);
        map.Grid.SetSides((0, 1), NavSides.Wall(0) | NavSides.Wall(1));
        raise(null);
        Equal(NavSides.Wall(0) | NavSides.Wall(1), map.Grid.GetSides((0, 1)));
        Equal(NavSides.None, map.Grid.GetSides((1, 1)));

        map.Grid.SetSides((1, 0), NavSides.NoExit(1));
        raise('.');
        Equal(NavSides.NoExit(2), map.Grid.GetSides((2, 1)));
        raise(null);
        Equal(NavSides.NoExit(1), map.Grid.GetSides((1, 0)));
        Equal(NavSides.None, map.Grid.GetSides((2, 1)));
    }

    public static void ALinkNeitherTakesNorRemovesOneOfTheGames()
    {
        var map = Map("....");
        map.Grid.SetLink(65535, new NavLink((0, 0), (3, 0), 1));
        var link = Add<NavMapLink>(At(1, 0), settings => settings.end = Marker(At(3, 0)));
        Items("65533 65534 65535", map.Grid.GetLinkIds());
        map.Grid.SetLink(65534, new NavLink((0, 0), (2, 0), 1));
        Equal(null, map.GetLink(65534));
        link.enabled = false;
        Items("65534 65535", map.Grid.GetLinkIds());
    }
}
