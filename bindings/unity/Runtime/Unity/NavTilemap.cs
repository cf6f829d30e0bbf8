#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar
{
    /// <summary>
    /// A <see cref="NavGrid"/> laid over a rectangular, isometric or hexagonal
    /// <see cref="Tilemap"/>, for a game that does without <see cref="NavMap"/>. A tilemap's
    /// <em>cells</em> may start below zero, and the grid's <em>points</em> always start at (0, 0).
    /// </summary>
    public sealed class NavTilemap : IDisposable
    {
        private readonly TileSurface surface;
        private readonly NavPath found = new NavPath();

        /// <summary>Makes an open grid over the tilemap's cell bounds.</summary>
        public NavTilemap(Tilemap tilemap)
            : this(tilemap, Usable(tilemap, nameof(tilemap)).cellBounds)
        {
        }

        /// <summary>Makes an open grid over other cells, such as those of a whole level.</summary>
        public NavTilemap(Tilemap tilemap, BoundsInt cells)
        {
            surface = new TileSurface(Usable(tilemap, nameof(tilemap)), cells);
            Grid = new NavGrid(cells.size.x, cells.size.y, surface.Layout);
        }

        /// <summary>
        /// The grid to search and edit, in points and not in cells. It is disposed with this
        /// object.
        /// </summary>
        public NavGrid Grid { get; }

        /// <summary>Blocks or opens each cell by its tile in a layer.</summary>
        /// <param name="layer">The tilemap to read.</param>
        /// <param name="isBlocked">Gets the tile, or null. Without it, every tile blocks.</param>
        public void LoadBlocked(Tilemap layer, Func<TileBase, bool> isBlocked = null) =>
            Grid.WriteBlocked(
                Grid.Bounds,
                Read(layer, tile => (byte)((isBlocked?.Invoke(tile) ?? tile != null) ? 1 : 0)));

        /// <summary>Sets each cell's terrain by its tile in a layer, null for none.</summary>
        public void LoadTerrain(Tilemap layer, Func<TileBase, byte> terrainOf)
        {
            Check.NotNull(terrainOf, nameof(terrainOf));
            Grid.WriteTerrain(Grid.Bounds, Read(layer, terrainOf));
        }

        /// <summary>
        /// Finds a path all in the tilemap's own cells, into a list. One thread at a time may call
        /// it, and the areas of the options are still in points.
        /// </summary>
        /// <returns>Ok, Partial or NoPath.</returns>
        public NavStatus Find(
            Vector2Int start, Vector2Int goal, List<Vector2Int> cells, NavOptions options = default)
        {
            Check.NotNull(cells, nameof(cells)).Clear();
            NavStatus status = Grid.Find(Cell2DToPoint(start), Cell2DToPoint(goal), found, options);
            foreach (NavPoint point in found)
            {
                cells.Add(PointToCell2D(point));
            }
            return status;
        }

        /// <summary>The point of a tilemap's cell. It may be off the grid.</summary>
        public NavPoint CellToPoint(Vector3Int cell) => surface.CellToPoint(cell.x, cell.y);

        /// <summary>The point of a tilemap's cell. It may be off the grid.</summary>
        public NavPoint Cell2DToPoint(Vector2Int cell) => surface.CellToPoint(cell.x, cell.y);

        /// <summary>The points of some of a tilemap's cells.</summary>
        public NavRect CellsToArea(RectInt cells)
        {
            NavPoint first = surface.CellToPoint(cells.x, cells.y);
            return new NavRect(first.X, first.Y, cells.width, cells.height);
        }

        /// <summary>
        /// The tilemap's cell of a point. Its z is 0, but on an isometric Z-as-Y tilemap that of
        /// the highest tile.
        /// </summary>
        public Vector3Int PointToCell(NavPoint point) => surface.PointToTopCell(point);

        /// <summary>The x and y of the tilemap's cell of a point.</summary>
        public Vector2Int PointToCell2D(NavPoint point) =>
            new Vector2Int(point.X + surface.Origin.x, point.Y + surface.Origin.y);

        /// <summary>
        /// The point under a place in the world, or the position of a larger mover that is centred
        /// there. It may be off the grid.
        /// </summary>
        public NavPoint WorldToPoint(Vector3 world, int size = 1) =>
            surface.Measure().WorldToPoint(world, size);

        /// <summary>
        /// The centre of a point's cell, whatever the tile anchor, or of a larger mover there.
        /// </summary>
        public Vector3 PointToWorld(NavPoint point, int size = 1) =>
            surface.Measure().PointToWorld(point, size);

        /// <summary>Frees the grid. Doing so twice is harmless.</summary>
        public void Dispose()
        {
            Grid.Dispose();
            found.Dispose();
        }

        private static Tilemap Usable(Tilemap tilemap, string name)
        {
            // Unity's own == also catches a destroyed object and an unassigned field.
            if (tilemap == null)
            {
                throw new ArgumentNullException(name);
            }
            return tilemap;
        }

        private byte[] Read(Tilemap layer, Func<TileBase, byte> valueOf) => Array.ConvertAll(
            surface.TopTiles(Usable(layer, nameof(layer)), Grid.Bounds), tile => valueOf(tile));
    }
}
#endif
