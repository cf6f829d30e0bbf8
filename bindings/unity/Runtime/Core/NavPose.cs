using System.Runtime.InteropServices;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>What a unit of a crowd is doing.</summary>
    public enum NavUnitState
    {
        /// <summary>No unit has this id.</summary>
        Absent = (int)ASTAR_STATE_ABSENT,

        /// <summary>It has no order.</summary>
        Idle = (int)ASTAR_STATE_IDLE,

        /// <summary>It is on its way.</summary>
        Walking = (int)ASTAR_STATE_WALKING,

        /// <summary>It waits for the game to take it across a link.</summary>
        Crossing = (int)ASTAR_STATE_CROSSING,

        /// <summary>It has done as it was ordered.</summary>
        Arrived = (int)ASTAR_STATE_ARRIVED,

        /// <summary>It can get no further, and goes on when a way opens.</summary>
        Blocked = (int)ASTAR_STATE_BLOCKED,
    }

    /// <summary>
    /// A unit after the last tick, in whole numbers that are the same on every device. To draw it,
    /// use <see cref="NavCrowd.GetWorldPosition"/>.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NavPose
    {
        /// <summary>The side of a cell, in the units of a place.</summary>
        public const int Cell = (int)ASTAR_CELL;

        /// <summary>Its centre, in 65,536ths of a cell from the grid's corner.</summary>
        public readonly NavPoint Place;

        /// <summary>How far the last tick moved its place; zero for a jump.</summary>
        public readonly NavPoint Velocity;

        /// <summary>Its position on the grid.</summary>
        public readonly NavPoint Position;

        /// <summary>What it is doing.</summary>
        public readonly NavUnitState State;

        /// <summary>The goal at which it arrived, or the link that it is crossing.</summary>
        public readonly int Detail;
    }
}
