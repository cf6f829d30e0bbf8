// A stand-in for cocos2d-x's TMXLayer: the calls that TileNavigator makes, and no renderer.
#ifndef TMX_LAYER_H
#define TMX_LAYER_H

#include <stddef.h>
#include <stdint.h>
#include <vector>

namespace tmx {

struct Vec2 {
    Vec2(float x_, float y_) : x(x_), y(y_) {}
    float x, y;
};

struct Size {
    Size(float width_, float height_) : width(width_), height(height_) {}
    float width, height;
};

// Numbered as in the engine.
enum Orientation { ORTHOGONAL = 0, HEXAGONAL = 1, ISOMETRIC = 2, STAGGERED = 3 };

// Tiled's Stagger Axis, Stagger Index and Hex Side Length. The engine draws a staggered map with
// the defaults, whatever its file says.
struct Stagger {
    explicit Stagger(bool inColumns_ = false, bool even_ = false, float side_ = 0)
        : inColumns(inColumns_), even(even_), side(side_) {}
    bool inColumns, even;
    float side;
};

class Layer {
public:
    // `gids` is row-major, top row first. `tileSize` is in pixels, `contentScale` pixels a point.
    Layer(Orientation orientation, Size layerSize, Size tileSize, std::vector<uint32_t> gids,
          float contentScale = 1, Stagger stagger = Stagger())
        : orientation_(orientation), layerSize_(layerSize), tileSize_(tileSize),
          contentScale_(contentScale), stagger_(stagger) {
        gids_.swap(gids);
    }

    int getLayerOrientation() const { return orientation_; }
    const Size &getLayerSize() const { return layerSize_; }
    const Size &getMapTileSize() const { return tileSize_; }

    // The tile's id without the three bits that flip it; 0 where there is no tile.
    uint32_t getTileGIDAt(const Vec2 &tile) const { return gids_.at(indexOf(tile)) & 0x1FFFFFFFu; }
    void setTileGID(uint32_t gid, const Vec2 &tile) { gids_.at(indexOf(tile)) = gid; }

    // The lower left corner of the box around the tile, in points, y up.
    Vec2 getPositionAt(const Vec2 &tile) const {
        float across = tile.x;
        float up = layerSize_.height - 1 - tile.y;
        if (orientation_ == ISOMETRIC) {
            across = (layerSize_.width - 1 + tile.x - tile.y) / 2;
            up = layerSize_.height - 1 - (tile.x + tile.y) / 2;
        } else if (orientation_ != ORTHOGONAL) {
            const bool odd = static_cast<int>(stagger_.inColumns ? tile.x : tile.y) % 2 == 1;
            const float shift = !odd ? 0 : stagger_.even ? -0.5f : 0.5f;
            if (stagger_.inColumns) {
                across *= (1 + stagger_.side / tileSize_.width) / 2;
                up -= shift;
            } else {
                across += shift;
                up *= (1 + stagger_.side / tileSize_.height) / 2;
            }
        }
        return Vec2(across * tileSize_.width / contentScale_,
                    up * tileSize_.height / contentScale_);
    }

private:
    size_t indexOf(const Vec2 &tile) const {
        return size_t(tile.y) * size_t(layerSize_.width) + size_t(tile.x);
    }

    Orientation orientation_;
    Size layerSize_;
    Size tileSize_;
    float contentScale_;
    Stagger stagger_;
    std::vector<uint32_t> gids_;
};

} // namespace tmx

#endif
