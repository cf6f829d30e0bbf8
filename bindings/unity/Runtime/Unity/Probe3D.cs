#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;

namespace Astar
{
    /// <summary>Asks the 3D physics.</summary>
    internal sealed class Probe3D : Probe
    {
        private static readonly Predicate<Collider> Scenery = IsScenery;

        private readonly NavMap map;

        public Probe3D(NavMap map)
        {
            this.map = map;
            // Colliders otherwise stay where they were until the next step of physics.
            Physics.SyncTransforms();
        }

        /// <summary>Where a ray first meets the floor, if it does.</summary>
        public static Vector3? HitGround(Vector3 start, Vector3 direction, float reach, int layers)
        {
            Vector3? first = null;
            float least = float.PositiveInfinity;
            foreach (RaycastHit hit in
                Physics.RaycastAll(start, direction, reach, layers, QueryTriggerInteraction.Ignore))
            {
                if (hit.distance < least && IsScenery(hit.collider))
                {
                    least = hit.distance;
                    first = hit.point;
                }
            }
            return first;
        }

        public override bool IsWall(Vector3 ground) => Array.Exists(
            Physics.OverlapBox(
                ground + Vector3.up * (map.headroom / 2),
                new Vector3(map.cellSize, map.headroom, map.cellSize) * (Part / 2),
                Quaternion.identity, map.wallLayers, QueryTriggerInteraction.Ignore),
            Scenery);

        public override bool Touches(Vector3 place, int layers) => Array.Exists(
            Physics.OverlapSphere(place, 0.01f, layers, QueryTriggerInteraction.Collide), Scenery);
    }
}
#endif
