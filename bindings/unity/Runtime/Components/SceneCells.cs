#if UNITY_2021_3_OR_NEWER
using System;

namespace Astar
{
    /// <summary>
    /// Reads a scene into a grid that the game edits too. It remembers what the scene held, and
    /// passes on only what has changed since.
    /// </summary>
    internal sealed class SceneCells
    {
        private readonly NavMap map;
        private readonly Surface surface;
        private readonly NavGrid grid;
        private readonly NavObstacles obstacles;
        private readonly Cell[] cells;

        public SceneCells(NavMap map, Surface surface, NavGrid grid)
        {
            this.map = map;
            this.surface = surface;
            this.grid = grid;
            obstacles = new NavObstacles(grid);
            cells = new Cell[grid.Width * grid.Height];
            new Span<Cell>(cells).Fill(new Cell { Terrain = NavMap.Plain });
        }

        public void Read(NavRect area)
        {
            area = grid.Bounds.Intersect(area);
            if (area.IsEmpty)
            {
                return;
            }
            ReadGround(area);
            if (!surface.IsFlat)
            {
                ReadCliffs(grid.Bounds.Intersect(area.Grown(1)));
            }
        }

        private ref Cell At(NavPoint point) => ref cells[point.Y * grid.Width + point.X];

        private void ReadGround(NavRect area)
        {
            int count = area.Width * area.Height;
            byte[] sceneWalls = new byte[count], sceneTerrain = new byte[count];
            byte[] walls = new byte[count], terrain = new byte[count];
            surface.Read(map, area, sceneWalls, sceneTerrain);
            obstacles.ReadWalls(area, walls);
            grid.ReadTerrain(area, terrain);
            int i = 0;
            foreach (NavPoint point in area.Cells)
            {
                walls[i] = (byte)At(point).Wall.Merge(sceneWalls[i], walls[i]);
                if (At(point).Terrain != sceneTerrain[i])
                {
                    At(point).Terrain = terrain[i] = sceneTerrain[i];
                }
                i++;
            }
            grid.WriteBlocked(area, walls);
            grid.WriteTerrain(area, terrain);
        }

        private void ReadCliffs(NavRect area)
        {
            var sides = new NavSides[area.Width * area.Height];
            grid.ReadSides(area, sides);
            int i = 0;
            foreach (NavPoint point in area.Cells)
            {
                NavSides cliffs = NavSides.None, thinWalls = NavSides.None;
                float? height = surface.HeightAt(point);
                for (int side = 0; side < grid.SideCount; side++)
                {
                    float? climb = surface.HeightAt(grid.GetNeighbor(point, side)) - height;
                    if (Math.Abs(climb ?? 0) > map.maxClimb)
                    {
                        cliffs |= NavSides.NoExit(side);
                    }
                    // A thin wall is always the game's, though a cliff shares one of its bits.
                    if (sides[i].Has(NavSides.Wall(side)))
                    {
                        thinWalls |= NavSides.Wall(side);
                    }
                }
                int merged = At(point).Cliffs.Merge((byte)cliffs.Bits, sides[i].Bits);
                sides[i++] = new NavSides((ushort)merged) | thinWalls;
            }
            grid.WriteSides(area, sides);
        }

        private struct Cell
        {
            public byte Terrain;
            public Barriers Wall;
            public Barriers Cliffs;
        }

        // Bits that the scene sets in the grid. It takes back only those that were not set already.
        private struct Barriers
        {
            private byte seen;
            private byte owned;

            public int Merge(byte inScene, int inGrid)
            {
                int come = inScene & ~seen, gone = owned & ~inScene;
                owned = (byte)((owned & inScene) | (come & ~inGrid));
                seen = inScene;
                return (inGrid & ~gone) | come;
            }
        }
    }
}
#endif
