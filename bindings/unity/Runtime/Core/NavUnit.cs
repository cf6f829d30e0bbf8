using System;
using Astar.Native;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>How a unit treats other units, the ground and links.</summary>
    [Flags]
    public enum NavUnitFlags
    {
        /// <summary>It is solid, and when it stands it steps aside for its own team.</summary>
        None = 0,

        /// <summary>It passes through other units, and they through it.</summary>
        Ghost = (int)ASTAR_UNIT_GHOST,

        /// <summary>When it stands, it steps aside for nobody.</summary>
        Holds = (int)ASTAR_UNIT_HOLDS,

        /// <summary>Its speed is divided by the weight of the ground.</summary>
        Slowed = (int)ASTAR_UNIT_SLOWED,

        /// <summary>On cells, it may exchange places with a teammate that swaps too.</summary>
        Swaps = (int)ASTAR_UNIT_SWAPS,

        /// <summary>It stands at a link until <see cref="NavCrowd.Warp"/> or a new order.</summary>
        WaitsAtLinks = (int)ASTAR_UNIT_WAITS_AT_LINKS,
    }

    /// <summary>The settings of a unit of a <see cref="NavCrowd"/>. Set what you need.</summary>
    public struct NavUnit
    {
        /// <summary>The slot of its mover; see <see cref="NavGrid.SetMover"/>.</summary>
        public int Mover { get; set; }

        /// <summary>World units a second, up to two cells a tick. At 0 nothing moves it.</summary>
        public float Speed { get; set; }

        /// <summary>
        /// In world units, from an eighth of a cell to half its mover's size. 0 means two fifths of
        /// that size.
        /// </summary>
        public float Radius { get; set; }

        /// <summary>Its team, 0 or more. Only its own team makes it step aside.</summary>
        public int Team { get; set; }

        /// <summary>How it treats other units, the ground and links.</summary>
        public NavUnitFlags Flags { get; set; }

        internal bool IsSame(NavUnit other) =>
            Mover == other.Mover && Speed.Equals(other.Speed) && Radius.Equals(other.Radius)
            && Team == other.Team && Flags == other.Flags;

        internal unsafe AstarUnit ToNative(double cellLength, int ticksPerSecond, int size) =>
            new AstarUnit
            {
                struct_size = (uint)sizeof(AstarUnit),
                mover = (uint)Mover,
                speed = ToPlaces(Speed, cellLength * ticksPerSecond, 0, 2, nameof(Speed)),
                radius = Radius == 0 ? 0
                    : ToPlaces(Radius, cellLength, 1 / 8.0, size / 2.0, nameof(Radius)),
                team = Check.Unsigned(Team, nameof(Team)),
                flags = Check.Unsigned((int)Flags, nameof(Flags)),
            };

        // The library would refuse these too, but not in the units that the game gave.
        private static uint ToPlaces(
            float value, double perCell, double leastCells, double mostCells, string name)
        {
            double places = Math.Floor(value / perCell * ASTAR_CELL + 0.5);
            if (!(places >= leastCells * ASTAR_CELL && places <= mostCells * ASTAR_CELL))
            {
                string hint = name == nameof(Speed) ? ", or there must be more ticks a second" : "";
                throw new ArgumentOutOfRangeException(
                    name, value,
                    $"It must be {leastCells * perCell:G4} to {mostCells * perCell:G4}{hint}.");
            }
            return (uint)places;
        }
    }
}
