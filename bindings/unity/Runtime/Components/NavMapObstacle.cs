#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// Blocks the cells around its position while it is enabled, and follows it: a tower, a crate
    /// or a door. A map's scan passes over its colliders.
    /// </summary>
    [AddComponentMenu("astar/Nav Map Obstacle")]
    public sealed class NavMapObstacle : NavMapMember
    {
        /// <summary>Its columns and rows.</summary>
        [Tooltip("Its columns and rows, centred on this object.")]
        public Vector2Int size = new Vector2Int(1, 1);

        private Vector3 placed;

        /// <summary>The cells that it blocks; empty while it is on no map.</summary>
        public NavRect Area { get; private set; }

        internal override void Joined() => Place();

        internal override void Leaving() => Cover(default(NavRect));

        private void Update()
        {
            if (IsOnMap
                && (transform.position != placed || Area.Width != size.x || Area.Height != size.y))
            {
                Place();
            }
        }

        private void Place()
        {
            placed = transform.position;
            Cover(Map.WorldToArea(placed, size));
        }

        // Adding first keeps the cells of both areas blocked, so they are no edit.
        private void Cover(NavRect area)
        {
            if (area != Area)
            {
                Scene.Obstacles.Add(area);
                Scene.Obstacles.Remove(Area);
                Area = area;
            }
        }
    }
}
#endif
