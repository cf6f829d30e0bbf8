// TileNavigator among the engine's nodes: walkers, touches, and layers that move or change. C++98.
#include "TileNavigator.h"

#include "tests/stand_ins/nodes.h"

#include <limits>

using namespace cocos2d;

namespace {

typedef TileNavigator<TMXLayer, Vec2> Navigator;

const int WIDTH = 9, HEIGHT = 8;
const float FRAME = 1.0f / 60, SPEED = 200;
const tmx::Orientation ORIENTATIONS[] = {tmx::ORTHOGONAL, tmx::ISOMETRIC, tmx::HEXAGONAL,
                                         tmx::STAGGERED};

AstarPoint tile(int x, int y) {
    const AstarPoint made = {x, y};
    return made;
}

tmx::Layer empty_layer(tmx::Orientation orientation, tmx::Stagger stagger = tmx::Stagger(),
                       float scale = 1) {
    if (orientation == tmx::HEXAGONAL)
        stagger.side = 16;
    return tmx::Layer(orientation, tmx::Size(WIDTH, HEIGHT), tmx::Size(64, 32),
                      std::vector<uint32_t>(WIDTH * HEIGHT), scale, stagger);
}

// A map that is scrolled and zoomed, with a layer that is moved in it.
template <class Layer, class AnyNode>
struct World {
    explicit World(const tmx::Layer &tiles) : layer(tiles) {
        root.addChild(&map);
        map.addChild(&layer);
        map.setPosition(Vec2(-300, 40));
        map.setScale(2);
        layer.setPosition(Vec2(32, 16));
        CHECK(navigator.init(&layer));
    }

    Vec2 centre(int x, int y) const { return navigator.centreOf(tile(x, y)); }
    Vec2 where(const AnyNode &node) const {
        return layer.convertToNodeSpace(node.getParent()->convertToWorldSpace(node.getPosition()));
    }
    void put(AnyNode &node, Vec2 position) {
        node.setPosition(node.getParent()->convertToNodeSpace(layer.convertToWorldSpace(position)));
    }
    void enlist(AnyNode &node, int x, int y) {
        if (!node.getParent())
            map.addChild(&node);
        put(node, centre(x, y));
        CHECK(navigator.addWalker(&node, SPEED));
    }
    Vec2 touch(Vec2 position) const {
        const Touch made = {layer.convertToWorldSpace(position)};
        return navigator.positionOf(&made);
    }
    void block(int x, int y) {
        const AstarPoint cell = navigator.cellOf(tile(x, y));
        CHECK(astar_set_blocked(navigator.grid(), cell.x, cell.y, 1) == ASTAR_OK);
    }
    bool is_on(const AnyNode &node, int x, int y) const {
        AstarPoint under;
        return navigator.tileAt(where(node), &under) && under.x == x && under.y == y;
    }
    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame)
            CHECK(navigator.update(FRAME));
    }

    AnyNode root, map, hero, other;
    Layer layer;
    TileNavigator<Layer, Vec2> navigator;
};

typedef World<TMXLayer, Node> Level;

// The frames until the hero arrives, with a tap every so often.
template <class Layer, class AnyNode>
int frames_to_arrive(const tmx::Layer &tiles, int frames_between_taps) {
    World<Layer, AnyNode> world(tiles);
    world.enlist(world.hero, 1, 1);
    const Vec2 goal = world.centre(7, 6);
    int frames = 0;
    for (; world.navigator.stateOf(&world.hero) != ASTAR_STATE_ARRIVED; ++frames) {
        if (frames % frames_between_taps == 0)
            CHECK(world.navigator.walkTo(&world.hero, world.touch(goal)));
        const Vec2 before = world.where(world.hero);
        world.run(1);
        // On diamonds, the same walk looks up to a third faster across the screen.
        CHECK(frames < 1000 && distance(before, world.where(world.hero)) < 1.8f * SPEED * FRAME);
    }
    world.run(4);
    CHECK(distance(world.where(world.hero), goal) < 0.01f);
    return frames;
}

void tapping_again_costs_nothing(const tmx::Layer &tiles) {
    const int once = frames_to_arrive<TMXLayer, Node>(tiles, 9999);
    CHECK((frames_to_arrive<TMXLayer, Node>(tiles, 15) <= once + 2));
    CHECK((frames_to_arrive<CCTMXLayer, CCNode>(tiles, 9999) == once));
}

void goes_round_a_new_tower(const tmx::Layer &tiles) {
    Level world(tiles);
    world.root.addChild(&world.hero); // not in the map's space
    world.enlist(world.hero, 0, 4);
    CHECK(world.navigator.walkTo(&world.hero, world.centre(8, 4)));
    world.run(10);
    for (int y = 3; y <= 5; ++y)
        world.block(5, y);
    for (int frame = 0; frame < 600; ++frame) {
        world.run(1);
        for (int y = 3; y <= 5; ++y)
            CHECK(!world.is_on(world.hero, 5, y));
    }
    CHECK(world.is_on(world.hero, 8, 4));
}

void walks_as_near_as_it_can(const tmx::Layer &tiles) {
    Level world(tiles);
    world.enlist(world.hero, 1, 1);
    world.block(6, 4);
    CHECK(world.navigator.walkTo(&world.hero, world.centre(6, 4)));
    world.run(600);
    CHECK(!world.is_on(world.hero, 6, 4));
    CHECK(distance(world.where(world.hero), world.centre(6, 4)) < 65);
    CHECK(world.navigator.walkTo(&world.hero, world.centre(-40, 4)));
    world.run(600);
    CHECK(world.is_on(world.hero, 0, 4));
    CHECK(world.navigator.walkTo(&world.hero, Vec2(1e30f, -1e30f)));
}

void walk_round_each_other(const tmx::Layer &tiles) {
    Level world(tiles);
    world.enlist(world.hero, 1, 4);
    world.enlist(world.other, 7, 4);
    CHECK(world.navigator.walkTo(&world.hero, world.centre(7, 4)));
    CHECK(world.navigator.walkTo(&world.other, world.centre(1, 4)));
    for (int frame = 0; frame < 600; ++frame) {
        world.run(1);
        CHECK(distance(world.where(world.hero), world.where(world.other)) > 12);
    }
    CHECK(world.is_on(world.hero, 7, 4) && world.is_on(world.other, 1, 4));
}

void speed_and_changes() {
    Level world(empty_layer(tmx::ORTHOGONAL));
    Navigator &navigator = world.navigator;
    world.enlist(world.hero, 0, 0);
    CHECK(navigator.walkTo(&world.hero, world.centre(8, 0)));
    world.run(30);
    const Vec2 before = world.where(world.hero);
    world.run(1); // half a tick
    CHECK(fabs(distance(before, world.where(world.hero)) - SPEED * FRAME) < 0.01);
    CHECK(distance(navigator.velocityOf(&world.hero), Vec2(SPEED, 0)) < 0.1f);
    CHECK(navigator.update(60) && world.where(world.hero).x < before.x + SPEED / 3);

    CHECK(navigator.addWalker(&world.hero, 3000) && navigator.update(0.25f));
    CHECK(navigator.changes().size() == 1 && navigator.changes()[0].node == &world.hero);
    CHECK(navigator.changes()[0].state == ASTAR_STATE_ARRIVED);
    CHECK(navigator.update(0.25f) && navigator.changes().empty());
    CHECK(navigator.walkTo(&world.hero, world.centre(0, 0)) && navigator.stop(&world.hero));
    CHECK(navigator.stateOf(&world.hero) == ASTAR_STATE_IDLE);
}

void the_game_moves_and_removes_nodes() {
    Level world(empty_layer(tmx::ISOMETRIC));
    Navigator &navigator = world.navigator;
    world.enlist(world.hero, 0, 0);
    world.enlist(world.other, 1, 0);
    CHECK(world.hero.references == 2 && world.map.references == 1);
    const Vec2 aside(world.centre(5, 5).x + 7, world.centre(5, 5).y);
    world.put(world.hero, aside);
    world.put(world.other, world.centre(-3, 0));
    world.run(5);
    CHECK(distance(world.where(world.hero), aside) < 0.01f && world.is_on(world.other, 1, 0));

    world.hero.removeFromParent();
    world.run(1);
    CHECK(world.hero.references == 1 && navigator.stateOf(&world.hero) == ASTAR_STATE_ABSENT);
    Node *const group[] = {&world.hero, &world.other};
    CHECK(navigator.gather(std::vector<Node *>(group, group + 2), aside));
    CHECK(navigator.stateOf(&world.other) == ASTAR_STATE_WALKING);
    uint32_t id = 9;
    world.enlist(world.hero, 0, 0);
    CHECK(navigator.idOf(&world.hero, &id) && id == 0);
    CHECK(navigator.removeWalker(&world.hero) && world.hero.references == 1);
    CHECK(navigator.init(&world.layer) && world.other.references == 1 && !navigator.crowd());
}

void refusals() {
    Level world(empty_layer(tmx::ORTHOGONAL));
    Navigator &navigator = world.navigator;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    CHECK(navigator.update(FRAME) && !navigator.update(nan) && !navigator.update(-1));
    CHECK(!navigator.walkTo(&world.hero, Vec2(0, 0)) && contains(navigator.error(), "addWalker"));
    CHECK(!navigator.stop(NULL) && !navigator.removeWalker(&world.hero));
    CHECK(!navigator.addWalker(&world.hero, SPEED) && contains(navigator.error(), "parent"));
    world.map.addChild(&world.hero);
    CHECK(!navigator.addWalker(&world.hero, SPEED) && contains(navigator.error(), "off the map"));
    world.put(world.hero, world.centre(1, 1));
    CHECK(!navigator.addWalker(&world.hero, 4000) && contains(navigator.error(), "speed"));
    CHECK(!navigator.addWalker(&world.hero, -1) && !navigator.addWalker(&world.hero, nan));
    AstarUnit traits = AstarUnit();
    traits.mover = 7;
    CHECK(!navigator.addWalker(&world.hero, SPEED, traits) && contains(navigator.error(), "mover"));
    CHECK(!navigator.setCrowd(9) && !navigator.setCrowd(ASTAR_CROWD_CELLS, 0));
    CHECK(world.hero.references == 1 && navigator.addWalker(&world.hero, SPEED));
    CHECK(!navigator.setCrowd(ASTAR_CROWD_CELLS) && contains(navigator.error(), "first walker"));
    CHECK(!navigator.walkTo(&world.hero, Vec2(nan, 0)) && contains(navigator.error(), "number"));

    Navigator unready;
    const Touch touch = {Vec2(1, 1)};
    AstarPoint under;
    CHECK(!unready.addWalker(&world.hero, SPEED) && contains(unready.error(), "init()"));
    world.layer.removeFromParent();
    CHECK(unready.init(&world.layer) && !unready.tileAt(unready.positionOf(&touch), &under));
    CHECK(!unready.addWalker(&world.hero, SPEED) && contains(unready.error(), "no map"));
}

void a_touch_follows_the_camera() {
    Level world(empty_layer(tmx::ORTHOGONAL));
    Camera of_the_menu(1), of_the_map(2);
    Scene scene;
    scene.cameras.push_back(&of_the_menu);
    scene.cameras.push_back(&of_the_map);
    world.map.scene = &scene;
    world.map.cameraMask = 2;
    of_the_map.eye = Vec3(500, -70, 200); // moved, and twice as far
    const Vec2 seen = world.layer.convertToWorldSpace(world.centre(4, 3));
    const Touch touch = {Vec2((seen.x - 500) / 2, (seen.y + 70) / 2)};
    CHECK(distance(world.navigator.positionOf(&touch), world.centre(4, 3)) < 0.01f);
}

// An image with the offset (-32, 16) has its ground 32 pixels from its left and 16 from its foot.
void tile_offsets(tmx::Orientation orientation, float scale) {
    TMXLayer layer(empty_layer(orientation, tmx::Stagger(), scale), Vec2(-32, 16), scale);
    Navigator navigator;
    CHECK(navigator.init(&layer));
    const Vec2 image = layer.getPositionAt(Vec2(3, 5));
    const Vec2 ground(image.x + (32 + 32) / scale, image.y + (16 + 16) / scale);
    CHECK(distance(navigator.centreOf(tile(3, 5)), ground) < 0.01f);
}

// 0 for a blocked cell, or else its terrain.
int cell_under(const Navigator &navigator, int x, int y) {
    const AstarRect cell = {navigator.cellOf(tile(x, y)).x, navigator.cellOf(tile(x, y)).y, 1, 1};
    uint8_t blocked = 0, terrain = 0;
    CHECK(astar_read_blocked(navigator.grid(), &cell, &blocked, 1) == ASTAR_OK);
    CHECK(astar_read_terrain(navigator.grid(), &cell, &terrain, 1) == ASTAR_OK);
    return blocked ? 0 : terrain;
}

// As for <layer x="2" y="2">.
void a_layer_that_is_moved(const tmx::Layer &tiles) {
    Level world(tiles);
    TMXLayer walls(tiles);
    walls.setPosition(
        Vec2(world.layer.getPosition().x + world.centre(2, 2).x - world.centre(0, 0).x,
             world.layer.getPosition().y + world.centre(2, 2).y - world.centre(0, 0).y));
    walls.setTileGID(1, Vec2(1, 3));
    walls.setTileGID(1, Vec2(8, 0)); // beyond the first layer
    CHECK(world.navigator.add(&walls));
    for (int i = 0; i < WIDTH * HEIGHT; ++i)
        CHECK((cell_under(world.navigator, i % WIDTH, i / WIDTH) == 0) == (i == 5 * WIDTH + 3));
    walls.removeTileAt(Vec2(1, 3));
    CHECK(world.navigator.refresh(&walls, tile(1, 3)) && cell_under(world.navigator, 3, 5) == 1);
    CHECK(world.navigator.refresh(&walls, tile(8, 0)));
}

int by_number(uint32_t gid) {
    return gid == 1 ? 0 : gid == 0 ? 1 : int(gid);
}

void tiles_that_change(const tmx::Layer &tiles) {
    Level world(tiles);
    Navigator &navigator = world.navigator;
    TMXLayer ground(tiles);
    ground.setPosition(world.layer.getPosition());
    CHECK(!navigator.refresh(&ground, tile(2, 3)) && navigator.add(&ground, by_number));
    CHECK(!navigator.refresh(&ground, tile(2, 3)) && contains(navigator.error(), "same rule"));
    CHECK(!navigator.refresh(&world.layer, tile(9, 0)) && contains(navigator.error(), "off the"));

    const struct {
        bool is_ground;
        uint32_t gid;
        int weight;
    } edits[] = {{true, 5, 5},  {false, 1, 0}, {true, 1, 0},
                 {false, 0, 0}, {true, 3, 3},  {true, 0, 1}};
    for (int has_tower = 0; has_tower < 2; ++has_tower) {
        for (int i = 0; i < 6; ++i) {
            (edits[i].is_ground ? ground : world.layer).setTileGID(edits[i].gid, Vec2(2, 3));
            CHECK(edits[i].is_ground ? navigator.refresh(&ground, tile(2, 3), by_number)
                                     : navigator.refresh(&world.layer, tile(2, 3)));
            CHECK(cell_under(navigator, 2, 3) == (has_tower ? 0 : edits[i].weight));
        }
        world.block(2, 3);
    }
    ground.setTileGID(300, Vec2(0, 0));
    CHECK(!navigator.refresh(&ground, tile(0, 0), by_number) && cell_under(navigator, 0, 0) == 1);
    CHECK(navigator.add(&world.layer) && !navigator.refresh(&world.layer, tile(0, 0)));
}

void on_a_map(const tmx::Layer &tiles) {
    tapping_again_costs_nothing(tiles);
    goes_round_a_new_tower(tiles);
    walks_as_near_as_it_can(tiles);
    walk_round_each_other(tiles);
    a_layer_that_is_moved(tiles);
    tiles_that_change(tiles);
}

} // namespace

int main() {
    for (int i = 0; i < 4; ++i) {
        tile_offsets(ORIENTATIONS[i], 1);
        tile_offsets(ORIENTATIONS[i], 2);
        on_a_map(empty_layer(ORIENTATIONS[i]));
    }
    for (int way = 1; way < 4; ++way)
        on_a_map(empty_layer(tmx::HEXAGONAL, tmx::Stagger(way / 2, way % 2)));
    speed_and_changes();
    the_game_moves_and_removes_nodes();
    refusals();
    a_touch_follows_the_camera();
}
