using System;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        // By side.
        private static readonly NavPoint[] SquareSteps = { (1, 0), (0, 1), (-1, 0), (0, -1) };

        /// <summary>How many sides a cell has: 4 or 6.</summary>
        public int SideCount => Layout == NavLayout.Squares ? 4 : 6;

        /// <summary>The cell beyond one side of another. It may be off the grid.</summary>
        public NavPoint GetNeighbor(NavPoint cell, int side)
        {
            if (side < 0 || side >= SideCount)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(side), side, $"It must be 0 to {SideCount - 1}.");
            }
            if (Layout == NavLayout.Squares)
            {
                return new NavPoint(cell.X + SquareSteps[side].X, cell.Y + SquareSteps[side].Y);
            }
            NavPoint neighbor;
            Check.Status(astar_hex_neighbour((uint)Layout, cell.X, cell.Y, (uint)side, &neighbor));
            return neighbor;
        }

        /// <summary>The fewest sides between two cells: on hexes, their distance.</summary>
        public long CountSteps(NavPoint start, NavPoint end)
        {
            if (Layout == NavLayout.Squares)
            {
                return Math.Abs((long)end.X - start.X) + Math.Abs((long)end.Y - start.Y);
            }
            ulong steps;
            Check.Status(astar_hex_distance((uint)Layout, start.X, start.Y, end.X, end.Y, &steps));
            return (long)steps;
        }

        /// <summary>The number of the side of a cell that it shares with a neighbour.</summary>
        public int GetSideTowards(NavPoint cell, NavPoint neighbor)
        {
            for (int side = 0; side < SideCount; side++)
            {
                if (GetNeighbor(cell, side) == neighbor)
                {
                    return side;
                }
            }
            throw new ArgumentException($"{cell} and {neighbor} share no side.", nameof(neighbor));
        }

        /// <summary>A cell's thin walls and ledges.</summary>
        public NavSides GetSides(NavPoint cell)
        {
            NavSides value = NavSides.None;
            ReadSides(new NavRect(cell), new Span<NavSides>(&value, 1));
            return value;
        }

        /// <summary>Replaces a cell's thin walls and ledges.</summary>
        public void SetSides(NavPoint cell, NavSides sides)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_set_sides(grid.Pointer, cell.X, cell.Y, sides.Bits));
            }
        }

        /// <summary>Gives every cell of an area the same sides.</summary>
        public void FillSides(NavRect area, NavSides sides)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_fill_sides(grid.Pointer, &area, sides.Bits));
            }
        }

        /// <summary>Sets the sides of each cell of an area, row by row.</summary>
        public void WriteSides(NavRect area, ReadOnlySpan<NavSides> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (NavSides* first = &GetReference(cells))
            {
                Check.Status(
                    astar_write_sides(grid.Pointer, &area, (ushort*)first, (UIntPtr)cells.Length));
            }
        }

        /// <summary>Reads the sides of each cell of an area, row by row.</summary>
        public void ReadSides(NavRect area, Span<NavSides> cells)
        {
            using (var grid = Handle.Borrow())
            fixed (NavSides* first = &GetReference(cells))
            {
                Check.Status(
                    astar_read_sides(grid.Pointer, &area, (ushort*)first, (UIntPtr)cells.Length));
            }
        }
    }
}
