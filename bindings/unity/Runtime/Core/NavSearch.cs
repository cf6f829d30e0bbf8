using System;
using Astar.Native;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>One search spread over frames. One thread at a time may use it.</summary>
    public sealed unsafe class NavSearch : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly NavRect bounds;
        private ClippedGoal clipped;

        /// <summary>Makes a reusable search on a grid.</summary>
        public NavSearch(NavGrid grid)
        {
            using (var loan = Check.NotNull(grid, nameof(grid)).Handle.Borrow())
            {
                handle = new NativeHandle(
                    astar_search_new(loan.Pointer), astar_search_free, nameof(NavSearch));
            }
            bounds = grid.Bounds;
        }

        /// <summary>Starts towards a cell, dropping any search under way.</summary>
        public void Begin(NavPoint start, NavPoint goal, NavOptions options = default) =>
            Begin(start, new NavRect(goal), options);

        /// <summary>Starts towards an area, dropping any search under way.</summary>
        public void Begin(NavPoint start, NavRect goal, NavOptions options = default)
        {
            var onGrid = new ClippedGoal(goal, bounds, options);
            NavRect area = onGrid.Area;
            Begin(start, new ReadOnlySpan<NavRect>(&area, 1), options);
            clipped = onGrid;
        }

        /// <summary>Starts towards the cheapest goal, dropping any search under way.</summary>
        public void Begin(
            NavPoint start, ReadOnlySpan<NavRect> goals, NavOptions options = default)
        {
            using (var search = handle.BorrowAlone())
            fixed (NavRect* firstGoal = &GetReference(goals))
            using (var pinned = options.Pin())
            {
                clipped = default(ClippedGoal);
                AstarOptions native = pinned.Native;
                Check.Status(astar_search_begin(
                    search.Pointer, start.X, start.Y, firstGoal, (UIntPtr)goals.Length, &native));
            }
        }

        /// <summary>Does at most about <paramref name="budget"/> nodes of work.</summary>
        /// <returns>
        /// InProgress; or, ending the search, Ok, Partial or NoPath as <c>Find</c> would, or Stale
        /// if the grid has changed since <c>Begin</c>.
        /// </returns>
        public NavStatus Step(int budget, NavPath path)
        {
            if (clipped.IsHopeless)
            {
                handle.ThrowIfDisposed();
                Check.NotNull(path, nameof(path)).Clear();
                return NavStatus.NoPath;
            }
            NavStatus result;
            using (var search = handle.BorrowAlone())
            using (var output = NavPath.BorrowToWrite(path))
            {
                int status = astar_search_step(
                    search.Pointer, Check.Unsigned(budget, nameof(budget)), output.Pointer);
                result = status == ASTAR_IN_PROGRESS ? NavStatus.InProgress : path.Written(status);
            }
            return clipped.Answer(result, path);
        }

        /// <summary>Frees the search. Doing so twice is harmless.</summary>
        public void Dispose() => handle.Dispose();
    }
}
