using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    // In Unity these settings are the parent Grid's, and can only be read here.
    public class GridLayout : Behaviour
    {
        public enum CellLayout { Rectangle, Hexagon, Isometric, IsometricZAsY }

        public enum CellSwizzle { XYZ, XZY, YXZ }

        public CellLayout cellLayout { get; set; }
        public CellSwizzle cellSwizzle { get; set; }
        public Vector3 cellSize { get; set; } = new Vector3(1, 1, 0);
        public Vector3 cellGap { get; set; }

        Vector3 Stride => cellSize + cellGap;

        // A square's or a diamond's first corner, but a hex's centre.
        public Vector3 CellToWorld(Vector3Int cell) => LocalToWorld(CellToLocalInterpolated(cell));

        public Vector3 LocalToWorld(Vector3 local) =>
            transform.position + Vector3.Scale(local, transform.localScale);

        public Vector3 CellToLocalInterpolated(Vector3 cell)
        {
            Vector3 units = cell;
            if (cellLayout == CellLayout.Hexagon)
            {
                units =
                    new Vector3(cell.x + Math.Abs((int)cell.y % 2) / 2f, cell.y * 0.75f, cell.z);
            }
            else if (cellLayout != CellLayout.Rectangle)
            {
                units =
                    new Vector3(cell.x - cell.y, cell.x + cell.y + Lift(cell.z), 2 * cell.z) / 2;
            }
            return Swizzle(Vector3.Scale(units, Stride));
        }

        public Vector3Int WorldToCell(Vector3 world)
        {
            Vector3 local = Divide(world - transform.position, transform.localScale);
            Vector3 units = Divide(Swizzle(local), Stride);
            int z = Floor(units.z);
            if (cellLayout == CellLayout.Hexagon)
            {
                return (from dx in Enumerable.Range(-1, 3)
                        from dy in Enumerable.Range(-1, 3)
                        let cell =
                            new Vector3Int(Floor(units.x) + dx, Floor(units.y / 0.75f) + dy, z)
                        orderby Vector3.Distance(CellToLocalInterpolated(cell), local)
                        select cell).First();
            }
            float y = units.y - Lift(units.z) / 2;
            return cellLayout == CellLayout.Rectangle
                ? new Vector3Int(Floor(units.x), Floor(y), z)
                : new Vector3Int(Floor(y + units.x), Floor(y - units.x), z);
        }

        static int Floor(float value) => (int)Math.Floor(value);

        static Vector3 Divide(Vector3 a, Vector3 b) =>
            new Vector3(a.x / b.x, a.y / b.y, b.z == 0 ? 0 : a.z / b.z);

        float Lift(float z) => cellLayout == CellLayout.IsometricZAsY ? z * Stride.z : 0;

        // Each of these is its own inverse.
        Vector3 Swizzle(Vector3 v) => cellSwizzle == CellSwizzle.XZY ? new Vector3(v.x, v.z, v.y)
            : cellSwizzle == CellSwizzle.YXZ ? new Vector3(v.y, v.x, v.z) : v;
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase : Object
    {
    }

    public class Tilemap : GridLayout
    {
        readonly Dictionary<Vector3Int, TileBase> tiles = new Dictionary<Vector3Int, TileBase>();

        public static event Action<Tilemap, SyncTile[]> tilemapTileChanged;

        public Vector3 tileAnchor { get; set; } = new Vector3(0.5f, 0.5f, 0);

        // Erasing a tile does not shrink them.
        public BoundsInt cellBounds { get; private set; }

        internal IEnumerable<Vector3Int> Painted => tiles.Keys.Where(HasTile);

        public void SetTile(Vector3Int position, TileBase tile)
        {
            tiles[position] = tile;
            cellBounds = new BoundsInt(
                Least(p => p.x), Least(p => p.y), Least(p => p.z),
                Extent(p => p.x), Extent(p => p.y), Extent(p => p.z));
            tilemapTileChanged?.Invoke(this, new[] { new SyncTile { position = position } });
        }

        public TileBase GetTile(Vector3Int position) =>
            tiles.ContainsKey(position) ? tiles[position] : null;

        public bool HasTile(Vector3Int position) => GetTile(position) != null;

        public TileBase[] GetTilesBlock(BoundsInt bounds) => (
            from z in Enumerable.Range(bounds.zMin, bounds.size.z)
            from y in Enumerable.Range(bounds.yMin, bounds.size.y)
            from x in Enumerable.Range(bounds.xMin, bounds.size.x)
            select GetTile(new Vector3Int(x, y, z))).ToArray();

        public Vector3 GetCellCenterWorld(Vector3Int cell) =>
            LocalToWorld(CellToLocalInterpolated(cell) + CellToLocalInterpolated(tileAnchor));

        int Least(Func<Vector3Int, int> axis) => tiles.Keys.Min(axis);

        int Extent(Func<Vector3Int, int> axis) => tiles.Keys.Max(axis) - Least(axis) + 1;

        public struct SyncTile
        {
            public Vector3Int position { get; internal set; }
        }
    }
}
