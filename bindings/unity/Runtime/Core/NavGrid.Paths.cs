using System;
using System.Buffers;
using Astar.Native;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Finds a cheapest path, as a new object for you to dispose.</summary>
        /// <returns>
        /// The path, or null where there is none. With <see cref="NavOptions.Closest"/> it may end
        /// short of the goal; see <see cref="NavPath.IsPartial"/>.
        /// </returns>
        public NavPath Find(NavPoint start, NavPoint goal, NavOptions options = default)
        {
            var path = new NavPath();
            bool found = false;
            try
            {
                found = Find(start, goal, path, options) != NavStatus.NoPath;
                return found ? path : null;
            }
            finally
            {
                if (!found)
                {
                    path.Dispose();
                }
            }
        }

        /// <summary>
        /// Finds a cheapest path to a cell, into a path that you reuse. A goal off the grid cannot
        /// be met; with <see cref="NavOptions.Closest"/> the path heads for the edge nearest to it.
        /// </summary>
        /// <returns>Ok, Partial or NoPath.</returns>
        public NavStatus Find(
            NavPoint start, NavPoint goal, NavPath path, NavOptions options = default) =>
            Find(start, new NavRect(goal), path, options);

        /// <summary>
        /// Finds a cheapest path into an area, or to within range of it. Only its part on the grid
        /// counts.
        /// </summary>
        /// <returns>Ok, Partial or NoPath.</returns>
        public NavStatus Find(
            NavPoint start, NavRect goal, NavPath path, NavOptions options = default)
        {
            var clipped = new ClippedGoal(goal, Bounds, options);
            if (clipped.IsHopeless)
            {
                Handle.ThrowIfDisposed();
                Check.NotNull(path, nameof(path)).Clear();
                return NavStatus.NoPath;
            }
            NavRect area = clipped.Area;
            return clipped.Answer(
                Find(start, new ReadOnlySpan<NavRect>(&area, 1), path, options), path);
        }

        /// <summary>Finds a path to whichever goal is cheapest to reach.</summary>
        /// <returns>Ok, Partial or NoPath.</returns>
        public NavStatus Find(
            NavPoint start, ReadOnlySpan<NavRect> goals, NavPath path,
            NavOptions options = default)
        {
            using (var grid = Handle.Borrow())
            using (var output = NavPath.BorrowToWrite(path))
            fixed (NavRect* firstGoal = &GetReference(goals))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                return path.Written(astar_find_into(
                    grid.Pointer, start.X, start.Y, firstGoal, (UIntPtr)goals.Length, &native,
                    output.Pointer));
            }
        }

        /// <summary>
        /// Gives each goal the cost that a search for it alone would, and builds no path: for
        /// ranking jobs. One that cannot be reached gets <see cref="long.MaxValue"/>.
        /// </summary>
        public void FindCosts(
            NavPoint start, ReadOnlySpan<NavRect> goals, Span<long> costs,
            NavOptions options = default)
        {
            Check.Length(costs.Length, goals.Length, nameof(costs));
            using (var grid = Handle.Borrow())
            fixed (NavRect* firstGoal = &GetReference(goals))
            fixed (long* firstCost = &GetReference(costs))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                Check.Status(astar_find_costs(
                    grid.Pointer, start.X, start.Y, firstGoal, (UIntPtr)goals.Length, &native,
                    (ulong*)firstCost));
            }
            // As it is, it would be -1 and rank first.
            for (int i = 0; i < costs.Length; i++)
            {
                bool isReached = unchecked((ulong)costs[i]) != ASTAR_UNREACHABLE;
                costs[i] = isReached ? costs[i] : long.MaxValue;
            }
        }

        /// <summary>Finds a path for each trip, all on one state of the grid.</summary>
        /// <param name="trips">The starts and goals.</param>
        /// <param name="paths">A different path for each trip.</param>
        /// <param name="statuses">Each trip's result. A bad trip gets an error here.</param>
        /// <param name="options">The settings of every trip.</param>
        /// <param name="threads">The most threads to use, counting the caller's.</param>
        public void FindMany(
            ReadOnlySpan<NavTrip> trips, ReadOnlySpan<NavPath> paths, Span<NavStatus> statuses,
            NavOptions options = default, int threads = 1)
        {
            Check.Length(paths.Length, trips.Length, nameof(paths));
            Check.Length(statuses.Length, trips.Length, nameof(statuses));
            IntPtr[] pointers = ArrayPool<IntPtr>.Shared.Rent(paths.Length);
            int borrowed = 0;
            try
            {
                for (; borrowed < paths.Length; borrowed++)
                {
                    pointers[borrowed] = NavPath.BorrowToWrite(paths[borrowed]).Pointer;
                }
                int status = FindBatch(trips, pointers, statuses, options, threads);
                foreach (NavPath path in paths)
                {
                    path.Load();
                }
                Check.Status(status);
            }
            finally
            {
                foreach (NavPath path in paths.Slice(0, borrowed))
                {
                    path.Handle.Return();
                }
                ArrayPool<IntPtr>.Shared.Return(pointers);
            }
        }

        private int FindBatch(
            ReadOnlySpan<NavTrip> trips, IntPtr[] paths, Span<NavStatus> statuses,
            NavOptions options, int threads)
        {
            using (var grid = Handle.Borrow())
            fixed (NavTrip* firstTrip = &GetReference(trips))
            fixed (IntPtr* firstPath = paths)
            fixed (NavStatus* firstStatus = &GetReference(statuses))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                return astar_find_many(
                    grid.Pointer, firstTrip, (UIntPtr)trips.Length, &native,
                    Check.Unsigned(threads, nameof(threads)), firstPath, (int*)firstStatus);
            }
        }
    }
}
