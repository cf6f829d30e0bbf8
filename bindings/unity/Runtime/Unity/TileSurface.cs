#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar
{
    /// <summary>
    /// Some cells of a tilemap. On an isometric Z-as-Y one, a tile's z is its height.
    /// </summary>
    internal sealed class TileSurface : Surface
    {
        // Measuring over many cells keeps a float's error out of far ones. It is even, for hexes.
        private const int Baseline = 1024;

        private readonly Tilemap tilemap;

        public TileSurface(Tilemap tilemap, BoundsInt cells)
        {
            if (cells.size.x < 1 || cells.size.y < 1)
            {
                throw new ArgumentException($"There are no cells to cover on '{tilemap.name}'.");
            }
            this.tilemap = tilemap;
            Origin = new Vector2Int(cells.xMin, cells.yMin);
            Bounds = new NavRect(0, 0, cells.size.x, cells.size.y);
            IsRaised = tilemap.cellLayout == GridLayout.CellLayout.IsometricZAsY;
            // Unity shifts a hexagonal tilemap's odd rows, flat-topped or not.
            Layout = tilemap.cellLayout != GridLayout.CellLayout.Hexagon ? NavLayout.Squares
                : Origin.y % 2 == 0 ? NavLayout.HexOddRows : NavLayout.HexEvenRows;
        }

        /// <summary>The tilemap's cell at the point (0, 0).</summary>
        public Vector2Int Origin { get; }

        public NavLayout Layout { get; }

        public bool IsRaised { get; }

        /// <summary>
        /// Asks the tilemap where its cells are, as all that concerns the world needs. Not by
        /// GetCellCenterWorld, which adds the tile anchor and so gives a corner where that is zero.
        /// </summary>
        public TileSurface Measure()
        {
            Vector3 zero = tilemap.CellToWorld(new Vector3Int(0, 0, 0));
            Vector3 column =
                (tilemap.CellToWorld(new Vector3Int(Baseline, 0, 0)) - zero) / Baseline;
            Vector3 row = (tilemap.CellToWorld(new Vector3Int(0, Baseline, 0)) - zero) / Baseline;
            Vector3 first = tilemap.CellToWorld(new Vector3Int(Origin.x, Origin.y, 0));
            if (Layout != NavLayout.Squares)
            {
                // Unity places a hex by its centre, and any other cell by a corner.
                first -= column * (Layout == NavLayout.HexEvenRows ? 0.5f : 0);
            }
            else
            {
                Vector3 size = tilemap.cellSize, stride = size + tilemap.cellGap;
                first += column * (size.x / stride.x / 2) + row * (size.y / stride.y / 2);
            }
            Space = new NavSpace(Layout, first, column, row);
            Up = IsRaised ? tilemap.CellToWorld(new Vector3Int(0, 0, 1)) - zero : Vector3.zero;
            return this;
        }

        public NavPoint CellToPoint(int x, int y) => new NavPoint(x - Origin.x, y - Origin.y);

        public Vector3Int PointToCell(NavPoint point, int z) =>
            new Vector3Int(point.X + Origin.x, point.Y + Origin.y, z);

        public Vector3Int PointToTopCell(NavPoint point) =>
            PointToCell(point, IsRaised ? (int)(HeightAt(point) ?? 0) : 0);

        public override float? HeightAt(NavPoint point)
        {
            BoundsInt painted = tilemap.cellBounds;
            for (int z = painted.zMax - 1; z >= painted.zMin; z--)
            {
                if (tilemap.HasTile(PointToCell(point, z)))
                {
                    return z;
                }
            }
            return null;
        }

        // Raised tiles hide those behind them, so one place on screen may be on several. Its depth
        // says which, if it stands on one; otherwise it means the one in view.
        public override Vector3 Flatten(Vector3 world)
        {
            Vector3 seen = Space.Project(world);
            if (IsFlat)
            {
                return seen;
            }
            Vector3 deeper = seen + Up - (Vector3)Space.Project(seen + Up);
            int z = Mathf.RoundToInt(Vector3.Dot(world - seen, deeper) / deeper.sqrMagnitude);
            Vector3 flat = Space.Project(seen - Up * z);
            return HeightAt(Space.WorldToPoint(flat)) == z ? flat : FlattenInView(seen);
        }

        public override Vector3 Pick(Ray ray)
        {
            Vector3 flat = IsFlat ? base.Pick(ray) : FlattenInView(base.Pick(ray));
            return flat + Rise(flat);
        }

        public override void Read(NavMap map, NavRect area, byte[] walls, byte[] terrain)
        {
            TileBase[] ground = TopTiles(tilemap, area);
            for (int i = 0; i < ground.Length; i++)
            {
                terrain[i] = ground[i] == null ? NavMap.Hole : map.TerrainOf(ground[i]);
            }
            // An unassigned slot of the inspector's list is no layer.
            foreach (Tilemap layer in Array.FindAll(map.overlays, layer => layer != null))
            {
                TileBase[] tiles = TopTiles(layer, area);
                for (int i = 0; i < tiles.Length; i++)
                {
                    byte kind = tiles[i] == null ? NavMap.Plain : map.TerrainOf(tiles[i]);
                    terrain[i] = kind == NavMap.Plain ? terrain[i] : kind;
                }
            }
            foreach (Tilemap layer in Array.FindAll(map.walls, layer => layer != null))
            {
                TileBase[] tiles = TopTiles(layer, area);
                for (int i = 0; i < tiles.Length; i++)
                {
                    walls[i] = tiles[i] == null ? walls[i] : (byte)1;
                }
            }
        }

        /// <summary>Each cell's tile in a layer; of several stacked along z, the highest.</summary>
        public TileBase[] TopTiles(Tilemap layer, NavRect area)
        {
            BoundsInt painted = layer.cellBounds;
            var highest = new TileBase[area.Width * area.Height];
            for (int z = painted.zMin; z < painted.zMax; z++)
            {
                TileBase[] tiles = layer.GetTilesBlock(new BoundsInt(
                    Origin.x + area.X, Origin.y + area.Y, z, area.Width, area.Height, 1));
                for (int i = 0; i < tiles.Length; i++)
                {
                    if (tiles[i] != null)
                    {
                        highest[i] = tiles[i];
                    }
                }
            }
            return highest;
        }

        private Vector3 FlattenInView(Vector3 seen)
        {
            BoundsInt painted = tilemap.cellBounds;
            for (int z = painted.zMax - 1; z >= painted.zMin; z--)
            {
                Vector3 flat = Space.Project(seen - Up * z);
                if (tilemap.HasTile(PointToCell(Space.WorldToPoint(flat), z)))
                {
                    return flat;
                }
            }
            return seen;
        }
    }
}
#endif
