#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    /// <summary>Asks one kind of physics about the scene as it is when the probe is made.</summary>
    internal abstract class Probe
    {
        /// <summary>
        /// The part of a cell that is probed, so that a wall that fills one leaves its neighbours
        /// open.
        /// </summary>
        protected const float Part = 0.9f;

        /// <summary>Whether anything solid is in the cell whose floor has this centre.</summary>
        public abstract bool IsWall(Vector3 ground);

        /// <summary>Whether a collider or a trigger of some layers is at a place.</summary>
        public abstract bool Touches(Vector3 place, int layers);

        // Agents and obstacles come and go, and would leave walls where a scan once saw them.
        protected static bool IsScenery(Component collider) =>
            collider.GetComponentInParent<NavMapObstacle>() == null
            && collider.GetComponentInParent<NavMapAgent>() == null;
    }
}
#endif
