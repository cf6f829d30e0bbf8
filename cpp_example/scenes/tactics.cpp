// Two bands take turns on hexes. One drops from a plateau, and the other has a portal. Archers
// need sight, allies let each other pass, and a hex beside an enemy ends a move.
#include "scenes/scene.hpp"

#include <algorithm>

namespace {

using astar::Point;
using astar::Rect;
using astar::Status;

constexpr astar::HexLayout LAYOUT = astar::HexLayout::OddRows;
constexpr int WIDTH = 16, HEIGHT = 10;
// Each letter is its own terrain number.
constexpr char PLATEAU = '^', FOREST = 'f', WATER = '~', ROCK = '#';
constexpr const char *MAP[HEIGHT] = {
    "^^^^...ff..~~~..", //
    "^^^^...ff..~~...", //
    "^^^.....#..~~~~~", //
    "^^^^.f..#.......", //
    "^^^..f.....ff...", //
    "^^^^...~....f...", //
    "^^^...~~..#.....", //
    "......~~..#..f..", //
    "..ff...~.....ff.", //
    "..ff............",
};
constexpr Point PORTAL_IN = {15, 0}, PORTAL_OUT = {9, 8};
constexpr uint32_t PORTAL = 0, STEP = 1000, BUDGET = 4 * STEP;
constexpr int MAX_TURNS = 400;

struct Unit {
    enum Band { BLUE, ORANGE } band;
    bool is_archer;
    Point cell;
    int health = 3;

    uint32_t min_range() const { return is_archer ? 2 : 1; }
    uint32_t max_range() const { return is_archer ? 4 : 1; }
    // A knight cannot strike up a ledge.
    astar::Options aim(astar::Options options) const {
        return options.range(min_range(), max_range()).in_sight().in_reach(!is_archer);
    }
};

bool on_map(Point cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < WIDTH && cell.y < HEIGHT;
}

char tile(Point cell) {
    return MAP[cell.y][cell.x];
}

Rect area_of(Point cell) {
    return {cell.x, cell.y, 1, 1};
}

bool is_ledge(Point cell, unsigned side) {
    const Point below = astar::hex_neighbour(LAYOUT, cell, side);
    return tile(cell) == PLATEAU && on_map(below) && tile(below) != PLATEAU;
}

template <class Visit>
void each_side(Visit visit) {
    for (int index = 0; index < WIDTH * HEIGHT * 6; ++index)
        visit(Point{index / 6 % WIDTH, index / 6 / WIDTH}, unsigned(index % 6));
}

Picture empty_picture() {
    return Picture(WIDTH, HEIGHT, astar::HexGeometry::unity(LAYOUT, 0.866, 1));
}

class Skirmish {
public:
    Played play() {
        load_level();
        for (size_t turn = 0; is_alive(Unit::BLUE) && is_alive(Unit::ORANGE); ++turn) {
            require(turn < MAX_TURNS, "the battle ends");
            Unit &unit = units_[turn % units_.size()];
            if (unit.health > 0)
                take_turn(unit);
        }
        require(drops_ > 0 && teleports_ > 0, "units leave the plateau and the island");
        record_.note(grid_.hash());
        return {record_, picture_,
                std::string(is_alive(Unit::BLUE) ? "blue" : "orange") + " won after " +
                    std::to_string(attacks_) + " attacks, " + std::to_string(drops_) +
                    " drops from the ledge and " + std::to_string(teleports_) +
                    " through the portal"};
    }

private:
    bool is_alive(Unit::Band band) const {
        return std::any_of(units_.begin(), units_.end(),
                           [&](const Unit &unit) { return unit.band == band && unit.health > 0; });
    }

    void load_level() {
        std::vector<uint16_t> sides(WIDTH * HEIGHT);
        each_side([&](Point cell, unsigned side) {
            if (is_ledge(cell, side))
                sides[size_t(cell.y * WIDTH + cell.x)] |= astar::no_entry(side);
        });
        checked(grid_.write_sides(grid_.bounds(), sides));
        for (int index = 0; index < WIDTH * HEIGHT; ++index) {
            const Point cell = {index % WIDTH, index / WIDTH};
            checked(grid_.set_terrain(cell, uint8_t(tile(cell))));
            checked(grid_.set_blocked(cell, tile(cell) == ROCK));
        }
        astar::Mover soldier;
        soldier.weight('.', 1).weight(PLATEAU, 1).weight(FOREST, 2).weight(WATER, 0).opaque(FOREST);
        checked(grid_.set_mover(0, soldier));
        checked(grid_.set_link(PORTAL, astar::Link(PORTAL_IN, PORTAL_OUT, STEP)));
    }

    // The other units never edit the grid: they are walls and zones of this turn's calls.
    void survey(const Unit &unit) {
        enemies_.clear();
        targets_.clear();
        zones_.clear();
        for (Unit &other : units_) {
            if (&other == &unit || other.health == 0)
                continue;
            if (other.band == unit.band) {
                zones_.push_back(astar::pass_only_zone(area_of(other.cell)));
                continue;
            }
            enemies_.push_back(area_of(other.cell));
            targets_.push_back(&other);
            for (unsigned side = 0; side < 6; ++side) {
                const Point beside = astar::hex_neighbour(LAYOUT, other.cell, side);
                if (on_map(beside))
                    zones_.push_back(astar::halt_zone(area_of(beside)));
            }
        }
    }

    astar::Options move_rules() const {
        return astar::Options().avoid(enemies_).zones(zones_).max_cost(BUDGET);
    }

    void take_turn(Unit &unit) {
        record_.begin_tick();
        survey(unit);
        record_.timed([&] { return grid_.field_from(unit.cell, move_rules()).cells(range_); });

        astar::Options move = move_rules().style(astar::Style::Direct);
        const astar::Options attack = unit.aim(move);
        record_.timed([&] { return grid_.find_into(unit.cell, enemies_, path_, attack); });
        Unit *target = path_ ? targets_[path_.goal()] : nullptr;
        if (!target) {
            const Point cell = nearest_to_a_fight(unit);
            record_.timed([&] { return grid_.find_into(unit.cell, cell, path_, move); });
        }
        if (target && unit.is_archer && path_.size() > longest_drawn_)
            draw(*target);
        walk(unit);
        if (target)
            strike(unit, *target);
    }

    // By the way there, portal included, and not as the crow flies.
    Point nearest_to_a_fight(const Unit &unit) {
        astar::Field way;
        record_.timed([&] {
            way = grid_.field_to(enemies_, unit.aim({}));
            return way.status();
        });
        Point best = unit.cell;
        for (Point cell : range_) {
            if (way.at(cell).cost < way.at(best).cost)
                best = cell;
        }
        return best;
    }

    bool is_beside_an_enemy(Point cell) const {
        return std::any_of(targets_.begin(), targets_.end(), [&](const Unit *enemy) {
            return astar::hex_distance(LAYOUT, cell, enemy->cell) <= 1;
        });
    }

    void walk(Unit &unit) {
        require(path_ && path_.cost() <= BUDGET, "a move is within the budget");
        require(std::count(range_.begin(), range_.end(), path_.back()) == 1,
                "a move ends in the range that the player sees");
        for (size_t i = 1; i < path_.size(); ++i) {
            const Point from = path_[i - 1], to = path_[i];
            require(i == 1 || !is_beside_an_enemy(from), "a zone of control ends a move");
            require(tile(to) != WATER && tile(to) != ROCK, "no unit enters water or rock");
            require(tile(to) != PLATEAU || tile(from) == PLATEAU, "no unit climbs the ledge");
            const bool teleports = path_.link(i) == PORTAL;
            require(teleports ? from == PORTAL_IN && to == PORTAL_OUT
                              : astar::hex_distance(LAYOUT, from, to) == 1,
                    "a step goes to a neighbour, or through the portal");
            teleports_ += teleports;
            drops_ += tile(from) == PLATEAU && tile(to) != PLATEAU;
            record_.note(to);
        }
        unit.cell = path_.back();
        for (const Unit &other : units_) {
            require(&other == &unit || other.health == 0 || other.cell != unit.cell,
                    "no two units share a hex");
        }
    }

    void strike(const Unit &unit, Unit &target) {
        const int64_t distance = astar::hex_distance(LAYOUT, unit.cell, target.cell);
        require(distance >= unit.min_range() && distance <= unit.max_range(),
                "a target is in range");
        require(grid_.check_sight(unit.cell, target.cell) == Status::Ok, "a target is in sight");
        require(unit.is_archer || tile(unit.cell) == PLATEAU || tile(target.cell) != PLATEAU,
                "no knight strikes up the ledge");
        --target.health;
        ++attacks_;
    }

    // The turn in which an archer goes farthest for its shot.
    void draw(const Unit &target) {
        constexpr const char *CONTROL = "#5c3540", *LEDGE = "#c9a36b";
        constexpr const char *MAGIC = "#c58bff", *WOOD = "#2f5a3a";
        longest_drawn_ = path_.size();
        picture_ = empty_picture();
        const auto paint = [&](char letter, const char *fill) {
            picture_.cells([&](Point cell) { return tile(cell) == letter; }, fill);
        };
        paint(PLATEAU, "#4a4338");
        paint(FOREST, WOOD);
        paint(WATER, "#17406b");
        paint(ROCK, "#8791a3");
        picture_.cells([&](Point cell) { return tile(cell) == '.' && is_beside_an_enemy(cell); },
                       CONTROL);
        for (Point cell : range_)
            picture_.dot(cell, colour::PATH, 0.07);
        each_side([&](Point cell, unsigned side) {
            if (is_ledge(cell, side))
                picture_.ledge(cell, side, LEDGE);
        });
        picture_.link(PORTAL_IN, PORTAL_OUT, MAGIC, 0.06);
        picture_.dot(PORTAL_IN, MAGIC, 0.2);
        picture_.dot(PORTAL_OUT, MAGIC, 0.2);
        picture_.line({path_.back(), target.cell}, colour::TEXT, 0.04);
        picture_.path(path_, colour::PATH, 0.11);
        picture_.dot(path_.back(), colour::PATH, 0.16);
        for (const Unit &unit : units_) {
            if (unit.health > 0) {
                picture_.dot(unit.cell, colour::TEAMS[unit.band], 0.34);
                picture_.label(unit.cell, unit.is_archer ? "A" : "K", "#11151d", 0.42);
            }
        }
        picture_.key(colour::PATH, "an archer's range and move");
        picture_.key(colour::TEXT, "its shot");
        picture_.key(CONTROL, "zone of control");
        picture_.key(WOOD, "forest");
        picture_.key(LEDGE, "ledge");
        picture_.key(MAGIC, "portal");
    }

    astar::Grid grid_{WIDTH, HEIGHT, LAYOUT};
    // In the order of their turns.
    std::vector<Unit> units_ = {
        {Unit::BLUE, false, {2, 3}}, {Unit::ORANGE, false, {13, 5}},
        {Unit::BLUE, false, {1, 5}}, {Unit::ORANGE, false, {14, 1}},
        {Unit::BLUE, true, {1, 3}},  {Unit::ORANGE, true, {15, 4}},
        {Unit::BLUE, true, {0, 5}},  {Unit::ORANGE, true, {15, 8}},
    };
    std::vector<Rect> enemies_;
    std::vector<Unit *> targets_; // the same enemies
    std::vector<astar::Zone> zones_;
    std::vector<Point> range_;
    astar::Path path_;
    int attacks_ = 0, drops_ = 0, teleports_ = 0;
    size_t longest_drawn_ = 0;
    Picture picture_ = empty_picture();
    Record record_;
};

} // namespace

Played play_tactics() {
    return Skirmish().play();
}
