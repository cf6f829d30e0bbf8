using System;
using Astar.Native;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>
        /// Defines a kind of unit in a slot from 0 to 31. Slot 0 starts as the default mover.
        /// </summary>
        public void SetMover(int slot, NavMover mover)
        {
            using (var grid = Handle.Borrow())
            fixed (byte* weights = mover.Weights)
            fixed (bool* opaque = mover.Opaque)
            {
                AstarMover native = mover.ToNative(weights, opaque);
                Check.Status(
                    astar_set_mover(grid.Pointer, Check.Unsigned(slot, nameof(slot)), &native));
            }
        }

        /// <summary>Whether a slot holds a mover.</summary>
        public bool HasMover(int slot) => ReadMover(slot, null, null).HasValue;

        /// <summary>The mover in a slot, with its defaults spelled out and new arrays.</summary>
        public NavMover GetMover(int slot)
        {
            var weights = new byte[NavMover.Terrains];
            var opaque = new bool[NavMover.Terrains];
            fixed (byte* firstWeight = weights)
            fixed (bool* firstOpaque = opaque)
            {
                AstarMover native =
                    ReadMover(slot, firstWeight, (byte*)firstOpaque) ?? throw NoMover(slot);
                return NavMover.FromNative(native, weights, opaque);
            }
        }

        /// <summary>The side of the footprint of the mover in a slot, without garbage.</summary>
        public int GetMoverSize(int slot) =>
            (int)(ReadMover(slot, null, null) ?? throw NoMover(slot)).size;

        /// <summary>
        /// Spends load time and memory to make one mover's searches faster. The grid stays
        /// editable, and no result changes.
        /// </summary>
        public void Prepare(int mover = 0)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_prepare(grid.Pointer, Check.Unsigned(mover, nameof(mover))));
            }
        }

        private static Exception NoMover(int slot) =>
            new ArgumentOutOfRangeException(nameof(slot), slot, "It holds no mover.");

        private AstarMover? ReadMover(int slot, byte* weights, byte* opaque)
        {
            using (var grid = Handle.Borrow())
            {
                var mover = new AstarMover { struct_size = (uint)sizeof(AstarMover) };
                bool found = Check.Answer(astar_read_mover(
                    grid.Pointer, Check.Unsigned(slot, nameof(slot)), &mover, weights, opaque));
                return found ? mover : (AstarMover?)null;
            }
        }
    }
}
