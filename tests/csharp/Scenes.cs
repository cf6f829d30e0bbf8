using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Astar;
using StandIns;
using UnityEngine;
using UnityEngine.Tilemaps;

static class Scenes
{
    static readonly Dictionary<char, TileBase> Tiles = new Dictionary<char, TileBase>();

    public static TileBase Tile(char name) =>
        Tiles.ContainsKey(name)
            ? Tiles[name]
            : Tiles[name] = new TileBase { name = name.ToString() };

    // Each character but a space becomes the tile of that name. The first row is the lowest.
    public static Tilemap Paint(int left, int bottom, params string[] rows)
    {
        var tilemap = Add<Tilemap>(Vector3.zero);
        for (int y = 0; y < rows.Length; y++)
        {
            foreach (int x in Enumerable.Range(0, rows[y].Length).Where(x => rows[y][x] != ' '))
            {
                tilemap.SetTile(new Vector3Int(left + x, bottom + y, 0), Tile(rows[y][x]));
            }
        }
        return tilemap;
    }

    // As from a scene's file: the settings are there before OnEnable.
    public static T Add<T>(Vector3 position, Action<T> configure = null) where T : Component
    {
        var owner = new GameObject(typeof(T).Name);
        owner.SetActive(false);
        owner.transform.position = position;
        T component = owner.AddComponent<T>();
        configure?.Invoke(component);
        owner.SetActive(true);
        return component;
    }

    // From the origin. '#' is a wall, a space a hole, and '~' mud of weight 9.
    public static NavMap Map(params string[] rows) => Map(null, rows);

    public static NavMap Map(Action<NavMap> configure, params string[] rows) =>
        Add<NavMap>(Vector3.zero, map =>
        {
            map.useThread = false;
            map.ground = Paint(0, 0, rows);
            map.walls = new[] { Paint(0, 0, rows.Select(Walls).ToArray()) };
            var mud = new NavMapTerrain { name = "Mud", weight = 9, tiles = new[] { Tile('~') } };
            map.terrains = new[] { mud };
            configure?.Invoke(map);
        });

    public static Transform Marker(Vector3 position) => Add<Component>(position).transform;

    public static Vector3 At(int x, int y) => new Vector3(x + 0.5f, y + 0.5f);

    public static void Play(int frames, Action eachFrame = null)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            Engine.Frame();
            eachFrame?.Invoke();
        }
    }

    public static void Click(Vector3 place)
    {
        Engine.Pointer = place;
        Engine.Clicked = true;
        Engine.Frame();
    }

    public static void IsAt(Vector3 place, Component thing, [CallerLineNumber] int line = 0) =>
        Expect.Near(place, thing.transform.position, line);

    // The first row of a map, as Map takes it.
    public static string Picture(NavMap map) => string.Concat(Enumerable.Range(0, map.Grid.Width)
        .Select(x => map.Grid.IsBlocked((x, 0)) ? '#' : " .~"[map.Grid.GetTerrain((x, 0))]));

    // Before Unity 2022.2, the game has to tell the map.
    public static void Repaint(NavMap map, Tilemap layer, Vector3Int cell, char? tile)
    {
        layer.SetTile(cell, tile.HasValue ? Tile(tile.Value) : null);
#if !UNITY_2022_2_OR_NEWER
        map.RefreshTile(cell);
#endif
    }

    static string Walls(string row) => string.Concat(row.Select(cell => cell == '#' ? '#' : ' '));
}
