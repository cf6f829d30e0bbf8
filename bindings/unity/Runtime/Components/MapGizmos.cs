#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    /// <summary>Draws a map: walls and barred sides red, weights from yellow to brown.</summary>
    internal static class MapGizmos
    {
        // Outside play the scene is read at every repaint, which only a small one allows.
        private const int MostPreviewed = 128 * 128;

        private static readonly Color Wall = new Color(1, 0, 0, 0.6f);
        private static readonly Color Light = new Color(1, 0.9f, 0.2f, 0.5f);
        private static readonly Color Heavy = new Color(0.4f, 0.2f, 0, 0.8f);

        public static void Preview(NavMap map, Surface surface)
        {
            DrawOutline(surface);
            if ((long)surface.Bounds.Width * surface.Bounds.Height <= MostPreviewed)
            {
                var walls = new byte[surface.Bounds.Width * surface.Bounds.Height];
                var terrain = new byte[walls.Length];
                surface.Read(map, surface.Bounds, walls, terrain);
                DrawCells(surface, map.movers[0].ToMover(map).Weights, walls, terrain);
            }
        }

        public static void Draw(Surface surface, NavGrid grid)
        {
            var walls = new byte[grid.Width * grid.Height];
            var terrain = new byte[walls.Length];
            var sides = new NavSides[walls.Length];
            grid.ReadBlocked(grid.Bounds, walls);
            grid.ReadTerrain(grid.Bounds, terrain);
            grid.ReadSides(grid.Bounds, sides);
            DrawOutline(surface);
            DrawCells(surface, grid.GetMover(0).Weights, walls, terrain);
            Gizmos.color = Wall;
            foreach (NavPoint cell in grid.Bounds.Cells)
            {
                NavSides own = sides[cell.Y * grid.Width + cell.X];
                for (int side = 0; side < grid.SideCount && own != NavSides.None; side++)
                {
                    if (own.Without(NavSides.Wall(side)) != own)
                    {
                        Vector3 beyond = surface.PointToWorld(grid.GetNeighbor(cell, side));
                        Vector3 edge = (surface.PointToWorld(cell) + beyond) / 2;
                        Gizmos.DrawSphere(edge, CellWidth(surface) / 8);
                    }
                }
            }
        }

        private static void DrawCells(Surface surface, byte[] weights, byte[] walls, byte[] terrain)
        {
            Vector3 size = Vector3.one * (CellWidth(surface) * 0.7f);
            int i = 0;
            foreach (NavPoint cell in surface.Bounds.Cells)
            {
                int weight = walls[i] != 0 ? 0 : weights[terrain[i]];
                if (walls[i] != 0 || terrain[i] > NavMap.Plain)
                {
                    Gizmos.color = weight == 0 ? Wall : Color.Lerp(Light, Heavy, 1 - 1f / weight);
                    Gizmos.DrawCube(surface.PointToWorld(cell), size);
                }
                i++;
            }
        }

        private static void DrawOutline(Surface surface)
        {
            int right = surface.Bounds.Width - 1, top = surface.Bounds.Height - 1;
            NavPoint[] corners = { (0, 0), (right, 0), (right, top), (0, top) };
            Gizmos.color = Color.white;
            for (int i = 0; i < corners.Length; i++)
            {
                Gizmos.DrawLine(
                    surface.Space.PointToWorld(corners[i]),
                    surface.Space.PointToWorld(corners[(i + 1) % corners.Length]));
            }
        }

        private static float CellWidth(Surface surface) =>
            surface.Space.PointToWorld((1, 0)).Minus(surface.Space.PointToWorld((0, 0))).Length;
    }
}
#endif
