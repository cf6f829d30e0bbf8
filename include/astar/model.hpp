// Sides, movers and links. A part of astar.hpp.
#ifndef ASTAR_MODEL_HPP
#define ASTAR_MODEL_HPP

#include "basics.hpp"

namespace astar {

enum class Moves : std::uint32_t {
    Eight = ASTAR_MOVES_EIGHT, // a diagonal step needs both of its sides walkable
    Four = ASTAR_MOVES_FOUR,
    EightOneCorner = ASTAR_MOVES_EIGHT_ONE_CORNER, // ... one of its sides
    EightAny = ASTAR_MOVES_EIGHT_ANY,              // ... neither
};

namespace detail {

// A side that no cell has sets every bit, so that the edit is refused.
constexpr std::uint16_t on_side(unsigned bits, unsigned side) {
    return static_cast<std::uint16_t>(side < 6 ? bits << side : UINT16_MAX);
}

} // namespace detail

// The sides of a square. Those of a hex are 0 to 5: see hex_neighbour.
enum SquareSide : unsigned { PlusX, PlusY, MinusX, MinusY };

// Bits for Grid::set_sides, to be joined by |. A ledge has no_entry on its upper cell; a fence,
// which stops no sight, has no_exit on both cells.
constexpr std::uint16_t no_exit(unsigned side) {
    return detail::on_side(ASTAR_NO_EXIT, side);
}
constexpr std::uint16_t no_entry(unsigned side) {
    return detail::on_side(ASTAR_NO_ENTRY, side);
}
constexpr std::uint16_t thin_wall(unsigned side) {
    return detail::on_side(ASTAR_WALL, side);
}

// A kind of unit, for Grid::set_mover: Mover().size(2).weight(SWAMP, 8).
class Mover {
public:
    Mover() {
        raw_.struct_size = sizeof raw_;
        size(1).costs(1000, 1414);
        for (int terrain = 0; terrain < 256; ++terrain)
            weights_[terrain] = static_cast<std::uint8_t>(terrain);
    }

    Mover &moves(Moves rule) {
        raw_.moves = static_cast<std::uint32_t>(rule);
        return *this;
    }
    // The side of its square footprint, 1 to 16 cells.
    Mover &size(std::uint32_t cells) {
        raw_.size = cells;
        return *this;
    }
    // The cost of a step onto weight 1; otherwise 1000 and 1414.
    Mover &costs(std::uint32_t straight, std::uint32_t diagonal) {
        raw_.straight_cost = straight;
        raw_.diagonal_cost = diagonal;
        return *this;
    }
    // Weight 0 keeps it out. A terrain that is not named weighs its own number.
    Mover &weight(std::uint8_t terrain, std::uint8_t value) {
        weights_[terrain] = value;
        has_weights_ = true;
        return *this;
    }
    // It cannot see through this terrain. Blocked cells and thin walls always stop sight.
    Mover &opaque(std::uint8_t terrain, bool stops_sight = true) {
        opaque_[terrain] = stops_sight;
        has_opaque_ = true;
        return *this;
    }

    // What was set, or read by Grid::read_mover.
    Moves moves() const { return Moves(raw_.moves); }
    std::uint32_t size() const { return raw_.size; }
    std::uint32_t straight_cost() const { return raw_.straight_cost; }
    std::uint32_t diagonal_cost() const { return raw_.diagonal_cost; }
    std::uint8_t weight(std::uint8_t terrain) const { return weights_[terrain]; }
    bool is_opaque(std::uint8_t terrain) const { return opaque_[terrain] != 0; }

private:
    friend class Grid;
    AstarMover raw_ = AstarMover();
    std::uint8_t weights_[256];
    std::uint8_t opaque_[256] = {};
    bool has_weights_ = false, has_opaque_ = false;
};

// One more step, one way, for Grid::set_link: stairs, a teleporter, a ferry.
class Link {
public:
    // For Grid::read_link to fill.
    Link() : Link(Point(), Point(), 0) {}
    // `cost` is 1 or more, whatever the weights.
    Link(Point from, Point to, std::uint32_t cost) {
        raw_.struct_size = sizeof raw_;
        raw_.from = from;
        raw_.to = to;
        raw_.cost = cost;
    }

    // A bit for each slot that may take it, as in 1u << TANK. At first, and with 0, all may.
    Link &movers(std::uint32_t slot_bits) {
        raw_.movers = slot_bits;
        return *this;
    }
    // The way back, which needs an id of its own.
    Link reversed() const { return Link(raw_.to, raw_.from, raw_.cost).movers(raw_.movers); }

    Point from() const { return raw_.from; }
    Point to() const { return raw_.to; }
    std::uint32_t cost() const { return raw_.cost; }
    std::uint32_t movers() const { return raw_.movers; }

    const AstarLink *get() const { return &raw_; }

private:
    friend class Grid;
    AstarLink raw_ = AstarLink();
};

} // namespace astar

#endif
