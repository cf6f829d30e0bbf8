// Runs the code of docs/recipes.md.
#include "recipes.inc"

#include "tests/check.h"

namespace {

constexpr Status Ok = Status::Ok;

// A wall at x = 5. The tank fits through its last two rows, and only the soldier through (5, 2).
astar::Grid walled() {
    astar::Grid grid(12, 8);
    CHECK(grid.fill_blocked({5, 0, 1, 6}) == Ok && grid.set_blocked({5, 2}, false) == Ok);
    CHECK(define_tank(grid) == Ok);
    return grid;
}

Walker walker(Point position, Point destination, const Options &options) {
    return Walker{position, destination, options, astar::Path(), 0};
}

void advance(Walker &unit, size_t points) {
    unit.walked += points;
    unit.position = unit.path[unit.walked];
}

void tanks() {
    astar::Grid grid = walled();
    CHECK(drive(grid, {0, 6}, {10, 6}).cost() == 20000);
    CHECK(grid.fill_terrain({0, 6, 12, 2}, ROAD) == Ok);
    CHECK(drive(grid, {0, 6}, {10, 6}).cost() == 10000);
    CHECK(grid.set_terrain({5, 7}, ENEMY_GATE) == Ok && !drive(grid, {0, 6}, {10, 6}));
}

void choosing() {
    astar::Grid grid = walled();
    const std::vector<Rect> mines = {{7, 2, 1, 1}, {0, 7, 1, 1}};
    CHECK(nearest_mine(grid, SOLDIER, {3, 2}, mines) == &mines[0]);
    CHECK(nearest_mine(grid, TANK, {3, 2}, mines) == &mines[1]);
    CHECK(!nearest_mine(grid, SOLDIER, {3, 2}, {}) && !best_item(grid, SOLDIER, {3, 2}, {}));

    // The walks cost 1000 and 10,000.
    std::vector<Item> items = {{{2, 7}, 500}, {{11, 7}, 9499}};
    CHECK(best_item(grid, SOLDIER, {0, 7}, items) == &items[0]);
    items[1].worth = 9501;
    CHECK(best_item(grid, SOLDIER, {0, 7}, items) == &items[1]);
    items[1].worth = UINT32_MAX;
    CHECK(best_item(grid, TANK, {0, 6}, items) == &items[1]);
    CHECK(grid.set_blocked({5, 7}) == Ok && best_item(grid, TANK, {0, 6}, items) == &items[0]);
}

void replanning() {
    astar::Grid grid = walled();
    Walker tank = walker({0, 6}, {10, 6}, Options().mover(TANK).style(astar::Style::Direct));
    replan_if_cut(grid, tank);
    advance(tank, 2);
    CHECK(grid.set_blocked({0, 6}) == Ok); // behind it
    replan_if_cut(grid, tank);
    CHECK(tank.walked == 2 && cost_to_go(grid, tank) == 16000);
    CHECK(grid.set_terrain({8, 7}, SWAMP) == Ok && cost_to_go(grid, tank) == 28000);

    CHECK(grid.set_blocked({5, 7}) == Ok); // a soldier would still get by
    for (int tick = 0; tick < 2; ++tick) {
        replan_if_cut(grid, tank);
        CHECK(tank.path.empty() && cost_to_go(grid, tank) == astar::unreachable);
    }
    CHECK(grid.set_blocked({5, 7}, false) == Ok);
    replan_if_cut(grid, tank);
    CHECK(tank.path && tank.path.front() == Point({2, 6}) && tank.path.back() == Point({10, 6}));
    advance(tank, tank.path.size() - 1);
    replan_if_cut(grid, tank);
    CHECK(tank.walked > 0 && cost_to_go(grid, tank) == 0);
}

void replanning_from_a_partial_path() {
    astar::Grid grid = walled();
    Walker tank = walker({0, 0}, {9, 0}, Options().mover(TANK).closest().shape(astar::Shape::Taut));
    CHECK(grid.set_blocked({5, 7}) == Ok);
    replan_if_cut(grid, tank);
    CHECK(tank.path.status() == Status::Partial);
    advance(tank, tank.path.size() - 1);
    CHECK(grid.set_blocked({5, 7}, false) == Ok);
    replan_if_cut(grid, tank);
    CHECK(tank.path && tank.path.back() == Point({9, 0}));
}

void slicing() {
    astar::Grid world(150, 150);
    for (int i = 0; i < 150 * 150; ++i)
        CHECK(world.set_terrain({i % 150, i / 150}, uint8_t(1 + i * i % 7 % 3)) == Ok);
    SlicedPlanner planner(world);
    CHECK(define_tank(world) == Ok); // after the copy was made
    const Options tank = Options().mover(TANK);
    const uint64_t cost = world.find({0, 0}, {148, 140}, tank).cost();

    astar::Path path;
    int frames = 0;
    CHECK(planner.begin(world, {0, 0}, {148, 140}, tank) == Ok);
    while (!planner.is_over(path))
        CHECK(world.set_blocked({149, 0}, ++frames % 2 != 0) == Ok);
    CHECK(frames > 1 && path && path.cost() == cost);

    CHECK(world.fill_blocked({9, 0, 1, 150}) == Ok);
    CHECK(planner.begin(world, {0, 0}, {148, 140}, tank) == Ok);
    while (!planner.is_over(path)) {
    }
    CHECK(path.status() == Status::NoPath);
    CHECK(planner.begin(astar::Grid(3, 3), {0, 0}, {1, 1}, tank) == Status::ErrorArgument);
}

void saving() {
    const astar::Link tunnel({1, 1}, {9, 1}, 500);
    astar::Grid grid = walled();
    CHECK(grid.set_link(7, tunnel) == Ok && grid.set_terrain({9, 3}, SWAMP) == Ok);
    CHECK(grid.set_sides({10, 4}, astar::thin_wall(astar::PlusY)) == Ok &&
          grid.prepare(TANK) == Ok);
    const astar::Path path = drive(grid, {0, 0}, {10, 6});
    SavedMap map;
    CHECK(path && save_map(grid, map));

    astar::Grid loaded(12, 8), other_level(8, 12);
    CHECK(define_tank(loaded) == Ok && define_tank(other_level) == Ok);
    const uint64_t before = loaded.hash();
    CHECK(!load_map(loaded, map) && loaded.hash() == before); // the link is missing
    CHECK(!load_map(other_level, map));
    CHECK(loaded.set_link(7, tunnel) == Ok && load_map(loaded, map) && loaded.hash() == map.hash);
    const astar::Path again = drive(loaded, {0, 0}, {10, 6});
    CHECK(again.size() == path.size() && std::equal(path.begin(), path.end(), again.begin()));
    map.terrain.pop_back();
    CHECK(!load_map(loaded, map) && loaded.hash() == map.hash);
}

void tower_defence() {
    astar::Grid grid = walled();
    const Point base = {10, 6};
    std::vector<Point> creeps = {{3, 6}};
    CHECK(legal_sites(grid, SOLDIER, creeps, base).at(6 * 12 + 6) == 1);
    CHECK(legal_sites(grid, TANK, creeps, base).at(6 * 12 + 6) == 0);
    CHECK(legal_sites(grid, TANK, {{-1, 0}}, base).empty());

    astar::Field to_base = grid.field_to(base);
    const auto build = [&](Slot slot, Point site) {
        return build_tower(grid, slot, to_base, {site.x, site.y, 1, 1}, creeps, base);
    };
    CHECK(!build(TANK, {5, 6}) && build(SOLDIER, {5, 6}) && build(SOLDIER, {5, 2}));
    CHECK(!build(SOLDIER, {5, 7}) && !build(SOLDIER, {5, 6}) && !build(SOLDIER, {3, 6}));
    CHECK(!build(SOLDIER, {12, 0}));
    creeps = {{4, 6}, base, {-3, 0}};
    step_creeps(to_base, creeps);
    CHECK(creeps == std::vector<Point>({{4, 7}, base, {-3, 0}}));
}

void single_units() {
    astar::Grid grid = walled();
    const Point stand = approach(grid, SOLDIER, {4, 5}, {8, 4, 1, 1}).back();
    CHECK(stand.y > 5 && grid.check_sight(stand, {8, 4}) == Ok);
    CHECK(approach(grid, SOLDIER, {9, 1}, {9, 0, 1, 1}).back() == Point({9, 3}));

    const astar::Path near_wall = walk_towards(grid, SOLDIER, {0, 1}, {5, 4});
    CHECK(near_wall.status() == Status::Partial && near_wall.size() == 2);
    CHECK(near_wall.back() == Point({4, 4}));
    CHECK(walk_towards(grid, TANK, {0, 1}, {99, -5}).back() == Point({10, 0}));

    CHECK(weave(grid, SOLDIER, {4, 6}, {6, 6}, {{5, 6, 1, 1}}).cost() == 4000);
    CHECK(!weave(grid, TANK, {3, 6}, {6, 6}, {{5, 6, 1, 1}}));
    CHECK(shun(grid, SOLDIER, {4, 6}, {6, 6}, {5, 6, 1, 1}).cost() == 2828);
    CHECK(shun(grid, TANK, {3, 6}, {6, 6}, {5, 6, 1, 1}).cost() == 12000);

    Point soldier = {5, 4}, tank = soldier;
    CHECK(step_outside(grid, SOLDIER, soldier) && soldier == Point({4, 4}));
    CHECK(step_outside(grid, TANK, tank) && tank == Point({6, 4}));
    CHECK(grid.fill_blocked(grid.bounds()) == Ok && !step_outside(grid, TANK, tank));
    CHECK(tank == Point({6, 4}) && march(grid, TANK, 2, 3, tank, {0, 0}).empty());
}

void large_units() {
    astar::Grid grid = walled();
    CHECK(grid.set_mover(TANK, astar::Mover().size(3)) == Ok);
    const auto end = [&](Point click) { return send_large(grid, TANK, 3, {0, 0}, click).back(); };
    CHECK(end({2, 5}) == Point({1, 4}) && end({4, 4}) == Point({2, 2}));
    CHECK(end({0, 7}) == Point({0, 5}) && end({-9, 99}) == Point({0, 5}));
    CHECK(send_large(grid, TANK, 3, {0, 0}, {9, 1}).status() == Status::Partial);
}

void groups() {
    // A lake across the way, and a wall right behind the click.
    astar::Grid grid(40, 21);
    CHECK(grid.fill_blocked({12, 4, 10, 13}) == Ok && grid.fill_blocked({35, 1, 1, 20}) == Ok);
    CHECK(define_tank(grid) == Ok);
    for (int size = 1; size <= 2; ++size) {
        const Slot slot = size == 1 ? SOLDIER : TANK;
        const auto orders = march(grid, slot, size, 6, {2, 8}, {34, 10});
        CHECK(orders.size() == 6);
        for (size_t i = 0; i < orders.size(); ++i) {
            Point at = {2, 8 + int(i)}; // alone, the last would go south of the lake
            for (Point stop : orders[i]) {
                const astar::Path leg = grid.find(at, stop, Options().mover(slot));
                for (Point point : leg)
                    CHECK(point.y < 17);
                at = leg.back();
            }
            CHECK(at.x < 35 && at.x > 28 && std::abs(at.y - 10) < 5);
            for (size_t j = 0; j < i; ++j) {
                const Point other = orders[j].back();
                CHECK(std::max(std::abs(at.x - other.x), std::abs(at.y - other.y)) >= size);
            }
        }
    }
    CHECK(march(astar::Grid(2, 2), SOLDIER, 1, 9, {0, 0}, {7, 7}).size() == 4);
}

} // namespace

int main() {
    tanks();
    choosing();
    replanning();
    replanning_from_a_partial_path();
    slicing();
    saving();
    tower_defence();
    single_units();
    large_units();
    groups();
}
