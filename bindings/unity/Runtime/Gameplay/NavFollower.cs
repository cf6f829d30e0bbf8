using System;

namespace Astar
{
    /// <summary>What a <see cref="NavFollower"/> is doing.</summary>
    public enum NavFollowState
    {
        /// <summary>It has no destination.</summary>
        Idle,

        /// <summary>It stands, and waits for a path.</summary>
        Planning,

        /// <summary>It follows a path.</summary>
        Walking,

        /// <summary>It waits for the game to take it across a link.</summary>
        Crossing,

        /// <summary>It can get no further, and tries again whenever the grid changes.</summary>
        Blocked,
    }

    /// <summary>A link that a unit has come to.</summary>
    public readonly struct NavCrossing
    {
        /// <summary>The link's id.</summary>
        public readonly int Link;

        /// <summary>Where the unit stands.</summary>
        public readonly NavVector From;

        /// <summary>Where it will stand.</summary>
        public readonly NavVector To;

        internal NavCrossing(int link, NavVector from, NavVector to)
        {
            Link = link;
            From = from;
            To = to;
        }
    }

    /// <summary>
    /// Walks one unit to its destination, in any engine, and plans again when the way is cut or
    /// grows dearer. It does not see other units, or edits made through the raw API.
    /// </summary>
    public sealed class NavFollower : IDisposable
    {
        internal static readonly NavOptions DefaultOptions =
            new NavOptions { Shape = NavShape.Taut, Closest = true };

        private readonly NavGrid grid;
        private readonly NavSpace space;
        private readonly NavRequests requests;
        private readonly Route route;
        private readonly NavPath found = new NavPath();
        private readonly Trace asFound = new Trace();
        private NavOptions options = DefaultOptions;
        private NavVector position;
        private NavVector destination;
        private NavPoint goal;
        private NavRequest request;
        private NavRequest answered;
        private bool needsPlan;
        private bool meetsGoal;
        private long checkedRevision;
        private long plannedRevision;

        /// <summary>Makes an idle unit.</summary>
        /// <param name="grid">The grid that the game edits.</param>
        /// <param name="space">Where its cells lie.</param>
        /// <param name="position">Where the unit's centre is.</param>
        /// <param name="requests">
        /// Searches that grid in the background; with null, it is searched at once.
        /// </param>
        public NavFollower(
            NavGrid grid, NavSpace space, NavVector position, NavRequests requests = null)
        {
            this.grid = Check.NotNull(grid, nameof(grid));
            if (space.Layout != grid.Layout)
            {
                throw new ArgumentException(
                    $"It has {space.Layout}, not {grid.Layout}.", nameof(space));
            }
            this.space = space;
            this.requests = requests;
            this.position = space.Project(position);
            route = new Route(grid);
        }

        /// <summary>It has met its destination, and is idle.</summary>
        public event Action Arrived;

        /// <summary>It has come to a stand short of its destination, which it keeps.</summary>
        public event Action Blocked;

        /// <summary>
        /// It has come to a link, and waits for <see cref="CompleteLink"/>. With no listener it
        /// jumps across.
        /// </summary>
        public event Action<NavCrossing> LinkReached;

        /// <summary>What it is doing.</summary>
        public NavFollowState State { get; private set; }

        /// <summary>Where its centre is, on the grid's plane.</summary>
        public NavVector Position => position;

        /// <summary>
        /// The waypoints that it follows. Read it, but do not write or dispose it.
        /// </summary>
        public NavPath Path => route.Path;

        /// <summary>
        /// The index in <see cref="Path"/> of the waypoint that it is heading for.
        /// </summary>
        public int NextWaypoint => route.Next;

        /// <summary>
        /// The settings of its searches: Taut and Closest at first. Setting them plans again; do so
        /// after changing an array that they hold.
        /// </summary>
        public NavOptions Options
        {
            get => options;
            set
            {
                goal = space.WorldToGoal(destination, grid, value);
                options = value;
                Replan();
            }
        }

        private int Size => grid.GetMoverSize(options.Mover);

        // A unit that was pushed off the grid walks back on.
        private NavPoint Here => grid.Bounds.Clamp(space.WorldToPoint(position, Size));

        /// <summary>
        /// Heads for a place, from the next <see cref="Advance"/>. It may be off the grid.
        /// </summary>
        public void SetDestination(NavVector world)
        {
            NavPoint point = space.WorldToGoal(world, grid, options);
            destination = world;
            if (State == NavFollowState.Idle || point != goal)
            {
                goal = point;
                State = State == NavFollowState.Idle || State == NavFollowState.Blocked
                    ? NavFollowState.Planning : State;
                Replan();
            }
        }

        /// <summary>Forgets the destination and stands still.</summary>
        public void Stop()
        {
            DropPlans();
            needsPlan = false;
            State = NavFollowState.Idle;
        }

        /// <summary>
        /// Puts it somewhere else, from where it goes on to its destination. A nudge within its
        /// cell keeps its path.
        /// </summary>
        public void Warp(NavVector world)
        {
            NavPoint before = Here;
            position = space.Project(world);
            if (State != NavFollowState.Idle && Here != before)
            {
                DropPlans();
                Replan();
                State = State == NavFollowState.Blocked ? State : NavFollowState.Planning;
            }
        }

        /// <summary>
        /// Puts it at the far end of the link that it is crossing, if it still is.
        /// </summary>
        public void CompleteLink()
        {
            if (State == NavFollowState.Crossing)
            {
                // Nothing was watched meanwhile, and passing forgets what the rest used to cost.
                needsPlan |= grid.Revision != checkedRevision;
                position = Waypoint(route.Next);
                route.Pass(options);
                State = NavFollowState.Walking;
            }
        }

        /// <summary>
        /// Looks after its path, then walks up to a distance. Call it every frame.
        /// </summary>
        public void Advance(float distance)
        {
            if (!(distance >= 0))
            {
                throw new ArgumentOutOfRangeException(
                    nameof(distance), distance, "It must be 0 or more.");
            }
            if (State == NavFollowState.Idle || State == NavFollowState.Crossing)
            {
                return;
            }
            Watch();
            Plan();
            Walk(distance);
            if (State != NavFollowState.Idle && route.IsOver)
            {
                Finish();
            }
        }

        /// <summary>Frees its paths. Doing so twice is harmless.</summary>
        public void Dispose()
        {
            request?.Cancel();
            State = NavFollowState.Idle;
            route.Dispose();
            found.Dispose();
            asFound.Dispose();
        }

        private void Replan() => needsPlan = State != NavFollowState.Idle;

        private void DropPlans()
        {
            request?.Cancel();
            request = null;
            route.Clear();
            meetsGoal = false;
        }

        private void Watch()
        {
            long revision = grid.Revision;
            if (revision != checkedRevision && !route.IsOver)
            {
                if (!route.IsClear(options))
                {
                    route.CutShort(options);
                    meetsGoal = false;
                    needsPlan = true;
                }
                else if (route.HasGrownDearer(options))
                {
                    needsPlan = true;
                }
            }
            checkedRevision = revision;
            // Any edit may have opened the way that the last search did not find.
            needsPlan |= !meetsGoal && request == null && revision != plannedRevision;
        }

        // One request at a time, and its answer is used even if the goal has moved on: a unit that
        // cancelled instead would never move while it chased something.
        private void Plan()
        {
            if (request != null && request.IsCompleted)
            {
                NavRequest done = request;
                request = null;
                NavStatus status = done.Status;
                answered = status == NavStatus.Stale ? null : done;
                Adopt(status);
                needsPlan |= meetsGoal && HasAnswerGrownDearer();
            }
            if (needsPlan && request == null)
            {
                NavOptions asked = options;
                // From off its centre, only the way to a neighbouring hex is sure to miss walls.
                asked.Shape = grid.Layout == NavLayout.Squares ? asked.Shape : NavShape.Cells;
                NavPoint start = Here;
                needsPlan = false;
                plannedRevision = grid.Revision;
                if (requests == null)
                {
                    Adopt(grid.Find(start, goal, found, asked));
                }
                else
                {
                    Ask(start, asked);
                }
            }
        }

        // The last request serves again, or a crowd that chases something would make garbage.
        private void Ask(NavPoint start, NavOptions asked)
        {
            NavRequest next = answered
                ?? new NavRequest(start, new NavRect[1], found, asked, null) { Trace = asFound };
            answered = null;
            next.Renew(start, goal, asked);
            request = requests.Add(next);
        }

        // The route is first measured as it is joined, which is after the edits that the search
        // did not see.
        private bool HasAnswerGrownDearer() =>
            grid.Revision != plannedRevision
            && (asFound.Measure(grid, 0, options) ?? long.MaxValue) > asFound.Cost;

        private void Adopt(NavStatus status)
        {
            meetsGoal = false;
            if (status != NavStatus.Ok && status != NavStatus.Partial)
            {
                route.Clear();
                return;
            }
            if (!route.Join(Here, found, FirstPointAhead(), options))
            {
                needsPlan = true;
                return;
            }
            meetsGoal = status == NavStatus.Ok;
            if (meetsGoal || State != NavFollowState.Blocked || Path.Count > 1)
            {
                State = NavFollowState.Walking;
            }
            else
            {
                route.Clear();
            }
        }

        // The unit may have walked on during the search: it joins the nearest leg before any link.
        private int FirstPointAhead()
        {
            int ahead = 0;
            float least = float.PositiveInfinity;
            bool moved = found[0] != Here;
            for (int i = 1; moved && i < found.Count && found.GetLink(i) == NavPath.NoLink; i++)
            {
                NavVector from = space.PointToWorld(found[i - 1], Size);
                NavVector leg = space.PointToWorld(found[i], Size).Minus(from);
                double part =
                    Math.Max(0, Math.Min(position.Minus(from).Dot(leg) / leg.Dot(leg), 1));
                float gap = from.Plus(leg, part).Minus(position).Length;
                if (gap <= least)
                {
                    least = gap;
                    ahead = i;
                }
            }
            return ahead;
        }

        private void Walk(float distance)
        {
            while (State == NavFollowState.Walking && !route.IsOver)
            {
                NavVector waypoint = Waypoint(route.Next);
                int link = Path.GetLink(route.Next);
                if (link != NavPath.NoLink)
                {
                    Cross(new NavCrossing(link, position, waypoint));
                    return;
                }
                NavVector way = waypoint.Minus(position);
                if (way.Length > distance)
                {
                    position = position.Plus(way, distance / way.Length);
                    return;
                }
                distance -= way.Length;
                position = waypoint;
                route.Pass(options);
            }
        }

        private void Cross(NavCrossing crossing)
        {
            // A search under way starts on this side.
            if (request != null)
            {
                request.Cancel();
                request = null;
                needsPlan = true;
            }
            State = NavFollowState.Crossing;
            if (LinkReached == null)
            {
                CompleteLink();
            }
            else
            {
                LinkReached(crossing);
            }
        }

        // The event comes last, since its listener may give new orders or dispose of the unit.
        private void Finish()
        {
            if (needsPlan || request != null)
            {
                State = State == NavFollowState.Blocked ? State : NavFollowState.Planning;
            }
            else if (meetsGoal)
            {
                Stop();
                Arrived?.Invoke();
            }
            else if (State != NavFollowState.Blocked)
            {
                State = NavFollowState.Blocked;
                Blocked?.Invoke();
            }
        }

        private NavVector Waypoint(int index) => space.PointToWorld(Path[index], Size);
    }
}
