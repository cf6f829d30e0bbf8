#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    // NavPoint and NavRect convert to no type of Unity's: a Vector2Int is usually a tilemap's cell,
    // which counts from another origin. Not even by a cast, since foreach casts in silence.
    public readonly partial struct NavVector
    {
        /// <summary>Lets any call take a <see cref="Vector3"/> for a place.</summary>
        public static implicit operator NavVector(Vector3 place) =>
            new NavVector(place.x, place.y, place.z);

        /// <summary>Lets a place be used as a <see cref="Vector3"/>.</summary>
        public static implicit operator Vector3(NavVector place) =>
            new Vector3(place.X, place.Y, place.Z);
    }
}
#endif
