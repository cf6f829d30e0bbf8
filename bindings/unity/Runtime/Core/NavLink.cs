using Astar.Native;

namespace Astar
{
    /// <summary>
    /// One more step, one way, between any two positions: stairs, a ladder, a teleporter or a
    /// ferry. See <see cref="NavGrid.SetLink"/>.
    /// </summary>
    public struct NavLink
    {
        /// <summary>Makes a link that every mover may take.</summary>
        public NavLink(NavPoint from, NavPoint to, int cost) : this()
        {
            From = from;
            To = to;
            Cost = cost;
        }

        /// <summary>Where it starts.</summary>
        public NavPoint From { get; set; }

        /// <summary>Where it ends. It can be taken only while this is walkable.</summary>
        public NavPoint To { get; set; }

        /// <summary>What taking it costs, whatever the weights: 1 or more.</summary>
        public int Cost { get; set; }

        /// <summary>
        /// The bit <c>1u &lt;&lt; slot</c> of each mover that may take it; 0 is all.
        /// </summary>
        public uint Movers { get; set; }

        internal static NavLink FromNative(AstarLink native) =>
            new NavLink(native.from, native.to, checked((int)native.cost))
            {
                Movers = native.movers,
            };

        internal bool IsSame(NavLink other) =>
            From == other.From && To == other.To && Cost == other.Cost && Movers == other.Movers;

        internal unsafe AstarLink ToNative() => new AstarLink
        {
            struct_size = (uint)sizeof(AstarLink),
            movers = Movers,
            from = From,
            to = To,
            cost = Check.Unsigned(Cost, nameof(Cost)),
        };
    }
}
