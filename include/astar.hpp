// astar for C++11: owning, move-only types over astar.h, which holds the full meaning of each call.
//
//     astar::Grid grid(15, 15);
//     grid.set_blocked({7, 7});
//     for (astar::Point point : grid.find({0, 0}, {14, 14}))
//         walk_to(point);
//
// Nothing here throws or needs RTTI: a failure is a Status, explained by last_error(). Only the
// calls that take or give a std::vector allocate on the C++ side, and so does a Crowd's list of
// changes. get() gives any object's C handle.
#ifndef ASTAR_HPP
#define ASTAR_HPP

#include "astar/basics.hpp"  // Point, Rect, Status, last_error
#include "astar/crowd.hpp"   // Crowd, Unit
#include "astar/grid.hpp"    // Grid, Search
#include "astar/hexes.hpp"   // HexLayout, HexGeometry
#include "astar/model.hpp"   // Mover, Link, sides
#include "astar/options.hpp" // Options, Goals, zones
#include "astar/path.hpp"    // Path, Field

#endif
