#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// Squares around a map's position, scanned for colliders: 2D in xy, or 3D in xz.
    /// </summary>
    internal sealed class ColliderSurface : Surface
    {
        private readonly bool is3D;
        private readonly int groundLayers;

        // Made by the first read, since a gizmo outlines a map of any size at every repaint.
        private float?[] heights;

        public ColliderSurface(NavMap map)
        {
            if (!NavGrid.IsAllowedSize(map.scanCells.x, map.scanCells.y) || !(map.cellSize > 0))
            {
                throw new ArgumentException(
                    $"'{map.name}' cannot scan {map.scanCells.x} x {map.scanCells.y} cells of size "
                    + $"{map.cellSize}: a side is 1 to 16,384 cells, and the size above 0.");
            }
            is3D = map.source == NavMapSource.Colliders3D;
            groundLayers = map.groundLayers;
            Bounds = new NavRect(0, 0, map.scanCells.x, map.scanCells.y);
            Vector3 column = Vector3.right * map.cellSize;
            Vector3 row = (is3D ? Vector3.forward : Vector3.up) * map.cellSize;
            Vector3 first = map.transform.position
                - column * ((Bounds.Width - 1) / 2f) - row * ((Bounds.Height - 1) / 2f);
            Space = new NavSpace(NavLayout.Squares, first, column, row);
            Up = is3D && groundLayers != 0 ? Vector3.up : Vector3.zero;
        }

        public override float? HeightAt(NavPoint point) =>
            Bounds.Contains(point) ? heights[point.Y * Bounds.Width + point.X] : null;

        public override Vector3 Pick(Ray ray) => IsFlat
            ? base.Pick(ray)
            : Probe3D.HitGround(ray.origin, ray.direction, float.PositiveInfinity, groundLayers)
                ?? base.Pick(ray);

        public override void Read(NavMap map, NavRect area, byte[] walls, byte[] terrain)
        {
            Probe probe = is3D ? (Probe)new Probe3D(map) : new Probe2D(map);
            int i = 0;
            foreach (NavPoint point in area.Cells)
            {
                bool hasGround = groundLayers == 0 || (is3D
                    ? MeasureHeight(map, point)
                    : probe.Touches(Space.PointToWorld(point), groundLayers));
                Vector3 ground = PointToWorld(point);
                walls[i] = probe.IsWall(ground) ? (byte)1 : (byte)0;
                terrain[i++] = hasGround ? TerrainAt(map, probe, ground) : NavMap.Hole;
            }
        }

        private static byte TerrainAt(NavMap map, Probe probe, Vector3 ground)
        {
            for (int i = 0; i < map.terrains.Length; i++)
            {
                if (map.terrains[i].layers != 0 && probe.Touches(ground, map.terrains[i].layers))
                {
                    return NavMap.TerrainNumber(i);
                }
            }
            return NavMap.Plain;
        }

        private bool MeasureHeight(NavMap map, NavPoint point)
        {
            Vector3 flat = Space.PointToWorld(point);
            Vector3? hit = Probe3D.HitGround(
                flat + Up * map.scanHeight, -Up, 2 * map.scanHeight, groundLayers);
            heights = heights ?? new float?[Bounds.Width * Bounds.Height];
            heights[point.Y * Bounds.Width + point.X] = hit?.y - flat.y;
            return hit.HasValue;
        }
    }
}
#endif
