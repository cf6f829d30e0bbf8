namespace Astar
{
    /// <summary>
    /// A goal that a player may have pointed at, cut to the grid, since the library refuses one
    /// that sticks out. One that is wholly off it is stood in for by the nearest cell.
    /// </summary>
    internal readonly struct ClippedGoal
    {
        public readonly NavRect Area;

        /// <summary>Whether the answer is NoPath without a search.</summary>
        public readonly bool IsHopeless;

        private readonly bool isOffGrid;

        public ClippedGoal(NavRect goal, NavRect bounds, NavOptions options)
        {
            // An empty goal is a mistake, which the library will name.
            Area = goal.IsEmpty ? goal : bounds.Intersect(goal);
            isOffGrid = Area.IsEmpty && !goal.IsEmpty;
            IsHopeless = isOffGrid && !options.Closest;
            if (isOffGrid)
            {
                Area = new NavRect(bounds.Clamp(goal.Clamp(default(NavPoint))));
            }
        }

        /// <summary>Corrects the answer of a search for the stand-in.</summary>
        public NavStatus Answer(NavStatus status, NavPath path)
        {
            if (!isOffGrid || status != NavStatus.Ok)
            {
                return status;
            }
            path.CopyFrom(path, isPartial: true);
            return NavStatus.Partial;
        }
    }
}
