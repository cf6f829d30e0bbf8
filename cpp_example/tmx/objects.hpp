// Reads the objects of an object layer as shapes.
#pragma once

#include "tmx/shape.hpp"
#include "tmx/tilesets.hpp"

#include <optional>

namespace tmx {

struct Object {
    std::optional<Shape> shape; // none for a point, a polyline or text
    Properties properties;      // its own, over its template's, over its tile's
};

// Placed as Tiled draws them, with the layer moved by `offset`.
std::vector<Object> read_objects(const XMLElement &layer, Point offset, const Geometry &geometry,
                                 const Tilesets &tilesets, const Files &files);

} // namespace tmx
