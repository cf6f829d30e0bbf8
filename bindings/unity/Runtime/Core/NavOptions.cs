using System;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>Which points a path holds. Its cost is the same for all.</summary>
    public enum NavShape
    {
        /// <summary>Every position.</summary>
        Cells = (int)ASTAR_SHAPE_CELLS,

        /// <summary>The ends and the turns.</summary>
        Corners = (int)ASTAR_SHAPE_CORNERS,

        /// <summary>Some of the positions, joined by shortcuts at any angle.</summary>
        Smooth = (int)ASTAR_SHAPE_SMOOTH,

        /// <summary>
        /// The string pulled tight: it turns only at corners, or where the ground changes. It looks
        /// best for a unit that moves at any angle. On hexes it is the same as Corners.
        /// </summary>
        Taut = (int)ASTAR_SHAPE_TAUT,
    }

    /// <summary>
    /// Which of several equally cheap routes a search takes. Fields take only Any.
    /// </summary>
    public enum NavStyle
    {
        /// <summary>Whichever is quickest to find.</summary>
        Any = 0,

        /// <summary>One that follows the straight lines between the corners it must pass.</summary>
        Direct = (int)ASTAR_DIRECT,

        /// <summary>One with the fewest turns, for roads, rails and pipes.</summary>
        FewestTurns = (int)ASTAR_FEWEST_TURNS,
    }

    /// <summary>How the distance to a goal is measured for a range. It ignores walls.</summary>
    public enum NavMetric
    {
        /// <summary>The greater of dx and dy: a square.</summary>
        Chebyshev = (int)ASTAR_METRIC_CHEBYSHEV,

        /// <summary>The sum of dx and dy: a diamond.</summary>
        Manhattan = (int)ASTAR_METRIC_MANHATTAN,

        /// <summary>The straight line: a circle.</summary>
        Euclidean = (int)ASTAR_METRIC_EUCLIDEAN,
    }

    /// <summary>The settings of one search, field or question. Set what you need.</summary>
    public struct NavOptions
    {
        /// <summary>The slot of the mover; see <see cref="NavGrid.SetMover"/>.</summary>
        public int Mover { get; set; }

        /// <summary>Which points the path holds.</summary>
        public NavShape Shape { get; set; }

        /// <summary>Which of several equally cheap routes is taken.</summary>
        public NavStyle Style { get; set; }

        /// <summary>
        /// Where no goal can be reached, go as close as possible and answer
        /// <see cref="NavStatus.Partial"/>. Searches only.
        /// </summary>
        public bool Closest { get; set; }

        /// <summary>The most that a path may cost, or null. Searches and fields only.</summary>
        public long? MaxCost { get; set; }

        /// <summary>Stop at least this far from a goal.</summary>
        public int MinRange { get; set; }

        /// <summary>Stop at most this far from a goal: 1 is beside it, 0 inside it.</summary>
        public int MaxRange { get; set; }

        /// <summary>
        /// How the range is measured. Hexes count steps, and take only the default.
        /// </summary>
        public NavMetric Metric { get; set; }

        /// <summary>
        /// Stop only where the goal can be seen. It needs a <see cref="MaxRange"/>.
        /// </summary>
        public bool InSight { get; set; }

        /// <summary>
        /// Stop only where nothing that stops the mover's steps lies between it and the goal: for
        /// swords and hands. It needs a <see cref="MaxRange"/>.
        /// </summary>
        public bool InReach { get; set; }

        /// <summary>Areas that count as blocked for this call alone, such as other units.</summary>
        public ReadOnlyMemory<NavRect> Avoid { get; set; }

        /// <summary>Crowds, allies and zones of control, for this call alone.</summary>
        public ReadOnlyMemory<NavZone> Zones { get; set; }

        /// <summary>
        /// Empty, or what ending on each goal adds to the cost, from 0 to 2^50: the priorities of
        /// items, or a flee map.
        /// </summary>
        public ReadOnlyMemory<long> GoalCosts { get; set; }

        internal PinnedOptions Pin() => new PinnedOptions(this);

        /// <summary>
        /// A copy that shares no array with the game, which may go on to change its own.
        /// </summary>
        internal NavOptions Snapshot()
        {
            NavOptions copy = this;
            copy.Avoid = Avoid.ToArray();
            copy.Zones = Zones.ToArray();
            copy.GoalCosts = GoalCosts.ToArray();
            return copy;
        }
    }
}
