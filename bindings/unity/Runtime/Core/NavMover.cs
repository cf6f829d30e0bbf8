using Astar.Native;
using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>The steps that a mover may take.</summary>
    public enum NavMoves
    {
        /// <summary>Straight, and diagonally where both cells at the sides are walkable.</summary>
        Eight = (int)ASTAR_MOVES_EIGHT,

        /// <summary>Straight only.</summary>
        Four = (int)ASTAR_MOVES_FOUR,

        /// <summary>Straight, and diagonally where one cell at the side is walkable.</summary>
        EightOneCorner = (int)ASTAR_MOVES_EIGHT_ONE_CORNER,

        /// <summary>Straight and diagonally, even between two walls.</summary>
        EightAny = (int)ASTAR_MOVES_EIGHT_ANY,
    }

    /// <summary>A kind of unit, for <see cref="NavGrid.SetMover"/>. Set what you need.</summary>
    public struct NavMover
    {
        internal const int Terrains = byte.MaxValue + 1;

        /// <summary>The steps that it may take.</summary>
        public NavMoves Moves { get; set; }

        /// <summary>
        /// The side of its square footprint, 1 to 16; 0 means 1. Its position is the footprint's
        /// cell with the lowest x and y.
        /// </summary>
        public int Size { get; set; }

        /// <summary>A straight step's cost, 1 to 65,535. Both costs 0 mean 1000 and 1414.</summary>
        public int StraightCost { get; set; }

        /// <summary>A diagonal step's cost, from one to two straight ones.</summary>
        public int DiagonalCost { get; set; }

        /// <summary>
        /// 256 factors on the cost of a step, indexed by terrain; 0 cannot be entered. With null,
        /// each terrain is its own weight.
        /// </summary>
        public byte[] Weights { get; set; }

        /// <summary>
        /// 256 flags indexed by terrain; true stops its sight. With null, only blocked cells and
        /// thin walls do.
        /// </summary>
        public bool[] Opaque { get; set; }

        internal static NavMover FromNative(AstarMover native, byte[] weights, bool[] opaque) =>
            new NavMover
            {
                Moves = (NavMoves)native.moves,
                Size = (int)native.size,
                StraightCost = (int)native.straight_cost,
                DiagonalCost = (int)native.diagonal_cost,
                Weights = weights,
                Opaque = opaque,
            };

        internal unsafe AstarMover ToNative(byte* pinnedWeights, bool* pinnedOpaque)
        {
            Check.Length(Weights?.Length ?? Terrains, Terrains, nameof(Weights));
            Check.Length(Opaque?.Length ?? Terrains, Terrains, nameof(Opaque));
            return new AstarMover
            {
                struct_size = (uint)sizeof(AstarMover),
                moves = Check.Unsigned((int)Moves, nameof(Moves)),
                size = Check.Unsigned(Size, nameof(Size)),
                straight_cost = Check.Unsigned(StraightCost, nameof(StraightCost)),
                diagonal_cost = Check.Unsigned(DiagonalCost, nameof(DiagonalCost)),
                weights = pinnedWeights,
                opaque = (byte*)pinnedOpaque,
            };
        }
    }
}
