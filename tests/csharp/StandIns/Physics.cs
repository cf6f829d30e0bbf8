using System.Collections.Generic;
using System.Linq;
using StandIns;

namespace UnityEngine
{
    public struct LayerMask
    {
        int bits;

        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
    }

    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public struct RaycastHit
    {
        public Vector3 point { get; internal set; }
        public float distance { get; internal set; }
        public Collider collider { get; internal set; }
    }

    // Every collider is a box along the axes.
    public class Collider : Component
    {
        public Vector3 Min, Max;
        public bool isTrigger;
    }

    public static class Physics
    {
        // Queries see only the colliders of the last sync, as between two steps of physics.
        static List<Collider> synced = new List<Collider>();

        public static void SyncTransforms() => synced = Engine.All<Collider>().ToList();

        public static Collider[] OverlapBox(
            Vector3 center, Vector3 halfExtents, Quaternion orientation, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction) =>
            In(layerMask, queryTriggerInteraction).Where(box =>
                Ordered(box.Min, center + halfExtents) && Ordered(center - halfExtents, box.Max))
                .ToArray();

        public static Collider[] OverlapSphere(
            Vector3 position, float radius, int layerMask, QueryTriggerInteraction triggers) =>
            OverlapBox(position, Vector3.one * radius, Quaternion.identity, layerMask, triggers);

        // Only the tops of boxes are hit. Unity promises no order.
        public static RaycastHit[] RaycastAll(
            Vector3 origin, Vector3 direction, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction) => (
                from box in In(layerMask, queryTriggerInteraction)
                let distance = (box.Max.y - origin.y) / direction.y
                let at = origin + direction * distance
                let point = new Vector3(at.x, box.Max.y, at.z)
                where distance >= 0 && distance <= maxDistance
                where Ordered(box.Min, point) && Ordered(point, box.Max)
                select new RaycastHit { point = point, distance = distance, collider = box })
                .ToArray();

        static bool Ordered(Vector3 a, Vector3 b) => a.x <= b.x && a.y <= b.y && a.z <= b.z;

        static IEnumerable<Collider> In(int mask, QueryTriggerInteraction triggers) => synced.Where(
            box => (mask >> box.gameObject.layer & 1) != 0
                && !(box.isTrigger && triggers == QueryTriggerInteraction.Ignore));
    }
}
