// Units that walk by themselves. A part of astar.hpp.
#ifndef ASTAR_CROWD_HPP
#define ASTAR_CROWD_HPP

#include "grid.hpp"

#include <cmath>

namespace astar {

using UnitId = std::uint32_t;
// From Crowd::add, where it fails. Every call refuses it.
constexpr UnitId no_unit = UINT32_MAX;

enum class CrowdKind : std::uint32_t {
    Free = ASTAR_CROWD_FREE,   // discs that move at any angle, on squares
    Cells = ASTAR_CROWD_CELLS, // from cell to cell, one unit to a cell
};

enum class State : std::uint32_t {
    Absent = ASTAR_STATE_ABSENT,
    Idle = ASTAR_STATE_IDLE,
    Walking = ASTAR_STATE_WALKING,
    Crossing = ASTAR_STATE_CROSSING, // it waits at a link, for Crowd::set_spot
    Arrived = ASTAR_STATE_ARRIVED,
    Blocked = ASTAR_STATE_BLOCKED, // it keeps its order, and goes on when a way opens
};

// What a unit is like, for Crowd::add: Unit(4).mover(TANK).team(1). Lengths are in the units of the
// crowd's cell size.
class Unit {
public:
    // A second; at most two cells a tick. With 0 it is never moved.
    explicit Unit(double speed) : speed_(speed) { raw_.struct_size = sizeof raw_; }

    Unit &mover(std::uint32_t slot) {
        raw_.mover = slot;
        return *this;
    }
    // From an eighth of a cell to half the mover's size; otherwise two fifths of that size.
    Unit &radius(double length) {
        radius_ = length;
        return *this;
    }
    // A standing unit steps aside for its own team alone.
    Unit &team(std::uint32_t number) {
        raw_.team = number;
        return *this;
    }
    // It passes through other units.
    Unit &ghost(bool wanted = true) { return set_flag(ASTAR_UNIT_GHOST, wanted); }
    // While it stands, it steps aside for nobody.
    Unit &holds(bool wanted = true) { return set_flag(ASTAR_UNIT_HOLDS, wanted); }
    // Its speed is divided by the ground's weight.
    Unit &slowed(bool wanted = true) { return set_flag(ASTAR_UNIT_SLOWED, wanted); }
    // On cells, it may exchange places with a teammate that swaps too.
    Unit &swaps(bool wanted = true) { return set_flag(ASTAR_UNIT_SWAPS, wanted); }
    // At a link it is Crossing, so that the game can play the climb.
    Unit &waits_at_links(bool wanted = true) { return set_flag(ASTAR_UNIT_WAITS_AT_LINKS, wanted); }

private:
    friend class Crowd;

    Unit &set_flag(std::uint32_t flag, bool wanted) {
        raw_.flags = wanted ? raw_.flags | flag : raw_.flags & ~flag;
        return *this;
    }

    AstarUnit raw_ = AstarUnit();
    double speed_, radius_ = 0;
};

// An argument that says who: an id, or an array, a vector or a braced list of ids, which it borrows
// for one call.
class Units {
public:
    Units(UnitId id) : one_(id), is_one_(true) {}
    Units(std::initializer_list<UnitId> ids) : many_(ids) {}
    template <std::size_t Count>
    Units(const UnitId (&ids)[Count]) : many_(ids) {}
    template <class Container, class = detail::IfHolds<Container, UnitId>>
    Units(const Container &ids) : many_(ids) {}

    const UnitId *data() const { return is_one_ ? &one_ : many_.data(); }
    std::size_t size() const { return is_one_ ? 1 : many_.size(); }

private:
    Span<UnitId> many_;
    UnitId one_ = 0;
    bool is_one_ = false;
};

// A unit came to this state.
struct Change {
    UnitId unit;
    State state;
    std::uint32_t detail; // the goal at which it arrived, or the link that it is crossing
};

// Units that plan, walk and give way by themselves, whatever is built meanwhile. It may outlive its
// Grid, and is used by one thread at a time.
class Crowd {
public:
    // No crowd: every call answers ErrorNull.
    Crowd() = default;
    // False, with the cause in last_error(), where it could not be made. `cell_size` is a cell's
    // side in the game's units, in which spots, speeds and radii then count.
    explicit Crowd(const Grid &grid, CrowdKind kind = CrowdKind::Free, double cell_size = 1,
                   std::uint32_t ticks_per_second = 30)
        : handle_(astar_crowd_new(grid.get(), static_cast<std::uint32_t>(kind))),
          cell_size_(cell_size), tick_rate_(ticks_per_second) {}
    explicit operator bool() const { return handle_ != nullptr; }

    // Gives the lowest id that is free, which is the same after a load; or no_unit, with the cause
    // in last_error().
    UnitId add(const Unit &unit, Point position) {
        while (state(none_free_below_) != State::Absent)
            ++none_free_below_;
        const AstarUnit raw = converted(unit);
        const AstarStatus status =
            astar_crowd_add(get(), none_free_below_, &raw, position.x, position.y);
        return status == ASTAR_OK ? none_free_below_ : no_unit;
    }
    Status change(UnitId id, const Unit &unit) {
        const AstarUnit raw = converted(unit);
        return Status(astar_crowd_change(get(), id, &raw));
    }
    // A jump. The unit keeps its order.
    Status set_spot(UnitId id, Spot centre) {
        return Status(astar_crowd_set_place(get(), id, places(centre.x), places(centre.y)));
    }
    Status remove(UnitId id) {
        none_free_below_ = id < none_free_below_ ? id : none_free_below_;
        return Status(astar_crowd_remove(get(), id));
    }

    // Orders. Each replaces the last, and giving the same one again costs no progress.

    // Until each meets a goal, as for Grid::find. The options are copied; their mover is ignored.
    Status send(const Units &units, const Goals &goals, const Options &options = Options()) {
        return Status(astar_crowd_send(get(), units.data(), units.size(), goals.data(),
                                       goals.size(), options.resolved()));
    }
    // A click for a group, which ends close-packed. The cell may be a wall, or cut off.
    Status gather(const Units &units, Point cell) {
        return Status(astar_crowd_gather(get(), units.data(), units.size(), cell.x, cell.y));
    }
    // Each is Arrived while the target is in the options' range, or else beside it.
    Status chase(const Units &units, UnitId target, const Options &options = Options()) {
        return Status(
            astar_crowd_chase(get(), units.data(), units.size(), target, options.resolved()));
    }
    // For a stick or keys: this far a second, up to each unit's speed, sliding along what it meets.
    // A NaN, as from normalising a stick at rest, counts as 0.
    Status steer(const Units &units, Spot velocity) {
        const auto a_tick = [&](double way) {
            return std::isnan(way) ? 0 : places(way / tick_rate_);
        };
        return Status(astar_crowd_steer(get(), units.data(), units.size(), a_tick(velocity.x),
                                        a_tick(velocity.y)));
    }
    Status stop(const Units &units) {
        return Status(astar_crowd_stop(get(), units.data(), units.size()));
    }

    // Time. `budget` bounds each tick's planning; 0 suits a frame.

    // Runs the ticks that are due after a frame. A long frame counts as a quarter of a second, so
    // that catching up cannot make the next one longer still; a negative one or a NaN, as none.
    Status advance(double seconds, std::uint32_t budget = 0) {
        due_ += std::fmin(std::fmax(seconds, 0.0), 0.25) * tick_rate_;
        const double ticks = std::floor(due_);
        due_ -= ticks;
        lag_ = 1 - due_;
        return run(static_cast<std::uint32_t>(ticks), budget);
    }
    // One tick, for lockstep.
    Status step(std::uint32_t budget = 0) {
        lag_ = 0;
        return run(1, budget);
    }
    // Each change of state in the ticks of the latest advance() or step(), in order.
    const std::vector<Change> &changes() const { return changes_; }

    // Reading. An id that is free reads as Absent, with all else 0.

    State state(UnitId id) const { return State(pose(id).state); }
    Point position(UnitId id) const { return pose(id).position; }
    // Where to draw its centre: after advance(), between the last two ticks. On hexes, give it to
    // HexGeometry::scaled, with a cell size of 1.
    Spot spot(UnitId id) const {
        const AstarPose now = pose(id);
        return Spot{length(now.place.x - lag_ * now.velocity.x),
                    length(now.place.y - lag_ * now.velocity.y)};
    }
    // A second.
    Spot velocity(UnitId id) const {
        const Point moved = pose(id).velocity;
        return Spot{length(moved.x) * tick_rate_, length(moved.y) * tick_rate_};
    }
    // In whole numbers, for the rules of a lockstep game.
    AstarPose pose(UnitId id) const {
        std::size_t count = 0;
        const AstarPose *poses = astar_crowd_poses(get(), &count);
        return id < count ? poses[id] : AstarPose();
    }
    // The spot of the mover in `slot` when it stands on a position, for set_spot.
    Spot centre(const Grid &grid, Point position, std::uint32_t slot = 0) const {
        Mover mover;
        grid.read_mover(slot, mover);
        Spot middle = {position.x + mover.size() / 2.0, position.y + mover.size() / 2.0};
        if (const std::uint32_t layout = astar_grid_layout(grid.get()))
            astar_hex_centre(layout, position.x, position.y, &middle.x, &middle.y);
        return Spot{middle.x * cell_size_, middle.y * cell_size_};
    }
    // The square under a spot. It may lie off the grid.
    Point cell_at(Spot point) const {
        return Point{whole(point.x / cell_size_), whole(point.y / cell_size_)};
    }
    // The units whose footprints overlap `cells`, by id. On cells, those that are leaving count
    // too.
    Status within(Rect cells, std::vector<UnitId> &ids) const {
        return detail::list(ids, [&](UnitId *items, std::size_t capacity, std::size_t *count) {
            return astar_crowd_within(get(), &cells, items, capacity, count);
        });
    }
    // The way ahead as now planned, to draw.
    Path path(UnitId id) const {
        Path ahead;
        ahead.write([&](AstarPath *raw) { return astar_crowd_path(get(), id, raw); });
        return ahead;
    }

    // Of all that decides later steps: peers compare it to spot a desync.
    std::uint64_t hash() const { return astar_crowd_hash(get()); }
    Status save(std::vector<std::uint8_t> &bytes) const {
        return detail::list(bytes,
                            [&](std::uint8_t *items, std::size_t capacity, std::size_t *count) {
                                return astar_crowd_save(get(), items, capacity, count);
                            });
    }
    // Replaces the units and their orders. Their speeds were saved as lengths a tick.
    Status load(Span<std::uint8_t> bytes) {
        const Status status = Status(astar_crowd_load(get(), bytes.data(), bytes.size()));
        if (status == Status::Ok) {
            none_free_below_ = 0;
            changes_.clear();
        }
        return status;
    }

    AstarCrowd *get() { return handle_.get(); }
    const AstarCrowd *get() const { return handle_.get(); }

private:
    // Rounds down. Whatever is out of range, a NaN too, becomes a value that the library refuses.
    static std::int32_t whole(double value) {
        const double limit = INT32_MAX;
        return static_cast<std::int32_t>(std::fmax(std::fmin(std::floor(value), limit), -limit));
    }
    std::int32_t places(double units) const { return whole(units / cell_size_ * ASTAR_CELL + 0.5); }
    double length(double in_places) const { return in_places / ASTAR_CELL * cell_size_; }

    AstarUnit converted(const Unit &unit) const {
        AstarUnit raw = unit.raw_;
        raw.speed = static_cast<std::uint32_t>(places(unit.speed_ / tick_rate_));
        raw.radius = static_cast<std::uint32_t>(places(unit.radius_));
        return raw;
    }

    Status run(std::uint32_t ticks, std::uint32_t budget) {
        changes_.clear();
        // Without a handle, one step fails and says so.
        for (std::uint32_t tick = 0; tick < ticks || !handle_; ++tick) {
            const Status status = Status(astar_crowd_step(get(), budget));
            if (is_error(status))
                return status;
            std::size_t count = 0;
            const UnitId *changed = astar_crowd_changed(get(), &count);
            for (std::size_t i = 0; i < count; ++i)
                changes_.push_back(Change{changed[i], state(changed[i]), pose(changed[i]).detail});
        }
        return Status::Ok;
    }

    detail::Owned<AstarCrowd> handle_;
    double cell_size_ = 1, tick_rate_ = 30;
    double due_ = 0; // how much of the next tick has passed
    double lag_ = 0; // how far spots are drawn behind the latest tick, in ticks
    UnitId none_free_below_ = 0;
    std::vector<Change> changes_;
};

} // namespace astar

#endif
