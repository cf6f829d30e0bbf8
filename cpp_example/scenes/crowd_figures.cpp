// The figures of docs/crowds.md. Every unit in them is moved by the library.
#include "scenes/figures.hpp"

#include <algorithm>

namespace {

using astar::Point;
using astar::Rect;
using astar::UnitId;

constexpr double SPEED = 4, PANEL_WIDTH = 288;
constexpr const char *TRAILS[] = {"#3a6d99", "#99653a"};

// A crowd that remembers where its units have been.
class Film {
public:
    explicit Film(astar::Grid grid, astar::CrowdKind kind = astar::CrowdKind::Free)
        : grid_(std::move(grid)), crowd(grid_, kind) {}

    // One on each cell.
    std::vector<UnitId> add(Rect cells, uint32_t team, astar::Unit unit = astar::Unit(SPEED)) {
        std::vector<UnitId> ids;
        for (int i = 0; i < cells.width * cells.height; ++i) {
            const Point cell = {cells.x + i % cells.width, cells.y + i / cells.width};
            ids.push_back(crowd.add(unit.team(team), cell));
            require(ids.back() == actors_.size(), "each unit is added");
            actors_.push_back({team, {crowd.spot(ids.back())}});
        }
        return ids;
    }

    void run(int ticks) {
        for (int tick = 1; tick <= ticks; ++tick) {
            checked(crowd.step());
            for (UnitId id = 0; id < actors_.size() && (tick % 5 == 0 || tick == ticks); ++id)
                actors_[id].trail.push_back(crowd.spot(id));
        }
    }
    void run_until_all_arrive() {
        for (int seconds = 0; any_is(astar::State::Walking); ++seconds) {
            require(seconds < 60, "each figure comes to rest");
            run(30);
        }
        require(!any_is(astar::State::Blocked), "nobody in a figure is blocked");
    }

    Picture still(bool with_trails, const astar::HexGeometry *hexes = nullptr) const {
        Picture picture = hexes ? Picture(grid_.width(), grid_.height(), *hexes)
                                : Picture(grid_.width(), grid_.height());
        picture.fit(PANEL_WIDTH, PANEL_WIDTH);
        draw_walls(picture, grid_);
        for (const Actor &actor : actors_) {
            if (with_trails)
                picture.trail(actor.trail, TRAILS[actor.team], 0.1);
        }
        for (const Actor &actor : actors_)
            picture.disc(actor.trail.back(), colour::TEAMS[actor.team], 0.4);
        return picture;
    }

private:
    struct Actor {
        uint32_t team;
        std::vector<astar::Spot> trail;
    };

    bool any_is(astar::State state) const {
        for (UnitId id = 0; id < actors_.size(); ++id) {
            if (crowd.state(id) == state)
                return true;
        }
        return false;
    }

    astar::Grid grid_;
    std::vector<Actor> actors_;

public:
    astar::Crowd crowd;
};

void add_column(Page &page, int column, const Picture &picture, const std::string &caption) {
    add_panel(page, picture, caption, column * (PANEL_WIDTH + GAP), 0);
}

} // namespace

Page crowd_at_a_door() {
    constexpr Point CLICK = {22, 5};
    astar::Grid grid(28, 18);
    checked(grid.fill_blocked({13, 0, 2, 9}));
    checked(grid.fill_blocked({13, 12, 2, 6}));
    Film film(std::move(grid));
    checked(film.crowd.gather(film.add({2, 3, 6, 8}, 0), CLICK));

    Page page;
    const auto show = [&](int column, const char *caption) {
        Picture picture = film.still(false);
        picture.dot(CLICK, colour::GOAL, 0.3);
        add_column(page, column, picture, caption);
    };
    show(0, "48 units are sent to one cell");
    film.run(120);
    show(1, "four seconds later");
    film.run_until_all_arrive();
    show(2, "arrived");
    page.key(colour::TEAMS[0], "unit");
    page.key(colour::GOAL, "the click");
    return page;
}

Page crowd_giving_way() {
    const struct {
        const char *caption;
        uint32_t team;
        bool holds;
    } cases[] = {{"its own team steps aside", 0, false},
                 {"another team stands firm", 1, false},
                 {"so does a unit that holds", 0, true}};
    Page page;
    int column = 0;
    for (const auto &picket : cases) {
        Film film(astar::Grid(13, 9));
        film.add({6, 0, 1, 7}, picket.team, astar::Unit(SPEED).holds(picket.holds));
        checked(film.crowd.send(film.add({1, 3, 1, 1}, 0), {11, 3}));
        film.run_until_all_arrive();
        add_column(page, column++, film.still(true), picket.caption);
    }
    page.key(colour::TEAMS[0], "team 0");
    page.key(colour::TEAMS[1], "team 1");
    return page;
}

Page crowd_kinds() {
    constexpr astar::HexLayout LAYOUT = astar::HexLayout::OddRows;
    const astar::HexGeometry hexes = astar::HexGeometry::unity(LAYOUT, 0.866, 1);
    const struct {
        const char *caption;
        astar::CrowdKind kind;
        const astar::HexGeometry *hexes;
    } cases[] = {{"FREE", astar::CrowdKind::Free, nullptr},
                 {"CELLS", astar::CrowdKind::Cells, nullptr},
                 {"CELLS, on hexes", astar::CrowdKind::Cells, &hexes}};
    Page page;
    int column = 0;
    for (const auto &way : cases) {
        Film film(way.hexes ? astar::Grid(16, 10, LAYOUT) : astar::Grid(16, 9), way.kind);
        for (int y = 3; y < 6; ++y) {
            checked(film.crowd.send(film.add({1, y, 1, 1}, 0), {14, y}));
            checked(film.crowd.send(film.add({14, y, 1, 1}, 1), {1, y}));
        }
        film.run(85);
        add_column(page, column++, film.still(true, way.hexes), way.caption);
        film.run_until_all_arrive();
    }
    return page;
}
