using System;
using System.Buffers;
using Astar.Native;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>The C form of some options, whose pointers hold until it is disposed.</summary>
    internal unsafe struct PinnedOptions : IDisposable
    {
        public AstarOptions Native;

        private MemoryHandle avoid;
        private MemoryHandle zones;
        private MemoryHandle goalCosts;

        public PinnedOptions(NavOptions options)
        {
            // All that can throw comes before the first pin, which would otherwise leak.
            Native = new AstarOptions
            {
                struct_size = (uint)sizeof(AstarOptions),
                mover = Check.Unsigned(options.Mover, nameof(options.Mover)),
                flags = Flags(options),
                shape = Check.Unsigned((int)options.Shape, nameof(options.Shape)),
                max_cost = Check.Unsigned(options.MaxCost ?? 0, nameof(options.MaxCost)),
                min_range = Check.Unsigned(options.MinRange, nameof(options.MinRange)),
                max_range = Check.Unsigned(options.MaxRange, nameof(options.MaxRange)),
                metric = Check.Unsigned((int)options.Metric, nameof(options.Metric)),
                avoid_count = (UIntPtr)options.Avoid.Length,
                zone_count = (UIntPtr)options.Zones.Length,
                goal_cost_count = (UIntPtr)options.GoalCosts.Length,
            };
            foreach (long cost in options.GoalCosts.Span)
            {
                Check.Unsigned(cost, nameof(options.GoalCosts));
            }
            avoid = Pin(options.Avoid);
            zones = Pin(options.Zones);
            goalCosts = Pin(options.GoalCosts);
            Native.avoid = (NavRect*)avoid.Pointer;
            Native.zones = (NavZone*)zones.Pointer;
            Native.goal_costs = (ulong*)goalCosts.Pointer;
        }

        public void Dispose()
        {
            avoid.Dispose();
            zones.Dispose();
            goalCosts.Dispose();
        }

        private static MemoryHandle Pin<T>(ReadOnlyMemory<T> items) =>
            items.IsEmpty ? default(MemoryHandle) : items.Pin();

        private static uint Flags(NavOptions options)
        {
            var style = (uint)options.Style;
            if (style != 0 && style != ASTAR_DIRECT && style != ASTAR_FEWEST_TURNS)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(options.Style), options.Style, "It must be one NavStyle.");
            }
            return style | (options.Closest ? ASTAR_CLOSEST : 0)
                | (options.MaxCost.HasValue ? ASTAR_LIMIT_COST : 0)
                | (options.InSight ? ASTAR_IN_SIGHT : 0)
                | (options.InReach ? ASTAR_IN_REACH : 0);
        }
    }
}
