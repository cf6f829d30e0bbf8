using static Astar.Native.AstarApi;

namespace Astar
{
    /// <summary>
    /// The shape of a grid's cells. On hexes a mover has size 1 and the default moves, and each of
    /// its six steps costs its straight cost.
    /// </summary>
    public enum NavLayout
    {
        /// <summary>Squares, which an isometric map has too.</summary>
        Squares = 0,

        /// <summary>Hexes whose odd rows are shifted half a cell towards higher x.</summary>
        HexOddRows = (int)ASTAR_HEX_ODD_ROWS,

        /// <summary>Hexes whose even rows are shifted half a cell towards higher x.</summary>
        HexEvenRows = (int)ASTAR_HEX_EVEN_ROWS,

        /// <summary>Hexes whose odd columns are shifted half a cell towards higher y.</summary>
        HexOddColumns = (int)ASTAR_HEX_ODD_COLUMNS,

        /// <summary>Hexes whose even columns are shifted half a cell towards higher y.</summary>
        HexEvenColumns = (int)ASTAR_HEX_EVEN_COLUMNS,
    }
}
