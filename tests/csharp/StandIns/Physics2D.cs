using System;
using System.Collections.Generic;
using System.Linq;
using StandIns;

namespace UnityEngine
{
    // Every collider is some boxes along the axes, each a lowest and a highest corner.
    public class Collider2D : Behaviour
    {
        public List<Vector2[]> Boxes = new List<Vector2[]>();
        public bool isTrigger;

        // A loop for each box, around the collider's position.
        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            Vector3 at = transform.position;
            physicsShapeGroup.localToWorldMatrix = new Matrix4x4 { shift = at };
            physicsShapeGroup.shapes = Boxes.ConvertAll(box => new[] { 0, 1, 3, 2, 0 }
                .Select(i => new Vector2(box[i % 2].x - at.x, box[i / 2].y - at.y)).ToList());
            return Boxes.Count;
        }

        internal virtual bool IsHollow => false;
    }

    public class CompositeCollider2D : Collider2D
    {
        public enum GeometryType { Outlines, Polygons }

        public GeometryType geometryType { get; set; }

        internal override bool IsHollow => geometryType == GeometryType.Outlines;
    }

    public class PhysicsShapeGroup2D
    {
        internal List<List<Vector2>> shapes;

        public int shapeCount => shapes.Count;
        public Matrix4x4 localToWorldMatrix { get; set; }

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            vertices.AddRange(shapes[shapeIndex]);
        }
    }

    public struct Matrix4x4
    {
        internal Vector3 shift;

        public Vector3 MultiplyPoint3x4(Vector3 point) => point + shift;
    }

    public static class Physics2D
    {
        // Queries see only the colliders of the last sync, as between two steps of physics.
        static List<Collider2D> synced = new List<Collider2D>();

        public static float defaultContactOffset => 0.01f;

        public static void SyncTransforms() => synced = Engine.All<Collider2D>().ToList();

        // As in Box2D, both polygons have a skin.
        public static int OverlapBox(
            Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter,
            List<Collider2D> results) =>
            Overlap(point, size.x / 2 + 2 * defaultContactOffset, contactFilter, results);

        public static int OverlapPoint(
            Vector2 point, ContactFilter2D contactFilter, List<Collider2D> results) =>
            Overlap(point, 0, contactFilter, results);

        static int Overlap(Vector2 at, float reach, ContactFilter2D filter, List<Collider2D> found)
        {
            Func<Vector2[], float> depth = box => Math.Min(
                Math.Min(at.x - box[0].x, box[1].x - at.x),
                Math.Min(at.y - box[0].y, box[1].y - at.y));
            found.Clear();
            found.AddRange(
                from collider in synced
                let layer = collider.gameObject.layer
                where !filter.useLayerMask || (filter.layerMask >> layer & 1) != 0
                where filter.useTriggers || !collider.isTrigger
                where collider.Boxes.Select(depth)
                    .Any(deep => deep >= -reach && !(collider.IsHollow && deep > reach))
                select collider);
            return found.Count;
        }
    }

    public struct ContactFilter2D
    {
        public bool useTriggers, useLayerMask;
        public LayerMask layerMask;

        public void SetLayerMask(LayerMask mask)
        {
            layerMask = mask;
            useLayerMask = true;
        }
    }
}

namespace UnityEngine.Tilemaps
{
    // Within a frame, it follows its tilemap only when it is told to.
    public class TilemapCollider2D : Collider2D
    {
        public void ProcessTilemapChanges()
        {
            var tilemap = GetComponent<Tilemap>();
            Boxes = tilemap.Painted.Select(tilemap.CellToWorld)
                .Select(corner => new Vector2[] { corner, corner + tilemap.cellSize }).ToList();
        }
    }
}
