using System;
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>A rectangle of cells: a goal, a building or an area to edit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NavRect : IEquatable<NavRect>
    {
        /// <summary>The lowest column.</summary>
        public readonly int X;

        /// <summary>The lowest row.</summary>
        public readonly int Y;

        /// <summary>The number of columns.</summary>
        public readonly int Width;

        /// <summary>The number of rows.</summary>
        public readonly int Height;

        /// <summary>Makes a rectangle.</summary>
        public NavRect(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        /// <summary>Makes the rectangle of one cell.</summary>
        public NavRect(NavPoint cell) : this(cell.X, cell.Y, 1, 1)
        {
        }

        /// <summary>Whether it has no cells.</summary>
        public bool IsEmpty => Width < 1 || Height < 1;

        internal CellEnumerator Cells => new CellEnumerator(this);

        /// <summary>Whether two rectangles are the same.</summary>
        public static bool operator ==(NavRect left, NavRect right) => left.Equals(right);

        /// <summary>Whether two rectangles differ.</summary>
        public static bool operator !=(NavRect left, NavRect right) => !left.Equals(right);

        /// <summary>Whether a cell lies inside.</summary>
        public bool Contains(NavPoint cell) =>
            cell.X >= X && (long)cell.X - X < Width && cell.Y >= Y && (long)cell.Y - Y < Height;

        /// <summary>The cell inside that is nearest to a point.</summary>
        public NavPoint Clamp(NavPoint cell) => new NavPoint(
            (int)Math.Max(X, Math.Min(cell.X, (long)X + Width - 1)),
            (int)Math.Max(Y, Math.Min(cell.Y, (long)Y + Height - 1)));

        /// <summary>The cells that lie in both; where there are none, it is empty.</summary>
        public NavRect Intersect(NavRect other)
        {
            int x = Math.Max(X, other.X), y = Math.Max(Y, other.Y);
            long width = Math.Min((long)X + Width, (long)other.X + other.Width) - x;
            long height = Math.Min((long)Y + Height, (long)other.Y + other.Height) - y;
            return new NavRect(x, y, (int)Math.Max(width, 0), (int)Math.Max(height, 0));
        }

        /// <inheritdoc/>
        public bool Equals(NavRect other) =>
            X == other.X && Y == other.Y && Width == other.Width && Height == other.Height;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is NavRect && Equals((NavRect)obj);

        /// <inheritdoc/>
        public override int GetHashCode() =>
            unchecked(((Height * 31 + Width) * 31 + Y) * 16411 + X);

        /// <inheritdoc/>
        public override string ToString() => $"{Width} x {Height} at ({X}, {Y})";

        internal NavRect Grown(int margin) =>
            new NavRect(X - margin, Y - margin, Width + 2 * margin, Height + 2 * margin);
    }
}
