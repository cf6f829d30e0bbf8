#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// An agent, an obstacle or a link. It is on its map while both are enabled and the map is
    /// built, whichever comes first.
    /// </summary>
    public abstract class NavMapMember : MonoBehaviour
    {
        private static readonly List<NavMapMember> Enabled = new List<NavMapMember>();

        [SerializeField, Tooltip("Leave it empty where the scene has one map.")]
        private NavMap map;

        private NavMap joined;

        internal NavMapMember()
        {
        }

        /// <summary>
        /// Its map: the one assigned, or else its scene's, or else <see cref="NavMap.Main"/>.
        /// </summary>
        public NavMap Map
        {
            get => joined != null ? joined : Wanted;
            set
            {
                Leave();
                map = value;
                if (isActiveAndEnabled)
                {
                    Join();
                }
            }
        }

        /// <summary>Whether it is on a map.</summary>
        public bool IsOnMap => Scene != null;

        internal SceneGrid Scene { get; private set; }

        private NavMap Wanted => map != null ? map : NavMap.DefaultFor(gameObject.scene);

        internal static void JoinAll()
        {
            foreach (NavMapMember member in Enabled)
            {
                // One with bad settings must not keep the rest off the map.
                try
                {
                    member.Join();
                }
                catch (Exception thrown)
                {
                    Debug.LogException(thrown, member);
                }
            }
        }

        internal static void LeaveAll(NavMap from)
        {
            foreach (NavMapMember member in Enabled)
            {
                if (ReferenceEquals(member.joined, from))
                {
                    member.Leave();
                }
            }
        }

        internal abstract void Joined();

        internal abstract void Leaving();

        private void OnEnable()
        {
            Enabled.Add(this);
            Join();
        }

        private void OnDisable()
        {
            Enabled.Remove(this);
            Leave();
        }

        private void Join()
        {
            NavMap wanted = Wanted;
            if (wanted != joined && wanted != null && wanted.IsBuilt)
            {
                Leave();
                joined = wanted;
                Scene = joined.Scene;
                try
                {
                    Joined();
                }
                catch
                {
                    Leave();
                    throw;
                }
            }
        }

        private void Leave()
        {
            if (IsOnMap)
            {
                Leaving();
                joined = null;
                Scene = null;
            }
        }
    }
}
#endif
