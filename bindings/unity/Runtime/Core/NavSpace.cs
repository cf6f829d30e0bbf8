using System;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>
    /// Where a grid's cells lie in the world: a cell's centre, and the cell under a point, for
    /// squares, isometric maps and hexes on any plane.
    /// </summary>
    public readonly unsafe struct NavSpace
    {
        private const double RegularReach = 2.0 / 3;

        // Far off any grid, and far from overflowing.
        private const int Farthest = 1 << 30;

        private readonly NavVector origin;
        private readonly NavVector column;
        private readonly NavVector row;

        // From a hex's centre to its tip, in rows or in columns.
        private readonly double reach;

        /// <summary>Lays a grid on a plane.</summary>
        /// <param name="layout">The grid's layout.</param>
        /// <param name="origin">
        /// The centre of cell (0, 0), before any shift of its row or column.
        /// </param>
        /// <param name="column">The way from one column to the next.</param>
        /// <param name="row">The way from one row to the next.</param>
        public NavSpace(NavLayout layout, NavVector origin, NavVector column, NavVector row)
            : this(layout, origin, column, row, RegularReach)
        {
        }

        private NavSpace(
            NavLayout layout, NavVector origin, NavVector column, NavVector row, double reach)
        {
            Layout = layout;
            this.origin = origin;
            this.column = column;
            this.row = row;
            this.reach = reach;
            if (layout < NavLayout.Squares || layout > NavLayout.HexEvenColumns)
            {
                throw new ArgumentOutOfRangeException(nameof(layout), layout, "It is unknown.");
            }
            if (!(Determinant > 0))
            {
                throw new ArgumentException($"Cells of {column} by {row} have no area.");
            }
        }

        /// <summary>The layout of the grid that it is for.</summary>
        public NavLayout Layout { get; }

        /// <summary>How long a straight step is. Where that differs by axis, the mean.</summary>
        internal double CellLength => Layout == NavLayout.Squares ? (column.Length + row.Length) / 2
            : HasColumns(Layout) ? row.Length : column.Length;

        private NavVector Normal => new NavVector(
            column.Y * row.Z - column.Z * row.Y, column.Z * row.X - column.X * row.Z,
            column.X * row.Y - column.Y * row.X);

        private double Determinant =>
            column.Dot(column) * row.Dot(row) - column.Dot(row) * column.Dot(row);

        /// <summary>Squares in the xy plane, with a corner of cell (0, 0) at the origin.</summary>
        public static NavSpace Squares(float cellSize = 1) => new NavSpace(
            NavLayout.Squares, new NavVector(cellSize / 2, cellSize / 2),
            new NavVector(cellSize, 0), new NavVector(0, cellSize));

        /// <summary>A hexagonal map of Tiled's, in its pixels: y grows downwards.</summary>
        /// <param name="layout">
        /// Rows for the stagger axis y, and odd or even as its index is.
        /// </param>
        /// <param name="tileWidth">The map's <c>tilewidth</c>.</param>
        /// <param name="tileHeight">The map's <c>tileheight</c>.</param>
        /// <param name="sideLength">The map's <c>hexsidelength</c>.</param>
        public static NavSpace TiledHexes(
            NavLayout layout, int tileWidth, int tileHeight, int sideLength)
        {
            bool columns = HasColumns(layout);
            int length = columns ? tileWidth : tileHeight;
            if (layout == NavLayout.Squares || sideLength < 0 || sideLength > length)
            {
                throw new ArgumentException(
                    $"{layout} of {tileWidth} x {tileHeight} with side {sideLength} are no hexes.");
            }
            // Tiled rounds a hex's two tips, and its two halves across, down to whole pixels.
            int tip = (length - sideLength) / 2, pitch = tip + sideLength;
            int width = columns ? pitch + tip : tileWidth & ~1;
            int height = columns ? tileHeight & ~1 : pitch + tip;
            return new NavSpace(
                layout, new NavVector(width / 2f, height / 2f),
                new NavVector(columns ? pitch : width, 0),
                new NavVector(0, columns ? height : pitch), (sideLength / 2.0 + tip) / pitch);
        }

        /// <summary>
        /// A hexagonal <c>Grid</c> of Unity's, in its local space. Both kinds have odd rows: for
        /// flat tops Unity swaps the axes, so a cell's x grows upwards.
        /// </summary>
        /// <param name="cellSizeX">The x of its Cell Size: across a hex's flat sides.</param>
        /// <param name="cellSizeY">The y of its Cell Size: from point to point.</param>
        /// <param name="flatTop">Whether its Cell Swizzle is YXZ.</param>
        public static NavSpace UnityHexes(float cellSizeX, float cellSizeY, bool flatTop = false)
        {
            float pitch = cellSizeY * 0.75f;
            return new NavSpace(
                NavLayout.HexOddRows, default(NavVector),
                flatTop ? new NavVector(0, cellSizeX) : new NavVector(cellSizeX, 0),
                flatTop ? new NavVector(pitch, 0) : new NavVector(0, pitch));
        }

        /// <summary>The centre of a cell, or of the footprint of a larger mover there.</summary>
        public NavVector PointToWorld(NavPoint point, int size = 1) =>
            AreaToWorld(new NavRect(point.X, point.Y, size, size));

        /// <summary>
        /// The cell under a place, or the position of a larger mover that is centred there. It may
        /// be off the grid.
        /// </summary>
        public NavPoint WorldToPoint(NavVector world, int size = 1)
        {
            NavRect area = WorldToArea(world, size, size);
            return new NavPoint(area.X, area.Y);
        }

        /// <summary>The middle of an area: where to put a building.</summary>
        public NavVector AreaToWorld(NavRect area)
        {
            double x = area.X + 0.5, y = area.Y + 0.5;
            if (Layout != NavLayout.Squares)
            {
                Check.Status(astar_hex_centre((uint)Layout, area.X, area.Y, &x, &y));
            }
            return ToWorld(x + (area.Width - 1) / 2.0, y + (area.Height - 1) / 2.0);
        }

        /// <summary>The cells of a building whose middle is nearest to a place.</summary>
        public NavRect WorldToArea(NavVector world, int width, int height)
        {
            double x, y;
            Locate(world, out x, out y);
            x -= (width - 1) / 2.0;
            y -= (height - 1) / 2.0;
            var first = new NavPoint(Floor(x), Floor(y));
            if (Layout != NavLayout.Squares)
            {
                Check.Status(astar_hex_at((uint)Layout, reach, x, y, &first));
            }
            return new NavRect(first.X, first.Y, width, height);
        }

        /// <summary>
        /// The goal that sends a mover's centre to a place, or within range of it.
        /// </summary>
        internal NavPoint WorldToGoal(NavVector world, NavGrid grid, NavOptions options)
        {
            int size = grid.GetMoverSize(options.Mover);
            NavPoint cell = WorldToPoint(world);
            if (options.MaxRange > 0 || !grid.Bounds.Contains(cell))
            {
                return cell;
            }
            // A large mover cannot centre itself on a cell at the edge, but can cover it.
            return new NavRect(0, 0, grid.Width - size + 1, grid.Height - size + 1)
                .Clamp(WorldToPoint(world, size));
        }

        /// <summary>The nearest place on the grid's plane.</summary>
        internal NavVector Project(NavVector world)
        {
            NavVector normal = Normal;
            return world.Plus(normal, -world.Minus(origin).Dot(normal) / normal.Dot(normal));
        }

        /// <summary>Where a line meets the plane; if it never does, below its start.</summary>
        internal NavVector Intersect(NavVector start, NavVector direction)
        {
            double approach = direction.Dot(Normal);
            return Project(approach == 0 ? start
                : start.Plus(direction, origin.Minus(start).Dot(Normal) / approach));
        }

        /// <summary>Scales and moves a place in columns and rows, from the grid's corner.</summary>
        internal NavVector ToWorld(double x, double y) =>
            origin.Plus(column, x - 0.5).Plus(row, y - 0.5);

        /// <summary>The inverse of <see cref="ToWorld"/>, which drops the height.</summary>
        internal void Locate(NavVector world, out double x, out double y)
        {
            Split(world.Minus(origin), out x, out y);
            x += 0.5;
            y += 0.5;
        }

        /// <summary>The way across so many columns and rows.</summary>
        internal NavVector Join(double x, double y) =>
            default(NavVector).Plus(column, x).Plus(row, y);

        /// <summary>Solves x * column + y * row = way by least squares.</summary>
        internal void Split(NavVector way, out double x, out double y)
        {
            double along = way.Dot(column), across = way.Dot(row), skew = column.Dot(row);
            x = (along * row.Dot(row) - across * skew) / Determinant;
            y = (across * column.Dot(column) - along * skew) / Determinant;
        }

        private static bool HasColumns(NavLayout layout) =>
            layout == NavLayout.HexOddColumns || layout == NavLayout.HexEvenColumns;

        // What is not a number is off the grid.
        private static int Floor(double value) =>
            value > -Farthest ? (int)Math.Floor(Math.Min(value, Farthest)) : -Farthest;
    }
}
