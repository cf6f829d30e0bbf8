#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Astar
{
    /// <summary>
    /// Walks its transform round walls and other agents, as a unit of its map's crowd, and keeps
    /// its distance from the ground. Each order replaces the last, and may be given every frame.
    /// </summary>
    [AddComponentMenu("astar/Nav Map Agent"), DisallowMultipleComponent]
    public sealed partial class NavMapAgent : NavMapMember
    {
        /// <summary>World units a second.</summary>
        [Min(0)]
        public float speed = 4;

        /// <summary>The index of its kind among the map's movers.</summary>
        [Min(0), Tooltip("The index of its kind among the map's movers.")]
        public int mover;

        /// <summary>How many cells short of a destination or target it stops.</summary>
        [Min(0), Tooltip("How many cells from its destination or target it stops: 1 is beside it.")]
        public int stoppingRange;

        /// <summary>Without it, it passes through other agents, and they through it.</summary>
        [Tooltip("Without it, it passes through other agents, and they through it.")]
        public bool avoidance = true;

        /// <summary>As <see cref="NavUnit.Radius"/>.</summary>
        [Min(0), Tooltip("From an eighth of a cell to half its mover's size. 0 suits that size.")]
        public float radius;

        /// <summary>When it stands, it steps aside for its own team. Others go round it.</summary>
        [Min(0), Tooltip("When it stands, it steps aside for its own team. Others go round it.")]
        public int team;

        /// <summary>When it stands, it steps aside for nobody.</summary>
        [Tooltip("When it stands, it steps aside for nobody.")]
        public bool holdsGround;

        /// <summary>It has met its destination, joined its group or caught its target.</summary>
        public UnityEvent arrived = new UnityEvent();

        /// <summary>It has stopped short, and goes on if a way opens.</summary>
        public UnityEvent blocked = new UnityEvent();

        private NavOptions options = new NavOptions { Closest = true };

        /// <summary>
        /// It has come to a link, and leaves the transform to you until <see cref="CompleteLink"/>.
        /// With no listener it jumps across.
        /// </summary>
        public event Action<NavCrossing> LinkReached;

        /// <summary>What it is doing. It changes with its events.</summary>
        public NavUnitState State { get; private set; } = NavUnitState.Idle;

        /// <summary>How it is walking, in world units a second.</summary>
        public Vector3 Velocity { get; private set; }

        /// <summary>Its position on the grid. It must be on a map.</summary>
        public NavPoint Point => body?.Pose.Position
            ?? throw new InvalidOperationException($"'{name}' is on no map.");

        /// <summary>
        /// The options of <see cref="SetDestination"/> and <see cref="Chase"/>, as a
        /// <see cref="NavCrowd"/> takes them: Closest at first. MaxRange is
        /// <see cref="stoppingRange"/>.
        /// </summary>
        public NavOptions Options
        {
            get => options;
            set
            {
                options = value;
                isOrderGiven = false;
            }
        }

        /// <summary>
        /// Moves a group as near to a place as there is room: a player's click. All agents that are
        /// told one place in one frame keep together.
        /// </summary>
        public static void Gather(IReadOnlyList<NavMapAgent> group, Vector3 world)
        {
            for (int i = 0; i < Check.NotNull(group, nameof(group)).Count; i++)
            {
                // A selection may still hold one that was destroyed.
                if (group[i] != null)
                {
                    group[i].Order(new AgentOrder { Kind = OrderKind.Gather, Vector = world });
                }
            }
        }

        /// <summary>Heads for the centre of a place's cell, or as near as it can get.</summary>
        public void SetDestination(Vector3 world) =>
            Order(new AgentOrder { Kind = OrderKind.Send, Vector = world });

        /// <summary>Stays in range of another agent, until that one leaves the map.</summary>
        public void Chase(NavMapAgent target)
        {
            if (ReferenceEquals(target, this))
            {
                throw new ArgumentException($"'{name}' cannot chase itself.", nameof(target));
            }
            Order(new AgentOrder { Kind = OrderKind.Chase, Target = target });
        }

        /// <summary>
        /// Moves at a velocity, up to its speed, and slides along what it meets: a player's stick.
        /// </summary>
        public void Steer(Vector3 velocity) =>
            Order(new AgentOrder { Kind = OrderKind.Steer, Vector = velocity });

        /// <summary>Forgets its order and stands still.</summary>
        public void Stop()
        {
            order = default(AgentOrder);
            isOrderGiven = false;
            news = null;
            State = NavUnitState.Idle;
        }

        /// <summary>
        /// Puts it at the far end of the link that it is crossing, if it still is.
        /// </summary>
        public void CompleteLink()
        {
            if (State == NavUnitState.Crossing)
            {
                State = NavUnitState.Walking;
                body.JumpTo(linkEnd);
            }
        }

        private void OnDrawGizmosSelected()
        {
            if (body == null)
            {
                return;
            }
            using (var path = new NavPath())
            {
                Crowd.GetPath(body.Id, path);
                Vector3 from = transform.position;
                for (int i = 1; i < path.Count; i++)
                {
                    Vector3 to = body.PlaceAt(path[i]);
                    Gizmos.color = path.GetLink(i) == NavPath.NoLink ? Color.green : Color.cyan;
                    Gizmos.DrawLine(from, to);
                    from = to;
                }
            }
        }
    }
}
#endif
