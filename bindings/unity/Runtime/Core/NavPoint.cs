using System;
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>A cell, counted from (0, 0). A tuple such as <c>(3, 4)</c> will do.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NavPoint : IEquatable<NavPoint>
    {
        /// <summary>The column.</summary>
        public readonly int X;

        /// <summary>The row.</summary>
        public readonly int Y;

        /// <summary>Makes a point.</summary>
        public NavPoint(int x, int y)
        {
            X = x;
            Y = y;
        }

        /// <summary>Makes a point from a tuple.</summary>
        public static implicit operator NavPoint((int, int) point) =>
            new NavPoint(point.Item1, point.Item2);

        /// <summary>Whether two points are the same.</summary>
        public static bool operator ==(NavPoint left, NavPoint right) => left.Equals(right);

        /// <summary>Whether two points differ.</summary>
        public static bool operator !=(NavPoint left, NavPoint right) => !left.Equals(right);

        /// <summary>Allows <c>var (x, y) = point</c>.</summary>
        public void Deconstruct(out int x, out int y)
        {
            x = X;
            y = Y;
        }

        /// <inheritdoc/>
        public bool Equals(NavPoint other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is NavPoint && Equals((NavPoint)obj);

        // Not HashCode.Combine, whose random seed would make lockstep peers differ.
        /// <inheritdoc/>
        public override int GetHashCode() => unchecked(Y * 16411 + X);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
    }
}
