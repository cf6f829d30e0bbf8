#include "app/level.hpp"

#include "app/selection.hpp"
#include "tmx/text.hpp"

#include <algorithm>
#include <cmath>

namespace {

using Names = std::vector<std::string>;
using tmx::quote, tmx::quote_all;

// What a tile or an object leaves on the places that it covers. The greatest counts, so a wall
// outweighs any ground, and a bridge any wall, in whatever order their layers lie.
using Mark = uint32_t;
constexpr Mark UNMARKED = 0; // 1 to 255 are weights
constexpr Mark WALL = 256;
constexpr Mark WALL_BY_PLAIN_RULE = 257;
constexpr Mark OPENED = 512; // plus the bridge's own weight

int weight_of(Mark mark) {
    if (mark >= OPENED)
        mark -= OPENED;
    return mark >= WALL ? Navigator::WALL : std::max(1, int(mark));
}

class Loader {
public:
    Loader(const tmx::Map &map, const Arguments &arguments)
        : map_(map), arguments_(arguments), blocks_("--blocks", arguments.blocks, map),
          opens_("--opens", arguments.opens, map), marks_(map.geometry().count(), UNMARKED) {
        for (const std::string &name : arguments.cost) {
            const Names spellings = spellings_of(name, map);
            cost_.insert(cost_.end(), spellings.begin(), spellings.end());
        }
    }

    Names load(Navigator &navigator) {
        find_named_layers();
        for (const tmx::Entry &layer : map_.entries()) {
            if (!counts(layer) && opens_.empty())
                continue;
            if (layer.kind == tmx::Entry::TILES)
                mark_tiles(layer);
            else if (layer.kind == tmx::Entry::OBJECTS)
                mark_objects(layer);
        }
        add_last_notes();

        tmx::Layer layer = map_.geometry().layer(std::move(marks_));
        if (!navigator.init(&layer, weight_of))
            throw tmx::Error(navigator.error());
        return notes_;
    }

private:
    bool by_property() const { return !blocks_.empty() || !cost_.empty(); }
    bool everywhere() const { return by_property() && arguments_.layers.empty(); }
    // Whether its walls and weights do. A bridge counts on any layer.
    bool counts(const tmx::Entry &layer) const { return everywhere() || named_.count(&layer); }
    // Whether what has no property on it is a wall.
    bool has_plain_rule(const tmx::Entry &layer) const {
        return blocks_.empty() && named_.count(&layer);
    }

    void find_named_layers() {
        for (const std::string &name :
             arguments_.layers.empty() ? Names{"collision"} : arguments_.layers) {
            const auto layers = map_.layers_named(name);
            if (layers.empty() && !everywhere())
                throw tmx::Error("no tile or object layer is named " + quote(name) + "; " +
                                 map_.contents());
            if (layers.size() > 1)
                notes_.push_back(quote(name) + " names " + std::to_string(layers.size()) +
                                 " layers, and all count");
            named_.insert(layers.begin(), layers.end());
        }
    }

    Mark cost_of(const tmx::Properties &properties, const std::string &called) {
        Mark mark = UNMARKED;
        for (const std::string &name : cost_) {
            const auto found = properties.find(name);
            if (found == properties.end() || found->second.empty())
                continue;
            const double weight = tmx::real_number(found->second).value_or(-1);
            if (weight < 0 || weight > 255 || weight != std::floor(weight)) {
                throw tmx::Error(called + " has " + quote(name) + " = " + quote(found->second) +
                                 ": --cost needs a whole number from 1 to 255, or 0 for a wall");
            }
            mark = std::max(mark, weight == 0 ? WALL : Mark(weight));
            met_cost_ = true;
        }
        return mark;
    }

    Mark mark_of(const tmx::Properties &properties, const tmx::Entry &layer,
                 const std::string &called) {
        const bool wall = counts(layer) && blocks_.chooses(properties);
        const bool bridge = opens_.chooses(properties);
        const Mark cost = counts(layer) || bridge ? cost_of(properties, called) : UNMARKED;
        if (bridge)
            return OPENED + (cost == WALL ? UNMARKED : cost);
        return wall ? WALL : cost;
    }

    void mark_tiles(const tmx::Entry &layer) {
        const std::vector<uint32_t> gids = map_.tiles(layer);
        std::set<uint32_t> kinds(gids.begin(), gids.end());
        kinds.erase(0);

        // The plain rule needs no tileset, which may be missing.
        std::map<uint32_t, Mark> by_gid;
        bool has_weights = false;
        for (uint32_t gid : by_property() || !opens_.empty() ? kinds : std::set<uint32_t>()) {
            const Mark mark = mark_of(map_.tilesets().tile(gid).properties, layer,
                                      "the tile with GID " + std::to_string(gid));
            if (mark != UNMARKED)
                by_gid[gid] = mark;
            has_weights |= mark != UNMARKED && mark < OPENED;
        }
        if (!named_.count(&layer) && by_gid.empty())
            return;

        if (has_plain_rule(layer) && has_weights && by_gid.size() < kinds.size())
            notes_.push_back(
                quote(layer.name) +
                " has weights, so its other tiles weigh 1: name its walls with --blocks");
        if (layer.offset.x != 0 || layer.offset.y != 0)
            notes_.push_back(quote(layer.name) +
                             " has an offset, which is ignored, as in the engine");

        const Mark bare = has_plain_rule(layer) && !has_weights ? WALL_BY_PLAIN_RULE : UNMARKED;
        for (size_t at = 0; at < gids.size(); ++at) {
            const auto found = by_gid.find(gids[at]);
            if (gids[at] != 0)
                marks_[at] = std::max(marks_[at], found == by_gid.end() ? bare : found->second);
        }
    }

    // A map is often passed around without the templates of its spawn points and pickups.
    std::vector<tmx::Object> objects_of(const tmx::Entry &layer) {
        try {
            return map_.objects(layer);
        } catch (const tmx::Error &error) {
            if (named_.count(&layer))
                throw;
            notes_.push_back(error.what() + std::string("; so its objects are left out"));
            return {};
        }
    }

    void mark_objects(const tmx::Entry &layer) {
        const std::string name = quote(layer.name);
        size_t without_area = 0, passed_over = 0;
        for (const tmx::Object &object : objects_of(layer)) {
            Mark mark = mark_of(object.properties, layer, "an object on " + name);
            if (mark == UNMARKED && has_plain_rule(layer))
                mark = WALL_BY_PLAIN_RULE;
            if (mark == UNMARKED)
                passed_over += object.shape.has_value();
            else if (object.shape)
                tmx::cover(*object.shape, map_.geometry(), mark, marks_);
            else
                ++without_area;
        }
        if (without_area)
            notes_.push_back("polylines, points and text cover nothing, and " + name + " has " +
                             std::to_string(without_area));
        if (passed_over && named_.count(&layer))
            notes_.push_back("an object blocks only if --blocks chooses it, and " + name + " has " +
                             std::to_string(passed_over) + " that it does not");
    }

    bool plain_rule_blocks(AstarPoint tile) const {
        return marks_[size_t(tile.y * map_.geometry().width + tile.x)] == WALL_BY_PLAIN_RULE;
    }

    void add_last_notes() {
        if (map_.geometry().orientation == tmx::HEXAGONAL && !map_.geometry().names_stagger_axis)
            notes_.push_back("the map names no Stagger Axis, so its rows are shifted, as in Tiled; "
                             "cocos2d-x 2 shifts its odd columns: set the axis in Map Properties");
        for (const Names &more : {blocks_.notes(), opens_.notes()})
            notes_.insert(notes_.end(), more.begin(), more.end());
        if (!cost_.empty() && !met_cost_)
            notes_.push_back("--cost: no tile or object on these layers has " + quote_all(cost_));
        if (!plain_rule_blocks(arguments_.from) && !plain_rule_blocks(arguments_.to))
            return;
        const Names all = map_.property_names();
        if (!all.empty()) {
            notes_.push_back("every tile and object on a layer blocks; to choose them by a "
                             "property, add --blocks with one of " +
                             quote_all(all));
        }
    }

    const tmx::Map &map_;
    const Arguments &arguments_;
    Selection blocks_, opens_;
    Names cost_; // as the map spells them
    bool met_cost_ = false;
    std::set<const tmx::Entry *> named_;
    std::vector<Mark> marks_; // row by row
    Names notes_;
};

} // namespace

Names load_level(const tmx::Map &map, const Arguments &arguments, Navigator &navigator) {
    return Loader(map, arguments).load(navigator);
}
