using System;

namespace Astar
{
    /// <summary>
    /// Gathers points for <see cref="NavPath.Assign"/>, in arrays that it reuses.
    /// </summary>
    internal sealed class PathBuilder
    {
        private NavPoint[] points = new NavPoint[16];
        private int[] links = new int[16];

        public int Count { get; private set; }

        public void Add(NavPoint point, int link = NavPath.NoLink)
        {
            if (Count == points.Length)
            {
                Array.Resize(ref points, 2 * Count);
                Array.Resize(ref links, 2 * Count);
            }
            points[Count] = point;
            links[Count++] = link;
        }

        public void MoveTo(NavPath path, long cost, bool isPartial = false)
        {
            int count = Count;
            Count = 0;
            path.Assign(
                new ReadOnlySpan<NavPoint>(points, 0, count), cost,
                new ReadOnlySpan<int>(links, 0, count), 0, isPartial);
        }
    }
}
