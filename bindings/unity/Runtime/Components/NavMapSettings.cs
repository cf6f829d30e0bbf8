#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar
{
    /// <summary>What a <see cref="NavMap"/> reads its cells from.</summary>
    public enum NavMapSource
    {
        /// <summary>Rectangular, isometric or hexagonal tilemaps.</summary>
        Tilemaps,

        /// <summary>A scan for 2D colliders, in the xy plane.</summary>
        Colliders2D,

        /// <summary>A scan for 3D colliders, in the xz plane.</summary>
        Colliders3D,
    }

    /// <summary>A kind of ground on a <see cref="NavMap"/>.</summary>
    [Serializable]
    public sealed class NavMapTerrain
    {
        /// <summary>What movers call it.</summary>
        public string name = "";

        /// <summary>The factor on the cost of a step, 0 to 255.</summary>
        [Range(0, 255), Tooltip("The factor on the cost of a step. 0 cannot be entered.")]
        public int weight = 1;

        /// <summary>Whether it stops sight.</summary>
        public bool opaque;

        /// <summary>On tilemaps, its tiles.</summary>
        public TileBase[] tiles = Array.Empty<TileBase>();

        /// <summary>In a scan, the layers of its colliders.</summary>
        public LayerMask layers;

        // The name marks it as filled, so a weight of 0 that is chosen later stays.
        internal void FillBlanks()
        {
            if (string.IsNullOrEmpty(name) && weight == 0 && !opaque && layers == 0
                && (tiles == null || tiles.Length == 0))
            {
                name = "Terrain";
                weight = 1;
            }
        }
    }

    /// <summary>What one terrain weighs for one mover.</summary>
    [Serializable]
    public struct NavMapWeight
    {
        /// <summary>The terrain's name.</summary>
        public string terrain;

        /// <summary>Its weight, 0 to 255.</summary>
        [Range(0, 255)]
        public int weight;
    }

    /// <summary>A kind of unit on a <see cref="NavMap"/>. Its index there is its slot.</summary>
    [Serializable]
    public sealed class NavMapMover
    {
        /// <summary>Its label in the inspector.</summary>
        public string name = "Default";

        /// <summary>The steps that it may take. Hexes need the default.</summary>
        public NavMoves moves;

        /// <summary>The side of its footprint, in cells. Hexes need 1.</summary>
        [Range(1, 16)]
        public int size = 1;

        /// <summary>The terrains that weigh differently for it.</summary>
        [Tooltip("The terrains that weigh differently for this mover.")]
        public NavMapWeight[] weights = Array.Empty<NavMapWeight>();

        internal void FillBlanks(NavMapTerrain[] terrains)
        {
            size = Math.Max(size, 1);
            for (int i = 0; i < weights?.Length && terrains.Length > 0; i++)
            {
                if (string.IsNullOrEmpty(weights[i].terrain) && weights[i].weight == 0)
                {
                    weights[i].terrain = terrains[0].name;
                    weights[i].weight = terrains[0].weight;
                }
            }
        }

        internal NavMover ToMover(NavMap map)
        {
            var table = new byte[byte.MaxValue + 1];
            var opaque = new bool[table.Length];
            table[NavMap.Plain] = Weight(map.plainWeight, "Plain ground");
            for (int i = 0; i < map.terrains.Length; i++)
            {
                NavMapTerrain terrain = map.terrains[i];
                table[NavMap.TerrainNumber(i)] = Weight(terrain.weight, terrain.name);
                opaque[NavMap.TerrainNumber(i)] = terrain.opaque;
            }
            foreach (NavMapWeight own in weights)
            {
                table[map.GetTerrainNumber(own.terrain)] = Weight(own.weight, own.terrain);
            }
            return new NavMover { Moves = moves, Size = size, Weights = table, Opaque = opaque };
        }

        private static byte Weight(int weight, string terrain)
        {
            if (weight < 0 || weight > byte.MaxValue)
            {
                throw new ArgumentException($"{terrain} weighs {weight}, but must weigh 0 to 255.");
            }
            return (byte)weight;
        }
    }
}
#endif
