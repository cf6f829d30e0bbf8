// Walks nodes and finds paths on cocos2d-x tile layers. It is C++98, and one file to copy into a
// game.
//
//     TileNavigator<TMXLayer, Vec2> navigator;        // cocos2d-x 3 and 4
//     TileNavigator<FastTMXLayer, Vec2> navigator;    // Axmol, or version 4's FastTMXTiledMap
//     TileNavigator<CCTMXLayer, CCPoint> navigator;   // cocos2d-x 2
//
// A position is in the first layer's node space: in points, y up. A tile is as Tiled numbers it:
// row 0 is the top one. A cell is a square or a hex of grid(), and has its tile's x and y unless
// the map is staggered. A call that answers false has changed nothing, and error() says why.
#ifndef TILE_NAVIGATOR_H
#define TILE_NAVIGATOR_H

#include "astar.h"

#include <algorithm>
#include <limits>
#include <map>
#include <math.h>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace tile_navigator_detail {

struct Offset {
    Offset(double across = 0, double along = 0) : x(across), y(along) {}
    template <class Vec>
    static Offset of(const Vec &vec) {
        return Offset(vec.x, vec.y);
    }
    template <class Vec>
    Vec as() const {
        return Vec(static_cast<float>(x), static_cast<float>(y));
    }

    Offset operator+(const Offset &other) const { return Offset(x + other.x, y + other.y); }
    Offset operator-(const Offset &other) const { return Offset(x - other.x, y - other.y); }
    Offset operator*(double factor) const { return Offset(x * factor, y * factor); }
    double length() const { return sqrt(x * x + y * y); }

    double x, y;
};

inline AstarPoint point(int32_t x, int32_t y) {
    const AstarPoint made = {x, y};
    return made;
}

// Rounds down. Whatever is out of range, a NaN too, ends far off every map.
inline int32_t whole(double value) {
    const double limit = 1 << 30;
    return static_cast<int32_t>(value > limit ? limit : value > -limit ? floor(value) : -limit);
}

// The engines' differences. A game's own layer class needs only the calls that have no default.

template <bool>
struct Known {};

#define TILE_NAVIGATOR_HAS(Trait, Probe)                                                           \
    template <class Class>                                                                         \
    struct Trait {                                                                                 \
        template <class T>                                                                         \
        static char (&test(Probe))[2];                                                             \
        template <class T>                                                                         \
        static char test(...);                                                                     \
        static const bool VALUE = sizeof(test<Class>(0)) == 2;                                     \
    }
TILE_NAVIGATOR_HAS(HasNewNames, char (*)[sizeof(&T::getPositionAt)]);
TILE_NAVIGATOR_HAS(HasTileSize, char (*)[sizeof(&T::getMapTileSize)]);
TILE_NAVIGATOR_HAS(HasTileSet, char (*)[sizeof(&T::getTileSet)]);
TILE_NAVIGATOR_HAS(HasTileOffset, char (*)[sizeof(&T::_tileOffset)]);
TILE_NAVIGATOR_HAS(HasOnePosition, char (*)[sizeof(&T::getPosition)]);
TILE_NAVIGATOR_HAS(HasScene, char (*)[sizeof(&T::getScene)]);
TILE_NAVIGATOR_HAS(IsNode, typename T::Node *);
TILE_NAVIGATOR_HAS(IsCCNode, typename T::CCNode *);
#undef TILE_NAVIGATOR_HAS

// The engine's class of nodes, from which its layers derive.
template <class Layer, bool = IsNode<Layer>::VALUE, bool = IsCCNode<Layer>::VALUE>
struct NodeOf {
    struct Type {
        void release() {}
    };
    static const bool EXISTS = false;
};
template <class Layer, bool Other>
struct NodeOf<Layer, true, Other> {
    typedef typename Layer::Node Type;
    static const bool EXISTS = true;
};
template <class Layer>
struct NodeOf<Layer, false, true> {
    typedef typename Layer::CCNode Type;
    static const bool EXISTS = true;
};

template <class Layer, class Vec>
class Engine {
public:
    typedef typename NodeOf<Layer>::Type Node;

    static uint32_t gid(Layer *layer, AstarPoint tile) {
        // The engine leaves in the bit by which Tiled turns a hex.
        return gid(layer, Offset::of(tile).as<Vec>(), NewNames()) & 0x0FFFFFFF;
    }
    // The lower left corner of a tile's image.
    static Offset corner(Layer *layer, int32_t x, int32_t y) {
        return Offset::of(corner(layer, Offset(x, y).as<Vec>(), NewNames()));
    }
    // In pixels, or 0.
    static Offset tileSize(Layer *layer) {
        return tileSize(layer, Known<HasTileSize<Layer>::VALUE>());
    }
    // The tileset's <tileoffset>: in pixels, y down.
    static Offset tileOffset(Layer *layer) {
        return tileOffset(layer, Known<HasTileSet<Layer>::VALUE>());
    }
    static Offset position(Layer *layer) {
        return position(layer, Known<(NodeOf<Layer>::EXISTS || HasOnePosition<Layer>::VALUE)>());
    }
    static Node *parent(Layer *layer) { return parent(layer, Known<NodeOf<Layer>::EXISTS>()); }
    // The point of the world that is drawn at a point of the screen.
    static Vec seenAt(Node *map, const Vec &screen) {
        return seenAt(map, screen, Known<HasScene<Node>::VALUE>());
    }

private:
    typedef Known<true> Yes;
    typedef Known<false> No;
    // cocos2d-x 3 renamed the layer's calls, and keeps the old names only as deprecated ones.
    typedef Known<HasNewNames<Layer>::VALUE> NewNames;

    static uint32_t gid(Layer *in, const Vec &at, Yes) { return uint32_t(in->getTileGIDAt(at)); }
    static uint32_t gid(Layer *in, const Vec &at, No) { return uint32_t(in->tileGIDAt(at)); }
    static Vec corner(Layer *layer, const Vec &at, Yes) { return layer->getPositionAt(at); }
    static Vec corner(Layer *layer, const Vec &at, No) { return layer->positionAt(at); }

    static Offset tileSize(Layer *layer, Yes) {
        return Offset(layer->getMapTileSize().width, layer->getMapTileSize().height);
    }
    static Offset tileSize(Layer *, No) { return Offset(); }

    static Offset tileOffset(Layer *layer, Yes) { return offsetOf(layer->getTileSet()); }
    static Offset tileOffset(Layer *, No) { return Offset(); }
    template <class TileSet>
    static Offset offsetOf(const TileSet *set) {
        return set ? offsetOf(set, Known<HasTileOffset<TileSet>::VALUE>()) : Offset();
    }
    template <class TileSet>
    static Offset offsetOf(const TileSet *set, Yes) {
        return Offset::of(set->_tileOffset);
    }
    static Offset offsetOf(const void *, No) { return Offset(); }

    static Offset position(Layer *layer, Yes) { return Offset::of(layer->getPosition()); }
    static Offset position(Layer *, No) { return Offset(); }
    static Node *parent(Layer *layer, Yes) { return layer->getParent(); }
    static Node *parent(Layer *, No) { return NULL; }

    static Vec seenAt(Node *map, const Vec &screen, Yes) {
        return map->getScene() ? seenBy(map->getScene()->getCameras(), map, screen) : screen;
    }
    static Vec seenAt(Node *, const Vec &screen, No) { return screen; }
    template <class Cameras>
    static Vec seenBy(const Cameras &cameras, Node *map, const Vec &screen) {
        for (size_t i = 0; i < cameras.size(); ++i) {
            const unsigned flag = static_cast<unsigned>(cameras[i]->getCameraFlag());
            if (cameras[i]->isVisible() && (flag & map->getCameraMask()))
                return onGround(cameras[i], screen, map->getPosition3D());
        }
        return screen;
    }
    // Where the ray through a point of the screen meets the plane of the map.
    template <class Camera, class Vec3>
    static Vec onGround(Camera *camera, const Vec &screen, const Vec3 &ground) {
        const Vec3 first = camera->unprojectGL(Vec3(screen.x, screen.y, 0));
        const Vec3 last = camera->unprojectGL(Vec3(screen.x, screen.y, 1));
        const double share = (double(ground.z) - first.z) / (double(last.z) - first.z);
        const Offset from = Offset::of(first), to = Offset::of(last);
        return (from + (to - from) * share).as<Vec>();
    }
};

// The engine's TMXOrientationOrtho, -Hex, -Iso and -Staggered.
enum { ORTHOGONAL = 0, HEXAGONAL = 1, ISOMETRIC = 2, STAGGERED = 3 };

// Converts between positions, tiles, cells and a crowd's places. It asks the layer where it draws a
// few tiles, so the arrangement and the content scale factor are the engine's own.
//
// Between them stands the lattice, which counts columns and rows of tiles as astar_hex_centre does.
// A place, in cells, is the same, unless the map is staggered.
class Tiling {
public:
    Tiling() : orientation(), width(), height(), layout_(), reach_() {}

    // NULL, or why the layer cannot be used.
    template <class Layer, class Vec>
    const char *measure(Layer *layer) {
        typedef Engine<Layer, Vec> Calls;
        orientation = static_cast<int>(layer->getLayerOrientation());
        width = static_cast<int32_t>(layer->getLayerSize().width);
        height = static_cast<int32_t>(layer->getLayerSize().height);
        if (orientation < ORTHOGONAL || orientation > STAGGERED)
            return "the map is not orthogonal, isometric, hexagonal or staggered";

        // Far tiles, so that float rounding does not add up; even ones, which are not shifted.
        const int32_t farX = (width + 2) & ~1, farY = (height + 2) & ~1;
        const Offset first = Calls::corner(layer, 0, 0), pixels = Calls::tileSize(layer);
        const Offset along = Calls::corner(layer, farX, 0) - first;
        const Offset down = Calls::corner(layer, 0, farY) - first;
        column_ = Offset(along.x / farX, along.y / farX);
        row_ = Offset(down.x / farY, down.y / farY);
        Offset box(fabs(column_.x) + fabs(row_.x), fabs(column_.y) + fabs(row_.y));

        if (orientation == HEXAGONAL || orientation == STAGGERED) {
            const double drop = first.y - Calls::corner(layer, 1, 0).y;
            const double indent = Calls::corner(layer, 0, 1).x - first.x;
            if (column_.y != 0 || row_.x != 0 || (drop == 0) == (indent == 0))
                return "FastTMXLayer cannot place hexagonal or staggered tiles as Tiled does";
            if (orientation == HEXAGONAL && !(pixels.x > 0 && pixels.y > 0))
                return "a hexagonal layer needs getMapTileSize()";
            if (drop != 0)
                layout_ = drop > 0 ? ASTAR_HEX_ODD_COLUMNS : ASTAR_HEX_EVEN_COLUMNS;
            else
                layout_ = indent > 0 ? ASTAR_HEX_ODD_ROWS : ASTAR_HEX_EVEN_ROWS;
            double &length = inColumns() ? box.x : box.y;
            const double pitch = length;
            if (orientation == STAGGERED)
                length = 2 * pitch;
            else
                length = inColumns() ? box.y * pixels.x / pixels.y : box.x * pixels.y / pixels.x;
            const double reach = length / 2 / pitch;
            reach_ = reach > 1 ? 1 : reach > 0.5 ? reach : 0.5;
        }

        // Tiled moves an image by the tile offset, to put the ground that it shows on its tile. So
        // the ground lies that far back from the image's corner, wherever the engine draws that.
        const Offset moved = Calls::tileOffset(layer);
        const double scale = pixels.x > 0 ? box.x / pixels.x : 1;
        const Offset centre = first + box * 0.5 + Offset(-moved.x, moved.y) * scale;
        origin_ = centre - stretched(latticeOf(point(0, 0)));
        return NULL;
    }

    // NULL on failure.
    AstarGrid *newGrid() const {
        if (orientation == HEXAGONAL)
            return astar_grid_new_hex(width, height, layout_);
        const int32_t side = inColumns() ? height + width / 2 + 1 : width + height / 2;
        return orientation == STAGGERED ? astar_grid_new(side, side)
                                        : astar_grid_new(width, height);
    }

    bool contains(AstarPoint tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }
    size_t indexOf(AstarPoint tile) const { return size_t(tile.y * width + tile.x); }
    AstarPoint clamped(AstarPoint tile) const {
        return point(tile.x < 0       ? 0
                     : tile.x < width ? tile.x
                                      : width - 1,
                     tile.y < 0        ? 0
                     : tile.y < height ? tile.y
                                       : height - 1);
    }

    Offset centreOf(AstarPoint tile) const { return origin_ + stretched(latticeOf(tile)); }
    // It may be far off the map.
    AstarPoint tileAt(Offset position) const { return tileIn(latticeAt(position)); }

    Offset positionOf(Offset place) const { return origin_ + stretched(unturned(place)); }
    Offset placeAt(Offset position) const { return turned(latticeAt(position)); }

    AstarPoint cellOf(AstarPoint tile) const {
        if (orientation != STAGGERED)
            return tile;
        const Offset place = turned(latticeOf(tile));
        return point(whole(place.x), whole(place.y));
    }
    AstarPoint tileOf(AstarPoint cell) const {
        return orientation == STAGGERED ? tileIn(unturned(Offset(cell.x + 0.5, cell.y + 0.5)))
                                        : cell;
    }

    // Of a straight step, in points.
    double stepLength() const {
        const Offset step = inColumns() ? Offset(0, 1) : Offset(1, 0);
        return (positionOf(step) - positionOf(Offset())).length();
    }

    int orientation;
    int32_t width, height; // in tiles

private:
    bool inColumns() const {
        return layout_ == ASTAR_HEX_ODD_COLUMNS || layout_ == ASTAR_HEX_EVEN_COLUMNS;
    }

    Offset latticeOf(AstarPoint tile) const {
        Offset centre(tile.x + 0.5, tile.y + 0.5);
        if (layout_)
            astar_hex_centre(layout_, tile.x, tile.y, &centre.x, &centre.y);
        return centre;
    }
    AstarPoint tileIn(Offset lattice) const {
        AstarPoint tile = point(whole(lattice.x), whole(lattice.y));
        if (layout_)
            astar_hex_at(layout_, reach_, lattice.x, lattice.y, &tile);
        return tile;
    }

    Offset stretched(Offset lattice) const { return column_ * lattice.x + row_ * lattice.y; }
    Offset latticeAt(Offset position) const {
        const Offset way = position - origin_;
        const double area = column_.x * row_.y - column_.y * row_.x;
        return Offset((way.x * row_.y - way.y * row_.x) / area,
                      (way.y * column_.x - way.x * column_.y) / area);
    }

    // A staggered map is a square grid turned by 45 degrees: as on an isometric map, a cell's x
    // grows to the lower right and its y to the lower left. `left` and `top` count half tiles from
    // the centre of tile (0, 0), which is in cell (0, firstRow()).
    Offset turned(Offset lattice) const {
        if (orientation != STAGGERED)
            return lattice;
        const Offset way = lattice - latticeOf(point(0, 0));
        const double left = inColumns() ? way.x : 2 * way.x, top = inColumns() ? 2 * way.y : way.y;
        return Offset((top + left) / 2 + 0.5, (top - left) / 2 + firstRow() + 0.5);
    }
    Offset unturned(Offset place) const {
        if (orientation != STAGGERED)
            return place;
        const Offset way = place - Offset(0.5, firstRow() + 0.5);
        const double left = way.x - way.y, top = way.x + way.y;
        return latticeOf(point(0, 0)) +
               (inColumns() ? Offset(left, top / 2) : Offset(left / 2, top));
    }
    int32_t firstRow() const { return inColumns() ? width / 2 : width - 1; }

    Offset origin_;   // the position of the lattice's (0, 0)
    Offset column_;   // from a tile to the next in x, but for the shift
    Offset row_;      // from a tile to the next in y
    uint32_t layout_; // one of ASTAR_HEX_* where lines of tiles are shifted, or else 0
    double reach_;    // for astar_hex_at
};

// What each layer says of each tile. It changes a cell only where the layers' answer changes, so
// that the game's own edits of the grid last.
class Weights {
public:
    enum { WALL = 0, OPEN = 1 };

    struct Layer {
        const void *source; // only ever compared
        bool hasRule;
        Offset shift; // from the first layer, by whole tiles
        std::vector<uint8_t> tiles;
    };

    // Of a layer whose tiles are all OPEN so far.
    void add(const Layer &layer, size_t tileCount) {
        layers.push_back(layer);
        layers.back().tiles.assign(tileCount, OPEN);
        wasBlocked_.resize(tileCount);
    }

    void set(size_t layer, size_t tile, uint8_t weight, uint8_t *blocked, uint8_t *terrain) {
        const bool wasWall = isWall(tile);
        const uint8_t before = heaviest(tile);
        layers[layer].tiles[tile] = weight;
        if (isWall(tile) && !wasWall) {
            wasBlocked_[tile] = *blocked != 0;
            *blocked = 1;
        } else if (wasWall && !isWall(tile)) {
            *blocked = wasBlocked_[tile];
        }
        if (heaviest(tile) != before)
            *terrain = heaviest(tile);
    }

    void swap(Weights &other) {
        layers.swap(other.layers);
        wasBlocked_.swap(other.wasBlocked_);
    }

    std::vector<Layer> layers;

private:
    bool isWall(size_t tile) const {
        for (size_t i = 0; i < layers.size(); ++i) {
            if (layers[i].tiles[tile] == WALL)
                return true;
        }
        return false;
    }
    uint8_t heaviest(size_t tile) const {
        uint8_t most = OPEN;
        for (size_t i = 0; i < layers.size(); ++i)
            most = layers[i].tiles[tile] > most ? layers[i].tiles[tile] : most;
        return most;
    }

    std::vector<bool> wasBlocked_; // by the game, before a wall tile came
};

// A crowd whose units are nodes, and its clock.
template <class Node>
class Walkers {
public:
    struct Walker {
        Node *node;   // retained; NULL where the id is free
        Offset drawn; // the position that it was last seen with
    };
    struct Change {
        Node *node;
        uint32_t state; // one of ASTAR_STATE_*
    };

    Walkers() : crowd(NULL), ticksPerSecond(30), due_(0) {}
    ~Walkers() {
        for (uint32_t id = 0; id < byId.size(); ++id) {
            if (byId[id].node)
                remove(id);
        }
        astar_crowd_free(crowd);
    }
    void swap(Walkers &other) {
        std::swap(crowd, other.crowd);
        std::swap(ticksPerSecond, other.ticksPerSecond);
        std::swap(due_, other.due_);
        byId.swap(other.byId);
        changes.swap(other.changes);
        ids_.swap(other.ids_);
        freeIds_.swap(other.freeIds_);
    }

    bool empty() const { return ids_.empty(); }
    bool find(const Node *node, uint32_t *id) const {
        const typename std::map<const Node *, uint32_t>::const_iterator entry = ids_.find(node);
        if (entry != ids_.end())
            *id = entry->second;
        return entry != ids_.end();
    }

    bool add(Node *node, const AstarUnit &unit, Offset place) {
        const uint32_t id = freeIds_.empty() ? uint32_t(byId.size()) : *freeIds_.begin();
        if (astar_crowd_add(crowd, id, &unit, 0, 0) != ASTAR_OK)
            return false;
        if (!jump(id, place)) {
            astar_crowd_remove(crowd, id);
            return false;
        }
        if (freeIds_.erase(id) == 0)
            byId.push_back(Walker());
        ids_[node] = id;
        byId[id].node = node;
        byId[id].drawn = Offset::of(node->getPosition());
        node->retain();
        return true;
    }
    void remove(uint32_t id) {
        Node *node = byId[id].node;
        astar_crowd_remove(crowd, id);
        byId[id].node = NULL;
        ids_.erase(node);
        freeIds_.insert(id);
        node->release(); // last, since its destructor may call the navigator
    }
    bool jump(uint32_t id, Offset place) {
        return astar_crowd_set_place(crowd, id, whole(place.x * ASTAR_CELL + 0.5),
                                     whole(place.y * ASTAR_CELL + 0.5)) == ASTAR_OK;
    }

    // Runs the ticks that are due. A long frame counts as a quarter of a second, so that catching
    // up cannot make the next one longer still.
    bool advance(double seconds) {
        changes.clear();
        due_ += (seconds > 0.25 ? 0.25 : seconds) * ticksPerSecond;
        const int32_t ticks = whole(due_);
        due_ -= ticks;
        for (int32_t tick = 0; tick < ticks; ++tick) {
            if (astar_crowd_step(crowd, 0) != ASTAR_OK)
                return false;
            size_t count = 0;
            const uint32_t *changed = astar_crowd_changed(crowd, &count);
            for (size_t i = 0; i < count; ++i) {
                const uint32_t id = changed[i];
                const Change change = {id < byId.size() ? byId[id].node : NULL, pose(id).state};
                if (change.node)
                    changes.push_back(change);
            }
        }
        return true;
    }

    AstarPose pose(uint32_t id) const {
        size_t count = 0;
        const AstarPose *poses = astar_crowd_poses(crowd, &count);
        return id < count ? poses[id] : AstarPose();
    }
    // In cells, between the last two ticks.
    Offset placeOf(uint32_t id) const {
        const AstarPose now = pose(id);
        return (Offset::of(now.place) - Offset::of(now.velocity) * (1 - due_)) * (1.0 / ASTAR_CELL);
    }

    AstarCrowd *crowd;
    uint32_t ticksPerSecond;
    std::vector<Walker> byId;
    std::vector<Change> changes;

private:
    Walkers(const Walkers &);
    Walkers &operator=(const Walkers &);

    double due_; // how much of the next tick has passed
    std::map<const Node *, uint32_t> ids_;
    std::set<uint32_t> freeIds_;
};

} // namespace tile_navigator_detail

template <class Layer, class Vec>
class TileNavigator {
    typedef tile_navigator_detail::Engine<Layer, Vec> Engine;
    typedef tile_navigator_detail::Offset Offset;
    typedef tile_navigator_detail::Tiling Tiling;
    typedef tile_navigator_detail::Weights Weights;
    typedef typename Engine::Node Node;
    typedef tile_navigator_detail::Walkers<Node> Walkers;

public:
    // A rule is a function or an object that takes a tile's GID, 0 where there is no tile, and
    // gives WALL or a weight from 1 to 255; or a bool, true for a wall. It is asked once for each
    // GID on a layer, and is not kept.
    static const int WALL = Weights::WALL;

    // {node, state}
    typedef typename Walkers::Change Change;

    TileNavigator() : grid_(NULL), path_(NULL), map_(NULL) {}
    ~TileNavigator() {
        astar_path_free(path_);
        astar_grid_free(grid_);
    }
#if __cplusplus >= 201103L || (defined(_MSC_VER) && _MSC_VER >= 1900)
    TileNavigator(TileNavigator &&other) noexcept : TileNavigator() {
        swap(other);
    }
    TileNavigator &operator=(TileNavigator &&other) noexcept {
        TileNavigator(static_cast<TileNavigator &&>(other)).swap(*this);
        return *this;
    }
#endif
    void swap(TileNavigator &other) {
        std::swap(grid_, other.grid_);
        std::swap(path_, other.path_);
        std::swap(tiling_, other.tiling_);
        std::swap(map_, other.map_);
        std::swap(offset_, other.offset_);
        weights_.swap(other.weights_);
        walkers_.swap(other.walkers_);
        error_.swap(other.error_);
    }

    // The map

    // Starts afresh from a layer, with a new grid and no walkers. Without a rule, every tile is a
    // wall. The layer is not kept, but walkers and touches use the map that it is in.
    bool init(Layer *layer) {
        return start(layer, anyTile, false);
    }
    template <class Rule>
    bool init(Layer *layer, Rule rule) {
        return start(layer, rule, true);
    }

    // Adds another layer of the same map. A wall on any layer blocks; the heaviest weight counts.
    bool add(Layer *layer) {
        return read(layer, anyTile, false);
    }
    template <class Rule>
    bool add(Layer *layer, Rule rule) {
        return read(layer, rule, true);
    }

    // Reads one of a layer's tiles again, after setTileGID or removeTileAt.
    bool refresh(Layer *layer, AstarPoint tile) {
        return reread(layer, tile, anyTile, false);
    }
    template <class Rule>
    bool refresh(Layer *layer, AstarPoint tile, Rule rule) {
        return reread(layer, tile, rule, true);
    }

    // The tile under a position; false where that is off the map.
    bool tileAt(const Vec &position, AstarPoint *tile) const {
        const AstarPoint found = tiling_.tileAt(Offset::of(position));
        if (tiling_.contains(found))
            *tile = found;
        return tiling_.contains(found);
    }
    Vec centreOf(AstarPoint tile) const {
        return tiling_.centreOf(tile).template as<Vec>();
    }

    // The position under a touch, however the map and its camera have moved. Without a map it is
    // NaN, which every call refuses.
    template <class Touch>
    Vec positionOf(const Touch *touch) const {
        if (!map_)
            return Offset(std::numeric_limits<double>::quiet_NaN()).as<Vec>();
        const Vec onMap = map_->convertToNodeSpace(Engine::seenAt(map_, touch->getLocation()));
        return (Offset::of(onMap) - offset_).template as<Vec>();
    }

    // A staggered map lies turned on its grid, and the cells around it are blocked.
    AstarPoint cellOf(AstarPoint tile) const {
        return tiling_.cellOf(tile);
    }
    AstarPoint tileOf(AstarPoint cell) const {
        return tiling_.tileOf(cell);
    }

    // Walkers

    // Before the first walker, chooses ASTAR_CROWD_FREE or ASTAR_CROWD_CELLS. Otherwise walkers
    // move freely on squares, and from cell to cell on hexes.
    bool setCrowd(uint32_t kind, uint32_t ticksPerSecond = 30) {
        if (!isReady())
            return false;
        if (!walkers_.empty())
            return fail("setCrowd() must come before the first walker");
        if (ticksPerSecond < 1 || ticksPerSecond > 1000)
            return fail("there must be 1 to 1000 ticks a second");
        Walkers next;
        next.crowd = astar_crowd_new(grid_, kind);
        next.ticksPerSecond = ticksPerSecond;
        if (!next.crowd)
            return fail(astar_last_error());
        walkers_.swap(next);
        return true;
    }

    // Makes a node walk, from where it is; or changes one that does. It is retained until it leaves
    // its parent. `traits` gives its mover, radius, team and flags.
    bool addWalker(Node *node, float pointsPerSecond, AstarUnit traits = AstarUnit()) {
        const bool onHexes = tiling_.orientation == tile_navigator_detail::HEXAGONAL;
        if (!crowd() && !setCrowd(onHexes ? ASTAR_CROWD_CELLS : ASTAR_CROWD_FREE))
            return false;
        if (!map_)
            return fail("the first layer was in no map");
        if (!node || !node->getParent())
            return fail("a walker needs a parent: add the node to the map first");
        const double cellsPerTick =
            pointsPerSecond / tiling_.stepLength() / walkers_.ticksPerSecond;
        if (!(cellsPerTick >= 0 && cellsPerTick <= 2))
            return fail("a walker's speed must be from 0 to two tiles a tick");
        traits.struct_size = sizeof traits;
        traits.speed = static_cast<uint32_t>(cellsPerTick * ASTAR_CELL + 0.5);

        uint32_t id = 0;
        if (idOf(node, &id))
            return succeeds(astar_crowd_change(crowd(), id, &traits));
        if (!tiling_.contains(tiling_.tileAt(standsAt(node))))
            return fail("the node is off the map");
        return walkers_.add(node, traits, tiling_.placeAt(standsAt(node))) ||
               fail(astar_last_error());
    }
    bool removeWalker(Node *node) {
        uint32_t id = 0;
        if (!idOf(node, &id))
            return isNoWalker();
        walkers_.remove(id);
        return true;
    }

    // To the tile under a position. Where that is a wall, cut off or off the map: as near as it
    // can.
    bool walkTo(Node *node, const Vec &position) {
        return gather(std::vector<Node *>(1, node), position);
    }
    // The same for a group, in a std::vector or the engine's Vector. It ends close-packed. Members
    // that are no longer walkers are passed over, unless all are.
    template <class Nodes>
    bool gather(const Nodes &nodes, const Vec &position) {
        std::vector<uint32_t> ids;
        for (typename Nodes::const_iterator node = nodes.begin(); node != nodes.end(); ++node) {
            uint32_t id = 0;
            if (idOf(*node, &id))
                ids.push_back(id);
        }
        if (ids.empty() && !nodes.empty())
            return isNoWalker();
        if (!(fabs(position.x) >= 0 && fabs(position.y) >= 0))
            return fail("the position is not a number");
        const AstarPoint cell = cellOf(tiling_.clamped(tiling_.tileAt(Offset::of(position))));
        return ids.empty() ||
               succeeds(astar_crowd_gather(crowd(), &ids[0], ids.size(), cell.x, cell.y));
    }
    bool stop(Node *node) {
        uint32_t id = 0;
        return idOf(node, &id) ? succeeds(astar_crowd_stop(crowd(), &id, 1)) : isNoWalker();
    }

    // Call it on every frame. It sets the walkers' positions, and leaves their actions alone. One
    // that the game has moved meanwhile jumps there, unless that is off the map.
    bool update(float seconds) {
        if (!(seconds >= 0))
            return fail("a frame's time must be 0 or more");
        if (!crowd())
            return true;
        for (uint32_t id = 0; id < walkers_.byId.size(); ++id)
            notice(id);
        const bool stepped = walkers_.advance(seconds) || fail(astar_last_error());
        for (uint32_t id = 0; id < walkers_.byId.size(); ++id)
            draw(id);
        return stepped;
    }

    // One of ASTAR_STATE_*; ASTAR_STATE_ABSENT for a node that is no walker.
    uint32_t stateOf(const Node *node) const {
        return poseOf(node).state;
    }
    // In points a second, to face and animate it by.
    Vec velocityOf(const Node *node) const {
        const double scale = double(walkers_.ticksPerSecond) / ASTAR_CELL;
        const Offset cells = Offset::of(poseOf(node).velocity) * scale;
        return (tiling_.positionOf(cells) - tiling_.positionOf(Offset())).template as<Vec>();
    }
    // The states that walkers came to in the latest update(), in order.
    const std::vector<Change> &changes() const {
        return walkers_.changes;
    }

    // Paths

    // Fills `tiles` with a cheapest path, both ends included; with none where there is no path.
    // After a negative status, error() says why.
    AstarStatus findTiles(AstarPoint from, AstarPoint to, std::vector<AstarPoint> *tiles,
                          const AstarOptions *options = NULL) {
        tiles->clear();
        if (!isReady())
            return ASTAR_ERROR_NULL;
        if (!tiling_.contains(from) || !tiling_.contains(to)) {
            fail("the start or the goal is off the map");
            return ASTAR_ERROR_BOUNDS;
        }
        const AstarPoint start = cellOf(from), end = cellOf(to);
        const AstarRect goal = {end.x, end.y, 1, 1};
        const AstarStatus status =
            astar_find_into(grid_, start.x, start.y, &goal, 1, options, path_);
        succeeds(status);
        const AstarPoint *cells = astar_path_points(path_);
        for (size_t i = 0, count = astar_path_len(path_); i < count; ++i)
            tiles->push_back(tileOf(cells[i]));
        return status;
    }
    // The same between the tiles under two positions, with their centres as `waypoints`.
    AstarStatus findPath(const Vec &from, const Vec &to, std::vector<Vec> *waypoints,
                         const AstarOptions *options = NULL) {
        std::vector<AstarPoint> tiles;
        const AstarStatus status = findTiles(tiling_.tileAt(Offset::of(from)),
                                             tiling_.tileAt(Offset::of(to)), &tiles, options);
        // Only now, since `from` or `to` may be one of the old waypoints.
        waypoints->clear();
        for (size_t i = 0; i < tiles.size(); ++i)
            waypoints->push_back(centreOf(tiles[i]));
        return status;
    }

    // For all else in astar.h. The next init() replaces them.

    AstarGrid *grid() const {
        return grid_;
    }
    // The cells and the cost of the latest search.
    const AstarPath *path() const {
        return path_;
    }
    // NULL before the first walker. Give it orders, but leave adding and stepping to the navigator.
    AstarCrowd *crowd() const {
        return walkers_.crowd;
    }
    bool idOf(const Node *node, uint32_t *id) const {
        return walkers_.find(node, id);
    }

    const char *error() const {
        return error_.c_str();
    }

private:
    TileNavigator(const TileNavigator &);
    TileNavigator &operator=(const TileNavigator &);

    bool fail(const std::string &cause) {
        error_ = cause;
        return false;
    }
    bool succeeds(AstarStatus status) {
        return status >= 0 || fail(astar_last_error());
    }
    bool isReady() {
        return grid_ || fail("init() has not succeeded");
    }

    static bool anyTile(uint32_t gid) {
        return gid != 0;
    }
    static double asWeight(bool isWall) {
        return isWall ? WALL : 1;
    }
    template <class Number>
    static double asWeight(Number weight) {
        return static_cast<double>(weight);
    }

    bool measure(Layer *layer, Tiling *tiling) {
        if (!layer)
            return fail("the layer is null: getLayer() needs the exact name of a tile layer that "
                        "is neither hidden nor empty");
        const char *fault = tiling->measure<Layer, Vec>(layer);
        return !fault || fail(fault);
    }

    template <class Rule>
    bool start(Layer *layer, Rule &rule, bool hasRule) {
        TileNavigator next;
        if (!measure(layer, &next.tiling_))
            return false;
        next.grid_ = next.tiling_.newGrid();
        if (!next.grid_) {
            const bool turned = next.tiling_.orientation == tile_navigator_detail::STAGGERED;
            return fail(std::string(turned ? "the staggered map, turned: " : "") +
                        astar_last_error());
        }
        next.map_ = Engine::parent(layer);
        next.offset_ = Engine::position(layer);
        if (!next.read(layer, rule, hasRule))
            return fail(next.error_);
        next.path_ = astar_path_new();
        if (!next.path_)
            return fail(astar_last_error());
        swap(next);
        return true;
    }

    template <class Rule>
    bool read(Layer *layer, Rule &rule, bool hasRule) {
        Tiling other;
        if (!isReady() || !measure(layer, &other))
            return false;
        if (other.orientation != tiling_.orientation || other.width != tiling_.width ||
            other.height != tiling_.height)
            return fail("the layer's size or orientation is not that of the first layer");
        const Offset first = tiling_.centreOf(AstarPoint());
        const AstarPoint under = tiling_.tileAt(first + Engine::position(layer) - offset_);
        const Weights::Layer entry = {layer, hasRule, tiling_.centreOf(under) - first,
                                      std::vector<uint8_t>()};

        std::map<uint32_t, uint8_t> known;
        std::vector<uint8_t> weights;
        for (AstarPoint tile = {0, 0}; tile.y < tiling_.height; ++tile.y) {
            for (tile.x = 0; tile.x < tiling_.width; ++tile.x) {
                const AstarPoint own = tiling_.tileAt(tiling_.centreOf(tile) - entry.shift);
                const uint32_t gid = tiling_.contains(own) ? Engine::gid(layer, own) : 0;
                if (!known.count(gid) && !weigh(rule, gid, &known[gid]))
                    return false;
                weights.push_back(known[gid]);
            }
        }
        weights_.add(entry, weights.size());
        for (int32_t y = 0; y < astar_grid_height(grid_); ++y) {
            const AstarRect row = {0, y, astar_grid_width(grid_), 1};
            if (!write(row, weights_.layers.size() - 1, &weights[0], 0))
                return false;
        }
        return true;
    }

    template <class Rule>
    bool reread(Layer *layer, AstarPoint own, Rule &rule, bool hasRule) {
        size_t index = 0, times = 0;
        for (size_t i = 0; i < weights_.layers.size(); ++i) {
            if (weights_.layers[i].source == layer) {
                index = i;
                ++times;
            }
        }
        if (times != 1)
            return fail("refresh() needs a layer that init() or add() has read just once");
        if (weights_.layers[index].hasRule != hasRule)
            return fail("refresh() needs the same rule as the layer was read with");
        if (!tiling_.contains(own))
            return fail("the tile is off the map");
        const AstarPoint tile =
            tiling_.tileAt(tiling_.centreOf(own) + weights_.layers[index].shift);
        const AstarRect cell = {cellOf(tile).x, cellOf(tile).y, 1, 1};
        uint8_t weight = 0;
        return weigh(rule, Engine::gid(layer, own), &weight) &&
               (!tiling_.contains(tile) || write(cell, index, &weight, tiling_.indexOf(tile)));
    }

    template <class Rule>
    bool weigh(Rule &rule, uint32_t gid, uint8_t *weight) {
        const double given = asWeight(rule(gid));
        if (!(given >= 0 && given <= 255 && given == floor(given))) {
            std::ostringstream cause;
            cause << "the rule gives GID " << gid << " the weight " << given
                  << ": it must be WALL or a whole number from 1 to 255";
            return fail(cause.str());
        }
        *weight = static_cast<uint8_t>(given);
        return true;
    }

    // Gives a run of cells in one row a layer's `weights`, which begin at tile number `first`.
    bool write(const AstarRect &run, size_t layer, const uint8_t *weights, size_t first) {
        const size_t count = size_t(run.width);
        std::vector<uint8_t> blocked(count), terrain(count);
        if (!succeeds(astar_read_blocked(grid_, &run, &blocked[0], count)) ||
            !succeeds(astar_read_terrain(grid_, &run, &terrain[0], count)))
            return false;
        for (size_t i = 0; i < count; ++i) {
            const AstarPoint tile = tileOf(tile_navigator_detail::point(run.x + int32_t(i), run.y));
            if (tiling_.contains(tile)) {
                const size_t index = tiling_.indexOf(tile);
                weights_.set(layer, index, weights[index - first], &blocked[i], &terrain[i]);
            } else {
                blocked[i] = 1;
            }
        }
        return succeeds(astar_write_blocked(grid_, &run, &blocked[0], count)) &&
               succeeds(astar_write_terrain(grid_, &run, &terrain[0], count));
    }

    bool isNoWalker() {
        return fail("the node is not a walker: see addWalker()");
    }
    AstarPose poseOf(const Node *node) const {
        uint32_t id = 0;
        return idOf(node, &id) ? walkers_.pose(id) : AstarPose();
    }

    static Vec convert(const Vec &position, Node *from, Node *to) {
        return from == to ? position : to->convertToNodeSpace(from->convertToWorldSpace(position));
    }
    Offset standsAt(Node *node) const {
        return Offset::of(convert(node->getPosition(), node->getParent(), map_)) - offset_;
    }

    // Follows what the game has done to a walker's node since the last frame.
    void notice(uint32_t id) {
        Node *node = walkers_.byId[id].node;
        if (!node)
            return;
        if (!node->getParent())
            return walkers_.remove(id);
        const bool moved = (Offset::of(node->getPosition()) - walkers_.byId[id].drawn).length() > 0;
        if (moved && tiling_.contains(tiling_.tileAt(standsAt(node))))
            walkers_.jump(id, tiling_.placeAt(standsAt(node)));
    }

    void draw(uint32_t id) {
        Node *node = walkers_.byId[id].node;
        if (!node)
            return;
        const Offset onMap = tiling_.positionOf(walkers_.placeOf(id)) + offset_;
        node->setPosition(convert(onMap.as<Vec>(), map_, node->getParent()));
        walkers_.byId[id].drawn = Offset::of(node->getPosition());
    }

    AstarGrid *grid_;
    AstarPath *path_;
    Tiling tiling_;
    Node *map_;     // the first layer's parent; not retained, since it may own the navigator
    Offset offset_; // the first layer's position in it
    Weights weights_;
    std::string error_;
    Walkers walkers_; // last, so that a node that dies with it finds the rest
};

template <class Layer, class Vec>
const int TileNavigator<Layer, Vec>::WALL;

#endif
