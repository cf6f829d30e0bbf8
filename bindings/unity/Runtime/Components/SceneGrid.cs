#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;

namespace Astar
{
    /// <summary>All that a <see cref="NavMap"/> has while it is built.</summary>
    internal sealed class SceneGrid : IDisposable
    {
        private readonly Dictionary<int, OwnedLink> links = new Dictionary<int, OwnedLink>();

        public SceneGrid(NavMap map, Surface surface, int sliceBudget)
        {
            Surface = surface;
            Grid = new NavGrid(surface.Bounds.Width, surface.Bounds.Height, surface.Space.Layout);
            try
            {
                for (int slot = 0; slot < map.movers.Length; slot++)
                {
                    Grid.SetMover(slot, map.movers[slot].ToMover(map));
                }
                Obstacles = new NavObstacles(Grid);
                Cells = new SceneCells(map, surface, Grid);
                Cells.Read(Grid.Bounds);
                Agents = new SceneCrowd(map, surface, Grid);
                Requests = new NavRequests(Grid, sliceBudget);
            }
            catch
            {
                Agents?.Dispose();
                Grid.Dispose();
                throw;
            }
        }

        public Surface Surface { get; }

        public NavGrid Grid { get; }

        public NavObstacles Obstacles { get; }

        public SceneCells Cells { get; }

        public SceneCrowd Agents { get; }

        public NavRequests Requests { get; }

        /// <summary>Takes the highest free id, which leaves the low ones to the game.</summary>
        public int AddLink(NavMapLink owner, NavLink link)
        {
            int id = ushort.MaxValue;
            while (links.ContainsKey(id) || Grid.GetLink(id).HasValue)
            {
                id--;
            }
            Grid.SetLink(id, link);
            links.Add(id, new OwnedLink { Owner = owner, Link = link });
            return id;
        }

        public void RemoveLink(int id)
        {
            if (Holds(id))
            {
                Grid.RemoveLink(id);
            }
            links.Remove(id);
        }

        public NavMapLink GetLink(int id) => Holds(id) ? links[id].Owner : null;

        public void Dispose()
        {
            Agents.Dispose();
            Grid.Dispose();
            Requests.Dispose();
        }

        // The game may have set a link of its own in a component's place.
        private bool Holds(int id) =>
            links.ContainsKey(id) && Grid.GetLink(id)?.IsSame(links[id].Link) == true;

        private struct OwnedLink
        {
            public NavMapLink Owner;
            public NavLink Link;
        }
    }
}
#endif
