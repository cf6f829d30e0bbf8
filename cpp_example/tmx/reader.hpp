// Reads a map saved by the Tiled editor. Every failure is a tmx::Error.
#pragma once

#include "tmx/objects.hpp"

namespace tmx {

// One line of Tiled's Layers panel.
struct Entry {
    enum Kind { TILES, OBJECTS, IMAGE, GROUP } kind;
    std::string name;
    Point offset; // by which it is drawn aside from the lowest tile layer
    size_t end;   // the place of the next entry that is not inside it
    const XMLElement *element;
};

// A layer is decoded when it is asked for, so a fault in another one does no harm.
class Map {
public:
    Map(std::string_view xml, Files files);

    const Geometry &geometry() const { return geometry_; }
    const Tilesets &tilesets() const { return tilesets_; }
    // From the lowest layer up, each group before what it holds.
    const std::vector<Entry> &entries() const { return entries_; }

    // The tile and object layers of that name, or else those in the groups of that name. Where
    // there are none, the same in any letter case.
    std::vector<const Entry *> layers_named(const std::string &name) const;
    // Of its tiles, and of the objects that can be read.
    std::vector<std::string> property_names() const;
    // That property if a tile or an object has it, or else its spellings in other letter cases.
    std::vector<std::string> properties_named(const std::string &name) const;
    // Its layers and properties, for someone who named one that it lacks.
    std::string contents() const;

    // A GID for each tile, row by row.
    std::vector<uint32_t> tiles(const Entry &layer) const;
    std::vector<Object> objects(const Entry &layer) const;

private:
    struct ObjectSurvey {
        std::vector<std::string> property_names, faults;
    };

    ObjectSurvey survey_objects() const;
    void collect(const XMLElement &parent, Point offset);

    Files files_;
    tinyxml2::XMLDocument document_;
    const XMLElement &root_;
    Geometry geometry_;
    Tilesets tilesets_;
    std::vector<Entry> entries_;
};

} // namespace tmx
