#include "tmx/reader.hpp"

#include "tmx/text.hpp"
#include "tmx/tile_data.hpp"

#include <algorithm>
#include <set>

namespace tmx {
namespace {

struct KindNames {
    Entry::Kind kind;
    std::string_view element, plural;
};

constexpr KindNames KINDS[] = {{Entry::TILES, "layer", "tile layers"},
                               {Entry::OBJECTS, "objectgroup", "object layers"},
                               {Entry::IMAGE, "imagelayer", "image layers"},
                               {Entry::GROUP, "group", "groups"}};

bool matches(const std::string &name, const std::string &wanted, bool exactly) {
    return exactly ? name == wanted : same_in_any_case(name, wanted);
}

} // namespace

Map::Map(std::string_view xml, Files files)
    : files_(std::move(files)), root_(parse(document_, xml, "map")), geometry_(root_),
      tilesets_(root_, files_) {
    collect(root_, {});
    const auto lowest = std::find_if(entries_.begin(), entries_.end(),
                                     [](const Entry &entry) { return entry.kind == Entry::TILES; });
    const Point ground = lowest == entries_.end() ? Point() : lowest->offset;
    for (Entry &entry : entries_)
        entry.offset = entry.offset - ground;
}

// tinyxml2 limits how deep groups nest.
void Map::collect(const XMLElement &parent, Point offset) {
    for (const XMLElement *child : children(parent)) {
        for (const KindNames &names : KINDS) {
            if (names.element != child->Name())
                continue;
            const Point total = offset + Point{real_attribute(*child, "offsetx"),
                                               real_attribute(*child, "offsety")};
            const size_t place = entries_.size();
            entries_.push_back(
                {names.kind, std::string(attribute(*child, "name")), total, 0, child});
            if (names.kind == Entry::GROUP)
                collect(*child, total);
            entries_[place].end = entries_.size();
        }
    }
}

std::vector<const Entry *> Map::layers_named(const std::string &name) const {
    std::vector<const Entry *> found;
    for (bool exactly : {true, false}) {
        for (bool by_group : {false, true}) {
            size_t end = 0;
            for (size_t at = 0; at < entries_.size(); ++at) {
                const Entry &entry = entries_[at];
                if ((entry.kind == Entry::GROUP) == by_group && matches(entry.name, name, exactly))
                    end = std::max(end, entry.end);
                if (at < end && (entry.kind == Entry::TILES || entry.kind == Entry::OBJECTS))
                    found.push_back(&entry);
            }
            if (!found.empty())
                return found;
        }
    }
    return found;
}

Map::ObjectSurvey Map::survey_objects() const {
    std::set<std::string> names;
    std::vector<std::string> faults;
    for (const Entry &entry : entries_) {
        if (entry.kind != Entry::OBJECTS)
            continue;
        try {
            for (const Object &object : objects(entry)) {
                for (const auto &[name, value] : object.properties)
                    names.insert(name);
            }
        } catch (const Error &error) {
            faults.push_back(error.what());
        }
    }
    return {{names.begin(), names.end()}, faults};
}

std::vector<std::string> Map::property_names() const {
    std::set<std::string> names;
    for (const auto &some : {tilesets_.property_names(), survey_objects().property_names})
        names.insert(some.begin(), some.end());
    return {names.begin(), names.end()};
}

std::vector<std::string> Map::properties_named(const std::string &name) const {
    std::vector<std::string> found;
    for (const std::string &property : property_names()) {
        if (property == name)
            return {name};
        if (same_in_any_case(property, name))
            found.push_back(property);
    }
    return found;
}

std::string Map::contents() const {
    std::string text = entries_.empty() ? "no layers; " : "";
    for (const KindNames &kind : KINDS) {
        std::vector<std::string> names;
        for (const Entry &entry : entries_) {
            if (entry.kind == kind.kind)
                names.push_back(entry.name);
        }
        if (!names.empty())
            text += std::string(kind.plural) + " " + quote_all(names) + "; ";
    }
    const std::vector<std::string> properties = tilesets_.property_names();
    const ObjectSurvey survey = survey_objects();
    std::vector<std::string> faults = tilesets_.faults();
    faults.insert(faults.end(), survey.faults.begin(), survey.faults.end());
    text += properties.empty() ? "no tile properties" : "tile properties " + quote_all(properties);
    if (!survey.property_names.empty())
        text += "; object properties " + quote_all(survey.property_names);
    if (!is_utf8(text))
        text += " (some names are not UTF-8: save the map again in Tiled)";
    return "the map has " + text + (faults.empty() ? "" : " (" + faults.front() + ")");
}

std::vector<uint32_t> Map::tiles(const Entry &layer) const {
    const XMLElement &element = *layer.element;
    return within("layer " + quote(layer.name), [&] {
        if (whole_number(attribute(element, "width")) != uint32_t(geometry_.width) ||
            whole_number(attribute(element, "height")) != uint32_t(geometry_.height))
            throw Error("its size is not the map's");
        const XMLElement *data = element.FirstChildElement("data");
        if (!data)
            throw Error("it has no <data> element");
        return decode_tiles(*data, geometry_.count());
    });
}

std::vector<Object> Map::objects(const Entry &layer) const {
    return within("layer " + quote(layer.name), [&] {
        return read_objects(*layer.element, layer.offset, geometry_, tilesets_, files_);
    });
}

} // namespace tmx
