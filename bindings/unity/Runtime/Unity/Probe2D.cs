#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar
{
    /// <summary>Asks the 2D physics.</summary>
    internal sealed class Probe2D : Probe
    {
        private static readonly Predicate<Collider2D> Scenery = IsScenery;

        private readonly int wallLayers;
        private readonly float side;
        private readonly List<Collider2D> overlaps = new List<Collider2D>();
        private readonly List<Outline> outlines = new List<Outline>();

        public Probe2D(NavMap map)
        {
            wallLayers = map.wallLayers;
            // The box and a wall each have a skin, on either side, as thick as the contact offset.
            side = map.cellSize * Part - 4 * Physics2D.defaultContactOffset;
            // Colliders otherwise follow tiles in LateUpdate, and transforms in a step of physics.
            foreach (TilemapCollider2D tiles in InScene<TilemapCollider2D>())
            {
                tiles.ProcessTilemapChanges();
            }
            Physics2D.SyncTransforms();
            foreach (CompositeCollider2D composite in InScene<CompositeCollider2D>())
            {
                if (composite.geometryType == CompositeCollider2D.GeometryType.Outlines
                    && IsScenery(composite))
                {
                    outlines.Add(new Outline(composite));
                }
            }
        }

        public override bool IsWall(Vector3 ground)
        {
            if (side > 0)
            {
                var size = new Vector2(side, side);
                Physics2D.OverlapBox(ground, size, 0, Filter(wallLayers, false), overlaps);
            }
            return (side > 0 && overlaps.Exists(Scenery)) || IsInside(ground, wallLayers, false);
        }

        public override bool Touches(Vector3 place, int layers) => IsInside(place, layers, true);

        // Each of Unity's quicker ways to find them is missing or obsolete in some version.
        private static T[] InScene<T>() where T : Behaviour =>
            Array.FindAll(Resources.FindObjectsOfTypeAll<T>(), found => found.isActiveAndEnabled);

        // With a bare mask, the project's settings would decide whether triggers count.
        private static ContactFilter2D Filter(int layers, bool triggers)
        {
            var filter = new ContactFilter2D { useTriggers = triggers };
            filter.SetLayerMask(layers);
            return filter;
        }

        private bool IsInside(Vector3 place, int layers, bool triggers)
        {
            foreach (Outline outline in outlines)
            {
                if (outline.Matches(layers, triggers) && outline.Contains(place))
                {
                    return true;
                }
            }
            Physics2D.OverlapPoint(place, Filter(layers, triggers), overlaps);
            return overlaps.Exists(Scenery);
        }
    }
}
#endif
