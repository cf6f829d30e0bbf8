using System;
using System.Collections.Generic;
using System.Linq;
using Astar;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Expect;
using static Scenes;
using static UnityEngine.GridLayout;

static class TilemapTests
{
    // So a tilemap's cell where a grid's point belongs does not compile, nor the reverse.
    public static void NothingConvertsBetweenCellsAndPoints() => Items("",
        from type in new[] { typeof(NavPoint), typeof(NavRect), typeof(NavGrid), typeof(NavPath) }
        from method in type.GetMethods()
        from used in method.GetParameters().Select(p => p.ParameterType).Append(method.ReturnType)
        where used.Namespace == nameof(UnityEngine)
        select method);

    public static void ACellNamesItsOwnWallWhereverTheTilemapStarts()
    {
        var wall = new Vector3Int(1, 1, 0);
        var map = Map(settings =>
        {
            settings.ground = Paint(-2, -2, ".....", ".....", ".....", ".....");
            settings.walls = new[] { Paint(1, 1, "#") };
        });
        True(map.Grid.IsBlocked(map.CellToPoint(wall)));
        Equal(wall, map.PointToCell((3, 3)));
    }

    public static void ATilemapMayStartBelowZero()
    {
        var ground = Paint(-3, -1, "....", "..~ ");
        var map = new NavTilemap(ground);
        map.LoadTerrain(ground, tile => (byte)(tile == null ? 0 : tile.name == "~" ? 5 : 1));
        map.LoadBlocked(Paint(-2, -2, "#", "#"));

        var cells = new byte[8];
        map.Grid.ReadTerrain(map.Grid.Bounds, cells);
        Items("1 1 1 1 1 1 5 0", cells);
        map.Grid.ReadBlocked(map.Grid.Bounds, cells);
        Items("0 1 0 0 0 0 0 0", cells);
        Equal(new NavPoint(2, 0), map.CellToPoint(new Vector3Int(-1, -1, 0)));
        Equal(new Vector3Int(-1, -1, 0), map.PointToCell((2, 0)));
        Equal(new NavPoint(2, 1), map.WorldToPoint(new Vector3(-0.1f, 0.9f, 0)));
        Equal(new Vector3(-0.5f, 0.5f, 0), map.PointToWorld((2, 1)));
    }

    public static void TheHighestOfStackedTilesCounts()
    {
        var layer = Paint(0, 0, "#.#");
        layer.SetTile(new Vector3Int(0, 0, 2), new TileBase { name = "bridge" });
        layer.SetTile(new Vector3Int(1, 0, -1), new TileBase { name = "#" });
        var map = new NavTilemap(layer, new BoundsInt(0, 0, 0, 4, 1, 1));
        map.LoadBlocked(layer, tile => tile == null || tile.name == "#");
        var blocked = Enumerable.Range(0, 4).Select(x => map.Grid.IsBlocked((x, 0)));
        Items("False False True True", blocked);
    }

    public static void AnUnusableTilemapIsRefused()
    {
        Throws<ArgumentNullException>("tilemap", () => new NavTilemap(null));
        Throws<ArgumentException>("no cells", () => new NavTilemap(Paint(0, 0)));
    }

    public static void ACentreIsInTheMiddleOfItsCellOnEveryTilemap()
    {
        var random = new System.Random(1);
        foreach (CellLayout layout in Enum.GetValues(typeof(CellLayout)))
        foreach (CellSwizzle swizzle in Enum.GetValues(typeof(CellSwizzle)))
        foreach (int bottom in new[] { -3, -2, 1 })
        {
            var ground = Paint(-2, bottom, "....", "....", "....");
            ground.cellLayout = layout;
            ground.cellSwizzle = swizzle;
            bool hexes = layout == CellLayout.Hexagon;
            ground.cellSize = hexes ? new Vector3(0.8660254f, 1, 1) : new Vector3(1, 0.5f, 1);
            var map = new NavTilemap(ground);
            ground.transform.position = new Vector3(7, -3, 2);
            ground.transform.localScale = Vector3.one * 2;
            for (int i = 0; i < 12; i++)
            {
                NavPoint point = (i % 4, i / 4);
                ground.tileAnchor = hexes ? Vector3.zero : new Vector3(0.5f, 0.5f, 0);
                Vector3 centre = ground.GetCellCenterWorld(map.PointToCell(point));
                ground.tileAnchor = new Vector3(random.Next(3), random.Next(3), 0) / 2;
                Near(centre, map.PointToWorld(point));
                var aside = new Vector3(random.Next(-49, 50), random.Next(-49, 50), 0) / 100;
                Vector3 near = centre + ground.CellToLocalInterpolated(aside) * 2;
                Equal(map.CellToPoint(ground.WorldToCell(near)), map.WorldToPoint(near, 1));
            }
        }
    }

    public static void AGapIsNoPartOfACell()
    {
        var ground = Paint(0, 0, "..");
        ground.cellGap = new Vector3(1, 0.5f, 0);
        Near(new Vector3(2.5f, 0.5f), new NavTilemap(ground).PointToWorld((1, 0)));
    }

    public static void HexesTouchTheirNeighboursWhateverRowComesFirst()
    {
        foreach (int bottom in new[] { -3, -2, 0, 1 })
        {
            var ground = Paint(-1, bottom, "...", "...", "...", "...");
            ground.cellLayout = CellLayout.Hexagon;
            ground.cellSize = new Vector3(1, 1.1547005f, 1);
            var map = new NavTilemap(ground);
            for (int i = 0; i < 12; i++)
            {
                NavPoint here = (1, 1 + i / 6), there = map.Grid.GetNeighbor(here, i % 6);
                Vector3 step = ground.CellToWorld(map.PointToCell(there))
                    - ground.CellToWorld(map.PointToCell(here));
                True(Math.Abs(step.magnitude - 1) < 0.001f);
                Equal(1000, map.Grid.Find(here, there).Cost);
            }
        }
    }

    public static void ALargeMoverIsCentredOnItsFootprint()
    {
        var map = new NavTilemap(Paint(-3, -1, "....", "....", "...."));
        Near(new Vector3(-1, 0), map.PointToWorld((1, 0), 2));
        Near(new Vector3(-0.5f, 0.5f), map.PointToWorld((1, 0), 3));
        Equal(new NavPoint(1, 0), map.WorldToPoint(new Vector3(-1.4f, 0.4f), 2));
    }

    public static void ARaisedTileKeepsItsHeight()
    {
        var ground = Terraces();
        var map = new NavTilemap(ground);
        var top = new Vector3Int(1, 1, 2);
        Equal(top, map.PointToCell((1, 1)));
        Near(ground.GetCellCenterWorld(top), map.PointToWorld((1, 1)));
        for (int i = 0; i < 9; i++)
        {
            Equal(new NavPoint(i % 3, i / 3), map.WorldToPoint(map.PointToWorld((i % 3, i / 3))));
        }
        Vector3 click = map.PointToWorld((1, 1));
        click.z = -10;
        Equal(new NavPoint(1, 1), map.WorldToPoint(click));
    }

    public static void TwoDimensionalCellsCountFromTheTilemapsOrigin()
    {
        var map = new NavTilemap(Paint(-3, -1, ".....", "....."));
        map.Grid.FillBlocked(map.CellsToArea(new RectInt(0, -1, 1, 1)), true);
        True(map.Grid.IsBlocked((3, 0)));
        var cells = new List<Vector2Int>();
        Equal(NavStatus.Ok, map.Find(new Vector2Int(-1, -1), new Vector2Int(1, -1), cells));
        Items("(-1, -1) (-1, 0) (0, 0) (1, 0) (1, -1)", cells);
        Equal(NavStatus.NoPath, map.Find(new Vector2Int(-1, -1), new Vector2Int(2, 0), cells));
        Items("", cells);
    }

    // The middle cell is two tiles up, and hides the one behind it.
    internal static Tilemap Terraces()
    {
        var ground = Paint(0, 0, "...", "...", "...");
        ground.cellLayout = CellLayout.IsometricZAsY;
        ground.cellSize = new Vector3(1, 0.5f, 1);
        ground.SetTile(new Vector3Int(1, 1, 2), Tile('.'));
        return ground;
    }
}
