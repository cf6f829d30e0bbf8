using System;
using Astar.Native;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>How the units of a crowd move.</summary>
    public enum NavCrowdKind
    {
        /// <summary>
        /// As discs, at any angle. It needs squares, and solid units that cut no corners.
        /// </summary>
        Free = (int)ASTAR_CROWD_FREE,

        /// <summary>From cell to cell, by their movers' steps.</summary>
        Cells = (int)ASTAR_CROWD_CELLS,
    }

    /// <summary>
    /// Units that walk round walls and each other, in any engine, and plan again as the grid
    /// changes. One thread at a time may use it.
    /// </summary>
    public sealed unsafe partial class NavCrowd : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly NavGrid grid;

        // No id below it is free.
        private int firstFreeId;

        /// <summary>Makes an empty crowd.</summary>
        /// <param name="grid">The grid that the game edits.</param>
        /// <param name="kind">How its units move.</param>
        /// <param name="space">Where the cells lie in the world; with null, they are 1 x 1.</param>
        /// <param name="ticksPerSecond">How often its units move.</param>
        public NavCrowd(
            NavGrid grid, NavCrowdKind kind = NavCrowdKind.Free, NavSpace? space = null,
            int ticksPerSecond = 30)
        {
            this.grid = Check.NotNull(grid, nameof(grid));
            Kind = kind;
            TicksPerSecond = ticksPerSecond;
            Space = space ?? new NavSpace(
                grid.Layout, new NavVector(0.5f, 0.5f), new NavVector(1, 0), new NavVector(0, 1));
            if (Space.Layout != grid.Layout)
            {
                throw new ArgumentException(
                    $"It has {Space.Layout}, not {grid.Layout}.", nameof(space));
            }
            if (ticksPerSecond < 1)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(ticksPerSecond), ticksPerSecond, "It must be 1 or more.");
            }
            using (var loan = grid.Handle.Borrow())
            {
                IntPtr crowd = astar_crowd_new(loan.Pointer, (uint)kind);
                // The call has no status, so the arguments tell a refusal from a lack of memory.
                bool allowed = kind == NavCrowdKind.Cells
                    || (kind == NavCrowdKind.Free && grid.Layout == NavLayout.Squares);
                if (!allowed)
                {
                    throw Check.LastError(NavStatus.ErrorArgument);
                }
                handle = new NativeHandle(crowd, astar_crowd_free, nameof(NavCrowd));
            }
        }

        /// <summary>How its units move.</summary>
        public NavCrowdKind Kind { get; }

        /// <summary>Where the cells lie in the world.</summary>
        public NavSpace Space { get; }

        /// <summary>Adds an idle unit at a position.</summary>
        /// <returns>Its id: the lowest, from 0, that no unit has.</returns>
        public int Add(NavUnit unit, NavPoint position)
        {
            while (GetPose(firstFreeId).State != NavUnitState.Absent)
            {
                firstFreeId++;
            }
            AstarUnit native = ToNative(unit);
            using (var crowd = handle.BorrowAlone())
            {
                Check.Status(astar_crowd_add(
                    crowd.Pointer, (uint)firstFreeId, &native, position.X, position.Y));
            }
            return firstFreeId++;
        }

        /// <summary>Gives a unit other settings. It keeps its order.</summary>
        public void Change(int id, NavUnit unit)
        {
            AstarUnit native = ToNative(unit);
            using (var crowd = handle.BorrowAlone())
            {
                Check.Status(astar_crowd_change(crowd.Pointer, Id(id), &native));
            }
        }

        /// <summary>
        /// Puts a unit's centre somewhere else on the grid, as after a link. It keeps its order.
        /// </summary>
        public void Warp(int id, NavVector world)
        {
            double x, y;
            Space.Locate(world, out x, out y);
            using (var crowd = handle.BorrowAlone())
            {
                Check.Status(
                    astar_crowd_set_place(crowd.Pointer, Id(id), ToPlaces(x), ToPlaces(y)));
            }
        }

        /// <summary>Removes a unit. Those that chase it become idle.</summary>
        public void Remove(int id)
        {
            using (var crowd = handle.BorrowAlone())
            {
                Check.Status(astar_crowd_remove(crowd.Pointer, Id(id)));
            }
            firstFreeId = Math.Min(firstFreeId, id);
        }

        /// <summary>A unit after the last tick. Any other id is Absent.</summary>
        public NavPose GetPose(int id)
        {
            using (var crowd = handle.Borrow())
            {
                ReadOnlySpan<NavPose> poses = Poses(crowd);
                return id >= 0 && id < poses.Length ? poses[id] : default(NavPose);
            }
        }

        /// <summary>
        /// Lists as many as fit of the units whose footprints overlap an area, which may stick out
        /// over the edge. On cells, a unit covers both ends of its step.
        /// </summary>
        /// <returns>How many there are in all.</returns>
        public int GetUnitsWithin(NavRect area, Span<int> ids = default)
        {
            area = grid.Bounds.Intersect(area);
            using (var crowd = handle.Borrow())
            fixed (int* first = &GetReference(ids))
            {
                UIntPtr count = UIntPtr.Zero;
                if (!area.IsEmpty)
                {
                    Check.Status(astar_crowd_within(
                        crowd.Pointer, &area, (uint*)first, (UIntPtr)ids.Length, &count));
                }
                return (int)count;
            }
        }

        /// <summary>Writes the way ahead of a unit, as it is now planned, to draw it.</summary>
        public void GetPath(int id, NavPath path)
        {
            using (var crowd = handle.Borrow())
            using (var output = NavPath.BorrowToWrite(path))
            {
                path.Written(astar_crowd_path(crowd.Pointer, Id(id), output.Pointer));
            }
        }

        /// <summary>Hashes all that decides later ticks, the same on every device.</summary>
        public ulong ComputeHash()
        {
            using (var crowd = handle.Borrow())
            {
                return astar_crowd_hash(crowd.Pointer);
            }
        }

        /// <summary>Its units and their orders, for a saved game. The grid is not in it.</summary>
        public byte[] Save()
        {
            using (var crowd = handle.Borrow())
            {
                UIntPtr count;
                Check.Status(astar_crowd_save(crowd.Pointer, null, UIntPtr.Zero, &count));
                var bytes = new byte[(int)count];
                fixed (byte* first = bytes)
                {
                    Check.Status(astar_crowd_save(crowd.Pointer, first, count, &count));
                }
                return bytes;
            }
        }

        /// <summary>
        /// Replaces its units and their orders with saved ones, which keep their ids. Speeds are
        /// saved by the tick, so make it with the same <see cref="TicksPerSecond"/>.
        /// </summary>
        public void Load(ReadOnlySpan<byte> saved)
        {
            using (var crowd = handle.BorrowAlone())
            fixed (byte* first = &GetReference(saved))
            {
                Check.Status(astar_crowd_load(crowd.Pointer, first, (UIntPtr)saved.Length));
            }
            changes.Clear();
            firstFreeId = 0;
        }

        /// <summary>Frees the crowd. Doing so twice is harmless.</summary>
        public void Dispose() => handle.Dispose();

        private static uint Id(int id) => Check.Unsigned(id, nameof(id));

        // What is not a number, or does not fit, ends off every grid.
        private static int ToPlaces(double cells) => cells > -short.MaxValue
            ? (int)Math.Floor(Math.Min(cells, short.MaxValue) * ASTAR_CELL + 0.5)
            : -int.MaxValue;

        // The span is the library's memory, and lasts no longer than the loan.
        private static ReadOnlySpan<NavPose> Poses(NativeHandle.Loan crowd)
        {
            UIntPtr count;
            NavPose* first = astar_crowd_poses(crowd.Pointer, &count);
            return new ReadOnlySpan<NavPose>(first, (int)count);
        }

        private AstarUnit ToNative(NavUnit unit) =>
            unit.ToNative(Space.CellLength, TicksPerSecond, grid.GetMoverSize(unit.Mover));
    }
}
