// What a map's tilesets, embedded or in .tsx files, say about each tile.
#pragma once

#include "tmx/geometry.hpp"

#include <map>

namespace tmx {

using Properties = std::map<std::string, std::string>;

// Sets those that a <tile> or an <object> has, over any that it inherits.
void read_properties(const XMLElement &owner, Properties &properties);

struct Tile {
    Properties properties;
    // As an object:
    Point size, offset; // the offset is the tileset's Drawing Offset, at that size
    std::string alignment;
};

// A tileset that cannot be read is an error only once one of its tiles is asked for, since a map
// is often passed around without them.
class Tilesets {
public:
    // `owner` is a <map> or a <template>, and `folder` its folder, from the map's.
    Tilesets(const XMLElement &owner, const Files &files, const std::filesystem::path &folder = {});

    // No properties for GID 0, or one in no tileset.
    const Tile &tile(uint32_t gid) const;

    std::vector<std::string> property_names() const;
    // Why each unreadable tileset is so.
    std::vector<std::string> faults() const;

private:
    struct Tileset {
        Tile plain;
        std::map<uint32_t, Tile> described; // by id
        std::string fault;
    };

    static Tileset read(const XMLElement &element);

    std::map<uint32_t, Tileset> by_first_gid_;
};

} // namespace tmx
