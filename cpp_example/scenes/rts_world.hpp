// The RTS scene's own copy of its map and its rules, against which the library is checked.
#pragma once

#include "picture/picture.hpp"

#include <random>

namespace rts {

using astar::Point;
using astar::Rect;

constexpr int SIDE = 256;

enum Terrain : uint8_t { GRASS, ROAD, SWAMP, WEST_GATE, EAST_GATE, TERRAIN_COUNT };
enum Obstacle : uint8_t { NOTHING, WATER, WALL, BUILDING };
enum Faction { WEST, EAST };

// The yards inside the two bases' walls, by faction.
constexpr Rect YARDS[] = {{14, 108, 40, 40}, {202, 108, 40, 40}};
// Solid, to be shot at from a distance.
constexpr Rect OUTPOSTS[] = {{60, 30, 6, 6}, {190, 30, 6, 6}, {60, 220, 6, 6}, {190, 220, 6, 6}};

struct Kind {
    Faction faction;
    int size;

    uint32_t slot() const { return uint32_t(faction * 2 + size - 1); }
    // 0 at the other faction's gates.
    uint8_t weight(Terrain terrain) const;
};

constexpr Kind KINDS[] = {{WEST, 1}, {WEST, 2}, {EAST, 1}, {EAST, 2}};

struct Goal {
    Rect area;
    int min_range, max_range;

    bool is_met(Point position, int size) const;
};

Rect grown(Rect area, int by);

// The same numbers on every platform, which std's distributions do not promise.
class Dice {
public:
    int below(int limit) { return int(engine_() % unsigned(limit)); }

private:
    std::mt19937 engine_{2};
};

class World {
public:
    explicit World(Dice &dice);

    void put(Rect area, Obstacle obstacle);
    bool is_open_grass(Rect area) const;
    // Of the heaviest cell under the unit; 0 where it cannot stand.
    int weight(Point position, Kind kind) const;
    // Whether a unit can get from one position to the other within a tick.
    bool is_legal_move(Point from, Point to, Kind kind) const;
    void draw(Picture &picture) const;

    const std::vector<uint8_t> &terrain() const { return terrain_; }
    const std::vector<uint8_t> &obstacles() const { return obstacles_; }

private:
    void pave(Rect area, Terrain terrain);
    void add_base(Faction faction);

    std::vector<uint8_t> terrain_, obstacles_;
};

} // namespace rts
