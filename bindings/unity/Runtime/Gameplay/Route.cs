using System;

namespace Astar
{
    /// <summary>
    /// The waypoints that a unit follows, and whether they are still as good as found.
    /// </summary>
    internal sealed class Route : IDisposable
    {
        private readonly NavGrid grid;
        private readonly PathBuilder builder = new PathBuilder();
        private readonly Trace trace = new Trace();
        private long? cost;

        public Route(NavGrid grid)
        {
            this.grid = grid;
        }

        public NavPath Path { get; } = new NavPath();

        /// <summary>The index of the waypoint that the unit is heading for.</summary>
        public int Next { get; private set; }

        public bool IsOver => Next >= Path.Count;

        private int LegStart => Math.Max(Next - 1, 0);

        /// <summary>
        /// Takes over a found path from one of its points on, as seen from a cell.
        /// </summary>
        /// <returns>Whether it is clear. If not, the route is empty.</returns>
        public bool Join(NavPoint here, NavPath found, int from, NavOptions options)
        {
            builder.Add(here);
            for (int i = found[from] == here ? from + 1 : from; i < found.Count; i++)
            {
                builder.Add(found[i], found.GetLink(i));
            }
            builder.MoveTo(Path, found.Cost, found.IsPartial);
            if (!grid.IsPathClear(Path, 0, options))
            {
                Clear();
                return false;
            }
            // Going to the centre of its own cell first would send a walking unit backwards.
            Next = Path.Count > 1 && Path.GetLink(1) == NavPath.NoLink ? 1 : 0;
            trace.Lay(grid, Path, options);
            cost = trace.Cost;
            return true;
        }

        public void Pass(NavOptions options)
        {
            Next++;
            cost = IsOver ? null : Measure(options);
        }

        public bool IsClear(NavOptions options) => grid.IsPathClear(Path, LegStart, options);

        /// <summary>Whether the rest costs more than when it was last measured.</summary>
        public bool HasGrownDearer(NavOptions options)
        {
            long? before = cost;
            cost = Measure(options);
            return cost > before;
        }

        /// <summary>Ends the route at the last waypoint that can still be reached.</summary>
        public void CutShort(NavOptions options)
        {
            int blockedLeg;
            grid.IsPathClear(Path, LegStart, out blockedLeg, options);
            for (int i = 0; i <= blockedLeg; i++)
            {
                builder.Add(Path[i], Path.GetLink(i));
            }
            builder.MoveTo(Path, Path.Cost, true);
        }

        public void Clear()
        {
            Path.Clear();
            Next = 0;
        }

        public void Dispose()
        {
            Path.Dispose();
            trace.Dispose();
        }

        private long? Measure(NavOptions options) => trace.Measure(grid, LegStart, options);
    }
}
