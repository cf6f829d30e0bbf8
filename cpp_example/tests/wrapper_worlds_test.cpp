// astar.hpp on hexes, sides, links, zones and sight. Built as C++11, without exceptions or RTTI.
#include "astar.hpp"

#include "tests/check.h"

using namespace astar;

namespace {

constexpr Status Ok = Status::Ok;

void hexes() {
    for (HexLayout layout :
         {HexLayout::OddRows, HexLayout::EvenRows, HexLayout::OddColumns, HexLayout::EvenColumns}) {
        Grid grid(7, 7, layout);
        const Point middle = {3, 3};
        const Field field = grid.field_from(middle);
        for (int i = 0; i < 49; ++i) {
            const Point cell = {i % 7, i / 7};
            CHECK(field.at(cell).cost == 1000 * std::uint64_t(hex_distance(layout, middle, cell)));
        }
        // The wrapper numbers the sides as the library does.
        for (unsigned side = 0; side < 6; ++side) {
            CHECK(grid.set_sides(middle, thin_wall(side)) == Ok);
            CHECK(grid.find(middle, grid.neighbour(middle, side)).cost() == 2000);
        }
        CHECK(grid.set_mover(1, Mover().size(2)) == Status::ErrorArgument);
    }
    CHECK(!Grid(3, 3, HexLayout(9)) && contains(last_error(), "layout"));
}

void sides() {
    Grid grid(2, 1);
    const auto ways = [&](std::uint16_t left, std::uint16_t right) -> int {
        CHECK(grid.write_sides(grid.bounds(), {left, right}) == Ok);
        return (grid.find({0, 0}, {1, 0}) ? 1 : 0) + (grid.find({1, 0}, {0, 0}) ? 2 : 0);
    };
    CHECK(ways(no_exit(PlusX), 0) == 2 && ways(no_entry(PlusX), 0) == 1);
    CHECK(ways(0, thin_wall(MinusX)) == 0 && ways(thin_wall(PlusY) | thin_wall(MinusY), 0) == 3);

    std::vector<std::uint16_t> read;
    CHECK(grid.fill_sides(grid.bounds(), no_entry(MinusY)) == Ok);
    for (unsigned side : {4u, 8u, 40u})
        CHECK(grid.set_sides({0, 0}, no_exit(side)) == Status::ErrorArgument);
    CHECK(grid.read_sides(grid.bounds(), read) == Ok);
    CHECK(read == std::vector<std::uint16_t>({2048, 2048}));
}

void links() {
    Grid grid(9, 1);
    const Link ferry = Link({1, 0}, {7, 0}, 5).movers(1u << 3);
    CHECK(grid.set_mover(3, Mover()) == Ok && grid.set_link(40, ferry) == Ok);
    CHECK(grid.set_link(41, ferry.reversed()) == Ok);
    const Options sailor = Options().mover(3);
    const Path path = grid.find({0, 0}, {8, 0}, sailor);
    CHECK(path.cost() == 2005 && path.link(1) == no_link && path.link(2) == 40);
    CHECK(grid.find({8, 0}, {0, 0}, sailor).link(2) == 41);
    CHECK(grid.find({0, 0}, {8, 0}).cost() == 8000 && grid.find({8, 0}, {0, 0}).cost() == 8000);

    Path loaded;
    CHECK(loaded.restore(path.save()) == Ok && loaded && loaded.cost() == 2005);
    CHECK(loaded.link(2) == 40 && grid.check_path(loaded, 0, sailor) == Ok);
    CHECK(grid.remove_link(40) == Ok && grid.check_path(loaded, 0, sailor) == Status::NoPath);
    CHECK(grid.set_link(0, Link({0, 0}, {1, 0}, 0)) == Status::ErrorArgument);
    CHECK(loaded.restore({{{{0, 0}, no_link}, {{1, 0}, 70000}}, 0, 0, false}) ==
          Status::ErrorArgument);
    CHECK(!loaded && loaded.empty());
}

void restored_paths() {
    Grid grid(10, 1);
    const Rect goals[] = {{9, 0, 1, 1}, {3, 0, 1, 1}};
    Path loaded;
    CHECK(loaded.restore(grid.find({0, 0}, goals).save()) == Ok && loaded && loaded.goal() == 1);
    CHECK(grid.set_blocked({2, 0}) == Ok);
    CHECK(loaded.restore(grid.find({0, 0}, goals, Options().closest()).save()) == Ok);
    CHECK(loaded.status() == Status::Partial && loaded.goal() == 1 && loaded.size() == 2);
    CHECK(loaded.restore(Path().save()) == Ok && loaded.status() == Status::NoPath);
    CHECK(!grid.contains(loaded.front()) && !grid.contains(loaded.back()));
}

void reading_back() {
    Grid grid(9, 2);
    Mover mover;
    CHECK(grid.read_mover(4, mover) == Status::NoPath && grid.read_mover(0, mover) == Ok);
    CHECK(mover.size() == 1 && mover.straight_cost() == 1000 && mover.weight(7) == 7);
    const std::uint64_t revision = grid.revision();
    CHECK(grid.set_mover(0, mover) == Ok && grid.revision() == revision);
    mover.size(2).costs(10, 15).moves(Moves::EightAny).weight(7, 0).opaque(3);
    CHECK(grid.set_mover(4, mover) == Ok && grid.revision() > revision);
    Mover read;
    CHECK(grid.read_mover(4, read) == Ok && read.size() == 2 && read.diagonal_cost() == 15);
    CHECK(read.moves() == Moves::EightAny && read.weight(7) == 0 && read.is_opaque(3));
    CHECK(!read.is_opaque(7) && grid.read_mover(32, read) == Status::ErrorArgument);

    Link link;
    std::vector<std::uint32_t> ids;
    CHECK(grid.set_link(70, Link({1, 0}, {7, 1}, 5).movers(16)) == Ok);
    CHECK(grid.read_link(3, link) == Status::NoPath && grid.read_link(70, link) == Ok);
    CHECK(link.from() == Point({1, 0}) && link.to() == Point({7, 1}) && link.cost() == 5);
    CHECK(link.movers() == 16 && grid.set_link(3, link.reversed()) == Ok);
    CHECK(grid.link_ids(ids) == Ok && ids == std::vector<std::uint32_t>({3, 70}));
    CHECK(grid.remove_link(3) == Ok && grid.link_ids(ids) == Ok && ids.size() == 1);
}

void options_follow_a_vector_that_grows() {
    const Grid grid(3, 1);
    std::vector<Rect> enemies;
    std::vector<Zone> zones;
    std::vector<std::uint64_t> costs;
    const Options options = Options().avoid(enemies).zones(zones).goal_costs(costs);
    zones.push_back(cost_zone({1, 0, 1, 1}, 7));
    costs.push_back(20);
    CHECK(grid.find({0, 0}, {2, 0}, options).cost() == 2027);
    enemies.push_back({1, 0, 1, 1});
    CHECK(!grid.find({0, 0}, {2, 0}, options) && options.get()->avoid == enemies.data());
    CHECK(grid.find({0, 0}, {2, 0}, Options(options).avoid(nullptr, 0)));
}

void assigned_paths() {
    Grid grid(5, 1);
    Path path;
    std::uint64_t cost = 0;
    CHECK(path.assign({{0, 0}, {2, 0}, {4, 0}}, 7) == Ok && path && path.cost() == 7);
    CHECK(grid.set_terrain({3, 0}, 4) == Ok);
    CHECK(grid.measure_path(path, 1, cost) == Ok && cost == 5000);
    CHECK(path.assign({path.data() + 1, 2}, 0) == Ok && path.front() == Point({2, 0}));
    CHECK(grid.set_blocked({3, 0}) == Ok);
    CHECK(grid.measure_path(path, 0, cost) == Status::NoPath && cost == unreachable);
    CHECK(path.assign({}, 0) == Ok && path.status() == Status::NoPath);
}

void zones_and_goal_costs() {
    const Grid grid(5, 1);
    const Rect middle = {2, 0, 1, 1};
    const Zone ally[] = {pass_only_zone(middle)}, enemy[] = {halt_zone(middle)};
    const std::vector<Zone> crowd = {cost_zone(middle, 7)};
    CHECK(grid.find({0, 0}, {4, 0}, Options().zones(ally)));
    CHECK(!grid.find({0, 0}, middle, Options().zones(ally)));
    CHECK(!grid.find({0, 0}, {4, 0}, Options().zones(enemy)));
    CHECK(grid.find({0, 0}, middle, Options().zones(enemy)));
    CHECK(grid.find({0, 0}, {4, 0}, Options().zones(crowd)).cost() == 4007);

    const std::vector<std::uint64_t> costs = {5000, 9};
    const Path path = grid.find({0, 0}, {middle, {4, 0, 1, 1}}, Options().goal_costs(costs));
    CHECK(path.goal() == 1 && path.cost() == 4009);
    CHECK(grid.find({0, 0}, middle, Options().goal_costs(costs)).status() == Status::ErrorArgument);
}

void sight() {
    Grid grid(5, 3);
    CHECK(grid.fill_terrain({2, 0, 1, 2}, 9) == Ok && grid.set_mover(1, Mover().opaque(9)) == Ok);
    CHECK(grid.set_mover(2, Mover().opaque(9).opaque(9, false)) == Ok);
    CHECK(grid.check_sight({0, 0}, {4, 0}, Options().mover(1)) == Status::NoPath);
    CHECK(grid.check_sight({0, 0}, {4, 0}, Options().mover(2)) == Ok);

    CHECK(grid.fill_blocked({2, 0, 1, 2}) == Ok);
    Options archer = Options().range(1, 2).in_sight();
    CHECK(grid.find({0, 0}, {3, 0}, archer).back() == Point({3, 2}));
    CHECK(grid.find({0, 0}, {3, 0}, archer.in_sight(false)).back() == Point({1, 0}));
}

void reach_views_and_costs() {
    Grid farm(6, 5);
    CHECK(farm.fill_sides({2, 0, 1, 4}, no_exit(PlusX)) == Ok);
    CHECK(farm.fill_sides({3, 0, 1, 4}, no_exit(MinusX)) == Ok);
    Options sword = Options().range(0, 1).in_reach();
    CHECK(farm.find({0, 0}, {3, 0}, sword).back() == Point({3, 1}));

    std::vector<std::uint64_t> costs;
    CHECK(farm.find_costs({0, 0}, {{3, 0, 1, 1}, {0, 2, 1, 1}}, costs, sword) == Ok);
    CHECK(costs == std::vector<std::uint64_t>({8828, 1000}));
    CHECK(farm.find_costs({9, 0}, {3, 0}, costs) == Status::ErrorBounds);
    CHECK(costs.size() == 1 && costs[0] == unreachable);
    CHECK(farm.find({0, 0}, {3, 0}, sword.in_reach(false)).back() == Point({2, 0}));

    std::vector<Point> cells;
    CHECK(farm.fill_blocked({1, 0, 1, 5}) == Ok);
    CHECK(farm.visible_cells({0, 0}, cells, Options().range(0, 9)) == Ok && cells.size() == 10);
    CHECK(farm.visible_cells({0, 0}, cells, Options().range(0, 1, Metric::Manhattan)) == Ok);
    CHECK(cells == std::vector<Point>({{0, 0}, {1, 0}, {0, 1}}));
    CHECK(farm.visible_cells({0, 0}, cells, Options()) == Status::ErrorArgument && cells.empty());
}

void looks() {
    Grid open(61, 30);
    for (Point point : open.find({0, 0}, {60, 20}, Options().style(Style::Direct)))
        CHECK(std::abs(point.x - 3 * point.y) <= 3);
    CHECK(open.set_blocked({30, 10}) == Ok);
    const Path taut = open.find({0, 0}, {59, 20}, Options().shape(Shape::Taut));
    CHECK(taut.size() == 3 && std::abs(taut[1].x - 30) <= 1 && std::abs(taut[1].y - 10) <= 1);

    Grid room(8, 6);
    CHECK(room.set_mover(0, Mover().moves(Moves::Four)) == Ok);
    CHECK(room.set_blocked({7, 3}) == Ok && room.set_blocked({4, 5}) == Ok);
    Options options = Options().shape(Shape::Corners).style(Style::Direct);
    CHECK(room.find({7, 5}, {0, 0}, options.style(Style::FewestTurns)).size() == 4);
    CHECK(options.closest().style(Style::Any).get()->flags == ASTAR_CLOSEST);
}

void copies() {
    Grid grid(4, 4), copy = grid.clone();
    CHECK(grid.set_blocked({1, 1}) == Ok && copy.sync_from(grid) == Ok);
    CHECK(copy.hash() == grid.hash() && !copy.find({0, 0}, {1, 1}));
    CHECK(copy.sync_from(Grid(4, 4, HexLayout::OddRows)) == Status::ErrorArgument);
    CHECK(copy.set_cache_limit(0) == Ok && copy.find({0, 0}, {3, 0}).cost() == 3000);
    CHECK(Grid::borrow(copy.get()).set_blocked({3, 0}) == Ok && !copy.find({0, 0}, {3, 0}));
    Grid reused = Grid::borrow(copy.get());
    reused = Grid(2, 2); // and this one it frees
    CHECK(copy.width() == 4 && !Grid::borrow(nullptr));
    CHECK(Grid().set_cache_limit(0) == Status::ErrorNull);
}

} // namespace

int main() {
    hexes();
    sides();
    links();
    restored_paths();
    reading_back();
    options_follow_a_vector_that_grows();
    assigned_paths();
    zones_and_goal_costs();
    sight();
    reach_views_and_costs();
    looks();
    copies();
}
