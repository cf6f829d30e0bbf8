#if UNITY_2021_3_OR_NEWER
using System.Collections.Generic;
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// The inside of a composite collider of outlines, which is the default kind. To the physics
    /// it is hollow, so a probe that fits between its edges finds nothing.
    /// </summary>
    internal sealed class Outline
    {
        private readonly int layer;
        private readonly bool isTrigger;
        private readonly List<Vector2[]> loops = new List<Vector2[]>();

        // Where the loops cross the row that was last asked for: a scan goes row by row.
        private readonly List<float> crossings = new List<float>();
        private float row = float.NaN;

        public Outline(CompositeCollider2D composite)
        {
            layer = composite.gameObject.layer;
            isTrigger = composite.isTrigger;
            var shapes = new PhysicsShapeGroup2D();
            var corners = new List<Vector2>();
            composite.GetShapes(shapes);
            for (int i = 0; i < shapes.shapeCount; i++)
            {
                shapes.GetShapeVertices(i, corners);
                loops.Add(corners.ConvertAll(
                    corner => (Vector2)shapes.localToWorldMatrix.MultiplyPoint3x4(corner))
                    .ToArray());
            }
        }

        public bool Matches(int layers, bool triggers) =>
            (layers >> layer & 1) != 0 && (triggers || !isTrigger);

        public bool Contains(Vector2 place)
        {
            if (place.y != row)
            {
                Cross(place.y);
            }
            bool inside = false;
            foreach (float x in crossings)
            {
                inside ^= x < place.x;
            }
            return inside;
        }

        private void Cross(float y)
        {
            row = y;
            crossings.Clear();
            foreach (Vector2[] loop in loops)
            {
                for (int i = 0; i < loop.Length; i++)
                {
                    Vector2 from = loop[i], to = loop[(i + 1) % loop.Length];
                    if ((from.y > y) != (to.y > y))
                    {
                        crossings.Add(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
                    }
                }
            }
        }
    }
}
#endif
