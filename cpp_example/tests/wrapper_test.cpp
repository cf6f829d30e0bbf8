// astar.hpp on plain squares. Built as C++11, without exceptions or RTTI.
#include "astar.hpp"

#include "tests/check.h"

#include <array>

using namespace astar;

namespace {

using Points = std::vector<Point>;
using Bytes = std::vector<std::uint8_t>;

template <class T>
constexpr bool is_move_only() {
    return !std::is_copy_constructible<T>::value && !std::is_copy_assignable<T>::value &&
           std::is_nothrow_move_constructible<T>::value &&
           std::is_nothrow_move_assignable<T>::value;
}
static_assert(is_move_only<Grid>() && is_move_only<Path>() && is_move_only<Field>() &&
                  is_move_only<Search>(),
              "each handle has one owner");

bool passes(const Path &path, const Points &expected) {
    return Points(path.begin(), path.end()) == expected;
}

// . . # . .
// . . # . .
// . . . . .
Grid walled() {
    Grid grid(5, 3);
    CHECK(grid.fill_blocked({2, 0, 1, 2}) == Status::Ok);
    return grid;
}

void cells() {
    Grid grid(3, 2);
    CHECK(grid && grid.width() == 3 && grid.height() == 2);
    Bytes read;
    CHECK(grid.write_blocked(grid.bounds(), {9, 0, 0, 0, 1, 1}) == Status::Ok);
    CHECK(grid.set_blocked({2, 0}) == Status::Ok && grid.set_blocked({2, 1}, false) == Status::Ok);
    CHECK(grid.read_blocked(grid.bounds(), read) == Status::Ok);
    CHECK(read == Bytes({1, 0, 1, 0, 1, 0}));

    const std::array<std::uint8_t, 2> column = {{7, 8}};
    CHECK(grid.fill_terrain(grid.bounds(), 4) == Status::Ok);
    CHECK(grid.write_terrain({1, 0, 1, 2}, column) == Status::Ok);
    CHECK(grid.set_terrain({2, 0}, 5) == Status::Ok);
    CHECK(grid.read_terrain({1, 0, 2, 2}, read) == Status::Ok && read == Bytes({7, 5, 8, 4}));

    Grid copy = grid.clone();
    CHECK(copy.hash() == grid.hash());
    CHECK(copy.fill_blocked(copy.bounds(), false) == Status::Ok && copy.hash() != grid.hash());
}

void errors() {
    CHECK(!Grid(0, 5) && contains(last_error(), "width"));
    CHECK(Grid().find({0, 0}, {1, 1}).status() == Status::ErrorNull);
    CHECK(!Search(Grid()) && Search().begin({0, 0}, {1, 1}) == Status::ErrorNull);
    CHECK(!Field() && Field().update() == Status::ErrorNull);
    CHECK(Field().at({0, 0}).cost == unreachable);

    Grid grid = walled();
    Path path = grid.find({0, 0}, {1, 0});
    CHECK(grid.find_into({0, 0}, {5, 0}, path) == Status::ErrorBounds && !path && path.empty());
    CHECK(is_error(path.status()) && !is_error(Status::NoPath));
    CHECK(std::string(status_name(path.status())) == astar_status_name(ASTAR_ERROR_BOUNDS));
    CHECK(grid.write_terrain(grid.bounds(), {1, 2}) == Status::ErrorArgument);
    Bytes read;
    CHECK(grid.read_blocked({0, 0, INT32_MAX, INT32_MAX}, read) == Status::ErrorBounds);
    CHECK(grid.read_terrain({0, 0, -1, 2}, read) == Status::ErrorArgument && read.empty());
    CHECK(grid.field_to({0, 0}, Options().closest()).status() == Status::ErrorArgument);
    CHECK(version() >> 16 == ASTAR_VERSION_MAJOR);
}

void paths() {
    const Grid grid = walled();
    Path path = grid.find({1, 0}, {3, 0});
    CHECK(path && path.cost() == 6000 && path.size() == 7 && path[3] == Point({2, 2}));
    CHECK(passes(path, {{1, 0}, {1, 1}, {1, 2}, {2, 2}, {3, 2}, {3, 1}, {3, 0}}));
    CHECK(path.front() == Point({1, 0}) && path.back() != path.front());

    const Path moved = std::move(path);
    CHECK(moved && moved.size() == 7 && !path && path.empty());
    CHECK(grid.find_into({0, 0}, {0, 0}, path) == Status::Ok && passes(path, {{0, 0}}));
    CHECK(grid.find_into({0, 0}, {2, 0}, path) == Status::NoPath && passes(path, {}));

    int sum = 0;
    for (Point point : grid.find({0, 2}, {4, 2}))
        sum += point.x;
    CHECK(sum == 10);
}

void goals() {
    const Grid grid = walled();
    const Rect array[] = {{4, 0, 1, 1}, {0, 2, 2, 1}};
    CHECK(grid.find({0, 0}, Point{1, 0}).cost() == 1000);
    CHECK(grid.find({0, 0}, array[1]).cost() == 2000);
    CHECK(grid.find({4, 2}, {0, 2, 2, 1}).cost() == 3000);
    CHECK(grid.find({0, 0}, array).goal() == 1);
    CHECK(grid.find({0, 0}, std::vector<Rect>(array, array + 2)).goal() == 1);
    CHECK(grid.find({0, 0}, {{4, 0, 1, 1}, {0, 2, 2, 1}}).goal() == 1);
    CHECK(grid.find({0, 0}, std::vector<Rect>()).status() == Status::ErrorArgument);
}

void movers() {
    Grid grid = walled();
    const auto cost = [&](const Mover &mover) -> std::uint64_t {
        CHECK(grid.set_mover(3, mover) == Status::Ok && grid.prepare(3) == Status::Ok);
        const Path path = grid.find({0, 0}, {3, 0}, Options().mover(3));
        return path ? path.cost() : unreachable;
    };
    CHECK(cost(Mover().costs(10, 14)) == 64);
    CHECK(cost(Mover().moves(Moves::Four)) == 7000);
    CHECK(cost(Mover().moves(Moves::EightOneCorner)) == 5242);
    CHECK(cost(Mover().size(2)) == unreachable);
    CHECK(grid.set_terrain({2, 2}, 5) == Status::Ok);
    CHECK(cost(Mover().weight(1, 2)) == 2 * 5414 + 5000);
    CHECK(cost(Mover().weight(5, 0)) == unreachable);
    CHECK(grid.write_blocked({2, 1, 2, 2}, {1, 0, 0, 1}) == Status::Ok);
    CHECK(cost(Mover().moves(Moves::EightOneCorner)) == unreachable);
    CHECK(cost(Mover().moves(Moves::EightAny).weight(5, 1)) == 5242);
}

void options() {
    const Grid grid = walled(), open(9, 9);
    CHECK(passes(grid.find({1, 0}, {3, 0}, Options().shape(Shape::Corners)),
                 {{1, 0}, {1, 2}, {3, 2}, {3, 0}}));
    CHECK(passes(open.find({0, 0}, {8, 3}, Options().shape(Shape::Smooth)), {{0, 0}, {8, 3}}));

    const Path partial = grid.find({0, 0}, {2, 0}, Options().closest());
    CHECK(!partial && partial.status() == Status::Partial && passes(partial, {{0, 0}, {1, 0}}));
    CHECK(grid.find({0, 0}, {2, 0}, Options().closest().closest(false)).empty());
    CHECK(grid.find({1, 0}, {3, 0}, Options().max_cost(6000)));
    CHECK(!grid.find({1, 0}, {3, 0}, Options().max_cost(5999).closest(false)));

    CHECK(open.find({0, 0}, {8, 8}, Options().range(1, 6)).cost() == 2 * 1414);
    CHECK(open.find({0, 0}, {8, 8}, Options().range(1, 6, Metric::Euclidean)).cost() == 4 * 1414);
    CHECK(open.find({0, 0}, {8, 8}, Options().range(1, 6, Metric::Manhattan)).cost() == 5 * 1414);
    CHECK(open.find({4, 4}, {4, 4}, Options().range(3, 4)).cost() == 3000);

    const std::vector<Rect> gap = {{2, 2, 1, 1}};
    const Rect array[] = {{2, 2, 1, 1}};
    CHECK(grid.find({1, 0}, {3, 0}, Options().avoid(gap)).status() == Status::NoPath);
    CHECK(grid.find({1, 0}, {3, 0}, Options().avoid(array)).status() == Status::NoPath);
}

void batches() {
    const Grid grid = walled();
    const std::vector<Trip> trips = {{{1, 0}, {3, 0}}, {{0, 0}, {2, 0}}, {{0, 0}, {9, 9}}};
    std::vector<Path> found(7);
    CHECK(grid.find_many(trips, found, Options(), 2) == Status::Ok && found.size() == 3);
    CHECK(found[0] && found[0].cost() == 6000 && found[1].status() == Status::NoPath);
    CHECK(found[2].status() == Status::ErrorBounds);
    CHECK(grid.find_many(trips, found, Options().mover(9)) == Status::ErrorArgument);
    CHECK(found[0].status() == Status::ErrorArgument && found[0].empty());
    CHECK(grid.find_many({}, found) == Status::Ok && found.empty());
}

void sliced_search() {
    // Long and uneven enough that no shortcut ends the search in one step.
    Grid grid(90, 40);
    CHECK(grid.fill_blocked({2, 0, 1, 39}) == Status::Ok);
    CHECK(grid.fill_terrain({0, 20, 60, 5}, 3) == Status::Ok);
    Search search(grid);
    Path path;
    CHECK(search && search.begin({0, 0}, {4, 0}) == Status::Ok);
    CHECK(grid.set_blocked({0, 2}) == Status::Ok && search.step(1, path) == Status::Stale);

    const Path whole = grid.find({0, 0}, {4, 0});
    CHECK(search.begin({0, 0}, {4, 0}) == Status::Ok);
    grid = Grid();
    int steps = 1;
    while (search.step(1, path) == Status::InProgress)
        ++steps;
    CHECK(steps > 1 && path && passes(path, Points(whole.begin(), whole.end())));
}

void fields() {
    Grid grid = walled();
    Field field = grid.field_to({3, 0});
    CHECK(field && field.status() == Status::Ok);
    CHECK(field.at({1, 0}).cost == 6000 && field.at({1, 0}).next == Point({1, 1}));
    std::vector<Sample> samples;
    CHECK(field.sample({{3, 1}, {9, 9}}, samples) == Status::Ok && samples.size() == 2);
    CHECK(samples[0].cost == 1000 && samples[1].cost == unreachable);

    CHECK(grid.set_blocked({2, 0}, false) == Status::Ok);
    Path path = field.path({1, 0});
    CHECK(path.status() == Status::Stale && path.size() == 7);
    CHECK(field.update() == Status::Ok && field.path_into({1, 0}, path) == Status::Ok);
    CHECK(passes(path, {{1, 0}, {2, 0}, {3, 0}}));

    const Field range = walled().field_from({1, 0}, Options().max_cost(1000));
    Points reached;
    CHECK(range.cells(reached) == Status::Ok && reached == Points({{0, 0}, {1, 0}, {1, 1}}));
    CHECK(Field().cells(reached) == Status::ErrorNull && reached.empty());
}

void questions() {
    Grid grid = walled();
    CHECK(grid.check_route({0, 0}, {4, 0}) == Status::Ok);
    CHECK(grid.check_line({0, 0}, {4, 0}) == Status::NoPath);
    CHECK(grid.check_line({0, 2}, {4, 2}) == Status::Ok);
    Point nearest = {-1, -1};
    CHECK(grid.nearest_walkable({2, 1}, nearest) == Status::Ok && nearest == Point({1, 1}));

    std::size_t index = 0;
    const Points starts = {{4, 2}, {0, 0}};
    CHECK(grid.check_placement({0, 2, 1, 1}, starts, {4, 0}) == Status::Ok);
    CHECK(grid.check_placement({2, 2, 1, 1}, starts, {4, 0}, {}, &index) == Status::NoPath);
    CHECK(index == 1);
    Bytes mask;
    CHECK(grid.placement_mask(2, 1, {{0, 0}}, {4, 0}, mask) == Status::Ok);
    CHECK(mask == Bytes({0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0}));

    const Path path = grid.find({1, 0}, {3, 0});
    CHECK(grid.set_blocked({2, 2}) == Status::Ok);
    CHECK(grid.check_route({0, 0}, {4, 0}) == Status::NoPath);
    CHECK(grid.check_path(path, 0, {}, &index) == Status::NoPath && index == 2);
    CHECK(grid.check_path(path, 4) == Status::Ok);
}

} // namespace

int main() {
    cells();
    errors();
    paths();
    goals();
    movers();
    options();
    batches();
    sliced_search();
    fields();
    questions();
}
