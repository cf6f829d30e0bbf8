#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// A step from its position to another while it is enabled: stairs, a jump or a teleporter. It
    /// follows its ends and its settings.
    /// </summary>
    [AddComponentMenu("astar/Nav Map Link")]
    public sealed class NavMapLink : NavMapMember
    {
        /// <summary>
        /// Where it leads. It does nothing unless its ends are two cells of the map.
        /// </summary>
        public Transform end;

        /// <summary>What taking it costs. A step over ground of weight 1 costs 1000.</summary>
        [Min(1), Tooltip("A step over ground of weight 1 costs 1000.")]
        public int cost = 1000;

        /// <summary>Whether it leads back too.</summary>
        public bool bothWays = true;

        /// <summary>The indices of the movers that may take it; with none, all may.</summary>
        [Tooltip("The indices of the map's movers that may take it. With none, all may.")]
        public int[] movers = Array.Empty<int>();

        private readonly List<int> ids = new List<int>();
        private NavLink? placed;
        private bool placedBothWays;

        internal override void Joined() => Update();

        internal override void Leaving()
        {
            foreach (int id in ids)
            {
                Scene.RemoveLink(id);
            }
            ids.Clear();
            placed = null;
        }

        private void Update()
        {
            if (!IsOnMap)
            {
                return;
            }
            NavPoint from = Map.WorldToPoint(transform.position);
            NavPoint to = end == null ? from : Map.WorldToPoint(end.position);
            var link = new NavLink(from, to, cost) { Movers = MoverBits() };
            if (placed?.IsSame(link) == true && placedBothWays == bothWays)
            {
                return;
            }
            Leaving();
            placed = link;
            placedBothWays = bothWays;
            if (from != to && Scene.Grid.Bounds.Contains(from) && Scene.Grid.Bounds.Contains(to))
            {
                ids.Add(Scene.AddLink(this, link));
                if (bothWays)
                {
                    link.From = to;
                    link.To = from;
                    ids.Add(Scene.AddLink(this, link));
                }
            }
        }

        private void OnDrawGizmos()
        {
            if (end != null)
            {
                Gizmos.color = IsOnMap && ids.Count == 0 ? Color.red : Color.cyan;
                Gizmos.DrawLine(transform.position, end.position);
                Gizmos.DrawSphere(end.position, 0.1f);
                if (bothWays)
                {
                    Gizmos.DrawSphere(transform.position, 0.1f);
                }
            }
        }

        private uint MoverBits()
        {
            uint bits = 0;
            foreach (int slot in movers)
            {
                if (slot < 0 || slot > 31)
                {
                    throw new ArgumentException($"'{name}' names mover {slot}; they are 0 to 31.");
                }
                bits |= 1u << slot;
            }
            return bits;
        }
    }
}
#endif
