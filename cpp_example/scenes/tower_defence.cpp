// Plays the tower defence of docs/recipes.md: a player builds and sells towers in the creeps' way.
#include "recipes.inc"
#include "scenes/scene.hpp"

#include <deque>

namespace {

using astar::Point;

constexpr int SIDE = 15;
constexpr Point SPAWNS[] = {{0, 3}, {0, 11}};
constexpr Point EXIT = {14, 7};
constexpr int WAVE = 60, TICKS_BETWEEN_CREEPS = 16, TICKS_BETWEEN_ORDERS = 3, MAX_TICKS = 4000;
constexpr double SPEED = 7, TICK = 1.0 / 30;

struct Order {
    enum { BUILD, SELL } action;
    Point site;
};

std::deque<Order> players_orders() {
    std::deque<Order> orders;
    // Three walls from edge to edge: the last tower of each would seal the maze.
    for (int x : {3, 7, 11}) {
        for (int y = 0; y < SIDE; ++y)
            orders.push_back({Order::BUILD, {x, x == 7 ? SIDE - 1 - y : y}});
    }
    for (Point site : {Point{4, 10}, {5, 10}, {6, 6}, {5, 6}, {8, 4}, {9, 4}, {10, 9}, {9, 9}})
        orders.push_back({Order::BUILD, site});
    // Opening a wall elsewhere makes its refused tower legal, and turns the creeps round.
    orders.push_back({Order::SELL, {11, 12}});
    orders.push_back({Order::BUILD, {11, SIDE - 1}});
    return orders;
}

class Player {
public:
    Played play() {
        Picture picture(SIDE, SIDE);
        for (int tick = 0; arrived_ < WAVE; ++tick) {
            require(tick < MAX_TICKS, "every creep arrives");
            record_.begin_tick();
            if (tick % TICKS_BETWEEN_CREEPS == 0 && spawned_ < WAVE)
                record_.timed([&] { return game_.spawn(SPAWNS[spawned_++ % 2], SPEED); });
            if (tick % TICKS_BETWEEN_ORDERS == 0 && !orders_.empty() && carry_out(orders_.front()))
                orders_.pop_front();
            record_.timed([&] {
                arrived_ += game_.frame(TICK);
                return Status::Ok;
            });
            watch_creeps();
            if (orders_.empty() && spawned_ == WAVE && !drawn_)
                draw(picture);
        }
        require(drawn_, "every order is settled in the middle of the wave");
        require(refused_ == 3, "just the three sealing towers are refused");
        record_.note(game_.grid.hash());
        return {record_, picture,
                std::to_string(arrived_) + " creeps arrived, " + std::to_string(towers_.size()) +
                    " towers stand, " + std::to_string(refused_) + " were refused"};
    }

private:
    bool has_tower(Point cell) const {
        return std::find(towers_.begin(), towers_.end(), cell) != towers_.end();
    }

    bool would_seal(Point cell) const {
        return game_.grid.check_placement({cell.x, cell.y, 1, 1}, SPAWNS, EXIT) != Status::Ok;
    }

    std::vector<astar::UnitId> creeps() const {
        std::vector<astar::UnitId> ids;
        checked(game_.creeps.within(game_.grid.bounds(), ids));
        return ids;
    }

    // False where a creep is in the way, so that the player tries again.
    bool carry_out(Order order) {
        const Point site = order.site;
        if (order.action == Order::SELL) {
            towers_.erase(std::remove(towers_.begin(), towers_.end(), site), towers_.end());
            record_.timed([&] { return game_.grid.set_blocked(site, false); });
            return true;
        }
        bool is_shown_as_legal = false;
        const Status verdict = record_.timed([&] {
            is_shown_as_legal = game_.legal_sites(1).at(size_t(site.y * SIDE + site.x));
            return game_.build({site.x, site.y, 1, 1}) ? Status::Ok : Status::NoPath;
        });
        require((verdict == Status::Ok) == is_shown_as_legal, "the overlay tells the truth");
        if (verdict == Status::Ok)
            towers_.push_back(site);
        const bool seals = verdict != Status::Ok && would_seal(site);
        refused_ += seals;
        return verdict == Status::Ok || seals;
    }

    void watch_creeps() {
        for (astar::UnitId id : creeps()) {
            require(game_.creeps.state(id) == astar::State::Walking, "no creep is trapped");
            const Point place = game_.creeps.pose(id).place;
            for (int edge : {-ASTAR_CELL / 2, ASTAR_CELL / 2 - 1}) {
                require(!has_tower({(place.x + edge) / ASTAR_CELL, (place.y + edge) / ASTAR_CELL}),
                        "no creep ever overlaps a tower");
            }
        }
        record_.note(game_.creeps.hash());
    }

    void draw(Picture &picture) {
        constexpr const char *SEALS = "#6b4a8f", *CREEP = "#f2f5fa";
        picture.cells([&](Point cell) { return would_seal(cell); }, SEALS);
        picture.obstacles([&](Point cell) { return has_tower(cell); });
        for (Point spawn : SPAWNS)
            picture.dot(spawn, colour::START, 0.36);
        std::vector<astar::Spot> way = {game_.creeps.spot(newest())};
        for (Point corner : game_.creeps.path(newest()))
            way.push_back(game_.creeps.centre(game_.grid, corner));
        picture.trail(way, colour::PATH, 0.1);
        picture.dot(EXIT, colour::GOAL, 0.36);
        for (astar::UnitId id : creeps())
            picture.disc(game_.creeps.spot(id), CREEP, 0.22);
        picture.key(colour::START, "spawn");
        picture.key(colour::GOAL, "exit");
        picture.key(CREEP, "creep");
        picture.key(colour::OBSTACLE, "tower");
        picture.key(SEALS, "would seal the maze");
        drawn_ = true;
    }

    astar::UnitId newest() const {
        const std::vector<astar::UnitId> ids = creeps();
        return *std::min_element(ids.begin(), ids.end(), [&](astar::UnitId a, astar::UnitId b) {
            return game_.creeps.spot(a).x < game_.creeps.spot(b).x;
        });
    }

    TowerDefence game_{SIDE, SIDE, {std::begin(SPAWNS), std::end(SPAWNS)}, EXIT};
    std::deque<Order> orders_ = players_orders();
    std::vector<Point> towers_;
    int spawned_ = 0, arrived_ = 0, refused_ = 0;
    bool drawn_ = false;
    Record record_;
};

} // namespace

Played play_tower_defence() {
    return Player().play();
}
