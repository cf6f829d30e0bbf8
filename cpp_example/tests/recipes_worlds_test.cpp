// Runs the code of docs/recipes-worlds.md.
#include "recipes-worlds.inc"

#include "tests/check.h"

namespace {

using astar::Point;

constexpr Status Ok = Status::Ok;
constexpr uint32_t LARGE = 1;

Options large(astar::Grid &grid) {
    CHECK(grid.set_mover(LARGE, astar::Mover().size(2)) == Ok);
    return Options().mover(LARGE);
}

void floors() {
    astar::Grid house = build_house(3, {4, 4});
    const Point cellar = on_floor(0, {8, 4}), attic = on_floor(2, {0, 4});
    const astar::Path path = house.find(cellar, attic, Options().shape(astar::Shape::Taut));
    CHECK(path.cost() == 14000 && path.size() == 5);
    for (size_t i = 1; i < path.size(); ++i)
        CHECK((path.link(i) != astar::no_link) == (floor_of(path[i]) != floor_of(path[i - 1])));
    CHECK(house.find(attic, cellar, large(house)).cost() == 14000);

    const Point upstairs = on_floor(1, {0, 4});
    CHECK(floor_of(house.find(cellar, upstairs, Options().range(1, 3)).back()) == 0);
    CHECK(floor_of(house.find(cellar, upstairs, Options().range(1, 3).in_sight()).back()) == 1);
    CHECK(house.set_blocked(on_floor(1, {4, 4})) == Ok && !house.find(cellar, attic));
    CHECK(build_house(1, {4, 4}) && !build_house(2, {4, 99}));
}

void climbing() {
    astar::Grid house = build_house(2, {4, 4});
    large(house);
    astar::Crowd crowd(house, astar::CrowdKind::Free, 32);
    const astar::UnitId cart = crowd.add(astar::Unit(200).mover(LARGE).waits_at_links(), {0, 0});
    CHECK(crowd.send(cart, on_floor(1, {0, 0})) == Ok && !end_climb(house, crowd, cart, LARGE));
    for (int floor = 0; floor < 2; ++floor) {
        for (int tick = 0; tick < 99; ++tick)
            CHECK(crowd.step() == Ok && floor_of(crowd.position(cart)) == floor);
        CHECK(end_climb(house, crowd, cart, LARGE) == (floor == 0));
        CHECK(crowd.position(cart) == on_floor(1, floor == 0 ? Point{4, 4} : Point{0, 0}));
    }
}

void ledges_and_doors() {
    astar::Grid grid(4, 2);
    CHECK(add_ledge(grid, {1, 0}, astar::PlusX) && add_ledge(grid, {1, 1}, astar::PlusX));
    for (bool shut : {true, false}) { // on a cell that has a ledge too
        CHECK(shut ? set_door(grid, {1, 0}, astar::PlusY, true)
                   : set_door(grid, {1, 1}, astar::MinusY, false));
        CHECK(grid.find({1, 0}, {1, 1}).cost() == (shut ? 3000 : 1000));
        CHECK(grid.find({1, 1}, {1, 0}).cost() == (shut ? 3000 : 1000));
        CHECK((grid.check_sight({1, 1}, {1, 0}) == Ok) != shut);
        CHECK(grid.find({0, 0}, {3, 0}).cost() == 3000 && !grid.find({3, 0}, {0, 0}));
    }
    CHECK(!grid.find({0, 0}, {2, 0}, large(grid)) && grid.check_sight({3, 0}, {0, 0}) == Ok);
    CHECK(!add_ledge(grid, {4, 0}, astar::PlusX) && !set_door(grid, {0, 0}, 5, true));

    astar::Grid hexes(1, 2, astar::HexLayout::OddRows);
    CHECK(add_ledge(hexes, {0, 1}, 4) && hexes.find({0, 1}, {0, 0}) && !hexes.find({0, 0}, {0, 1}));
}

void ferries() {
    astar::Grid grid(9, 2);
    const Options cart = large(grid);
    CHECK(grid.fill_terrain({3, 0, 3, 2}, 0) == Ok && add_ferry(grid, 10, {1, 0}, {6, 0}, LARGE));
    CHECK(grid.find({0, 0}, {7, 0}, cart).cost() == 10000 && !grid.find({0, 0}, {7, 0}));
    CHECK(grid.find({7, 0}, {0, 0}, cart).link(2) == 11);
    CHECK(grid.set_blocked({6, 1}) == Ok && !grid.find({0, 0}, {7, 0}, cart));
    CHECK(!add_ferry(grid, 12, {1, 0}, {9, 0}, LARGE));
}

// With four moves, the costs are those of three copies of the map in a row.
void wrapping() {
    constexpr int WIDTH = 9, HEIGHT = 5;
    astar::Grid ring(WIDTH, HEIGHT), strip(3 * WIDTH, HEIGHT);
    for (int i = 0; i < 3 * WIDTH * HEIGHT; ++i) {
        const Point cell = {i % (3 * WIDTH), i / (3 * WIDTH)}, wrapped = {cell.x % WIDTH, cell.y};
        const uint8_t terrain = uint8_t((wrapped.x * 5 + cell.y * cell.y * 3) % 7);
        CHECK(strip.set_terrain(cell, terrain) == Ok && ring.set_terrain(wrapped, terrain) == Ok);
    }
    const astar::Mover four = astar::Mover().moves(astar::Moves::Four).costs(10, 10).weight(3, 9);
    CHECK(ring.set_mover(0, four) == Ok && strip.set_mover(0, four) == Ok);
    CHECK(wrap_east_to_west(ring, 0, 100));
    for (int start_x : {1, WIDTH - 1}) {
        for (int i = 0; i < WIDTH * HEIGHT; ++i) {
            const int x = i % WIDTH, y = i / WIDTH;
            const astar::Path round = ring.find({start_x, 2}, {x, y});
            const astar::Path flat =
                strip.find({WIDTH + start_x, 2},
                           {{x, y, 1, 1}, {x + WIDTH, y, 1, 1}, {x + 2 * WIDTH, y, 1, 1}});
            CHECK(round.status() == flat.status() && round.cost() == flat.cost());
        }
    }
    astar::Grid thin(1, 3);
    CHECK(!wrap_east_to_west(thin, 0, 0) && !wrap_east_to_west(ring, 0, 65530));
    astar::Grid open(9, 2);
    CHECK(!wrap_east_to_west(open, LARGE, 0));
    const Options cart = large(open);
    CHECK(wrap_east_to_west(open, LARGE, 0) && open.find({0, 0}, {7, 0}, cart).cost() == 2000);
}

void clicking_on_hexes() {
    const auto hexes = astar::HexGeometry::tiled(astar::HexLayout::EvenColumns, 32, 28, 16);
    astar::Grid grid(4, 3, hexes.layout());
    astar::Crowd crowd(grid, astar::CrowdKind::Cells);
    const astar::UnitId unit = crowd.add(astar::Unit(30), {0, 0});
    CHECK(walk_to_click(crowd, hexes, unit, {16, 3}) == Status::ErrorBounds);
    // The click is within the bounding box of (2, 0) too.
    CHECK(walk_to_click(crowd, hexes, unit, {78, 16}) == Ok && crowd.advance(0.25) == Ok);
    const astar::Spot spot = where_to_draw(crowd, hexes, unit);
    CHECK(spot.x == 88 && spot.y == 14);
    CHECK(crowd.set_spot(unit, crowd.centre(grid, {2, 1})) == Ok);
    CHECK(where_to_draw(crowd, hexes, unit).y == hexes.centre({2, 1}).y);
}

void roads() {
    astar::Grid grid(9, 5);
    CHECK(grid.set_mover(0, astar::Mover().moves(astar::Moves::Four)) == Ok);
    CHECK(grid.set_blocked({8, 0}) == Ok && grid.set_blocked({0, 4}) == Ok);
    CHECK(bends_of_a_road(grid, {0, 0}, {8, 4}).size() == 4);
}

} // namespace

int main() {
    floors();
    climbing();
    ledges_and_doors();
    ferries();
    wrapping();
    clicking_on_hexes();
    roads();
}
