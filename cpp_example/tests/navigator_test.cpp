// Built as C++98, on layers shaped like those of cocos2d-x 2.2.6 and of 3.x and 4.x.
#include "TileNavigator.h"

#include "tests/check.h"
#include "tmx/layer.h"

#include <limits>

struct CCPoint {
    CCPoint(float x_, float y_) : x(x_), y(y_) {}
    float x, y;
};

class CCTMXLayer {
public:
    explicit CCTMXLayer(const tmx::Layer &layer) : layer_(layer) {}
    unsigned getLayerOrientation() const { return unsigned(layer_.getLayerOrientation()); }
    const tmx::Size &getLayerSize() const { return layer_.getLayerSize(); }
    const tmx::Size &getMapTileSize() const { return layer_.getMapTileSize(); }
    unsigned tileGIDAt(const CCPoint &at) { return layer_.getTileGIDAt(tmx::Vec2(at.x, at.y)); }
    unsigned tileGIDAt(const CCPoint &at, int *flags);
    CCPoint positionAt(const CCPoint &at) {
        const tmx::Vec2 corner = layer_.getPositionAt(tmx::Vec2(at.x, at.y));
        return CCPoint(corner.x, corner.y);
    }

private:
    tmx::Layer layer_;
};

// 3.x still has the old names, deprecated. Left undefined here, so that using one cannot link.
struct TMXLayer : tmx::Layer {
    explicit TMXLayer(const tmx::Layer &layer) : tmx::Layer(layer) {}
    uint32_t tileGIDAt(const tmx::Vec2 &at, int *flags = NULL);
    tmx::Vec2 positionAt(const tmx::Vec2 &at);
};

namespace {

tmx::Layer make_layer(tmx::Orientation orientation, int width, int height, const std::string &cells,
                      float scale = 1) {
    std::vector<uint32_t> gids(static_cast<size_t>(width * height));
    for (size_t i = 0; i < cells.size(); ++i)
        gids[i] = cells[i] == '.' ? 0 : cells[i] == '#' ? 1 : uint32_t(cells[i] - '0');
    return tmx::Layer(orientation, tmx::Size(float(width), float(height)), tmx::Size(64, 32), gids,
                      scale);
}

const char WALLS[] = ".#.#."
                     ".#.##"
                     ".....";

// GID 1 is a wall, and a higher one weighs its own number.
int by_number(uint32_t gid) {
    return gid == 1 ? 0 : gid == 0 ? 1 : int(gid);
}

bool is_hole(uint32_t gid) {
    return gid == 0;
}

struct Fixed {
    double operator()(uint32_t) {
        ++*calls;
        return weight;
    }
    double weight;
    int *calls;
};

template <class Layer, class Vec>
class Suite {
public:
    void run() {
        orthogonal_tiles();
        isometric_tiles();
        content_scale();
        every_point_of_every_tile(tmx::ORTHOGONAL, 7, 3, 1);
        every_point_of_every_tile(tmx::ISOMETRIC, 1, 1, 1);
        every_point_of_every_tile(tmx::ISOMETRIC, 7, 3, 1);
        every_point_of_every_tile(tmx::ISOMETRIC, 2, 9, 2);
        every_point_of_every_tile(tmx::ISOMETRIC, 2, 8000, 1.3f);
        waypoints_go_round_walls();
        rules_and_layers();
        bad_layers_change_nothing();
    }

private:
    void load(const tmx::Layer &tiles) {
        Layer layer(tiles);
        CHECK(navigator_.init(&layer));
    }

    static bool is_at(Vec position, float x, float y) { return position.x == x && position.y == y; }

    Vec centre(int x, int y) const {
        const AstarPoint tile = {x, y};
        return navigator_.centreOf(tile);
    }

    bool hits(float x, float y, int column, int row) const {
        AstarPoint tile = {-1, -1};
        return navigator_.tileAt(Vec(x, y), &tile) && tile.x == column && tile.y == row;
    }

    bool misses(float x, float y) const {
        AstarPoint tile;
        return !navigator_.tileAt(Vec(x, y), &tile);
    }

    void orthogonal_tiles() {
        load(make_layer(tmx::ORTHOGONAL, 5, 3, WALLS));
        CHECK(is_at(centre(0, 0), 32, 80) && is_at(centre(4, 2), 288, 16));
        CHECK(hits(1, 1, 0, 2) && hits(319, 95, 4, 0) && hits(65, 63, 1, 1));
        CHECK(misses(-1, 50) && misses(321, 50) && misses(50, -1) && misses(50, 97));
        CHECK(misses(1e30f, 0) && misses(std::numeric_limits<float>::quiet_NaN(), 0));
    }

    // On an oblong map the engine puts the top corner at half the layer's width, not where Tiled
    // does, and part of the map at a negative y.
    void isometric_tiles() {
        load(make_layer(tmx::ISOMETRIC, 5, 3, WALLS));
        CHECK(is_at(centre(0, 0), 160, 80) && is_at(centre(4, 0), 288, 16));
        CHECK(is_at(centre(0, 2), 96, 48) && is_at(centre(4, 2), 224, -16));
        CHECK(hits(160, 95, 0, 0) && hits(224, -31, 4, 2));
        CHECK(misses(160, 97) && misses(135, 93) && misses(10, 10));
    }

    void content_scale() {
        load(make_layer(tmx::ORTHOGONAL, 5, 3, WALLS, 2));
        CHECK(is_at(centre(4, 2), 144, 8) && hits(159, 47, 4, 0) && misses(161, 47));
    }

    void every_point_of_every_tile(tmx::Orientation orientation, int width, int height,
                                   float scale) {
        const tmx::Layer layer = make_layer(orientation, width, height, "", scale);
        load(layer);
        const float across = 32 / scale, up = 16 / scale;
        for (int i = 0; i < width * height; ++i) {
            const int x = i % width, y = i / width;
            const tmx::Vec2 corner = layer.getPositionAt(tmx::Vec2(float(x), float(y)));
            const Vec mid(corner.x + across, corner.y + up);
            CHECK(fabs(centre(x, y).x - mid.x) < 0.1 && fabs(centre(x, y).y - mid.y) < 0.1);
            CHECK(hits(mid.x - across * 0.95f, mid.y, x, y));
            CHECK(hits(mid.x + across * 0.95f, mid.y, x, y));
            CHECK(hits(mid.x, mid.y - up * 0.95f, x, y) && hits(mid.x, mid.y + up * 0.95f, x, y));
        }
    }

    void waypoints_go_round_walls() {
        load(make_layer(tmx::ORTHOGONAL, 5, 3, WALLS));
        std::vector<Vec> way;
        CHECK(navigator_.findPath(Vec(3, 90), Vec(130, 70), &way) == ASTAR_OK);
        CHECK(way.size() == 7 && astar_path_cost(navigator_.path()) == 6000);
        CHECK(is_at(way[0], 32, 80) && is_at(way[3], 96, 16) && is_at(way[6], 160, 80));

        AstarOptions corners = AstarOptions();
        corners.struct_size = sizeof corners;
        corners.shape = ASTAR_SHAPE_CORNERS;
        CHECK(navigator_.findPath(way[0], way[6], &way, &corners) == ASTAR_OK);
        CHECK(way.size() == 4 && is_at(way[1], 32, 16) && is_at(way[2], 160, 16));

        CHECK(navigator_.findPath(centre(0, 0), Vec(-5, 0), &way) == ASTAR_ERROR_BOUNDS);
        CHECK(way.empty() && contains(navigator_.error(), "off the map"));
        CHECK(navigator_.findPath(centre(0, 0), centre(4, 0), &way) == ASTAR_NO_PATH);
        CHECK(way.empty());
        CHECK(astar_set_blocked(navigator_.grid(), 4, 1, 0) == ASTAR_OK);
        CHECK(navigator_.findPath(centre(0, 0), centre(4, 0), &way) == ASTAR_OK);
        CHECK(way.size() == 9);

        corners.mover = 5;
        CHECK(navigator_.findPath(way[0], way[1], &way, &corners) == ASTAR_ERROR_ARGUMENT);
        CHECK(way.empty() && contains(navigator_.error(), "mover"));
    }

    // One letter a cell: # or its terrain.
    std::string cells() const {
        uint8_t blocked[6], terrain[6];
        CHECK(astar_read_blocked(navigator_.grid(), NULL, blocked, 6) == ASTAR_OK);
        CHECK(astar_read_terrain(navigator_.grid(), NULL, terrain, 6) == ASTAR_OK);
        std::string letters;
        for (int i = 0; i < 6; ++i)
            letters += blocked[i] ? '#' : char('0' + terrain[i]);
        return letters;
    }

    void rules_and_layers() {
        Layer ground(make_layer(tmx::ORTHOGONAL, 3, 2, "5#.33."));
        Layer above(make_layer(tmx::ORTHOGONAL, 3, 2, "27.4.."));
        Layer walls(make_layer(tmx::ORTHOGONAL, 3, 2, ".....9"));
        CHECK(navigator_.init(&ground, is_hole) && cells() == "11#11#");
        CHECK(navigator_.init(&ground, by_number) && cells() == "5#1331");
        const AstarGrid *grid = navigator_.grid();
        CHECK(navigator_.add(&above, &by_number) && cells() == "5#1431");
        CHECK(navigator_.add(&walls) && cells() == "5#143#" && navigator_.grid() == grid);

        const double wrong[] = {-1, 256, 1.5, std::numeric_limits<double>::quiet_NaN()};
        int calls = 0;
        for (int i = 0; i < 4; ++i) {
            const Fixed rule = {wrong[i], &calls};
            CHECK(!navigator_.init(&above, rule) &&
                  contains(navigator_.error(), "GID 2 the weight"));
            CHECK(!navigator_.add(&above, rule) && cells() == "5#143#");
        }
        Layer tall(make_layer(tmx::ORTHOGONAL, 2, 3, "######"));
        Layer turned(make_layer(tmx::ISOMETRIC, 3, 2, "######"));
        CHECK(!navigator_.add(&tall) && contains(navigator_.error(), "size or orientation"));
        CHECK(!navigator_.add(&turned) && !navigator_.add(NULL) && cells() == "5#143#");

        calls = 0;
        const Fixed two = {2, &calls};
        CHECK(navigator_.init(&ground, two) && cells() == "222222" && calls == 4);

        // A hex that Tiled has turned by 120 degrees.
        Layer rotated(tmx::Layer(tmx::ORTHOGONAL, tmx::Size(3, 2), tmx::Size(8, 8),
                                 std::vector<uint32_t>(6, 0x10000003)));
        CHECK(navigator_.init(&rotated, by_number) && cells() == "333333");
    }

    void bad_layers_change_nothing() {
        load(make_layer(tmx::ORTHOGONAL, 5, 3, WALLS));
        CHECK(!navigator_.init(NULL) && contains(navigator_.error(), "exact name"));
        Layer too_tall(make_layer(tmx::STAGGERED, 1, 16384, ""));
        CHECK(!navigator_.init(&too_tall) && contains(navigator_.error(), "staggered map, turned"));
        Layer too_wide(make_layer(tmx::ORTHOGONAL, 16385, 1, ""));
        CHECK(!navigator_.init(&too_wide) && contains(navigator_.error(), "16385"));
        CHECK(astar_grid_width(navigator_.grid()) == 5 && hits(1, 1, 0, 2));

        TileNavigator<Layer, Vec> unready;
        std::vector<Vec> way;
        CHECK(unready.findPath(Vec(0, 0), Vec(1, 1), &way) == ASTAR_ERROR_NULL);
        CHECK(!unready.add(&too_wide) && contains(unready.error(), "init()"));
    }

    TileNavigator<Layer, Vec> navigator_;
};

} // namespace

int main() {
    Suite<CCTMXLayer, CCPoint>().run();
    Suite<TMXLayer, tmx::Vec2>().run();
}
