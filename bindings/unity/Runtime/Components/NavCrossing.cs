#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    /// <summary>A link that an agent has come to.</summary>
    public readonly struct NavCrossing
    {
        /// <summary>The link's id; see <see cref="NavMap.GetLink"/>.</summary>
        public readonly int Link;

        /// <summary>Where the agent stands.</summary>
        public readonly Vector3 From;

        /// <summary>Where it will stand.</summary>
        public readonly Vector3 To;

        internal NavCrossing(int link, Vector3 from, Vector3 to)
        {
            Link = link;
            From = from;
            To = to;
        }
    }
}
#endif
