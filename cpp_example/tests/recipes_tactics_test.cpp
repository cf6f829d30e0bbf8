// Runs the code of docs/recipes-tactics.md.
#include "recipes-tactics.inc"

#include "tests/check.h"

namespace {

using astar::Point;
using Points = std::vector<Point>;

constexpr Status Ok = Status::Ok;
enum : uint32_t { SOLDIER, TANK };
enum : uint8_t { WATER, GRASS, ROAD, FOREST };

Turn turn_of(uint32_t slot, Point unit, uint64_t budget) {
    return Turn{slot, unit, budget, {}, {}};
}

bool has(const Points &cells, Point cell) {
    return std::count(cells.begin(), cells.end(), cell) == 1;
}

void moving() {
    astar::Grid street(12, 2);
    CHECK(street.set_mover(TANK, astar::Mover().size(2).weight(GRASS, 2).weight(ROAD, 1)) == Ok);
    const Turn tank = turn_of(TANK, {0, 0}, 6000);
    CHECK(movement_range(street, tank).back() == Point({3, 0}));
    CHECK(street.fill_terrain(street.bounds(), ROAD) == Ok);
    CHECK(movement_range(street, tank).back() == Point({6, 0}));
    CHECK(street.set_mover(TANK, astar::Mover().size(2).costs(10, 14)) == Ok);
    CHECK(movement_range(street, turn_of(TANK, {0, 0}, 60)).size() == 4);
    CHECK(movement_range(street, turn_of(SOLDIER, {5, 1}, 0)) == Points({{5, 1}}));
    CHECK(movement_range(street, turn_of(9, {0, 0}, 5000)).empty());

    CHECK(street.set_blocked({5, 1}) == Ok && can_charge(street, SOLDIER, {0, 0}, {9, 0}));
    CHECK(!can_charge(street, TANK, {0, 0}, {9, 0}));
}

void among_others() {
    astar::Grid lane(8, 2);
    CHECK(lane.fill_blocked({0, 1, 8, 1}) == Ok && lane.set_blocked({4, 1}, false) == Ok);
    Turn turn = turn_of(SOLDIER, {0, 0}, 9000);
    turn.add_ally({1, 0, 1, 1});
    turn.add_enemy(lane, {4, 1, 1, 1}); // on the map's edge
    CHECK(movement_range(lane, turn) == Points({{0, 0}, {2, 0}, {3, 0}}));
    CHECK(move_to_attack(lane, turn, {4, 1, 1, 1}, 1, 1).back() == Point({3, 0}));
    turn.add_ally({3, 0, 1, 1});
    CHECK(!move_to_attack(lane, turn, {4, 1, 1, 1}, 1, 1));
    turn.unit = {5, 0}; // it may leave the zone in which it starts
    CHECK(movement_range(lane, turn) == Points({{4, 0}, {5, 0}, {6, 0}, {7, 0}}));

    const astar::Grid hexes(5, 5, astar::HexLayout::OddRows);
    turn = turn_of(SOLDIER, {0, 0}, 9000);
    turn.add_enemy(hexes, {2, 2, 1, 1});
    turn.add_enemy(hexes, {4, 4, 1, 1});
    CHECK(turn.zones.size() == 6 + 3);
    for (size_t i = 0; i < 6; ++i) {
        const Point cell = {turn.zones[i].area.x, turn.zones[i].area.y};
        CHECK(astar::hex_distance(astar::HexLayout::OddRows, cell, {2, 2}) == 1);
    }
}

void the_overlay_agrees_with_the_attack(astar::Grid grid, int size) {
    CHECK(grid.fill_blocked({5, 1, 1, 4}) == Ok && grid.fill_terrain({1, 6, 4, 1}, FOREST) == Ok);
    CHECK(grid.fill_terrain({0, 0, 3, 1}, WATER) == Ok);
    CHECK(grid.set_mover(TANK, astar::Mover().size(uint32_t(size)).opaque(FOREST)) == Ok);
    Turn turn = turn_of(TANK, {2, 3}, 1000);
    turn.add_ally({4, 3, 1, 1});
    const Points cells = attack_range(grid, turn, 2, 4);
    CHECK(has(cells, {0, 0}) && !has(cells, {6, 2}) && !has(cells, {2, 7}));
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Point cell = {i % grid.width(), i / grid.width()};
        const astar::Path attack = move_to_attack(grid, turn, {cell.x, cell.y, 1, 1}, 2, 4);
        CHECK(has(cells, cell) == bool(attack));
    }
    CHECK(attack_range(grid, turn_of(SOLDIER, {5, 2}, 0), 2, 4).empty());
}

Point flee(const astar::Field &field, Point monster, Point hunter) {
    CHECK(field);
    while (field.at(monster).next != monster) {
        monster = field.at(monster).next;
        CHECK(monster != hunter);
    }
    return monster;
}

void fleeing() {
    // A corridor that is closed just behind the monster.
    astar::Grid grid(40, 3);
    CHECK(flee(flee_map(grid, SOLDIER, SOLDIER, {4, 1, 1, 1}), {2, 1}, {4, 1}).x == 39);
    // With no way past the hunter, the dead end is the best that there is.
    CHECK(flee(flee_map(grid, SOLDIER, SOLDIER, {4, 0, 1, 3}), {2, 1}, {4, 1}).x == 0);
    // A hole in the wall, which is too small for the hunter.
    CHECK(grid.set_mover(TANK, astar::Mover().size(2)) == Ok);
    CHECK(grid.set_blocked({10, 0}) == Ok && grid.set_blocked({10, 2}) == Ok);
    const Point refuge = flee(flee_map(grid, SOLDIER, TANK, {14, 0, 2, 2}), {12, 1}, {14, 1});
    CHECK(refuge.x <= 10 || refuge.y == 2);
}

void exploring() {
    astar::Grid world(16, 9), known(16, 9);
    CHECK(world.fill_blocked({6, 0, 1, 8}) == Ok && world.fill_terrain({8, 5, 2, 4}, WATER) == Ok);
    CHECK(world.fill_sides({12, 1, 1, 8}, astar::thin_wall(astar::MinusX)) == Ok);
    const Points seen = reveal(world, known, SOLDIER, {4, 0}, 3);
    CHECK(has(seen, {4, 0}) && has(seen, {6, 0}) && !has(seen, {7, 0}) && !has(seen, {0, 0}));

    Point unit = {4, 0};
    const Point goal = {15, 8};
    CHECK(known.find(unit, goal).cost() < world.find(unit, goal).cost());
    for (int steps = 0; unit != goal; ++steps) {
        reveal(world, known, SOLDIER, unit, 3);
        const astar::Path path = known.find(unit, goal);
        CHECK(steps < 99 && path && world.check_line(unit, path[1]) == Ok);
        unit = path[1];
    }
    CHECK(reveal(world, known, SOLDIER, {-9, 0}, 3).empty());
}

void seeing_a_room() {
    astar::Grid world(11, 7), known(11, 7);
    CHECK(world.fill_blocked(world.bounds()) == Ok &&
          world.fill_blocked({1, 1, 9, 5}, false) == Ok);
    CHECK(world.set_link(4, astar::Link({1, 1}, {9, 5}, 10)) == Ok);
    reveal_links(world, known, reveal(world, known, SOLDIER, {5, 3}, 2));
    CHECK(known.find({1, 1}, {9, 5}).cost() > 10);
    const Points seen = reveal(world, known, SOLDIER, {5, 3}, 10);
    reveal_links(world, known, seen);
    CHECK(seen.size() == 77 && known.hash() == world.hash() && world.remove_link(4) == Ok);
    reveal_links(world, known, seen);
    CHECK(known.hash() == world.hash());
}

} // namespace

int main() {
    moving();
    among_others();
    the_overlay_agrees_with_the_attack(astar::Grid(10, 10), 1);
    the_overlay_agrees_with_the_attack(astar::Grid(10, 10), 2);
    the_overlay_agrees_with_the_attack(astar::Grid(10, 10, astar::HexLayout::OddRows), 1);
    fleeing();
    exploring();
    seeing_a_room();
}
