#include "tmx/tilesets.hpp"

#include "tmx/text.hpp"

#include <set>

namespace tmx {

void read_properties(const XMLElement &owner, Properties &properties) {
    for (const XMLElement *list : children(owner, "properties")) {
        for (const XMLElement *property : children(*list, "property")) {
            // Tiled saves a value of several lines as the element's text.
            const char *value = property->Attribute("value");
            properties[std::string(attribute(*property, "name"))] =
                trimmed(value ? std::string(value) : text_of(*property));
        }
    }
}

Tilesets::Tilesets(const XMLElement &owner, const Files &files,
                   const std::filesystem::path &folder) {
    for (const XMLElement *element : children(owner, "tileset")) {
        const std::string_view source = attribute(*element, "source");
        Tileset &tileset = by_first_gid_[std::max(1u, element->UnsignedAttribute("firstgid"))];
        try {
            tinyxml2::XMLDocument file;
            tileset =
                read(source.empty() ? *element : parse(file, files(folder / source), "tileset"));
        } catch (const Error &error) {
            tileset.fault = "cannot read the tileset " +
                            quote(source.empty() ? attribute(*element, "name") : source) + ": " +
                            error.what();
        }
    }
}

Tilesets::Tileset Tilesets::read(const XMLElement &element) {
    Tileset tileset;
    tileset.plain.size = {real_attribute(element, "tilewidth"),
                          real_attribute(element, "tileheight")};
    tileset.plain.alignment = attribute(element, "objectalignment");
    if (const XMLElement *offset = element.FirstChildElement("tileoffset"))
        tileset.plain.offset = {real_attribute(*offset, "x"), real_attribute(*offset, "y")};
    for (const XMLElement *described : children(element, "tile")) {
        const uint32_t id = whole_attribute(*described, "id", 0, UINT32_MAX);
        Tile &tile = tileset.described.emplace(id, tileset.plain).first->second;
        // A tile that is a part of its image has a size of its own.
        const XMLElement *image =
            described->Attribute("width") ? described : described->FirstChildElement("image");
        if (image && image->Attribute("width"))
            tile.size = {real_attribute(*image, "width"), real_attribute(*image, "height")};
        read_properties(*described, tile.properties);
    }
    return tileset;
}

const Tile &Tilesets::tile(uint32_t gid) const {
    static const Tile none;
    auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin())
        return none;
    const auto &[first_gid, tileset] = *--after;
    if (!tileset.fault.empty())
        throw Error(tileset.fault);
    const auto found = tileset.described.find(gid - first_gid);
    return found == tileset.described.end() ? tileset.plain : found->second;
}

std::vector<std::string> Tilesets::property_names() const {
    std::set<std::string> names;
    for (const auto &[first_gid, tileset] : by_first_gid_) {
        for (const auto &[id, tile] : tileset.described) {
            for (const auto &[name, value] : tile.properties)
                names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> Tilesets::faults() const {
    std::vector<std::string> all;
    for (const auto &[first_gid, tileset] : by_first_gid_) {
        if (!tileset.fault.empty())
            all.push_back(tileset.fault);
    }
    return all;
}

} // namespace tmx
