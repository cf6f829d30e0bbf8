using System;
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using static System.Runtime.InteropServices.MemoryMarshal;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>
    /// A path, which searches write into. Keep one for each unit and reuse it: it allocates only
    /// to hold more points than ever before. One thread at a time may write it.
    /// </summary>
    public sealed class NavPath : IDisposable, IReadOnlyList<NavPoint>
    {
        /// <summary>Stands for a link's id where a path walks.</summary>
        public const int NoLink = unchecked((int)ASTAR_NO_LINK);

        // A copy: a span of the library's memory would dangle once the path was finalized.
        private NavPoint[] points;
        private int count;
        private int version;

        /// <summary>Makes an empty path that holds this many points without garbage.</summary>
        public NavPath(int capacity = 0)
        {
            points = new NavPoint[Check.Unsigned(capacity, nameof(capacity))];
            Handle = new NativeHandle(astar_path_new(), astar_path_free, nameof(NavPath));
        }

        /// <summary>
        /// The points, from the start to the end with both included; empty where there is no path.
        /// The next search into this path overwrites them. C# keeps no span across a
        /// <c>yield</c> or an <c>await</c>: there, enumerate or index the path itself.
        /// </summary>
        public ReadOnlySpan<NavPoint> Points
        {
            get
            {
                Handle.ThrowIfDisposed();
                return new ReadOnlySpan<NavPoint>(points, 0, count);
            }
        }

        /// <summary>The number of points.</summary>
        public int Count => Points.Length;

        /// <summary>The sum of the costs of the steps.</summary>
        public long Cost { get; private set; }

        /// <summary>The index of the goal that the path meets, or comes closest to.</summary>
        public int GoalIndex { get; private set; }

        /// <summary>
        /// Whether it ends short of its goal; see <see cref="NavOptions.Closest"/>.
        /// </summary>
        public bool IsPartial { get; private set; }

        internal NativeHandle Handle { get; }

        /// <summary>One of the <see cref="Points"/>.</summary>
        public NavPoint this[int index] => Points[index];

        /// <summary>
        /// The id of the link by which it arrives at a point, or <see cref="NoLink"/>.
        /// </summary>
        public int GetLink(int index)
        {
            using (var path = Handle.Borrow())
            {
                var at = (UIntPtr)Check.Unsigned(index, nameof(index));
                return unchecked((int)astar_path_link(path.Pointer, at));
            }
        }

        /// <summary>Makes it the path that a saved game holds.</summary>
        /// <param name="points">Its points.</param>
        /// <param name="cost">Its <see cref="Cost"/>.</param>
        /// <param name="links">Empty, or <see cref="GetLink"/> for each point.</param>
        /// <param name="goalIndex">Its <see cref="GoalIndex"/>.</param>
        /// <param name="isPartial">Its <see cref="IsPartial"/>.</param>
        public unsafe void Assign(
            ReadOnlySpan<NavPoint> points, long cost = 0, ReadOnlySpan<int> links = default,
            int goalIndex = 0, bool isPartial = false)
        {
            if (!links.IsEmpty)
            {
                Check.Length(links.Length, points.Length, nameof(links));
            }
            using (var path = Handle.BorrowAlone())
            fixed (NavPoint* firstPoint = &GetReference(points))
            fixed (int* firstLink = &GetReference(links))
            {
                Written(astar_path_restore(
                    path.Pointer, firstPoint, links.IsEmpty ? null : (uint*)firstLink,
                    (UIntPtr)points.Length, Check.Unsigned(cost, nameof(cost)),
                    (UIntPtr)Check.Unsigned(goalIndex, nameof(goalIndex)),
                    isPartial ? ASTAR_PARTIAL : ASTAR_OK));
            }
        }

        /// <summary>Makes it empty.</summary>
        public void Clear() => Assign(default(ReadOnlySpan<NavPoint>));

        /// <summary>
        /// Enumerates the points without garbage, in a coroutine too. As with a list, going on
        /// after the path has been written throws.
        /// </summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<NavPoint> IEnumerable<NavPoint>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Frees the path. Doing so twice is harmless.</summary>
        public void Dispose() => Handle.Dispose();

        internal static NativeHandle.Loan BorrowToWrite(NavPath path) =>
            Check.NotNull(path, nameof(path)).Handle.BorrowAlone();

        internal void CopyFrom(NavPath other, bool isPartial)
        {
            int[] links = ArrayPool<int>.Shared.Rent(other.Count);
            for (int i = 0; i < other.Count; i++)
            {
                links[i] = other.GetLink(i);
            }
            Assign(
                other.Points, other.Cost, new ReadOnlySpan<int>(links, 0, other.Count),
                other.GoalIndex, isPartial);
            ArrayPool<int>.Shared.Return(links);
        }

        /// <summary>Ends a call that wrote the path. One that failed has emptied it.</summary>
        internal NavStatus Written(int status)
        {
            Load();
            return Check.Status(status);
        }

        /// <summary>Copies what the library wrote. The caller has borrowed the handle.</summary>
        internal unsafe void Load()
        {
            IntPtr path = Handle.DangerousGetHandle();
            int length = (int)astar_path_len(path);
            if (length > points.Length)
            {
                points = new NavPoint[Math.Max(length, 2 * points.Length)];
            }
            new ReadOnlySpan<NavPoint>(astar_path_points(path), length).CopyTo(points);
            count = length;
            Cost = (long)astar_path_cost(path);
            GoalIndex = (int)astar_path_goal(path);
            IsPartial = astar_path_status(path) == ASTAR_PARTIAL;
            version++;
        }

        /// <summary>Steps through the points of a path.</summary>
        public struct Enumerator : IEnumerator<NavPoint>
        {
            private readonly NavPath path;
            private readonly int version;
            private int index;

            internal Enumerator(NavPath path)
            {
                this.path = path;
                version = path.version;
                index = -1;
            }

            /// <inheritdoc/>
            public NavPoint Current => path[index];

            object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext()
            {
                if (version != path.version)
                {
                    throw new InvalidOperationException(
                        "The path was written during its enumeration: stop the old walk first.");
                }
                return ++index < path.Count;
            }

            /// <inheritdoc/>
            public void Reset() => index = -1;

            /// <summary>Does nothing: the path stays.</summary>
            public void Dispose()
            {
            }
        }
    }
}
