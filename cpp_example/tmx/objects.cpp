#include "tmx/objects.hpp"

#include "tmx/text.hpp"
#include "tmx/tile_data.hpp"

#include <sstream>

namespace tmx {
namespace {

// A .tx file: an object whose attributes are the defaults of its instances.
struct Template {
    Template(const std::filesystem::path &name, const Files &files)
        : root(parse(file, files(name), "template")), tilesets(root, files, name.parent_path()) {
        if (!root.FirstChildElement("object"))
            throw Error("it has no <object>");
    }

    tinyxml2::XMLDocument file;
    const XMLElement &root;
    Tilesets tilesets;
};

// The child that says what shape an object is; null for a rectangle.
const XMLElement *outline_of(const XMLElement &object) {
    for (const char *name : {"polygon", "ellipse", "capsule", "polyline", "point", "text"}) {
        if (const XMLElement *child = object.FirstChildElement(name))
            return child;
    }
    return nullptr;
}

std::vector<Point> corners_of(const XMLElement &polygon) {
    std::vector<Point> corners;
    std::istringstream pairs{std::string(attribute(polygon, "points"))};
    pairs.exceptions(std::ios::badbit);
    for (std::string pair; pairs >> pair;) {
        const size_t comma = pair.find(',');
        const auto x = real_number(pair.substr(0, comma));
        const auto y = real_number(comma == pair.npos ? "" : pair.substr(comma + 1));
        if (!x || !y) {
            throw Error("on line " + std::to_string(polygon.GetLineNum()) +
                        ", the polygon has the point " + quote(pair) + ": it must be like 8,12.5");
        }
        corners.push_back({*x, *y});
    }
    return corners;
}

// A tile object's position is a point of its picture that the tileset names.
Point top_left(std::string alignment, Point size, Orientation orientation) {
    if (alignment.empty() || alignment == "unspecified")
        alignment = orientation == ISOMETRIC ? "bottom" : "bottomleft";
    const auto part = [&](const char *near, const char *far) {
        return alignment.find(near) != alignment.npos  ? 0
               : alignment.find(far) != alignment.npos ? 1
                                                       : 0.5;
    };
    return {-size.x * part("left", "right"), -size.y * part("top", "bottom")};
}

// It is stretched with the picture.
Point drawing_offset(const Tile &tile, Point size) {
    return {tile.offset.x * (tile.size.x != 0 ? size.x / tile.size.x : 1),
            tile.offset.y * (tile.size.y != 0 ? size.y / tile.size.y : 1)};
}

Object read_object(const XMLElement &own, const Template *inherited, Point offset,
                   const Geometry &geometry, const Tilesets &tilesets) {
    const XMLElement &base = inherited ? *inherited->root.FirstChildElement("object") : own;
    const auto number = [&](const char *name) {
        return real_attribute(own.Attribute(name) ? own : base, name);
    };
    const Tile *tile = nullptr;
    if (own.Attribute("gid") || base.Attribute("gid")) {
        const bool is_own = own.Attribute("gid");
        const uint32_t gid = whole_attribute(is_own ? own : base, "gid", 0, UINT32_MAX) & ID_BITS;
        tile = &(is_own ? tilesets : inherited->tilesets).tile(gid);
    }
    Object object;
    if (tile)
        object.properties = tile->properties;
    read_properties(base, object.properties);
    read_properties(own, object.properties);

    const XMLElement *outline = outline_of(own) ? outline_of(own) : outline_of(base);
    const std::string kind = outline ? outline->Name() : "";
    if (kind == "polyline" || kind == "point" || kind == "text")
        return object;

    Shape shape;
    shape.position = offset + geometry.origin() + geometry.project({number("x"), number("y")});
    shape.degrees = number("rotation");
    Point size = {number("width"), number("height")}, first;
    if (tile) {
        size = {size.x != 0 ? size.x : tile->size.x, size.y != 0 ? size.y : tile->size.y};
        first = top_left(tile->alignment, size, geometry.orientation) + drawing_offset(*tile, size);
        shape.upright = true;
    }
    if (kind == "polygon") {
        shape.corners = corners_of(*outline);
    } else if (size.x == 0 || size.y == 0) {
        return object; // older versions of Tiled save a point so
    } else {
        shape.corners = {first, first + Point{size.x, 0}, first + size, first + Point{0, size.y}};
        shape.kind = kind == "ellipse"   ? Shape::ELLIPSE
                     : kind == "capsule" ? Shape::CAPSULE
                                         : Shape::POLYGON;
    }
    object.shape = std::move(shape);
    return object;
}

} // namespace

std::vector<Object> read_objects(const XMLElement &layer, Point offset, const Geometry &geometry,
                                 const Tilesets &tilesets, const Files &files) {
    std::map<std::string, Template> templates;
    std::vector<Object> objects;
    for (const XMLElement *element : children(layer, "object")) {
        const Template *inherited = nullptr;
        if (const char *name = element->Attribute("template")) {
            inherited = within("cannot read the template " + quote(name), [&] {
                return &templates.try_emplace(name, name, files).first->second;
            });
        }
        objects.push_back(read_object(*element, inherited, offset, geometry, tilesets));
    }
    return objects;
}

} // namespace tmx
