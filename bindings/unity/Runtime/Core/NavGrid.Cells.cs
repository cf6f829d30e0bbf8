using System;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Whether a cell is blocked.</summary>
        public bool IsBlocked(NavPoint cell)
        {
            byte value = 0;
            ReadBlocked(new NavRect(cell), new Span<byte>(&value, 1));
            return value != 0;
        }

        /// <summary>
        /// Blocks or opens a cell. Its terrain stays, and so does an obstacle on it; see
        /// <see cref="NavObstacles"/>.
        /// </summary>
        public void SetBlocked(NavPoint cell, bool blocked)
        {
            using (var grid = Handle.Borrow())
            lock (Covers.Gate)
            {
                if (Covers.Touch(new NavRect(cell)))
                {
                    Covers.FillWalls(new NavRect(cell), Flag(blocked));
                    return;
                }
                Check.Status(astar_set_blocked(grid.Pointer, cell.X, cell.Y, Flag(blocked)));
            }
        }

        /// <summary>Blocks or opens every cell of an area.</summary>
        public void FillBlocked(NavRect area, bool blocked)
        {
            using (var grid = Handle.Borrow())
            lock (Covers.Gate)
            {
                if (Covers.Touch(area))
                {
                    Covers.FillWalls(area, Flag(blocked));
                    return;
                }
                Check.Status(astar_fill_blocked(grid.Pointer, &area, Flag(blocked)));
            }
        }

        /// <summary>Sets an area from one byte a cell, row by row; non-zero blocks.</summary>
        public void WriteBlocked(NavRect area, ReadOnlySpan<byte> cells)
        {
            lock (Covers.Gate)
            {
                // A wrong length is for the library to name.
                if (Covers.Touch(area) && cells.Length == area.Width * area.Height)
                {
                    Covers.WriteWalls(area, cells);
                    return;
                }
                WriteFlags(area, cells);
            }
        }

        /// <summary>Reads an area into one byte a cell, row by row; 1 is blocked.</summary>
        public void ReadBlocked(NavRect area, Span<byte> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (byte* first = &GetReference(cells))
            {
                Check.Status(
                    astar_read_blocked(grid.Pointer, &area, first, (UIntPtr)cells.Length));
            }
        }

        /// <summary>A cell's terrain.</summary>
        public byte GetTerrain(NavPoint cell)
        {
            byte value = 0;
            ReadTerrain(new NavRect(cell), new Span<byte>(&value, 1));
            return value;
        }

        /// <summary>Sets a cell's terrain; see <see cref="NavMover.Weights"/>.</summary>
        public void SetTerrain(NavPoint cell, byte terrain)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_set_terrain(grid.Pointer, cell.X, cell.Y, terrain));
            }
        }

        /// <summary>Gives every cell of an area one terrain.</summary>
        public void FillTerrain(NavRect area, byte terrain)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_fill_terrain(grid.Pointer, &area, terrain));
            }
        }

        /// <summary>Sets an area's terrain from one byte a cell, row by row.</summary>
        public void WriteTerrain(NavRect area, ReadOnlySpan<byte> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (byte* first = &GetReference(cells))
            {
                Check.Status(
                    astar_write_terrain(grid.Pointer, &area, first, (UIntPtr)cells.Length));
            }
        }

        /// <summary>Reads an area's terrain into one byte a cell, row by row.</summary>
        public void ReadTerrain(NavRect area, Span<byte> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (byte* first = &GetReference(cells))
            {
                Check.Status(
                    astar_read_terrain(grid.Pointer, &area, first, (UIntPtr)cells.Length));
            }
        }

        internal void WriteFlags(NavRect area, ReadOnlySpan<byte> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (byte* first = &GetReference(cells))
            {
                Check.Status(
                    astar_write_blocked(grid.Pointer, &area, first, (UIntPtr)cells.Length));
            }
        }

        private static byte Flag(bool value) => value ? (byte)1 : (byte)0;
    }
}
