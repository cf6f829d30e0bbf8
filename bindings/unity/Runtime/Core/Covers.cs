using System;
using System.Buffers;

namespace Astar
{
    /// <summary>
    /// The obstacles on a grid's cells, and the walls under them. The library has one flag for
    /// both, so every edit of that flag passes through here: a wall that is set under an obstacle
    /// would otherwise leave no trace. A cell is blocked while it has a wall or any obstacle.
    /// </summary>
    internal sealed class Covers
    {
        private const int Wall = 1;
        private const int Obstacle = 2;

        private readonly NavGrid grid;

        // For each cell: 0, or Obstacle times their number, plus Wall. Null until the first one.
        private int[] cells;

        public Covers(NavGrid grid)
        {
            this.grid = grid;
        }

        /// <summary>Held from asking <see cref="Touch"/> to the end of the edit.</summary>
        public object Gate { get; } = new object();

        /// <summary>Whether an area is on the grid, and has an obstacle on it.</summary>
        public bool Touch(NavRect area)
        {
            if (cells != null && grid.Bounds.Intersect(area) == area)
            {
                foreach (NavPoint cell in area.Cells)
                {
                    if (At(cell) != 0)
                    {
                        return true;
                    }
                }
            }
            return false;
        }

        public bool Has(NavPoint cell) => cells != null && At(cell) != 0;

        /// <summary>Puts 1 more obstacle, or -1, on each cell of an area of the grid.</summary>
        public void Add(NavRect area, int count)
        {
            cells = cells ?? new int[grid.Width * grid.Height];
            using (var walls = new Scratch(area))
            {
                ReadWalls(area, walls.Bytes);
                foreach (NavPoint cell in area.Cells)
                {
                    At(cell) = (At(cell) & ~Wall) + count * Obstacle;
                }
                Write(area, walls.Bytes);
            }
        }

        public void ReadWalls(NavRect area, Span<byte> walls)
        {
            grid.ReadBlocked(area, walls);
            int i = 0;
            foreach (NavPoint cell in area.Cells)
            {
                walls[i] = Has(cell) ? (byte)(At(cell) & Wall) : walls[i];
                i++;
            }
        }

        public void WriteWalls(NavRect area, ReadOnlySpan<byte> walls)
        {
            using (var copy = new Scratch(area))
            {
                walls.CopyTo(copy.Bytes);
                Write(area, copy.Bytes);
            }
        }

        public void FillWalls(NavRect area, byte wall)
        {
            using (var walls = new Scratch(area))
            {
                walls.Bytes.Fill(wall);
                Write(area, walls.Bytes);
            }
        }

        /// <summary>Takes the grid's flags for walls, after a sync has replaced them.</summary>
        public void Restore()
        {
            if (Touch(grid.Bounds))
            {
                using (var walls = new Scratch(grid.Bounds))
                {
                    grid.ReadBlocked(grid.Bounds, walls.Bytes);
                    Write(grid.Bounds, walls.Bytes);
                }
            }
        }

        private ref int At(NavPoint cell) => ref cells[cell.Y * grid.Width + cell.X];

        // One edit, so that no search sees an obstacle's cell open. It overwrites `walls`.
        private void Write(NavRect area, Span<byte> walls)
        {
            int i = 0;
            foreach (NavPoint cell in area.Cells)
            {
                if (At(cell) != 0)
                {
                    At(cell) = (At(cell) & ~Wall) | (walls[i] != 0 ? Wall : 0);
                    walls[i] = 1;
                }
                i++;
            }
            grid.WriteFlags(area, walls);
        }

        // A byte for each cell of an area, without garbage.
        private readonly struct Scratch : IDisposable
        {
            private readonly byte[] rented;
            private readonly int length;

            public Scratch(NavRect area)
            {
                length = area.Width * area.Height;
                rented = ArrayPool<byte>.Shared.Rent(length);
            }

            public Span<byte> Bytes => new Span<byte>(rented, 0, length);

            public void Dispose() => ArrayPool<byte>.Shared.Return(rented);
        }
    }
}
