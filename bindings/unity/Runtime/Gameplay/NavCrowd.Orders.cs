using System;
using Astar.Native;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>Those who get an order: one id, or an array or a span of them.</summary>
    public readonly ref struct NavIds
    {
        private readonly ReadOnlySpan<int> many;
        private readonly int? one;

        private NavIds(ReadOnlySpan<int> many, int? one)
        {
            this.many = many;
            this.one = one;
        }

        /// <summary>One unit.</summary>
        public static implicit operator NavIds(int id) => new NavIds(default, id);

        /// <summary>Some units.</summary>
        public static implicit operator NavIds(int[] ids) => new NavIds(ids, null);

        /// <summary>Some units.</summary>
        public static implicit operator NavIds(Span<int> ids) => new NavIds(ids, null);

        /// <summary>Some units.</summary>
        public static implicit operator NavIds(ReadOnlySpan<int> ids) => new NavIds(ids, null);

        internal UIntPtr Count => (UIntPtr)(one.HasValue ? 1 : many.Length);

        // A span cannot point into this struct, so a single id is put on the caller's stack.
        internal unsafe ReadOnlySpan<int> In(int* room)
        {
            *room = one ?? 0;
            return one.HasValue ? new ReadOnlySpan<int>(room, 1) : many;
        }
    }

    public sealed unsafe partial class NavCrowd
    {
        /// <summary>Sends units to a cell of the grid.</summary>
        public void Send(NavIds ids, NavPoint goal, NavOptions options = default) =>
            Send(ids, new NavRect(goal), options);

        /// <summary>Sends units into an area of the grid, or to within range of it.</summary>
        public void Send(NavIds ids, NavRect goal, NavOptions options = default) =>
            Send(ids, new ReadOnlySpan<NavRect>(&goal, 1), options);

        /// <summary>
        /// Sends each unit to its cheapest goal. The options' mover, shape and style are ignored,
        /// and a cost limit and zones' flags are refused.
        /// </summary>
        public void Send(NavIds ids, ReadOnlySpan<NavRect> goals, NavOptions options = default)
        {
            int room;
            using (var crowd = handle.BorrowAlone())
            fixed (int* first = &GetReference(ids.In(&room)))
            fixed (NavRect* firstGoal = &GetReference(goals))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                Check.Status(astar_crowd_send(
                    crowd.Pointer, (uint*)first, ids.Count, firstGoal, (UIntPtr)goals.Length,
                    &native));
            }
        }

        /// <summary>
        /// Moves a group as near to a cell as there is room: a player's click. The cell may be a
        /// wall, cut off, or off the grid.
        /// </summary>
        public void Gather(NavIds ids, NavPoint cell)
        {
            int room;
            cell = grid.Bounds.Clamp(cell);
            using (var crowd = handle.BorrowAlone())
            fixed (int* first = &GetReference(ids.In(&room)))
            {
                Check.Status(
                    astar_crowd_gather(crowd.Pointer, (uint*)first, ids.Count, cell.X, cell.Y));
            }
        }

        /// <summary>Keeps units within range of another. A MaxRange of 0 means 1.</summary>
        public void Chase(NavIds ids, int target, NavOptions options = default)
        {
            int room;
            using (var crowd = handle.BorrowAlone())
            fixed (int* first = &GetReference(ids.In(&room)))
            using (var pinned = options.Pin())
            {
                AstarOptions native = pinned.Native;
                Check.Status(
                    astar_crowd_chase(crowd.Pointer, (uint*)first, ids.Count, Id(target), &native));
            }
        }

        /// <summary>
        /// Moves units at a velocity in world units a second, up to their speed. They slide along
        /// what they meet.
        /// </summary>
        public void Steer(NavIds ids, NavVector velocity)
        {
            int room;
            double x, y;
            Space.Split(velocity, out x, out y);
            if (double.IsNaN(x - x) || double.IsNaN(y - y))
            {
                throw new ArgumentException($"{velocity} is not finite.", nameof(velocity));
            }
            // However fast it is, it keeps its direction.
            double ticks = Math.Max(TicksPerSecond, Math.Max(Math.Abs(x), Math.Abs(y)) / 4);
            using (var crowd = handle.BorrowAlone())
            fixed (int* first = &GetReference(ids.In(&room)))
            {
                Check.Status(astar_crowd_steer(
                    crowd.Pointer, (uint*)first, ids.Count, ToPlaces(x / ticks),
                    ToPlaces(y / ticks)));
            }
        }

        /// <summary>Takes units' orders away.</summary>
        public void Stop(NavIds ids)
        {
            int room;
            using (var crowd = handle.BorrowAlone())
            fixed (int* first = &GetReference(ids.In(&room)))
            {
                Check.Status(astar_crowd_stop(crowd.Pointer, (uint*)first, ids.Count));
            }
        }
    }
}
