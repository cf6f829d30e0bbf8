// The files in this folder stand in for the little of Unity that the package and its samples use.
// Names, signatures, conversions and managed behaviour follow Unity's C# reference source for
// 2021.3; what Unity does in native code follows its manual. What Unity lacks is in StandIns.
using System;

namespace UnityEngine
{
    public struct Vector2Int
    {
        public int x { get; set; }
        public int y { get; set; }

        public Vector2Int(int x, int y) { this.x = x; this.y = y; }

        public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
        public static explicit operator Vector3Int(Vector2Int v) => new Vector3Int(v.x, v.y, 0);
        public static bool operator ==(Vector2Int a, Vector2Int b) => a.Equals(b);
        public static bool operator !=(Vector2Int a, Vector2Int b) => !a.Equals(b);
        public override bool Equals(object other) => base.Equals(other);
        public override int GetHashCode() => x ^ y;
        public override string ToString() => $"({x}, {y})";
    }

    public struct Vector3Int
    {
        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }

        public Vector3Int(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }

        public static implicit operator Vector3(Vector3Int v) => new Vector3(v.x, v.y, v.z);
        public static explicit operator Vector2Int(Vector3Int v) => new Vector2Int(v.x, v.y);
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public Vector3(float x, float y) : this(x, y, 0) { }

        public static Vector3 zero => default(Vector3);
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);

        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator *(Vector3 a, float k) => Scale(a, new Vector3(k, k, k));
        public static Vector3 operator /(Vector3 a, float k) =>
            new Vector3(a.x / k, a.y / k, a.z / k);

        // Unity's == allows a hundred-thousandth, and its Equals nothing.
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-10f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3 && Equals((Vector3)other);
        public override int GetHashCode() => (x + y + z).GetHashCode();
        public override string ToString() => $"({x}, {y}, {z})";

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static Vector3 Scale(Vector3 a, Vector3 b) =>
            new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            a + (b - a) * Math.Max(0, Math.Min(t, 1));
        public static Vector3 MoveTowards(Vector3 a, Vector3 b, float most) =>
            Distance(a, b) <= most ? b : Lerp(a, b, most / Distance(a, b));
    }

    public struct Quaternion
    {
        public static Quaternion identity => default(Quaternion);
    }

    public struct Ray
    {
        public Vector3 origin { get; }
        public Vector3 direction { get; }

        public Ray(Vector3 origin, Vector3 direction)
        {
            this.origin = origin;
            this.direction = direction / direction.magnitude;
        }
    }

    public struct Mathf
    {
        public static int RoundToInt(float value) => (int)Math.Round(value);
    }

    public struct RectInt
    {
        public int x { get; }
        public int y { get; }
        public int width { get; }
        public int height { get; }

        public RectInt(int xMin, int yMin, int width, int height)
        {
            x = xMin;
            y = yMin;
            this.width = width;
            this.height = height;
        }
    }

    public struct BoundsInt
    {
        public int xMin { get; }
        public int yMin { get; }
        public int zMin { get; }
        public Vector3Int size { get; }

        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ)
        {
            this.xMin = xMin;
            this.yMin = yMin;
            this.zMin = zMin;
            size = new Vector3Int(sizeX, sizeY, sizeZ);
        }

        public int zMax => zMin + size.z;
    }
}
