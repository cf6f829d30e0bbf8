// Runs the code of docs/recipes.md.
#include "recipes.inc"

#include "tests/check.h"

namespace {

using astar::Point;
using astar::Rect;
using astar::State;
using astar::UnitId;

constexpr Status Ok = Status::Ok;

// A wall at x = 5. The tank fits through its last two rows, and only the soldier through (5, 2).
astar::Grid walled() {
    astar::Grid grid(12, 8);
    CHECK(grid.fill_blocked({5, 0, 1, 6}) == Ok && grid.set_blocked({5, 2}, false) == Ok);
    CHECK(define_tank(grid) == Ok);
    return grid;
}

// Gives the ticks until the unit stops.
int walk(astar::Crowd &crowd, UnitId unit) {
    int ticks = 0;
    while (crowd.state(unit) == State::Walking)
        CHECK(crowd.step() == Ok && ++ticks < 2000);
    return ticks;
}

std::vector<astar::Spot> drawn;

void an_army() {
    Army army;
    army.click(30.5 * 32, 10.5 * 32);
    for (int frame = 0; frame < 60 * 25; ++frame) {
        drawn.clear();
        army.frame(1.0 / 60, [](astar::Spot spot) { drawn.push_back(spot); });
    }
    CHECK(drawn.size() == 20);
    for (size_t i = 0; i < drawn.size(); ++i) {
        CHECK(std::hypot(drawn[i].x - 30.5 * 32, drawn[i].y - 10.5 * 32) < 4 * 32);
        for (size_t k = 0; k < i; ++k)
            CHECK(std::hypot(drawn[i].x - drawn[k].x, drawn[i].y - drawn[k].y) > 0.7 * 32);
    }
}

void tanks() {
    astar::Grid grid = walled();
    astar::Crowd crowd(grid);
    const UnitId tank = add_tank(crowd, {0, 6});
    CHECK(order_move(grid, crowd, tank, {99, 99}) == Ok && std::abs(walk(crowd, tank) - 100) < 4);
    CHECK(crowd.position(tank) == Point({10, 6}) && grid.fill_terrain({0, 6, 12, 2}, ROAD) == Ok);
    CHECK(order_move(grid, crowd, tank, {-9, 7}) == Ok && std::abs(walk(crowd, tank) - 50) < 4);
    CHECK(grid.set_terrain({5, 7}, ENEMY_GATE) == Ok &&
          order_move(grid, crowd, tank, {9, 7}) == Ok);
    CHECK(walk(crowd, tank) > 0 && crowd.position(tank) == Point({3, 6}));
}

void attacking() {
    astar::Grid grid = walled();
    astar::Crowd crowd(grid);
    const UnitId archer = crowd.add(astar::Unit(9), {4, 5});
    CHECK(besiege(crowd, archer, {8, 4, 1, 1}) == Ok && walk(crowd, archer) > 0);
    CHECK(crowd.position(archer).y > 5 && grid.check_sight(crowd.position(archer), {8, 4}) == Ok);

    astar::Grid farm(6, 5);
    CHECK(farm.fill_sides({2, 0, 1, 4}, astar::no_exit(astar::PlusX)) == Ok);
    CHECK(farm.fill_sides({3, 0, 1, 4}, astar::no_exit(astar::MinusX)) == Ok);
    crowd = astar::Crowd(farm);
    const UnitId knight = crowd.add(astar::Unit(9), {0, 0}),
                 prey = crowd.add(astar::Unit(9), {3, 0});
    CHECK(hunt(crowd, knight, prey) == Ok && walk(crowd, knight) > 0);
    CHECK(crowd.state(knight) == State::Arrived && crowd.position(knight).x >= 3);

    CHECK(sneak(crowd, knight, {3, 4}, {3, 2, 2, 2}) == Ok);
    while (crowd.state(knight) == State::Walking) {
        const Point at = crowd.position(knight);
        CHECK(crowd.step() == Ok && !(at.x == 3 && (at.y == 2 || at.y == 3)));
    }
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
    items[1].worth = INT64_MAX;
    CHECK(best_item(grid, TANK, {0, 6}, items) == &items[1]);
    CHECK(grid.set_blocked({5, 7}) == Ok && best_item(grid, TANK, {0, 6}, items) == &items[0]);

    astar::Grid rooms(4, 1);
    CHECK(rooms.set_sides({1, 0}, astar::thin_wall(astar::PlusX)) == Ok);
    CHECK(!nearest_mine(rooms, SOLDIER, {0, 0}, {{2, 0, 1, 1}}));
    CHECK(!best_item(rooms, SOLDIER, {0, 0}, {{{2, 0}, 9000}}));
    CHECK(!best_item(rooms, TANK, {0, 0}, {{{1, 0}, 9000}})); // it has no such mover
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
    astar::Grid grid = walled();
    CHECK(grid.set_link(7, astar::Link({1, 1}, {9, 1}, 500)) == Ok);
    CHECK(grid.set_terrain({9, 3}, SWAMP) == Ok && grid.prepare(TANK) == Ok);
    CHECK(grid.set_sides({10, 4}, astar::thin_wall(astar::PlusY)) == Ok);
    astar::Crowd crowd(grid);
    const UnitId tank = add_tank(crowd, {0, 0});
    SavedGame saved;
    CHECK(crowd.send(tank, {10, 6}) == Ok && crowd.advance(0.2) == Ok);
    CHECK(save_game(grid, crowd, saved));

    astar::Grid loaded(12, 8), other_level(8, 12);
    astar::Crowd again(loaded);
    CHECK(loaded.set_link(3, astar::Link({0, 0}, {2, 2}, 1)) == Ok);
    const uint64_t before = loaded.hash();
    CHECK(!load_game(loaded, again, saved) && loaded.hash() == before); // a mover is missing
    CHECK(define_tank(loaded) == Ok && define_tank(other_level) == Ok);
    CHECK(!load_game(other_level, again, saved) && again.state(tank) == State::Absent);
    CHECK(load_game(loaded, again, saved) && loaded.hash() == grid.hash());
    CHECK(walk(again, tank) == walk(crowd, tank) && again.hash() == crowd.hash());
    saved.terrain.pop_back();
    CHECK(loaded.set_terrain({0, 0}, ROAD) == Ok && !load_game(loaded, again, saved));
    CHECK(again.hash() == crowd.hash());
}

// scenes/tower_defence.cpp plays a whole game of it.
void building() {
    TowerDefence game(6, 3, {{0, 1}}, {5, 1});
    CHECK(game.spawn({0, 1}, 1) == Ok && game.spawn({-1, 0}, 1) != Ok);
    for (int frame = 0; frame < 10; ++frame)
        CHECK(game.frame(0.25) == 0);
    // It glides from (2, 1) to (3, 1).
    const std::vector<uint8_t> legal = game.legal_sites(1);
    CHECK(std::vector<uint8_t>(&legal[6], &legal[12]) == std::vector<uint8_t>({0, 1, 0, 0, 1, 0}));
    CHECK(!game.build({2, 1, 1, 1}) && !game.build({3, 1, 1, 1}) && !game.build({6, 0, 1, 1}));
    CHECK(game.build({4, 0, 1, 2}) && !game.build({4, 0, 1, 1}) && !game.build({4, 2, 1, 1}));
    CHECK(game.legal_sites(1)[4] == 0 && game.legal_sites(2)[0] == 0);
    int arrived = 0;
    for (int frame = 0; frame < 40; ++frame)
        arrived += game.frame(0.25);
    CHECK(arrived == 1 && game.starts().size() == 1);
}

} // namespace

int main() {
    an_army();
    tanks();
    attacking();
    building();
    choosing();
    slicing();
    saving();
}
