// Runs the code of docs/cocos2d-x.md on stand-ins for the engine. The recipes come after it, to
// show that their names do not clash with the engine's.
#include "cocos2d-x.inc"
#include "recipes-tactics.inc"
#include "recipes-worlds.inc"
#include "recipes.inc"

namespace {

// Three tiles by two, of 100 points.
TMXLayer layer_of(std::vector<uint32_t> gids) {
    return TMXLayer(tmx::Layer(tmx::ORTHOGONAL, {3, 2}, {100, 100}, std::move(gids)));
}

struct Game {
    TMXLayer layer = layer_of({0, 1, 0, 0, 0, 0});
    TMXTiledMap map;
    Node hero;
    Level level;

    Game() {
        map.addLayer("collision", &layer);
        map.setPosition({1000, 0});
        map.addChild(&hero);
        hero.setPosition({50, 150});
        CHECK(level.load(&map) && level.isUpdated);
    }

    // Gives how often the hero moved on both axes at once.
    int tap_and_wait(Vec2 on_map) {
        Touch touch = {{on_map.x + 1000, on_map.y}};
        CHECK(level.getEventDispatcher()->listener->onTouchBegan(&touch, nullptr));
        int slants = 0;
        for (int frame = 0; frame < 120; ++frame) {
            const Vec2 before = hero.getPosition();
            level.update(1.0f / 30);
            slants += before.x != hero.getPosition().x && before.y != hero.getPosition().y;
        }
        return slants;
    }
    bool hero_is_at(Vec2 on_map) const { return distance(hero.getPosition(), on_map) < 0.01f; }
};

void walks_to_a_touch() {
    TMXTiledMap bare;
    Level empty;
    CHECK(!empty.load(&bare) && contains(empty.navigator.error(), "exact name"));

    Game game;
    CHECK(game.level.addHero(&game.hero));
    game.tap_and_wait({290, 110});
    CHECK(game.hero_is_at({250, 150}));
    CHECK(buildTower(game.level.navigator, {1, 1}));
    game.tap_and_wait({-500, 10});
    CHECK(game.hero_is_at({250, 50}));
    CHECK(breakWall(game.level.navigator, &game.layer, {1, 0}));
    game.tap_and_wait({-500, 10});
    CHECK(game.hero_is_at({50, 50}));
}

void walks_four_ways() {
    for (bool four_ways : {false, true}) {
        Game game;
        Navigator &navigator = game.level.navigator;
        CHECK(breakWall(navigator, &game.layer, {1, 0}) && (!four_ways || walkFourWays(navigator)));
        CHECK(game.level.addHero(&game.hero));
        // Each of two turns falls within a tick, which is drawn over two frames.
        CHECK((game.tap_and_wait({250, 50}) <= 4) == four_ways && game.hero_is_at({250, 50}));
        const std::vector<AstarPoint> tiles = tilesOnTheWay(navigator, {0, 0}, {2, 1});
        CHECK(tiles.size() == (four_ways ? 4u : 3u) && tiles.back() == AstarPoint({2, 1}));
        CHECK(tilesOnTheWay(navigator, {0, 0}, {3, 1}).empty());
    }
}

void moves_into_a_vector() {
    Game game;
    CHECK(game.level.addHero(&game.hero));
    std::vector<Navigator> floors;
    floors.push_back(std::move(game.level.navigator));
    floors.resize(9);
    CHECK(!game.level.navigator.grid() && game.hero.references == 2);
    CHECK(floors[0].walkTo(&game.hero, {50, 50}) && floors[0].update(0.2f));
    CHECK(game.hero.getPosition().y < 140);
    floors[0] = Navigator();
    CHECK(game.hero.references == 1);
}

void reads_properties() {
    TMXLayer ground = layer_of({1, 1, 1, 1, 2, 1}), meta = layer_of({0, 3, 0, 4, 0, 5});
    TMXTiledMap map;
    map.tiles[2]["Cost"].text = "7";
    map.tiles[3]["Collidable"].text = "True";
    map.tiles[4]["Collectable"].text = "True";
    map.tiles[5]["Collidable"].text = "false";
    map.addLayer("Ground", &ground);
    Navigator navigator;
    CHECK(!loadByProperties(navigator, &map));

    map.addLayer("Meta", &meta);
    std::vector<Vec2> way;
    CHECK(loadByProperties(navigator, &map));
    CHECK(navigator.findPath({50, 150}, {250, 150}, &way) == ASTAR_OK);
    CHECK(way.size() == 5 && astar_path_cost(navigator.path()) == 10000);

    map.tiles[2]["Cost"].text = "300";
    CHECK(!loadByProperties(navigator, &map) &&
          contains(navigator.error(), "GID 2 the weight 300"));
}

} // namespace

int main() {
    walks_to_a_touch();
    walks_four_ways();
    moves_into_a_vector();
    reads_properties();
}
