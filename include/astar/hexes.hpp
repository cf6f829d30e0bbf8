// Hexes: their neighbours, distances and outlines. A part of astar.hpp.
#ifndef ASTAR_HEXES_HPP
#define ASTAR_HEXES_HPP

#include "basics.hpp"

#include <cmath>

namespace astar {

// Which lines of a hex grid, counted from 0, are shifted half a cell towards higher x or y.
enum class HexLayout : std::uint32_t {
    OddRows = ASTAR_HEX_ODD_ROWS, // pointed tops
    EvenRows = ASTAR_HEX_EVEN_ROWS,
    OddColumns = ASTAR_HEX_ODD_COLUMNS, // flat tops
    EvenColumns = ASTAR_HEX_EVEN_COLUMNS,
};

// These two need no grid, and hold for cells off the grid too.

// The cell across a side, which is taken modulo 6; side + 3 faces it. In rows, side 0 is towards
// +x and the numbers turn towards +y. In columns, side 0 is towards +y and they turn towards +x.
inline Point hex_neighbour(HexLayout layout, Point cell, unsigned side) {
    Point across = cell;
    astar_hex_neighbour(static_cast<std::uint32_t>(layout), cell.x, cell.y, side % 6, &across);
    return across;
}

// The number of steps on an empty grid, which is how ranges are measured.
inline std::int64_t hex_distance(HexLayout layout, Point from, Point to) {
    std::uint64_t steps = 0;
    astar_hex_distance(static_cast<std::uint32_t>(layout), from.x, from.y, to.x, to.y, &steps);
    return static_cast<std::int64_t>(steps);
}

// Where hexes lie on the screen or in the world. Its x and y grow with those of the cells.
class HexGeometry {
public:
    using Spot = astar::Spot;

    // A Tiled map's tilewidth, tileheight and hexsidelength. The origin is the map's top left
    // corner, and y points down. Like Tiled, it keeps the corners on whole pixels.
    static HexGeometry tiled(HexLayout layout, int tile_width, int tile_height, int side_length) {
        const Point tile = as_rows(layout, Point{tile_width, tile_height});
        const int half_width = tile.x / 2, tip = (tile.y - side_length) / 2;
        return HexGeometry(layout, 2 * half_width, side_length, tip);
    }
    // Hexes of this width and height in the world, as Unity's Grid has them: the origin is the
    // centre of cell (0, 0). Point Top is OddRows. Flat Top is OddColumns, once the x and y of its
    // cells and of its cell size are swapped.
    static HexGeometry unity(HexLayout layout, double hex_width, double hex_height) {
        const Spot size = as_rows(layout, Spot{hex_width, hex_height});
        HexGeometry hexes(layout, size.x, size.y / 2, size.y / 4);
        const Spot first = hexes.centre(Point{0, 0});
        hexes.origin_ = Spot{hexes.origin_.x - first.x, hexes.origin_.y - first.y};
        return hexes;
    }

    HexLayout layout() const { return layout_; }

    Spot centre(Point cell) const {
        Spot place = Spot();
        astar_hex_centre(static_cast<std::uint32_t>(layout_), cell.x, cell.y, &place.x, &place.y);
        return scaled(place);
    }
    // Where a spot that is counted in cells lies, such as a Crowd's.
    Spot scaled(Spot in_cells) const {
        return Spot{origin_.x + in_cells.x * pitch_.x, origin_.y + in_cells.y * pitch_.y};
    }
    // Side n runs from corner n to corner n + 1, modulo 6.
    Spot corner(Point cell, unsigned index) const {
        const double x = as_rows(layout_, pitch_).x / 2, y = side_ / 2, top = y + tip_;
        const Spot corners[] = {{x, -y}, {x, y}, {0, top}, {-x, y}, {-x, -y}, {0, -top}};
        const Spot middle = centre(cell), out = as_rows(layout_, corners[index % 6]);
        return Spot{middle.x + out.x, middle.y + out.y};
    }
    // The hex whose outline holds the spot. It may lie off the grid, and does for a NaN.
    Point cell_at(Spot spot) const {
        Point cell = {-1, -1};
        const double reach = std::fmax((side_ / 2 + tip_) / (side_ + tip_), 0.5);
        astar_hex_at(static_cast<std::uint32_t>(layout_), reach, (spot.x - origin_.x) / pitch_.x,
                     (spot.y - origin_.y) / pitch_.y, &cell);
        return cell;
    }

private:
    // In rows, a hex is a rectangle of `width` x `side`, between two tips.
    HexGeometry(HexLayout layout, double width, double side, double tip)
        : layout_(layout), side_(side), tip_(tip), pitch_(as_rows(layout, Spot{width, side + tip})),
          origin_(as_rows(layout, Spot{0, tip / 2})) {}

    // Hexes in columns are hexes in rows with x and y swapped.
    template <class Pair>
    static Pair as_rows(HexLayout layout, Pair pair) {
        const bool in_rows = layout == HexLayout::OddRows || layout == HexLayout::EvenRows;
        return in_rows ? pair : Pair{pair.y, pair.x};
    }

    HexLayout layout_;
    double side_, tip_;
    Spot pitch_, origin_;
};

} // namespace astar

#endif
