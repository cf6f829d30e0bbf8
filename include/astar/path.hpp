// Paths and fields. A part of astar.hpp.
#ifndef ASTAR_PATH_HPP
#define ASTAR_PATH_HPP

#include "basics.hpp"

namespace astar {

// Path::link where the path walks.
constexpr std::uint32_t no_link = ASTAR_NO_LINK;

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
    friend class Crowd;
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

} // namespace astar

#endif
