#include "scenes/rts_world.hpp"

#include <algorithm>

namespace rts {
namespace {

size_t index_of(Point cell) {
    return size_t(cell.y * SIDE + cell.x);
}

void fill(std::vector<uint8_t> &cells, Rect area, uint8_t value) {
    for (int y = area.y; y < area.y + area.height; ++y)
        std::fill_n(&cells[index_of({area.x, y})], area.width, value);
}

// A few overlapping discs.
void scatter_patch(std::vector<uint8_t> &cells, Dice &dice, int radius, uint8_t value) {
    Point centre = {dice.below(SIDE), dice.below(SIDE)};
    for (int disc = 0; disc < 5; ++disc) {
        for (int dy = -radius; dy <= radius; ++dy) {
            for (int dx = -radius; dx <= radius; ++dx) {
                const Point cell = {centre.x + dx, centre.y + dy};
                const bool on_map = cell.x >= 0 && cell.y >= 0 && cell.x < SIDE && cell.y < SIDE;
                if (on_map && dx * dx + dy * dy < radius * radius)
                    cells[index_of(cell)] = value;
            }
        }
        centre.x += dice.below(2 * radius + 1) - radius;
        centre.y += dice.below(2 * radius + 1) - radius;
    }
}

// Cells between two rectangles on the farther axis: 0 where they overlap, 1 where they touch.
int gap(Rect a, Rect b) {
    return std::max({0, a.x - (b.x + b.width - 1), b.x - (a.x + a.width - 1),
                     a.y - (b.y + b.height - 1), b.y - (a.y + a.height - 1)});
}

} // namespace

Rect grown(Rect area, int by) {
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

uint8_t Kind::weight(Terrain terrain) const {
    switch (terrain) {
    case GRASS:
        return 2;
    case SWAMP:
        return size == 1 ? 4 : 8;
    case WEST_GATE:
        return faction == WEST;
    case EAST_GATE:
        return faction == EAST;
    default:
        return 1;
    }
}

bool Goal::is_met(Point position, int size) const {
    const int side = max_range == 0 ? 1 : size;
    const int distance = gap({position.x, position.y, side, side}, area);
    return distance >= min_range && distance <= max_range;
}

World::World(Dice &dice) : terrain_(SIDE * SIDE, GRASS), obstacles_(SIDE * SIDE, NOTHING) {
    for (int patch = 0; patch < 22; ++patch)
        scatter_patch(terrain_, dice, 6 + dice.below(7), SWAMP);
    for (int patch = 0; patch < 16; ++patch)
        scatter_patch(obstacles_, dice, 4 + dice.below(5), WATER);
    // A river from north to south, which only the roads bridge.
    for (int y = 0; y < SIDE; ++y)
        put({116 + std::abs(y % 96 - 48) / 3, y, 8, 1}, WATER);
    for (int line : {46, 126, 206})
        pave({32, line, 192, 4}, ROAD);
    for (int line : {32, 84, 168, 220})
        pave({line, 46, 4, 164}, ROAD);
    add_base(WEST);
    add_base(EAST);
    for (Rect outpost : OUTPOSTS) {
        pave(grown(outpost, 8), GRASS);
        put(outpost, WALL);
    }
}

void World::add_base(Faction faction) {
    const Rect yard = YARDS[faction];
    const Terrain gate = faction == WEST ? WEST_GATE : EAST_GATE;
    put(grown(yard, 2), WALL);
    pave(yard, ROAD);
    pave({yard.x + 18, yard.y - 2, 4, 2}, gate);
    pave({yard.x + 18, yard.y + yard.height, 4, 2}, gate);
    pave({faction == WEST ? yard.x + yard.width : yard.x - 2, 126, 2, 4}, gate);
}

void World::put(Rect area, Obstacle obstacle) {
    fill(obstacles_, area, obstacle);
}

void World::pave(Rect area, Terrain terrain) {
    fill(terrain_, area, terrain);
    put(area, NOTHING);
}

bool World::is_open_grass(Rect area) const {
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            if (obstacles_[index_of({x, y})] || terrain_[index_of({x, y})] != GRASS)
                return false;
        }
    }
    return true;
}

int World::weight(Point position, Kind kind) const {
    if (std::min(position.x, position.y) < 0 || std::max(position.x, position.y) + kind.size > SIDE)
        return 0;
    int heaviest = 0;
    for (int part = 0; part < kind.size * kind.size; ++part) {
        const size_t at = index_of({position.x + part % kind.size, position.y + part / kind.size});
        const int cell = obstacles_[at] ? 0 : kind.weight(Terrain(terrain_[at]));
        if (cell == 0)
            return 0;
        heaviest = std::max(heaviest, cell);
    }
    return heaviest;
}

bool World::is_legal_move(Point from, Point to, Kind kind) const {
    return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) <= 1 && weight(to, kind) &&
           (weight({from.x, to.y}, kind) || weight({to.x, from.y}, kind));
}

void World::draw(Picture &picture) const {
    const auto paint = [&](const std::vector<uint8_t> &cells, uint8_t value, const char *fill,
                           const char *label) {
        picture.cells([&](Point cell) { return cells[index_of(cell)] == value; }, fill);
        if (label)
            picture.key(fill, label);
    };
    paint(terrain_, ROAD, "#4d566b", "road");
    paint(terrain_, SWAMP, "#2f4a35", "swamp");
    paint(terrain_, WEST_GATE, colour::GOAL, "gate");
    paint(terrain_, EAST_GATE, colour::GOAL, nullptr);
    paint(obstacles_, WATER, "#17406b", nullptr);
    paint(obstacles_, WALL, "#aab4c6", nullptr);
    paint(obstacles_, BUILDING, colour::OBSTACLE, "building");
}

} // namespace rts
