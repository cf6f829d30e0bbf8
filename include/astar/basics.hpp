// Points, statuses, errors, and lists as arguments. A part of astar.hpp.
#ifndef ASTAR_BASICS_HPP
#define ASTAR_BASICS_HPP

#include "../astar.h"

#include <cstddef>
#include <cstdint>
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

// Where something is drawn.
struct Spot {
    double x, y;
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
    void operator()(AstarCrowd *crowd) const { astar_crowd_free(crowd); }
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

} // namespace detail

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

} // namespace astar

#endif
