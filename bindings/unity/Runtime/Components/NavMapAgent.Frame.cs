#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    // What its map does with it in each frame, in the order of SceneCrowd.Update.
    public sealed partial class NavMapAgent
    {
        private AgentBody body;

        // An order waits for the map's next frame, so that it outlasts a link, a rebuild or being
        // disabled, and so that a group gets its own as one.
        private AgentOrder order;
        private bool isOrderGiven;
        private NavPoint goal;
        private AgentBody chased;
        private NavPoint linkEnd;

        // The transform is drawn up to a tick behind the unit. So a state that a tick has brought
        // is held back until the next tick, by when the transform has caught up.
        private NavUnitState? news;
        private long newsTick;
        private int newsLink;

        internal AgentBody Body => body;

        private NavCrowd Crowd => Scene.Agents.Crowd;

        private bool IsAtLink => State == NavUnitState.Crossing || news == NavUnitState.Crossing;

        private NavUnit Settings => new NavUnit
        {
            Mover = mover,
            Speed = speed,
            Radius = radius,
            Team = team,
            Flags = (avoidance ? NavUnitFlags.None : NavUnitFlags.Ghost)
                | (holdsGround ? NavUnitFlags.Holds : NavUnitFlags.None)
                | (LinkReached != null ? NavUnitFlags.WaitsAtLinks : NavUnitFlags.None),
        };

        internal override void Joined()
        {
            body = new AgentBody(Scene, transform, Settings);
            Scene.Agents.Add(body.Id, this);
        }

        internal override void Leaving()
        {
            if (body != null)
            {
                Scene.Agents.Remove(body.Id);
            }
            body = null;
            news = null;
            isOrderGiven = false;
            Velocity = Vector3.zero;
            State = order.Kind == OrderKind.None ? State : NavUnitState.Walking;
        }

        internal void FollowSettings()
        {
            if (IsAtLink)
            {
                return;
            }
            body.FollowTransform();
            if (options.Mover != mover || options.MaxRange != stoppingRange)
            {
                options.Mover = mover;
                options.MaxRange = stoppingRange;
                isOrderGiven = false;
            }
            if (!Settings.IsSame(body.Unit))
            {
                body.Change(Settings);
            }
        }

        internal void GiveOrder()
        {
            if (order.Kind == OrderKind.Chase && !IsAtLink)
            {
                if (order.Target == null || order.Target.Scene != Scene)
                {
                    Stop();
                }
                // A target that has left the map and come back is another unit.
                isOrderGiven &= order.Target?.body == chased;
            }
            if (isOrderGiven || IsAtLink)
            {
                return;
            }
            if (order.Kind == OrderKind.Gather)
            {
                Scene.Agents.Gather(order.Vector);
                return;
            }
            BeginOrder();
            switch (order.Kind)
            {
                case OrderKind.Send:
                    goal = GoalAt(order.Vector);
                    Crowd.Send(body.Id, Scene.Grid.Bounds.Clamp(goal), options);
                    break;
                case OrderKind.Chase:
                    chased = order.Target.body;
                    Crowd.Chase(body.Id, chased.Id, options);
                    break;
                case OrderKind.Steer:
                    Crowd.Steer(body.Id, order.Vector);
                    break;
                default:
                    Crowd.Stop(body.Id);
                    break;
            }
        }

        internal bool TakeGatherOrder(Vector3 place)
        {
            bool waits = !isOrderGiven && !IsAtLink && order.Kind == OrderKind.Gather
                && order.Vector.Equals(place);
            if (waits)
            {
                goal = Scene.Surface.WorldToPoint(place);
                BeginOrder();
            }
            return waits;
        }

        internal void Note(NavUnitState state)
        {
            if (order.Kind == OrderKind.None)
            {
                // It has arrived, and was moved since: it is not to walk back.
                isOrderGiven = false;
                return;
            }
            if (state == NavUnitState.Walking || state == NavUnitState.Idle)
            {
                // An arrival that has not been told yet still happened.
                State = news.HasValue ? State : state;
                return;
            }
            if (state == NavUnitState.Crossing)
            {
                newsLink = body.Pose.Detail;
                linkEnd = Scene.Grid.GetLink(newsLink)?.To ?? body.Pose.Position;
            }
            // The nearest cell has stood in for a destination off the map.
            bool fellShort = state == NavUnitState.Arrived && order.Kind == OrderKind.Send
                && !Scene.Grid.Bounds.Contains(goal);
            news = fellShort ? NavUnitState.Blocked : state;
            newsTick = Crowd.Ticks;
        }

        internal void FollowUnit()
        {
            NavPose pose = body.Pose;
            Velocity = Crowd.VelocityOf(pose);
            if (State != NavUnitState.Crossing)
            {
                body.FollowUnit(pose, Time.deltaTime);
            }
        }

        internal void RaiseEvents()
        {
            if (!news.HasValue || (Crowd.Ticks == newsTick && Velocity != Vector3.zero))
            {
                return;
            }
            NavUnitState state = news.Value;
            news = null;
            body.Settle();
            State = body.Pose.State == NavUnitState.Walking ? NavUnitState.Walking : state;
            if (state == NavUnitState.Blocked)
            {
                blocked.Invoke();
            }
            else if (state == NavUnitState.Arrived)
            {
                // The unit keeps a group's order, by which the rest know where to stop.
                isOrderGiven &= order.Kind != OrderKind.Send;
                order = order.Kind == OrderKind.Chase ? order : default(AgentOrder);
                arrived.Invoke();
            }
            else if (LinkReached == null)
            {
                CompleteLink();
            }
            else
            {
                LinkReached(new NavCrossing(newsLink, transform.position, body.PlaceAt(linkEnd)));
            }
        }

        private void Order(AgentOrder next)
        {
            if (!isOrderGiven || !Repeats(next))
            {
                isOrderGiven = false;
                if (!IsAtLink)
                {
                    news = null;
                    State = NavUnitState.Walking;
                }
            }
            order = next;
        }

        // Giving it again would hold back the events that it has earned, or repeat them.
        private bool Repeats(AgentOrder next) =>
            next.Kind == order.Kind && ReferenceEquals(next.Target, order.Target)
            && (next.Kind == OrderKind.Send ? GoalAt(next.Vector) == goal
                : next.Kind == OrderKind.Gather ? Scene.Surface.WorldToPoint(next.Vector) == goal
                : next.Vector.Equals(order.Vector));

        // First, so that an order that is refused is reported once.
        private void BeginOrder()
        {
            isOrderGiven = true;
            news = null;
            State = order.Kind == OrderKind.None ? State : NavUnitState.Walking;
        }

        private NavPoint GoalAt(Vector3 world) =>
            Scene.Surface.Space.WorldToGoal(Scene.Surface.Flatten(world), Scene.Grid, options);
    }
}
#endif
