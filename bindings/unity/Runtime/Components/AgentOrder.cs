#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Astar
{
    /// <summary>What an agent was last told. It outlasts the crowd that carries it out.</summary>
    internal struct AgentOrder
    {
        public OrderKind Kind;

        /// <summary>The destination, the place to gather at, or the velocity.</summary>
        public Vector3 Vector;

        public NavMapAgent Target;
    }

    internal enum OrderKind
    {
        None,
        Send,
        Gather,
        Chase,
        Steer,
    }
}
#endif
