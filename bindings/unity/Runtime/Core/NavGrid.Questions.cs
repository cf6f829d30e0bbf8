using System;
using Astar.Native;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>
        /// Whether there is a path; off the grid, none. It seldom needs a search.
        /// </summary>
        public bool HasRoute(
            NavPoint start, NavPoint goal, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                return Bounds.Contains(goal) && Check.Answer(
                    astar_check_route(grid.Pointer, start.X, start.Y, goal.X, goal.Y, &native));
            }
        }

        /// <summary>Whether the mover can go straight from one position to another.</summary>
        public bool IsLineClear(
            NavPoint start, NavPoint end, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                return Bounds.Contains(end) && Check.Answer(
                    astar_check_line(grid.Pointer, start.X, start.Y, end.X, end.Y, &native));
            }
        }

        /// <summary>Whether the mover can stand at a position; off the grid, it cannot.</summary>
        public bool IsWalkable(NavPoint position, NavOptions options = default) =>
            IsLineClear(position, position, options);

        /// <summary>Whether the mover can stand at every position of an area.</summary>
        public bool IsWalkable(NavRect area, NavOptions options = default)
        {
            foreach (NavPoint position in area.Cells)
            {
                if (!IsWalkable(position, options))
                {
                    return false;
                }
            }
            return true;
        }

        /// <summary>
        /// Whether one cell sees another. Blocked cells, thin walls and the mover's
        /// <see cref="NavMover.Opaque"/> terrains hide what is behind them.
        /// </summary>
        public bool HasSight(NavPoint start, NavPoint end, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                return Bounds.Contains(end) && Check.Answer(
                    astar_check_sight(grid.Pointer, start.X, start.Y, end.X, end.Y, &native));
            }
        }

        /// <summary>
        /// A field of view: the cells that a viewer sees within the options'
        /// <see cref="NavOptions.MaxRange"/>, with the walls that bound them. It writes as many as
        /// fit, row by row.
        /// </summary>
        /// <returns>How many there are in all.</returns>
        public int GetVisibleCells(NavPoint viewer, Span<NavPoint> cells, NavOptions options)
        {
            using (var grid = Handle.Borrow())
            fixed (NavPoint* first = &GetReference(cells))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                UIntPtr count;
                Check.Status(astar_visible_cells(
                    grid.Pointer, viewer.X, viewer.Y, &native, first, (UIntPtr)cells.Length,
                    &count));
                return (int)count;
            }
        }

        /// <summary>
        /// Whether a path can still be walked, from one of its points on. Where nothing is left to
        /// walk, as for an idle unit or one that has arrived, it can.
        /// </summary>
        public bool IsPathClear(
            NavPath path, int from = 0, NavOptions options = default)
        {
            int blockedLeg;
            return IsPathClear(path, from, out blockedLeg, options);
        }

        /// <summary>Whether a path can still be walked, and if not, how far.</summary>
        /// <param name="path">The path.</param>
        /// <param name="from">The index of the point to check from.</param>
        /// <param name="blockedLeg">The point at which the first blocked leg starts, or -1.</param>
        /// <param name="options">The mover and what it avoids.</param>
        public bool IsPathClear(
            NavPath path, int from, out int blockedLeg, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var input = Check.NotNull(path, nameof(path)).Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                UIntPtr index = UIntPtr.Zero;
                bool clear = from >= path.Count || Check.Answer(astar_check_path(
                    grid.Pointer, input.Pointer, (UIntPtr)Check.Unsigned(from, nameof(from)),
                    &native, &index));
                blockedLeg = clear ? -1 : (int)index;
                return clear;
            }
        }

        /// <summary>
        /// What walking a path of shape Cells or Corners costs on the grid as it is, from one of
        /// its points on. Zones' extra costs count; halts and goal costs do not.
        /// </summary>
        /// <returns>The cost, 0 where nothing is left to walk, or null where it is cut.</returns>
        public long? MeasurePath(NavPath path, int from = 0, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var input = Check.NotNull(path, nameof(path)).Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                ulong cost = 0;
                bool clear = from >= path.Count || Check.Answer(astar_measure_path(
                    grid.Pointer, input.Pointer, (UIntPtr)Check.Unsigned(from, nameof(from)),
                    &native, &cost));
                return clear ? (long)cost : (long?)null;
            }
        }

        /// <summary>
        /// Finds the walkable position nearest to a cell, if there is any. A cell off the grid
        /// stands for the nearest one on it.
        /// </summary>
        public bool TryGetNearestWalkable(
            NavPoint cell, out NavPoint nearest, NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                cell = Bounds.Clamp(cell);
                NavPoint point;
                bool found = Check.Answer(
                    astar_nearest_walkable(grid.Pointer, cell.X, cell.Y, &native, &point));
                nearest = found ? point : default(NavPoint);
                return found;
            }
        }
    }
}
