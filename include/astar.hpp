// astar for C++11: owning, move-only types over astar.h, which holds the full meaning of each call.
//
//     astar::Grid grid(15, 15);
//     grid.set_blocked({7, 7});
//     for (astar::Point point : grid.find({0, 0}, {14, 14}))
//         walk_to(point);
//
// Nothing here throws or needs RTTI: a failure is a Status, explained by last_error(). Only the
// calls that take or give a std::vector allocate on the C++ side. get() gives any object's C
// handle.
#ifndef ASTAR_HPP
#define ASTAR_HPP

#include "astar.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

// Templates, so that they give way to a game's own operators.
template <class = void>
bool operator==(AstarPoint a, AstarPoint b) {
    return a.x == b.x && a.y == b.y;
}

template <class = void>
bool operator!=(AstarPoint a, AstarPoint b) {
    return !(a == b);
}

namespace astar {

using Point = AstarPoint;   // {x, y}
using Rect = AstarRect;     // {x, y, width, height}
using Trip = AstarTrip;     // {start, goal}
using Sample = AstarSample; // {next, cost}
using Zone = AstarZone;     // {area, flags, extra_cost}

// A Sample's cost where there is no path.
constexpr std::uint64_t unreachable = ASTAR_UNREACHABLE;
// Path::link where the path walks.
constexpr std::uint32_t no_link = ASTAR_NO_LINK;

enum class Status : AstarStatus {
    Ok = ASTAR_OK,
    Partial = ASTAR_PARTIAL, // no goal can be met; the path ends as close as it can
    NoPath = ASTAR_NO_PATH,
    InProgress = ASTAR_IN_PROGRESS,
    Stale = ASTAR_STALE, // the grid changed under a search or a field
    ErrorNull = ASTAR_ERROR_NULL,
    ErrorBounds = ASTAR_ERROR_BOUNDS,
    ErrorArgument = ASTAR_ERROR_ARGUMENT,
    ErrorMemory = ASTAR_ERROR_MEMORY,
    ErrorInternal = ASTAR_ERROR_INTERNAL,
};

enum class Moves : std::uint32_t {
    Eight = ASTAR_MOVES_EIGHT, // a diagonal step needs both of its sides walkable
    Four = ASTAR_MOVES_FOUR,
    EightOneCorner = ASTAR_MOVES_EIGHT_ONE_CORNER, // ... one of its sides
    EightAny = ASTAR_MOVES_EIGHT_ANY,              // ... neither
};

enum class Shape : std::uint32_t {
    Cells = ASTAR_SHAPE_CELLS,     // every position
    Corners = ASTAR_SHAPE_CORNERS, // the ends and the turns
    Smooth = ASTAR_SHAPE_SMOOTH,   // legs at any angle, between points of the route
    Taut = ASTAR_SHAPE_TAUT,       // legs at any angle, pulled tight round the corners
};

// Which of the equally cheap routes a search takes.
enum class Style : std::uint32_t {
    Any = 0,               // the quickest to find
    Direct = ASTAR_DIRECT, // along the straight lines between the corners that it must pass
    FewestTurns = ASTAR_FEWEST_TURNS,
};

// Which lines of a hex grid, counted from 0, are shifted half a cell towards higher x or y.
enum class HexLayout : std::uint32_t {
    OddRows = ASTAR_HEX_ODD_ROWS, // pointed tops
    EvenRows = ASTAR_HEX_EVEN_ROWS,
    OddColumns = ASTAR_HEX_ODD_COLUMNS, // flat tops
    EvenColumns = ASTAR_HEX_EVEN_COLUMNS,
};

// Where something is drawn.
struct Spot {
    double x, y;
};

enum class Metric : std::uint32_t {
    Chebyshev = ASTAR_METRIC_CHEBYSHEV,
    Manhattan = ASTAR_METRIC_MANHATTAN,
    Euclidean = ASTAR_METRIC_EUCLIDEAN,
};

// The loaded library's major << 16 | minor << 8 | patch.
inline std::uint32_t version() {
    return astar_version();
}

// Whether the call itself was refused, as opposed to answered with "no" or "not yet".
inline bool is_error(Status status) {
    return static_cast<AstarStatus>(status) < 0;
}

inline const char *status_name(Status status) {
    return astar_status_name(static_cast<AstarStatus>(status));
}

// One sentence on this thread's latest error.
inline const char *last_error() {
    return astar_last_error();
}

namespace detail {

struct Free {
    void operator()(AstarPath *path) const { astar_path_free(path); }
    void operator()(AstarSearch *search) const { astar_search_free(search); }
    void operator()(AstarField *field) const { astar_field_free(field); }
};

template <class Handle>
using Owned = std::unique_ptr<Handle, Free>;

struct FreeGrid {
    void operator()(AstarGrid *grid) const {
        if (!borrowed)
            astar_grid_free(grid);
    }
    bool borrowed; // a unique_ptr starts it as false
};

// For the C calls that count items, and list as many as fit. One call serves once `items` has
// grown.
template <class T, class Call>
Status list(std::vector<T> &items, Call call) {
    for (std::size_t count = items.capacity();;) {
        items.resize(count);
        const Status status = Status(call(items.data(), items.size(), &count));
        if (is_error(status) || count <= items.size()) {
            items.resize(is_error(status) ? 0 : count);
            return status;
        }
    }
}

template <class Container, class T>
using IfHolds =
    typename std::enable_if<std::is_convertible<decltype(std::declval<const Container &>().data()),
                                                const T *>::value>::type;

// A side that no cell has sets every bit, so that the edit is refused.
constexpr std::uint16_t on_side(unsigned bits, unsigned side) {
    return static_cast<std::uint16_t>(side < 6 ? bits << side : UINT16_MAX);
}

} // namespace detail

// The sides of a square. Those of a hex are 0 to 5: see hex_neighbour.
enum SquareSide : unsigned { PlusX, PlusY, MinusX, MinusY };

// Bits for Grid::set_sides, to be joined by |. A ledge has no_entry on its upper cell; a fence,
// which stops no sight, has no_exit on both cells.
constexpr std::uint16_t no_exit(unsigned side) {
    return detail::on_side(ASTAR_NO_EXIT, side);
}
constexpr std::uint16_t no_entry(unsigned side) {
    return detail::on_side(ASTAR_NO_ENTRY, side);
}
constexpr std::uint16_t thin_wall(unsigned side) {
    return detail::on_side(ASTAR_WALL, side);
}

// An ally: a path may cross it, but never ends on it.
constexpr Zone pass_only_zone(Rect area) {
    return Zone{area, ASTAR_ZONE_PASS_ONLY, 0};
}
// A zone of control: a path that enters it ends there.
constexpr Zone halt_zone(Rect area) {
    return Zone{area, ASTAR_ZONE_HALT, 0};
}
// Danger, or a busy street: each step into it costs this much more, at most 2^24.
constexpr Zone cost_zone(Rect area, std::uint32_t extra_cost) {
    return Zone{area, 0, extra_cost};
}

// An argument that borrows an array, a vector, a braced list or {pointer, count} for one call.
template <class T>
class Span {
public:
    Span() = default;
    Span(const T *items, std::size_t count) : data_(items), size_(count) {}
    Span(std::initializer_list<T> items) : Span(items.begin(), items.size()) {}
    template <std::size_t Count>
    Span(const T (&items)[Count]) : Span(items, Count) {}
    template <class Container, class = detail::IfHolds<Container, T>>
    Span(const Container &items) : Span(items.data(), items.size()) {}

    const T *data() const { return data_; }
    std::size_t size() const { return size_; }

private:
    const T *data_ = nullptr;
    std::size_t size_ = 0;
};

namespace detail {

// A list that an Options borrows. A vector is read at each use, since growing moves its items.
template <class T>
class Borrowed {
public:
    void set(const std::vector<T> &items) { vector_ = &items; }
    void set(Span<T> items) {
        vector_ = nullptr;
        span_ = items;
    }
    void read(const T *&items, std::size_t &count) const {
        items = vector_ ? vector_->data() : span_.data();
        count = vector_ ? vector_->size() : span_.size();
    }

private:
    const std::vector<T> *vector_ = nullptr;
    Span<T> span_;
};

// Options as C takes them, for the length of one call.
struct RawOptions {
    operator const AstarOptions *() const { return &raw; }
    AstarOptions raw;
};

} // namespace detail

// An argument that says where to go: a point, a rectangle, or an array, a vector or a braced list
// of rectangles, which it borrows for one call.
class Goals {
public:
    Goals(std::int32_t x, std::int32_t y, std::int32_t width = 1, std::int32_t height = 1)
        : Goals(Rect{x, y, width, height}) {}
    Goals(Point point) : Goals(point.x, point.y) {}
    Goals(Rect area) : one_(area), is_one_(true) {}
    Goals(std::initializer_list<Rect> areas) : many_(areas) {}
    template <std::size_t Count>
    Goals(const Rect (&areas)[Count]) : many_(areas) {}
    template <class Container, class = detail::IfHolds<Container, Rect>>
    Goals(const Container &areas) : many_(areas) {}

    const Rect *data() const { return is_one_ ? &one_ : many_.data(); }
    std::size_t size() const { return is_one_ ? 1 : many_.size(); }

private:
    Span<Rect> many_;
    Rect one_ = Rect();
    bool is_one_ = false;
};

// A kind of unit, for Grid::set_mover: Mover().size(2).weight(SWAMP, 8).
class Mover {
public:
    Mover() {
        raw_.struct_size = sizeof raw_;
        size(1).costs(1000, 1414);
        for (int terrain = 0; terrain < 256; ++terrain)
            weights_[terrain] = static_cast<std::uint8_t>(terrain);
    }

    Mover &moves(Moves rule) {
        raw_.moves = static_cast<std::uint32_t>(rule);
        return *this;
    }
    // The side of its square footprint, 1 to 16 cells.
    Mover &size(std::uint32_t cells) {
        raw_.size = cells;
        return *this;
    }
    // The cost of a step onto weight 1; otherwise 1000 and 1414.
    Mover &costs(std::uint32_t straight, std::uint32_t diagonal) {
        raw_.straight_cost = straight;
        raw_.diagonal_cost = diagonal;
        return *this;
    }
    // Weight 0 keeps it out. A terrain that is not named weighs its own number.
    Mover &weight(std::uint8_t terrain, std::uint8_t value) {
        weights_[terrain] = value;
        has_weights_ = true;
        return *this;
    }
    // It cannot see through this terrain. Blocked cells and thin walls always stop sight.
    Mover &opaque(std::uint8_t terrain, bool stops_sight = true) {
        opaque_[terrain] = stops_sight;
        has_opaque_ = true;
        return *this;
    }

    // What was set, or read by Grid::read_mover.
    Moves moves() const { return Moves(raw_.moves); }
    std::uint32_t size() const { return raw_.size; }
    std::uint32_t straight_cost() const { return raw_.straight_cost; }
    std::uint32_t diagonal_cost() const { return raw_.diagonal_cost; }
    std::uint8_t weight(std::uint8_t terrain) const { return weights_[terrain]; }
    bool is_opaque(std::uint8_t terrain) const { return opaque_[terrain] != 0; }

private:
    friend class Grid;
    AstarMover raw_ = AstarMover();
    std::uint8_t weights_[256];
    std::uint8_t opaque_[256] = {};
    bool has_weights_ = false, has_opaque_ = false;
};

// One more step, one way, for Grid::set_link: stairs, a teleporter, a ferry.
class Link {
public:
    // For Grid::read_link to fill.
    Link() : Link(Point(), Point(), 0) {}
    // `cost` is 1 or more, whatever the weights.
    Link(Point from, Point to, std::uint32_t cost) {
        raw_.struct_size = sizeof raw_;
        raw_.from = from;
        raw_.to = to;
        raw_.cost = cost;
    }

    // A bit for each slot that may take it, as in 1u << TANK. At first, and with 0, all may.
    Link &movers(std::uint32_t slot_bits) {
        raw_.movers = slot_bits;
        return *this;
    }
    // The way back, which needs an id of its own.
    Link reversed() const { return Link(raw_.to, raw_.from, raw_.cost).movers(raw_.movers); }

    Point from() const { return raw_.from; }
    Point to() const { return raw_.to; }
    std::uint32_t cost() const { return raw_.cost; }
    std::uint32_t movers() const { return raw_.movers; }

    const AstarLink *get() const { return &raw_; }

private:
    friend class Grid;
    AstarLink raw_ = AstarLink();
};

// How to search: Options().mover(TANK).range(2, 5).closest().
class Options {
public:
    Options() { raw_.struct_size = sizeof raw_; }

    Options &mover(std::uint32_t slot) {
        raw_.mover = slot;
        return *this;
    }
    Options &shape(Shape points) {
        raw_.shape = static_cast<std::uint32_t>(points);
        return *this;
    }
    // Not for fields.
    Options &style(Style route) {
        set_flags(ASTAR_DIRECT | ASTAR_FEWEST_TURNS, false);
        return set_flags(static_cast<std::uint32_t>(route), true);
    }
    // Where no goal can be met, answer Partial with a path to the closest position.
    Options &closest(bool wanted = true) { return set_flags(ASTAR_CLOSEST, wanted); }
    // Inclusive.
    Options &max_cost(std::uint64_t cost) {
        raw_.flags |= ASTAR_LIMIT_COST;
        raw_.max_cost = cost;
        return *this;
    }
    // Stop this far from a goal, which may be solid; 1 is touching it.
    Options &range(std::uint32_t least, std::uint32_t most, Metric metric = Metric::Chebyshev) {
        raw_.min_range = least;
        raw_.max_range = most;
        raw_.metric = static_cast<std::uint32_t>(metric);
        return *this;
    }
    // Stop only where the goal can be seen. It needs a range.
    Options &in_sight(bool wanted = true) { return set_flags(ASTAR_IN_SIGHT, wanted); }

    // The lists below are borrowed, and outlive the options. A vector may grow meanwhile.

    // Count these as blocked.
    Options &avoid(const Rect *areas, std::size_t count) {
        avoid_.set(Span<Rect>(areas, count));
        return *this;
    }
    template <class Rects>
    Options &avoid(const Rects &areas) {
        avoid_.set(areas);
        return *this;
    }
    template <class Rects>
    Options &avoid(const Rects &&temporary) = delete;

    // Allies, zones of control and danger: see pass_only_zone, halt_zone and cost_zone.
    Options &zones(const Zone *list, std::size_t count) {
        zones_.set(Span<Zone>(list, count));
        return *this;
    }
    template <class Zones>
    Options &zones(const Zones &list) {
        zones_.set(list);
        return *this;
    }
    template <class Zones>
    Options &zones(const Zones &&temporary) = delete;

    // What ending on each goal adds to the cost: one for every goal, each at most 2^50.
    Options &goal_costs(const std::uint64_t *costs, std::size_t count) {
        goal_costs_.set(Span<std::uint64_t>(costs, count));
        return *this;
    }
    template <class Costs>
    Options &goal_costs(const Costs &costs) {
        goal_costs_.set(costs);
        return *this;
    }
    template <class Costs>
    Options &goal_costs(const Costs &&temporary) = delete;

    // With the lists as they are now.
    const AstarOptions *get() const {
        const AstarOptions now = resolved().raw;
        if (std::memcmp(&now, &raw_, sizeof now) != 0) // so that threads may share settled options
            raw_ = now;
        return &raw_;
    }

private:
    friend class Grid;
    friend class Search;

    detail::RawOptions resolved() const {
        AstarOptions raw = raw_;
        avoid_.read(raw.avoid, raw.avoid_count);
        zones_.read(raw.zones, raw.zone_count);
        goal_costs_.read(raw.goal_costs, raw.goal_cost_count);
        return detail::RawOptions{raw};
    }
    Options &set_flags(std::uint32_t flags, bool wanted) {
        raw_.flags = wanted ? raw_.flags | flags : raw_.flags & ~flags;
        return *this;
    }

    mutable AstarOptions raw_ = AstarOptions();
    detail::Borrowed<Rect> avoid_;
    detail::Borrowed<Zone> zones_;
    detail::Borrowed<std::uint64_t> goal_costs_;
};

struct Waypoint {
    Point point;
    std::uint32_t link; // by which the path arrives there, or no_link
};

// All that a saved game keeps of a Path.
struct SavedPath {
    std::vector<Waypoint> waypoints;
    std::uint64_t cost;
    std::size_t goal;
    bool partial;
};

// A search's answer: its status, and its points from the start to the end.
class Path {
public:
    // Whether it meets a goal. A Partial or a Stale path can have points, yet is false.
    explicit operator bool() const { return status() == Status::Ok; }
    Status status() const { return handle_ || is_error(status_) ? status_ : Status::NoPath; }
    std::uint64_t cost() const { return astar_path_cost(get()); }
    // The index of the goal that its end meets.
    std::size_t goal() const { return astar_path_goal(get()); }

    std::size_t size() const { return astar_path_len(get()); }
    bool empty() const { return size() == 0; }
    const Point *data() const { return astar_path_points(get()); }
    const Point *begin() const { return data(); }
    const Point *end() const { return data() + size(); }
    // Past the end, and so of an empty path, these give {-1, -1}, which is on no grid.
    Point operator[](std::size_t index) const {
        return index < size() ? data()[index] : Point{-1, -1};
    }
    Point front() const { return (*this)[0]; }
    Point back() const { return (*this)[size() - 1]; }
    // The id of the link by which it arrives at point `index`, or no_link.
    std::uint32_t link(std::size_t index) const { return astar_path_link(get(), index); }

    // Each point with its link.
    std::vector<Waypoint> waypoints() const {
        std::vector<Waypoint> list(size());
        for (std::size_t i = 0; i < list.size(); ++i)
            list[i] = Waypoint{data()[i], link(i)};
        return list;
    }
    SavedPath save() const {
        return SavedPath{waypoints(), cost(), goal(), astar_path_status(get()) == ASTAR_PARTIAL};
    }
    // Becomes that path again. The call answers Ok; status() is then Ok, Partial or NoPath.
    Status restore(const SavedPath &saved) {
        std::vector<Point> points;
        std::vector<std::uint32_t> links;
        for (const Waypoint &waypoint : saved.waypoints) {
            points.push_back(waypoint.point);
            links.push_back(waypoint.link);
        }
        return replace([&](AstarPath *raw) {
            return astar_path_restore(raw, points.data(), links.data(), points.size(), saved.cost,
                                      saved.goal, saved.partial ? ASTAR_PARTIAL : ASTAR_OK);
        });
    }
    // Becomes a path of the game's own making. The points may be a part of this path.
    Status assign(Span<Point> points, std::uint64_t total_cost) {
        return replace([&](AstarPath *raw) {
            return astar_path_assign(raw, points.data(), nullptr, points.size(), total_cost);
        });
    }

    const AstarPath *get() const { return handle_.get(); }

private:
    friend class Field;
    friend class Grid;
    friend class Search;

    // Makes the handle on first use, so that an unused Path costs nothing.
    template <class Call>
    Status write(Call call) {
        if (!handle_)
            handle_.reset(astar_path_new());
        return status_ = handle_ ? Status(call(handle_.get())) : Status::ErrorMemory;
    }

    // Into a new handle, since the points may be the old one's.
    template <class Call>
    Status replace(Call call) {
        Path fresh;
        const Status result = fresh.write(call);
        if (result == Status::Ok)
            fresh.status_ = Status(astar_path_status(fresh.get()));
        *this = std::move(fresh);
        return result;
    }

    detail::Owned<AstarPath> handle_;
    Status status_ = Status::NoPath;
};

// One search that serves every unit, from Grid::field_to or Grid::field_from. After an edit its
// reads answer Stale, for the grid as it was, until update(). It may outlive its Grid.
class Field {
public:
    // Whether it was made; if not, status() says why.
    explicit operator bool() const { return handle_ != nullptr; }
    Status status() const { return handle_ || is_error(status_) ? status_ : Status::ErrorNull; }

    // Repairs it after edits.
    Status update() { return Status(astar_field_update(get())); }

    // One position's cost and next step, stale or not; `unreachable` on an error too.
    Sample at(Point point) const {
        Sample one = {point, unreachable};
        astar_field_sample(get(), &point, 1, &one);
        return one;
    }
    Status sample(Span<Point> points, std::vector<Sample> &samples) const {
        samples.resize(points.size());
        return Status(astar_field_sample(get(), points.data(), points.size(), samples.data()));
    }

    // The path through `point`, in walking order.
    Path path(Point point) const {
        Path result;
        path_into(point, result);
        return result;
    }
    Status path_into(Point point, Path &result) const {
        return result.write(
            [&](AstarPath *raw) { return astar_field_path(get(), point.x, point.y, raw); });
    }

    // Every walkable position that has a cost, row by row.
    Status cells(std::vector<Point> &points) const {
        return detail::list(points, [&](Point *items, std::size_t capacity, std::size_t *count) {
            return astar_field_cells(get(), items, capacity, count);
        });
    }

    AstarField *get() { return handle_.get(); }
    const AstarField *get() const { return handle_.get(); }

private:
    friend class Grid;

    template <class Call>
    static Field make(Call call) {
        AstarField *raw = nullptr;
        Field field;
        field.status_ = Status(call(&raw));
        field.handle_.reset(raw);
        return field;
    }

    detail::Owned<AstarField> handle_;
    Status status_ = Status::ErrorNull;
};

// Hex arithmetic. It needs no grid, and holds for cells off the grid too.

// The cell across a side, which is taken modulo 6; side + 3 faces it. In rows, side 0 is towards
// +x and the numbers turn towards +y. In columns, side 0 is towards +y and they turn towards +x.
inline Point hex_neighbour(HexLayout layout, Point cell, unsigned side) {
    Point across = cell;
    astar_hex_neighbour(static_cast<std::uint32_t>(layout), cell.x, cell.y, side % 6, &across);
    return across;
}

// The number of steps on an empty grid, which is how ranges are measured.
inline std::int64_t hex_distance(HexLayout layout, Point from, Point to) {
    std::uint64_t steps = 0;
    astar_hex_distance(static_cast<std::uint32_t>(layout), from.x, from.y, to.x, to.y, &steps);
    return static_cast<std::int64_t>(steps);
}

// The map. Any call on it is safe from any thread.
class Grid {
public:
    // No grid: every call answers ErrorNull.
    Grid() = default;
    // False, with the cause in last_error(), where the size is refused or memory runs out.
    Grid(std::int32_t columns, std::int32_t rows) : handle_(astar_grid_new(columns, rows)) {}
    // The same, of hexes. Its movers have size 1 and six steps, and ranges count steps.
    Grid(std::int32_t columns, std::int32_t rows, HexLayout layout)
        : handle_(astar_grid_new_hex(columns, rows, static_cast<std::uint32_t>(layout))) {}
    // A grid that stays its owner's, such as a TileNavigator's. It serves until the owner frees it.
    static Grid borrow(AstarGrid *handle) {
        Grid grid;
        grid.handle_ = Handle(handle, detail::FreeGrid{true});
        return grid;
    }
    explicit operator bool() const { return handle_ != nullptr; }

    Grid clone() const {
        Grid copy;
        copy.handle_.reset(astar_grid_clone(get()));
        return copy;
    }
    // Makes this grid equal to `source`, which has its size and layout. On an unedited clone it
    // costs only by the edits since the last sync: edit one grid, and search the other.
    Status sync_from(const Grid &source) { return Status(astar_grid_sync(get(), source.get())); }
    // Bounds the memory kept to make later searches faster; 256 MB at first. No result changes.
    Status set_cache_limit(std::size_t bytes) {
        return Status(astar_set_cache_limit(get(), bytes));
    }

    std::int32_t width() const { return astar_grid_width(get()); }
    std::int32_t height() const { return astar_grid_height(get()); }
    // The whole grid, for the calls that take an area.
    Rect bounds() const { return Rect{0, 0, width(), height()}; }
    // A cell has 4 sides, or 6 on hexes.
    unsigned side_count() const { return astar_grid_layout(get()) ? 6 : 4; }
    // The cell across a side, which is taken modulo side_count(). It may lie off the grid.
    Point neighbour(Point cell, unsigned side) const {
        if (const std::uint32_t layout = astar_grid_layout(get()))
            return hex_neighbour(HexLayout(layout), cell, side);
        const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        return Point{cell.x + steps[side % 4].x, cell.y + steps[side % 4].y};
    }
    bool contains(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }
    // It grows with each change to the cells, the links or the movers.
    std::uint64_t revision() const { return astar_grid_revision(get()); }
    // Of the size, layout, cells, links and movers: peers compare it to spot a desync.
    std::uint64_t hash() const { return astar_grid_hash(get()); }

    // Edits. `cells` holds one value for each cell of `area`, row by row.

    Status set_blocked(Point cell, bool blocked = true) {
        return Status(astar_set_blocked(get(), cell.x, cell.y, blocked));
    }
    Status fill_blocked(Rect area, bool blocked = true) {
        return Status(astar_fill_blocked(get(), &area, blocked));
    }
    Status write_blocked(Rect area, Span<std::uint8_t> cells) {
        return Status(astar_write_blocked(get(), &area, cells.data(), cells.size()));
    }
    Status read_blocked(Rect area, std::vector<std::uint8_t> &cells) const {
        cells.resize(count_cells(area));
        return Status(astar_read_blocked(get(), &area, cells.data(), cells.size()));
    }

    Status set_terrain(Point cell, std::uint8_t terrain) {
        return Status(astar_set_terrain(get(), cell.x, cell.y, terrain));
    }
    Status fill_terrain(Rect area, std::uint8_t terrain) {
        return Status(astar_fill_terrain(get(), &area, terrain));
    }
    Status write_terrain(Rect area, Span<std::uint8_t> cells) {
        return Status(astar_write_terrain(get(), &area, cells.data(), cells.size()));
    }
    Status read_terrain(Rect area, std::vector<std::uint8_t> &cells) const {
        cells.resize(count_cells(area));
        return Status(astar_read_terrain(get(), &area, cells.data(), cells.size()));
    }

    // `sides` replaces all of a cell's bits: see no_exit, no_entry and thin_wall.
    Status set_sides(Point cell, std::uint16_t sides) {
        return Status(astar_set_sides(get(), cell.x, cell.y, sides));
    }
    Status fill_sides(Rect area, std::uint16_t sides) {
        return Status(astar_fill_sides(get(), &area, sides));
    }
    Status write_sides(Rect area, Span<std::uint16_t> cells) {
        return Status(astar_write_sides(get(), &area, cells.data(), cells.size()));
    }
    Status read_sides(Rect area, std::vector<std::uint16_t> &cells) const {
        cells.resize(count_cells(area));
        return Status(astar_read_sides(get(), &area, cells.data(), cells.size()));
    }

    // `id` is 0 to 65,535, and is what Path::link gives. Setting it again replaces its link.
    Status set_link(std::uint32_t id, const Link &link) {
        return Status(astar_set_link(get(), id, link.get()));
    }
    Status remove_link(std::uint32_t id) { return Status(astar_set_link(get(), id, nullptr)); }
    // NoPath where no link has this id.
    Status read_link(std::uint32_t id, Link &link) const {
        return Status(astar_read_link(get(), id, &link.raw_));
    }
    // In rising order.
    Status link_ids(std::vector<std::uint32_t> &ids) const {
        return detail::list(ids,
                            [&](std::uint32_t *items, std::size_t capacity, std::size_t *count) {
                                return astar_link_ids(get(), items, capacity, count);
                            });
    }

    // `slot` is 0 to 31, and is what Options::mover names.
    Status set_mover(std::uint32_t slot, const Mover &mover) {
        AstarMover raw = mover.raw_;
        raw.weights = mover.has_weights_ ? mover.weights_ : nullptr;
        raw.opaque = mover.has_opaque_ ? mover.opaque_ : nullptr;
        return Status(astar_set_mover(get(), slot, &raw));
    }
    // NoPath where the slot is empty.
    Status read_mover(std::uint32_t slot, Mover &mover) const {
        const Status status =
            Status(astar_read_mover(get(), slot, &mover.raw_, mover.weights_, mover.opaque_));
        if (status == Status::Ok)
            mover.has_weights_ = mover.has_opaque_ = true;
        return status;
    }
    // Spends time and memory now to make this mover's searches faster.
    Status prepare(std::uint32_t slot = 0) { return Status(astar_prepare(get(), slot)); }

    // Paths

    // A cheapest path to any of the goals.
    Path find(Point start, const Goals &goals, const Options &options = Options()) const {
        Path path;
        find_into(start, goals, path, options);
        return path;
    }
    // The same, reusing the memory of `path`.
    Status find_into(Point start, const Goals &goals, Path &path,
                     const Options &options = Options()) const {
        return path.write([&](AstarPath *raw) {
            return astar_find_into(get(), start.x, start.y, goals.data(), goals.size(),
                                   options.resolved(), raw);
        });
    }
    // One path for each trip, each with its own status, on up to `threads` threads.
    Status find_many(Span<Trip> trips, std::vector<Path> &paths, const Options &options = Options(),
                     std::uint32_t threads = 1) const {
        paths.resize(trips.size());
        std::vector<AstarPath *> handles(trips.size());
        std::vector<AstarStatus> statuses(trips.size());
        Status status = Status::Ok;
        for (std::size_t i = 0; i < paths.size() && status == Status::Ok; ++i) {
            status = paths[i].write([&](AstarPath *raw) -> AstarStatus {
                handles[i] = raw;
                return ASTAR_OK;
            });
        }
        if (status == Status::Ok) {
            status = Status(astar_find_many(get(), trips.data(), trips.size(), options.resolved(),
                                            threads, handles.data(), statuses.data()));
        }
        for (std::size_t i = 0; i < paths.size(); ++i) {
            paths[i].status_ = is_error(status) ? status : Status(statuses[i]);
            if (is_error(status))
                paths[i].handle_.reset();
        }
        return status;
    }

    // Fields

    // Each position's cost to the goals, and its first step.
    Field field_to(const Goals &goals, const Options &options = Options()) const {
        return Field::make([&](AstarField **raw) {
            return astar_field_to(get(), goals.data(), goals.size(), options.resolved(), raw);
        });
    }
    // Each position's cost from the start, and the position before it.
    Field field_from(Point start, const Options &options = Options()) const {
        return Field::make([&](AstarField **raw) {
            return astar_field_from(get(), start.x, start.y, options.resolved(), raw);
        });
    }

    // Questions. A check answers Ok or NoPath.

    // Would find() find a path?
    Status check_route(Point start, Point goal, const Options &options = Options()) const {
        return Status(
            astar_check_route(get(), start.x, start.y, goal.x, goal.y, options.resolved()));
    }
    // Can the mover go straight there?
    Status check_line(Point start, Point end, const Options &options = Options()) const {
        return Status(astar_check_line(get(), start.x, start.y, end.x, end.y, options.resolved()));
    }
    // Do the two cells see each other?
    Status check_sight(Point start, Point end, const Options &options = Options()) const {
        return Status(astar_check_sight(get(), start.x, start.y, end.x, end.y, options.resolved()));
    }
    // Is the path still clear from point `from` on? If not, `index` begins the first bad leg.
    Status check_path(const Path &path, std::size_t from = 0, const Options &options = Options(),
                      std::size_t *index = nullptr) const {
        return Status(astar_check_path(get(), path.get(), from, options.resolved(), index));
    }
    // What walking the path from point `from` on costs now; NoPath and `unreachable` where it is
    // cut. For the shapes Cells and Corners.
    Status measure_path(const Path &path, std::size_t from, std::uint64_t &cost,
                        const Options &options = Options()) const {
        return Status(astar_measure_path(get(), path.get(), from, options.resolved(), &cost));
    }
    // With `building` blocked, would every start reach a goal? If not, `index` is the first to
    // fail.
    Status check_placement(Rect building, Span<Point> starts, const Goals &goals,
                           const Options &options = Options(), std::size_t *index = nullptr) const {
        return Status(astar_check_placement(get(), &building, starts.data(), starts.size(),
                                            goals.data(), goals.size(), options.resolved(), index));
    }
    // check_placement at every cell at once, row by row: 1 where the building passes.
    Status placement_mask(std::int32_t building_width, std::int32_t building_height,
                          Span<Point> starts, const Goals &goals, std::vector<std::uint8_t> &mask,
                          const Options &options = Options()) const {
        mask.resize(count_cells(bounds()));
        return Status(astar_placement_mask(get(), building_width, building_height, starts.data(),
                                           starts.size(), goals.data(), goals.size(),
                                           options.resolved(), mask.data(), mask.size()));
    }
    Status nearest_walkable(Point point, Point &nearest, const Options &options = Options()) const {
        return Status(
            astar_nearest_walkable(get(), point.x, point.y, options.resolved(), &nearest));
    }

    AstarGrid *get() { return handle_.get(); }
    const AstarGrid *get() const { return handle_.get(); }

private:
    // 0 for an area that cannot fit, so that the library refuses it before anything is allocated.
    std::size_t count_cells(Rect area) const {
        if (area.width < 1 || area.height < 1 || area.width > width() || area.height > height())
            return 0;
        return static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height);
    }

    using Handle = std::unique_ptr<AstarGrid, detail::FreeGrid>;
    Handle handle_;
};

// One search spread over frames. It may outlive its Grid.
class Search {
public:
    // No search: every call answers ErrorNull.
    Search() = default;
    // False, with the cause in last_error(), where it could not be made.
    explicit Search(const Grid &grid) : handle_(astar_search_new(grid.get())) {}
    explicit operator bool() const { return handle_ != nullptr; }

    // Drops any search under way.
    Status begin(Point start, const Goals &goals, const Options &options = Options()) {
        return Status(astar_search_begin(get(), start.x, start.y, goals.data(), goals.size(),
                                         options.resolved()));
    }
    // Visits about `budget` nodes: InProgress, Stale after an edit, or what Grid::find answers.
    Status step(std::uint32_t budget, Path &path) {
        return path.write([&](AstarPath *raw) { return astar_search_step(get(), budget, raw); });
    }

    AstarSearch *get() { return handle_.get(); }
    const AstarSearch *get() const { return handle_.get(); }

private:
    detail::Owned<AstarSearch> handle_;
};

// Where hexes lie on the screen or in the world. Its x and y grow with those of the cells.
class HexGeometry {
public:
    using Spot = astar::Spot;

    // A Tiled map's tilewidth, tileheight and hexsidelength. The origin is the map's top left
    // corner, and y points down. Like Tiled, it keeps the corners on whole pixels.
    static HexGeometry tiled(HexLayout layout, int tile_width, int tile_height, int side_length) {
        const Point tile = as_rows(layout, Point{tile_width, tile_height});
        const int half_width = tile.x / 2, tip = (tile.y - side_length) / 2;
        return HexGeometry(layout, 2 * half_width, side_length, tip);
    }
    // Hexes of this width and height in the world, as Unity's Grid has them: the origin is the
    // centre of cell (0, 0). Point Top is OddRows. Flat Top is OddColumns, once the x and y of its
    // cells and of its cell size are swapped.
    static HexGeometry unity(HexLayout layout, double hex_width, double hex_height) {
        const Spot size = as_rows(layout, Spot{hex_width, hex_height});
        HexGeometry hexes(layout, size.x, size.y / 2, size.y / 4);
        const Spot first = hexes.centre(Point{0, 0});
        hexes.origin_ = Spot{hexes.origin_.x - first.x, hexes.origin_.y - first.y};
        return hexes;
    }

    HexLayout layout() const { return layout_; }

    Spot centre(Point cell) const {
        Spot place = Spot();
        astar_hex_centre(static_cast<std::uint32_t>(layout_), cell.x, cell.y, &place.x, &place.y);
        return scaled(place);
    }
    // Where a spot that is counted in cells lies, such as a Crowd's.
    Spot scaled(Spot in_cells) const {
        return Spot{origin_.x + in_cells.x * pitch_.x, origin_.y + in_cells.y * pitch_.y};
    }
    // Side n runs from corner n to corner n + 1, modulo 6.
    Spot corner(Point cell, unsigned index) const {
        const double x = as_rows(layout_, pitch_).x / 2, y = side_ / 2, top = y + tip_;
        const Spot corners[] = {{x, -y}, {x, y}, {0, top}, {-x, y}, {-x, -y}, {0, -top}};
        const Spot middle = centre(cell), out = as_rows(layout_, corners[index % 6]);
        return Spot{middle.x + out.x, middle.y + out.y};
    }
    // The hex whose outline holds the spot. It may lie off the grid, and does for a NaN.
    Point cell_at(Spot spot) const {
        Point cell = {-1, -1};
        const double reach = std::fmax((side_ / 2 + tip_) / (side_ + tip_), 0.5);
        astar_hex_at(static_cast<std::uint32_t>(layout_), reach, (spot.x - origin_.x) / pitch_.x,
                     (spot.y - origin_.y) / pitch_.y, &cell);
        return cell;
    }

private:
    // In rows, a hex is a rectangle of `width` x `side`, between two tips.
    HexGeometry(HexLayout layout, double width, double side, double tip)
        : layout_(layout), side_(side), tip_(tip), pitch_(as_rows(layout, Spot{width, side + tip})),
          origin_(as_rows(layout, Spot{0, tip / 2})) {}

    // Hexes in columns are hexes in rows with x and y swapped.
    template <class Pair>
    static Pair as_rows(HexLayout layout, Pair pair) {
        const bool in_rows = layout == HexLayout::OddRows || layout == HexLayout::EvenRows;
        return in_rows ? pair : Pair{pair.y, pair.x};
    }

    HexLayout layout_;
    double side_, tip_;
    Spot pitch_, origin_;
};

} // namespace astar

#endif
