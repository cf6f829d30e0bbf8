// Stand-ins for the nodes and layers of cocos2d-x, in C++98. They keep the engine's habits that can
// mislead the navigator: counted references, moved and scaled parents, cameras and tile offsets.
#ifndef STAND_INS_NODES_H
#define STAND_INS_NODES_H

#include "tests/check.h"
#include "tmx/layer.h"

#include <algorithm>
#include <math.h>

namespace cocos2d {

using tmx::Vec2;

inline float distance(Vec2 a, Vec2 b) {
    return float(sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}

struct Vec3 {
    Vec3(float x_, float y_, float z_) : x(x_), y(y_), z(z_) {}
    float x, y, z;
};

struct Touch {
    Vec2 getLocation() const { return location; }
    Vec2 location;
};

// What the nodes of every version share. A test owns them, and reads `references`.
template <class Self>
class AnyNode {
public:
    AnyNode() : references(1), position_(0, 0), scale_(1), parent_(NULL) {}
    virtual ~AnyNode() {}

    void retain() { ++references; }
    void release() { CHECK(--references > 0); }
    void addChild(Self *child) { child->parent_ = static_cast<Self *>(this); }
    void removeFromParent() { parent_ = NULL; }
    Self *getParent() { return parent_; }
    const Self *getParent() const { return parent_; }

    const Vec2 &getPosition() const { return position_; }
    void getPosition(float *x, float *y) const;
    void setPosition(const Vec2 &position) { position_ = position; }
    void setScale(float scale) { scale_ = scale; }
    void setVisible(bool) {}

    Vec2 convertToWorldSpace(const Vec2 &own) const {
        const Vec2 outer(position_.x + own.x * scale_, position_.y + own.y * scale_);
        return parent_ ? parent_->convertToWorldSpace(outer) : outer;
    }
    Vec2 convertToNodeSpace(const Vec2 &world) const {
        const Vec2 outer = parent_ ? parent_->convertToNodeSpace(world) : world;
        return Vec2((outer.x - position_.x) / scale_, (outer.y - position_.y) / scale_);
    }

    int references;

private:
    Vec2 position_;
    float scale_;
    Self *parent_;
};

// It looks down from `eye`. From 100 above the origin, the screen shows the world as it is.
struct Camera {
    explicit Camera(unsigned flag_ = 1) : flag(flag_), eye(0, 0, 100) {}
    unsigned getCameraFlag() const { return flag; }
    bool isVisible() const { return true; }
    Vec3 unprojectGL(const Vec3 &screen) const {
        const float depth = 10 + 990 * screen.z;
        return Vec3(eye.x + screen.x * depth / 100, eye.y + screen.y * depth / 100, eye.z - depth);
    }
    unsigned flag;
    Vec3 eye;
};

struct Scene {
    const std::vector<Camera *> &getCameras() { return cameras; }
    std::vector<Camera *> cameras;
};

class Event;
class EventDispatcher;

class Node : public AnyNode<Node> {
public:
    Node() : scene(NULL), cameraMask(1), isUpdated(false) {}
    Scene *getScene() const { return scene; }
    unsigned short getCameraMask() const { return cameraMask; }
    Vec3 getPosition3D() const { return Vec3(getPosition().x, getPosition().y, 0); }
    EventDispatcher *getEventDispatcher() const;
    void scheduleUpdate() { isUpdated = true; }
    virtual void update(float) {}

    Scene *scene;
    unsigned short cameraMask;
    bool isUpdated;
};

struct TMXTilesetInfo {
    Vec2 _tileOffset;
};

// Of 3.17 and 4.0.
class TMXLayer : public Node, public tmx::Layer {
public:
    explicit TMXLayer(const tmx::Layer &layer, Vec2 tileOffset = Vec2(0, 0), float contentScale = 1)
        : tmx::Layer(layer), contentScale_(contentScale) {
        const TMXTilesetInfo tileSet = {tileOffset};
        tileSets_.push_back(tileSet);
    }
    const TMXTilesetInfo *getTileSet() const { return &tileSets_[0]; }
    // The engine moves images by the tile offset on hexagonal maps alone.
    Vec2 getPositionAt(const Vec2 &tile) const {
        const Vec2 corner = tmx::Layer::getPositionAt(tile), moved = getTileSet()->_tileOffset;
        const float share = getLayerOrientation() == tmx::HEXAGONAL ? 1 / contentScale_ : 0;
        return Vec2(corner.x + share * moved.x, corner.y - share * moved.y);
    }
    void removeTileAt(const Vec2 &tile) { setTileGID(0, tile); }

private:
    std::vector<TMXTilesetInfo> tileSets_;
    float contentScale_;
};

// Version 2 has other names, no cameras and no tile offsets.
class CCNode : public AnyNode<CCNode> {};

struct CCTMXTilesetInfo {};

class CCTMXLayer : public CCNode {
public:
    explicit CCTMXLayer(const tmx::Layer &layer) : layer_(layer) {}
    unsigned getLayerOrientation() const { return unsigned(layer_.getLayerOrientation()); }
    const tmx::Size &getLayerSize() const { return layer_.getLayerSize(); }
    const tmx::Size &getMapTileSize() const { return layer_.getMapTileSize(); }
    CCTMXTilesetInfo *getTileSet() { return &tileSet_; }
    unsigned tileGIDAt(const Vec2 &at) { return layer_.getTileGIDAt(at); }
    unsigned tileGIDAt(const Vec2 &at, int *flags);
    Vec2 positionAt(const Vec2 &at) { return layer_.getPositionAt(at); }

private:
    tmx::Layer layer_;
    CCTMXTilesetInfo tileSet_;
};

} // namespace cocos2d

#endif
