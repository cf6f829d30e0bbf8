using System;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>
    /// A map of cells, each with a blocked flag, a terrain and its sides. Any thread may call it:
    /// searches run side by side, and an edit waits for them. A call that the library refuses
    /// throws a <see cref="NavException"/>.
    /// </summary>
    public sealed unsafe partial class NavGrid : IDisposable
    {
        private const int MaxSide = 16384;
        private const int MaxCells = 1 << 26;

        /// <summary>
        /// Makes an open grid of terrain 1. A side is 1 to 16,384 cells, the whole at most 2^26.
        /// </summary>
        public NavGrid(int width, int height, NavLayout layout = NavLayout.Squares)
            : this(NewGrid(width, height, layout))
        {
        }

        private NavGrid(IntPtr grid)
        {
            Handle = new NativeHandle(grid, astar_grid_free, nameof(NavGrid));
            Width = astar_grid_width(grid);
            Height = astar_grid_height(grid);
            Layout = (NavLayout)astar_grid_layout(grid);
            Covers = new Covers(this);
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>The shape of the cells.</summary>
        public NavLayout Layout { get; }

        /// <summary>The rectangle of all cells.</summary>
        public NavRect Bounds => new NavRect(0, 0, Width, Height);

        /// <summary>A number that grows with each change of the cells, links or movers.</summary>
        public long Revision
        {
            get
            {
                using (var grid = Handle.Borrow())
                {
                    return (long)astar_grid_revision(grid.Pointer);
                }
            }
        }

        internal NativeHandle Handle { get; }

        internal Covers Covers { get; }

        /// <summary>What <see cref="SetCacheLimit"/> was last given, if it was called.</summary>
        internal long? CacheLimit { get; private set; }

        /// <summary>Makes an independent copy, with the movers and their preparation.</summary>
        public NavGrid Clone()
        {
            using (var grid = Handle.Borrow())
            {
                return new NavGrid(astar_grid_clone(grid.Pointer));
            }
        }

        /// <summary>
        /// Makes this grid equal to another of its size and layout. For a clone that has had no
        /// edits of its own, that costs by the source's edits and not by the map.
        /// </summary>
        public void SyncFrom(NavGrid source)
        {
            using (var grid = Handle.Borrow())
            using (var original = Check.NotNull(source, nameof(source)).Handle.Borrow())
            lock (Covers.Gate)
            {
                Check.Status(astar_grid_sync(grid.Pointer, original.Pointer));
                if (source != this)
                {
                    Covers.Restore();
                }
            }
        }

        /// <summary>
        /// Bounds the memory that the grid keeps only to make later searches faster: 256 MB at
        /// first, and 0 is allowed. It never changes a result.
        /// </summary>
        public void SetCacheLimit(long bytes)
        {
            ulong most = UIntPtr.Size == sizeof(uint) ? uint.MaxValue : ulong.MaxValue;
            var limit = (UIntPtr)Math.Min(Check.Unsigned(bytes, nameof(bytes)), most);
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_set_cache_limit(grid.Pointer, limit));
                CacheLimit = bytes;
            }
        }

        /// <summary>Hashes the layout, cells, links and movers, the same on every device.</summary>
        public ulong ComputeHash()
        {
            using (var grid = Handle.Borrow())
            {
                return astar_grid_hash(grid.Pointer);
            }
        }

        /// <summary>
        /// The grid's pointer, for <see cref="Native.AstarApi"/> in a job. Keep this object,
        /// undisposed, until the job is complete, and do not free the pointer.
        /// </summary>
        public IntPtr DangerousGetHandle()
        {
            Handle.ThrowIfDisposed();
            return Handle.DangerousGetHandle();
        }

        /// <summary>
        /// Frees the grid. Its paths, searches and fields keep working. Doing so twice is harmless.
        /// </summary>
        public void Dispose() => Handle.Dispose();

        internal static bool IsAllowedSize(int width, int height) =>
            Math.Min(width, height) >= 1 && Math.Max(width, height) <= MaxSide
            && width * height <= MaxCells;

        private static IntPtr NewGrid(int width, int height, NavLayout layout)
        {
            IntPtr grid = layout == NavLayout.Squares
                ? astar_grid_new(width, height)
                : astar_grid_new_hex(width, height, Check.Unsigned((int)layout, nameof(layout)));
            // The call has no status, so the arguments tell a refusal from a lack of memory.
            bool allowed = IsAllowedSize(width, height) && layout <= NavLayout.HexEvenColumns;
            if (grid == IntPtr.Zero && !allowed)
            {
                throw Check.LastError(NavStatus.ErrorArgument);
            }
            return grid;
        }
    }
}
