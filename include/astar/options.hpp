// Where a search goes, and how. A part of astar.hpp.
#ifndef ASTAR_OPTIONS_HPP
#define ASTAR_OPTIONS_HPP

#include "basics.hpp"

#include <cstring>

namespace astar {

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
    FewestTurns = ASTAR_FEWEST_TURNS, // for roads and pipes: two turns may be a cell apart
};

enum class Metric : std::uint32_t {
    Chebyshev = ASTAR_METRIC_CHEBYSHEV,
    Manhattan = ASTAR_METRIC_MANHATTAN,
    Euclidean = ASTAR_METRIC_EUCLIDEAN,
};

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
    // Stop only where nothing that stops the mover's steps lies between, as for a sword or a hand.
    // It needs a range.
    Options &in_reach(bool wanted = true) { return set_flags(ASTAR_IN_REACH, wanted); }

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
    friend class Crowd;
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

} // namespace astar

#endif
