#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Astar
{
    /// <summary>The agents of a <see cref="NavMap"/>, and the crowd that walks them.</summary>
    internal sealed class SceneCrowd : IDisposable
    {
        // By id, with null for a free one.
        private readonly List<NavMapAgent> agents = new List<NavMapAgent>();
        private readonly Surface surface;
        private int[] ids = Array.Empty<int>();

        public SceneCrowd(NavMap map, Surface surface, NavGrid grid)
        {
            this.surface = surface;
            bool needsCells = grid.Layout != NavLayout.Squares
                || Array.Exists(map.movers, mover => mover.moves >= NavMoves.EightOneCorner);
            Crowd = new NavCrowd(
                grid, needsCells ? NavCrowdKind.Cells : map.crowd, surface.Space,
                map.ticksPerSecond);
            // Unity has its own limit on a frame, which also allows for the time scale.
            Crowd.LongestFrame = double.PositiveInfinity;
            Crowd.StateChanged += (id, state) => agents[id].Note(state);
        }

        public NavCrowd Crowd { get; }

        public void Add(int id, NavMapAgent agent)
        {
            if (id == agents.Count)
            {
                agents.Add(null);
                ids = ids.Length > id ? ids : new int[2 * agents.Count];
            }
            agents[id] = agent;
        }

        public void Remove(int id)
        {
            agents[id] = null;
            Crowd.Remove(id);
        }

        public int GetWithin(NavRect area, List<NavMapAgent> found)
        {
            // A disc reaches into the cells beside its footprint, which the crowd does not count.
            int margin = Crowd.Kind == NavCrowdKind.Free ? 1 : 0;
            area = surface.Bounds.Intersect(area);
            int near = area.IsEmpty ? 0 : Crowd.GetUnitsWithin(area.Grown(margin), ids);
            int count = 0;
            found?.Clear();
            for (int i = 0; i < near; i++)
            {
                if (margin == 0 || agents[ids[i]].Body.Overlaps(area))
                {
                    found?.Add(agents[ids[i]]);
                    count++;
                }
            }
            return count;
        }

        /// <summary>Orders all who wait to gather at a place, as one group.</summary>
        public void Gather(Vector3 place)
        {
            int count = 0;
            for (int id = 0; id < agents.Count; id++)
            {
                if (agents[id]?.TakeGatherOrder(place) == true)
                {
                    ids[count++] = id;
                }
            }
            Crowd.Gather(new Span<int>(ids, 0, count), surface.WorldToPoint(place));
        }

        public void Update()
        {
            ForEach(agent => agent.FollowSettings());
            ForEach(agent => agent.GiveOrder());
            Crowd.Advance(Time.deltaTime);
            ForEach(agent => agent.FollowUnit());
            // Last, so that a listener finds every transform in its place.
            ForEach(agent => agent.RaiseEvents());
        }

        public void Dispose() => Crowd.Dispose();

        // A listener may add and remove agents, or rebuild the map, which removes them all.
        private void ForEach(Action<NavMapAgent> act)
        {
            for (int id = 0; id < agents.Count; id++)
            {
                NavMapAgent agent = agents[id];
                // As with scripts of their own, one that throws does not stop the rest.
                try
                {
                    if (!ReferenceEquals(agent, null))
                    {
                        act(agent);
                    }
                }
                catch (Exception thrown)
                {
                    Debug.LogException(thrown, agent);
                }
            }
        }
    }
}
#endif
