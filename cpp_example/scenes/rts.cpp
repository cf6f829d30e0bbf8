// A thousand units of two sizes and two factions cross the river in squads, while buildings go up.
// The west takes the northern bridge, and the east the southern one.
#include "scenes/rts_world.hpp"
#include "scenes/scene.hpp"

#include <algorithm>
#include <cmath>

namespace rts {
namespace {

using astar::State;
using astar::UnitId;

constexpr int SQUADS = 20, SQUAD_SIZE = 50, TANKS_IN_A_SQUAD = 5, TICKS_BETWEEN_ORDERS = 5;
constexpr int BUILDING_SIDE = 4, TICKS_BETWEEN_BUILDINGS = 5, LAST_BUILDING_TICK = 500;
constexpr int TICKS_BETWEEN_INSPECTIONS = 100, PICTURE_TICK = 300, MAX_TICKS = 6000;
constexpr double SPEED_ON_A_ROAD = 15;

struct Unit {
    Kind kind;
    Point position;
    std::optional<Goal> goal; // unless it gathers

    double radius() const { return 0.4 * kind.size; }
};

// The east's squads mirror the west's.
Point for_faction(int squad, Point western) {
    return squad % 2 == WEST ? western : Point{SIDE - 1 - western.x, SIDE - 1 - western.y};
}

class Battle {
public:
    Played play() {
        load_level();
        for (int squad = 0; squad < SQUADS; ++squad)
            muster(squad);
        Picture picture(SIDE, SIDE);
        for (int tick = 0; tick <= LAST_BUILDING_TICK || count(State::Walking) > 0; ++tick) {
            require(tick < MAX_TICKS, "every unit arrives or is told that it cannot");
            record_.begin_tick();
            if (tick % TICKS_BETWEEN_BUILDINGS == 0 && tick <= LAST_BUILDING_TICK)
                raise_building();
            if (tick % TICKS_BETWEEN_ORDERS == 0 && tick / TICKS_BETWEEN_ORDERS < SQUADS)
                give_order(tick / TICKS_BETWEEN_ORDERS);
            record_.timed([&] { return crowd_.step(); });
            watch_units();
            if (tick % TICKS_BETWEEN_INSPECTIONS == 0)
                inspect_spacing();
            if (tick == PICTURE_TICK)
                draw(picture);
        }
        require(count(State::Blocked) == 2 * SQUAD_SIZE, "just the two raids are blocked");
        record_.note(grid_.hash());
        record_.note(crowd_.hash());
        return {record_, picture,
                std::to_string(count(State::Arrived)) + " units arrived and " +
                    std::to_string(count(State::Blocked)) + " could not, while " +
                    std::to_string(buildings_) + " buildings went up"};
    }

private:
    int count(State state) const {
        int units = 0;
        for (UnitId id = 0; id < units_.size(); ++id)
            units += crowd_.state(id) == state;
        return units;
    }

    void load_level() {
        checked(grid_.write_terrain(grid_.bounds(), world_.terrain()));
        checked(grid_.write_blocked(grid_.bounds(), world_.obstacles()));
        for (Kind kind : KINDS) {
            astar::Mover mover;
            mover.size(uint32_t(kind.size));
            for (uint8_t terrain = 0; terrain < TERRAIN_COUNT; ++terrain)
                mover.weight(terrain, kind.weight(Terrain(terrain)));
            checked(grid_.set_mover(kind.slot(), mover));
            checked(grid_.prepare(kind.slot()));
        }
    }

    // On the free cells round its camp.
    void muster(int squad) {
        const Faction faction = Faction(squad % 2);
        Point camp = for_faction(squad, {96 - squad / 4 * 17, squad / 2 % 2 ? 70 : 18});
        checked(grid_.nearest_walkable(camp, camp));
        std::vector<astar::Zone> taken;
        for (int i = 0; i < SQUAD_SIZE; ++i) {
            const Kind kind = {faction, i < TANKS_IN_A_SQUAD ? 2 : 1};
            const astar::Path way =
                grid_.find(camp, grid_.bounds(), astar::Options().mover(kind.slot()).zones(taken));
            const Point position = way.back();
            taken.push_back(astar::pass_only_zone({position.x, position.y, kind.size, kind.size}));
            const auto unit =
                astar::Unit(SPEED_ON_A_ROAD).mover(kind.slot()).team(faction).slowed();
            require(crowd_.add(unit, position) == units_.size(), "each unit finds room");
            units_.push_back({kind, position, {}});
        }
    }

    // One squad of each faction besieges an outpost, one raids the enemy's yard, and the rest
    // gather.
    void give_order(int squad) {
        std::vector<UnitId> ids;
        for (int i = 0; i < SQUAD_SIZE; ++i)
            ids.push_back(UnitId(squad * SQUAD_SIZE + i));
        const bool goes_east = squad % 2 == WEST;
        std::optional<Goal> goal;
        if (squad / 2 == 0)
            goal = Goal{OUTPOSTS[goes_east ? 1 : 2], 3, 6};
        else if (squad / 2 == 1)
            goal = Goal{YARDS[goes_east ? EAST : WEST], 0, 0};
        for (UnitId id : ids)
            units_[id].goal = goal;

        const Point click = for_faction(squad, {238 - squad / 4 * 22, squad / 2 % 2 ? 80 : 16});
        record_.timed([&] {
            if (!goal)
                return crowd_.gather(ids, click);
            const uint32_t least = uint32_t(goal->min_range), most = uint32_t(goal->max_range);
            return crowd_.send(ids, goal->area, astar::Options().range(least, most));
        });
    }

    void raise_building() {
        Rect site = {0, 0, BUILDING_SIDE, BUILDING_SIDE};
        std::vector<UnitId> in_the_way;
        do {
            site.x = 40 + dice_.below(SIDE - 80);
            site.y = 20 + dice_.below(SIDE - 40);
            checked(crowd_.within(grown(site, 1), in_the_way));
        } while (!world_.is_open_grass(grown(site, 2)) || !in_the_way.empty());
        ++buildings_;
        world_.put(site, BUILDING);
        record_.timed([&] { return grid_.fill_blocked(site); });
    }

    void watch_units() {
        for (UnitId id = 0; id < units_.size(); ++id) {
            Unit &unit = units_[id];
            const Point position = crowd_.position(id);
            if (position == unit.position)
                continue;
            require(world_.is_legal_move(unit.position, position, unit.kind),
                    "no unit enters a wall or an enemy's gate");
            unit.position = position;
            record_.note(position);
        }
        for (astar::Change change : crowd_.changes()) {
            const Unit &unit = units_[change.unit];
            if (change.state == State::Arrived && unit.goal)
                require(unit.goal->is_met(unit.position, unit.kind.size),
                        "an arrival meets its goal");
        }
    }

    void inspect_spacing() const {
        for (UnitId id = 0; id < units_.size(); ++id) {
            for (UnitId other = 0; other < id; ++other) {
                if (std::abs(units_[id].position.x - units_[other].position.x) > 3)
                    continue;
                const astar::Spot a = crowd_.spot(id), b = crowd_.spot(other);
                const double touching = units_[id].radius() + units_[other].radius();
                require(std::hypot(a.x - b.x, a.y - b.y) > 0.899 * touching,
                        "no two units overlap by more than a tenth");
            }
        }
    }

    void draw(Picture &picture) const {
        world_.draw(picture);
        for (UnitId id = SQUAD_SIZE - 1; id < units_.size(); id += SQUAD_SIZE)
            picture.line(crowd_.path(id), colour::PATH, 0.3);
        for (UnitId id = 0; id < units_.size(); ++id) {
            const Unit &unit = units_[id];
            picture.disc(crowd_.spot(id), colour::TEAMS[unit.kind.faction], 0.15 + unit.radius());
        }
        picture.key(colour::TEAMS[WEST], "west");
        picture.key(colour::TEAMS[EAST], "east");
        picture.key(colour::PATH, "path");
    }

    Dice dice_;
    World world_{dice_};
    astar::Grid grid_{SIDE, SIDE};
    astar::Crowd crowd_{grid_};
    std::vector<Unit> units_; // by id
    int buildings_ = 0;
    Record record_;
};

} // namespace
} // namespace rts

Played play_rts() {
    return rts::Battle().play();
}
