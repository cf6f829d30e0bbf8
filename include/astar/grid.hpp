// The map, and the searches on it. A part of astar.hpp.
#ifndef ASTAR_GRID_HPP
#define ASTAR_GRID_HPP

#include "hexes.hpp"
#include "model.hpp"
#include "options.hpp"
#include "path.hpp"

namespace astar {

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
    // Each goal's cost, as a search for it alone would give it, or `unreachable`.
    Status find_costs(Point start, const Goals &goals, std::vector<std::uint64_t> &costs,
                      const Options &options = Options()) const {
        costs.resize(goals.size());
        const Status status = Status(astar_find_costs(
            get(), start.x, start.y, goals.data(), goals.size(), options.resolved(), costs.data()));
        if (is_error(status))
            costs.assign(goals.size(), unreachable);
        return status;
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
    // The cells in view within the options' range, row by row, with the walls that face the viewer.
    Status visible_cells(Point viewer, std::vector<Point> &cells, const Options &options) const {
        return detail::list(cells, [&](Point *items, std::size_t capacity, std::size_t *count) {
            return astar_visible_cells(get(), viewer.x, viewer.y, options.resolved(), items,
                                       capacity, count);
        });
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

} // namespace astar

#endif
