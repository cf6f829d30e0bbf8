// astar::Crowd. Built as C++11, without exceptions or RTTI.
#include "astar.hpp"

#include "tests/check.h"

#include <fstream>

using namespace astar;

namespace {

using Ids = std::vector<UnitId>;

constexpr Status Ok = Status::Ok;

static_assert(!std::is_copy_constructible<Crowd>::value &&
                  std::is_nothrow_move_constructible<Crowd>::value,
              "a crowd has one owner");

bool is_at(Spot spot, double x, double y) {
    return std::fabs(spot.x - x) < 0.01 && std::fabs(spot.y - y) < 0.01;
}

void run(Crowd &crowd, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        CHECK(crowd.step() == Ok);
}

// That of tests/platforms/crowd_game.c, with cells of 16 pixels.
void the_game_of_every_language() {
    Grid grid(24, 16);
    CHECK(grid.fill_blocked({12, 0, 1, 7}) == Ok && grid.fill_blocked({12, 9, 1, 7}) == Ok);
    Crowd crowd(grid, CrowdKind::Free, 16, 32);
    Ids army;
    for (int n = 0; n < 12; ++n)
        army.push_back(crowd.add(Unit(4 * 16), {2 + n % 3, 5 + n / 3}));
    const UnitId stranger = crowd.add(Unit(4 * 16).team(1), {20, 2});
    CHECK(crowd.gather(army, {20, 8}) == Ok && crowd.send(stranger, {2, 14}) == Ok);
    run(crowd, 60);
    CHECK(grid.fill_blocked({16, 7, 2, 2}) == Ok);
    for (int frame = 0; frame < 80; ++frame)
        CHECK(crowd.advance(3.0 / 32) == Ok);

    std::uint64_t expected = 0;
    CHECK(std::ifstream("../../../tests/platforms/crowd_game.hash") >> std::hex >> expected);
    CHECK(crowd.hash() == expected);
}

void frames_and_ticks() {
    Crowd crowd(Grid(40, 1), CrowdKind::Free, 10, 20);
    const UnitId unit = crowd.add(Unit(50), {0, 0});
    CHECK(is_at(crowd.spot(unit), 5, 5) && crowd.send(unit, {39, 0}) == Ok);
    CHECK(crowd.advance(0.125) == Ok); // drawn a tick behind
    CHECK(is_at(crowd.spot(unit), 5 + 50 * 0.075, 5) && is_at(crowd.velocity(unit), 50, 0));
    CHECK(crowd.advance(0.01) == Ok && is_at(crowd.spot(unit), 5 + 50 * 0.085, 5));
    for (double wild : {-1.0, std::nan("")})
        CHECK(crowd.advance(wild) == Ok && is_at(crowd.spot(unit), 5 + 50 * 0.085, 5));
    CHECK(crowd.advance(1e300) == Ok && is_at(crowd.spot(unit), 5 + 50 * 0.335, 5));
    CHECK(crowd.step() == Ok && is_at(crowd.spot(unit), 25, 5));
    CHECK(crowd.position(unit) == Point({2, 0}) && crowd.path(unit).back() == Point({39, 0}));
    CHECK(crowd.cell_at({25, -0.1}) == Point({2, -1}));
}

void no_change_is_lost_in_a_frame() {
    Crowd crowd(Grid(9, 3), CrowdKind::Cells);
    const UnitId far = crowd.add(Unit(30), {0, 0}), near = crowd.add(Unit(30), {3, 2});
    CHECK(crowd.send({far, near}, {{4, 0, 1, 1}, {4, 2, 1, 1}}) == Ok && crowd.advance(0.25) == Ok);
    const std::vector<Change> changes = crowd.changes();
    CHECK(changes.size() == 2 && changes[0].unit == near && changes[0].detail == 1);
    CHECK(changes[1].unit == far && changes[1].state == State::Arrived && changes[1].detail == 0);
    CHECK(crowd.advance(0) == Ok && crowd.changes().empty());
}

void orders() {
    Grid grid(12, 5);
    Crowd crowd(grid);
    const UnitId hunter = crowd.add(Unit(6), {0, 2}), prey = crowd.add(Unit(3), {6, 2});
    CHECK(crowd.chase(hunter, prey, Options().range(0, 2)) == Ok);
    run(crowd, 60);
    CHECK(crowd.state(hunter) == State::Arrived && crowd.position(hunter).x == 4);
    CHECK(crowd.stop(hunter) == Ok && crowd.state(hunter) == State::Idle);
    CHECK(crowd.steer(prey, {1.5, std::nan("")}) == Ok);
    run(crowd, 60);
    CHECK(is_at(crowd.spot(prey), 9.5, 2.5) && crowd.stop({hunter, prey}) == Ok);
    CHECK(crowd.set_spot(prey, crowd.centre(grid, {11, 4})) == Ok);
    Ids found;
    CHECK(crowd.within({10, 3, 2, 2}, found) == Ok && found == Ids({prey}));
    CHECK(crowd.within(grid.bounds(), found) == Ok && found.size() == 2);
}

// Where a walker is after two seconds in a lane, with another unit standing in its way.
double progress(const Unit &walker, const Unit &in_the_way, CrowdKind kind = CrowdKind::Cells) {
    Grid lane(9, 1);
    CHECK(lane.set_mover(1, Mover().weight(1, 3)) == Ok);
    Crowd crowd(lane, kind);
    CHECK(crowd.add(Unit(0), {0, 0}) == 0 && crowd.change(0, walker) == Ok);
    CHECK(crowd.add(in_the_way, {3, 0}) == 1 && crowd.send(0, {8, 0}) == Ok);
    run(crowd, 60);
    return crowd.spot(0).x - 0.5;
}

void traits() {
    const Unit ghost = Unit(3).ghost();
    CHECK(progress(Unit(3), ghost) > 5.5 &&
          progress(Unit(3), Unit(ghost).ghost(false).holds()) < 3);
    CHECK(progress(Unit(3), Unit(3).team(1)) < 3);
    CHECK(std::fabs(progress(Unit(3).mover(1).slowed(), ghost) - 2) < 0.1);
    CHECK(progress(Unit(30).swaps(), Unit(30).swaps()) == 8 && progress(Unit(30), Unit(30)) < 8);
    Crowd crowd(Grid(4, 4), CrowdKind::Free, 32);
    CHECK(crowd.add(Unit(1).radius(16), {0, 0}) == 0);
    CHECK(crowd.add(Unit(1).radius(17), {2, 2}) == no_unit && contains(last_error(), "radius"));
}

void ids_and_saves() {
    Grid grid(9, 9);
    Crowd crowd(grid), loaded(grid);
    for (int n = 0; n < 5; ++n)
        CHECK(crowd.add(Unit(4), {n, 0}) == UnitId(n) && loaded.add(Unit(1), {n, 1}) == UnitId(n));
    CHECK(crowd.remove(1) == Ok && crowd.remove(3) == Ok && crowd.state(1) == State::Absent);
    CHECK(crowd.gather({0, 2, 4}, {7, 7}) == Ok);
    run(crowd, 9);
    std::vector<std::uint8_t> bytes;
    CHECK(crowd.save(bytes) == Ok && loaded.load(bytes) == Ok);
    for (UnitId id : {1u, 3u, 5u})
        CHECK(crowd.add(Unit(4), {0, int(id)}) == id && loaded.add(Unit(4), {0, int(id)}) == id);
    run(crowd, 20);
    run(loaded, 20);
    bytes.pop_back();
    CHECK(loaded.load(bytes) == Status::ErrorArgument && loaded.hash() == crowd.hash());
}

void errors() {
    CHECK(!Crowd() && Crowd().advance(0) == Status::ErrorNull && !Crowd(Grid()));
    CHECK(Crowd().add(Unit(1), {0, 0}) == no_unit && Crowd().state(0) == State::Absent);
    CHECK(!Crowd(Grid(3, 3, HexLayout::OddRows)) && contains(last_error(), "hex"));
    Crowd crowd(Grid(3, 3));
    for (double speed : {-1.0, 61.0, 1e300, std::nan("")})
        CHECK(crowd.add(Unit(speed), {0, 0}) == no_unit && contains(last_error(), "speed"));
    CHECK(Crowd(Grid(3, 3), CrowdKind::Free, 1, 0).add(Unit(1), {0, 0}) == no_unit);
    CHECK(crowd.add(Unit(1), {3, 0}) == no_unit && crowd.add(Unit(1), {2, 0}) == 0);
    CHECK(crowd.stop(no_unit) == Status::ErrorArgument && crowd.remove(1) == Status::ErrorArgument);
    CHECK(crowd.set_spot(0, {std::nan(""), 1}) == Status::ErrorBounds);
    CHECK(crowd.path(7).status() == Status::ErrorArgument && crowd.gather({}, {0, 0}) == Ok);
}

} // namespace

int main() {
    frames_and_ticks();
    no_change_is_lost_in_a_frame();
    orders();
    traits();
    ids_and_saves();
    errors();
    the_game_of_every_language();
}
