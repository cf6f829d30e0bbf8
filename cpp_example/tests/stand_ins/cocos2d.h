// The rest of what the guide names of cocos2d-x 4, and the engine's names that a recipe could clash
// with. C++11.
#pragma once

#include "tests/stand_ins/nodes.h"

#include <functional>
#include <map>

namespace cocos2d {

using Point = Vec2;
class Rect;
class Terrain;

template <class Item>
class Vector {
public:
    using const_iterator = typename std::vector<Item>::const_iterator;
    const_iterator begin() const { return items_.begin(); }
    const_iterator end() const { return items_.end(); }
    bool empty() const { return items_.empty(); }
    void pushBack(Item item) { items_.push_back(item); }

private:
    std::vector<Item> items_;
};

struct EventListenerTouchOneByOne {
    static EventListenerTouchOneByOne *create() {
        static EventListenerTouchOneByOne only;
        return &only;
    }
    std::function<bool(Touch *, Event *)> onTouchBegan;
};

class EventDispatcher {
public:
    void addEventListenerWithSceneGraphPriority(EventListenerTouchOneByOne *added, Node *) {
        listener = added;
    }
    EventListenerTouchOneByOne *listener = nullptr;
};

inline EventDispatcher *Node::getEventDispatcher() const {
    static EventDispatcher only;
    return &only;
}

// The engine keeps every property as text.
struct Scalar {
    bool isNull() const { return !text; }
    bool asBool() const { return text && text != std::string("0") && text != std::string("false"); }
    int asInt() const { return text ? atoi(text) : 0; }
    const char *text;
};

using ValueMap = std::map<std::string, Scalar>;

struct Value {
    bool isNull() const { return !properties; }
    const ValueMap &asValueMap() const {
        CHECK(properties);
        return *properties;
    }
    const ValueMap *properties;
};

struct TMXTiledMap : Node {
    void addLayer(const std::string &name, TMXLayer *layer) { addChild(layers[name] = layer); }
    TMXLayer *getLayer(const std::string &name) { return layers[name]; }
    Value getPropertiesForGID(int gid) const {
        return {tiles.count(gid) ? &tiles.at(gid) : nullptr};
    }
    std::map<std::string, TMXLayer *> layers;
    std::map<int, ValueMap> tiles;
};

} // namespace cocos2d
