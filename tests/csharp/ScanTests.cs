using System;
using Astar;
using StandIns;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Astar.NavMapSource;
using static Expect;
using static Scenes;

// Maps that are read from colliders.
static class ScanTests
{
    const int Floor = 0, Walls = 1, Mud = 2;

    public static void ItScans2DColliders()
    {
        Strip<Collider2D>(Floor, 0, 8, 2).isTrigger = true;
        var wall = Strip<Collider2D>(Walls, 2, 4, 2);
        Strip<Collider2D>(Mud, 6, 8, 2);
        Strip<Collider2D>(Walls, 0, 2, 2).isTrigger = true;
        var map = Scan2D(2);
        Equal(".#.~ ", Picture(map));
        Engine.Objects.Remove(wall.gameObject);
        map.Refresh(map.WorldToArea(new Vector3(3, 1), new Vector2Int(3, 3)));
        Equal("...~ ", Picture(map));
        Throws<ArgumentException>("size 0", () => Scan2D(0));
    }

    public static void TheContactOffsetClosesNoCorridorOfSmallCells()
    {
        foreach (float cell in new[] { 0.32f, 0.16f, 0.03f })
        {
            Strip<Collider2D>(Floor, 0, 5 * cell, cell);
            Strip<Collider2D>(Walls, 0, cell, cell);
            Strip<Collider2D>(Walls, 2 * cell, 4 * cell, cell);
            Equal("#.##.", Picture(Scan2D(cell)));
            Engine.Unload();
        }
    }

    public static void TilesPaintedInThisFrameAreScanned()
    {
        Strip<Collider2D>(Floor, 0, 5, 1);
        var map = Scan2D(1);
        GameObject walls = Paint(0, 0, " # #").gameObject;
        walls.layer = Walls;
        walls.AddComponent<TilemapCollider2D>();
        map.Rebuild();
        Equal(".#.#.", Picture(map));
    }

    public static void ACompositeOfOutlinesHasAnInside()
    {
        Strip<CompositeCollider2D>(Floor, 0, 4, 1);
        Strip<CompositeCollider2D>(Walls, 3, 4, 1).isTrigger = true;
        var ring = Strip<CompositeCollider2D>(Walls, 0, 3, 1);
        ring.Boxes.Add(new[] { new Vector2(1, 0.01f), new Vector2(2, 0.99f) });
        Equal("#.#. ", Picture(Scan2D(1)));
    }

    public static void ItScans3DCollidersWithTheirHeights()
    {
        Box(Floor, new Vector3(0, -1, 0), new Vector3(5, 0, 1));
        Box(Floor, new Vector3(1, 0, 0), new Vector3(3, 0.5f, 1));
        Box(Floor, new Vector3(3, 0, 0), new Vector3(4, 3, 1));
        Box(Walls, new Vector3(0, 2.1f, 0), new Vector3(1, 3, 1));
        Box(Walls, new Vector3(4, 0, 0), new Vector3(5, 1, 1));
        Box(Walls, new Vector3(1, 0, 0), new Vector3(2, 2, 1)).isTrigger = true;
        Box(Mud, new Vector3(2, 0.5f, 0), new Vector3(3, 0.6f, 1)).isTrigger = true;
        var map = Scan(Colliders3D, new Vector3(2.5f, 0, 0.5f), 1);
        Equal("..~.#", Picture(map));
        False(map.Grid.HasRoute((2, 0), (3, 0)) || map.Grid.HasRoute((3, 0), (2, 0)));

        var agent = Add<NavMapAgent>(new Vector3(0.5f, 1, 0.5f));
        agent.SetDestination(
            map.Pick(new Ray(new Vector3(-7.5f, 10.5f, 0.5f), new Vector3(1, -1, 0))));
        Play(60);
        IsAt(new Vector3(2.5f, 1.5f, 0.5f), agent);
    }

    public static void AgentsAndObstaclesLeaveNoWallOrHillBehind()
    {
        Strip<Collider2D>(Floor, 0, 5, 1);
        Strip<Collider2D>(Walls, 1, 2, 1).gameObject.AddComponent<NavMapObstacle>().enabled = false;
        Strip<Collider2D>(Walls, 3, 4, 1).gameObject.AddComponent<NavMapAgent>();
        Equal(".....", Picture(Scan2D(1)));
        Engine.Unload();

        Box(Floor, new Vector3(0, -1, 0), new Vector3(5, 0, 1));
        foreach (int layer in new[] { Floor, Walls })
        {
            Box(layer, new Vector3(1, 0, 0), new Vector3(2, 3, 1))
                .gameObject.AddComponent<NavMapObstacle>().enabled = false;
        }
        True(Scan(Colliders3D, new Vector3(2.5f, 0, 0.5f), 1).Grid.HasRoute((0, 0), (4, 0)));
    }

    static T Strip<T>(int layer, float left, float right, float height) where T : Collider2D =>
        Add<T>(new Vector3(left, height), collider =>
        {
            collider.gameObject.layer = layer;
            collider.Boxes.Add(new[] { new Vector2(left, 0), new Vector2(right, height) });
        });

    static Collider Box(int layer, Vector3 min, Vector3 max) => Add<Collider>(min, box =>
    {
        box.gameObject.layer = layer;
        box.Min = min;
        box.Max = max;
    });

    static NavMap Scan2D(float cell) => Scan(Colliders2D, new Vector3(2.5f, 0.5f) * cell, cell);

    static NavMap Scan(NavMapSource source, Vector3 at, float cellSize) => Add<NavMap>(at, map =>
    {
        map.source = source;
        map.useThread = false;
        map.scanCells = new Vector2Int(5, 1);
        map.cellSize = cellSize;
        map.groundLayers = 1 << Floor;
        map.wallLayers = 1 << Walls;
        map.terrains = new[] { new NavMapTerrain { name = "Mud", layers = 1 << Mud } };
    });
}
