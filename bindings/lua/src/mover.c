/* Defines, reads back and prepares a grid's movers. */
#include "binding.h"

#define TERRAINS 256
#define MAX_SIZE 16
#define PREPARED_BYTES_PER_CELL 64

static const char *const keys[] = {
    "moves", "size", "straight_cost", "diagonal_cost", "weights", "opaque", NULL,
};

static const Choice moves[] = {
    {"eight", ASTAR_MOVES_EIGHT},
    {"four", ASTAR_MOVES_FOUR},
    {"eight_one_corner", ASTAR_MOVES_EIGHT_ONE_CORNER},
    {"eight_any", ASTAR_MOVES_EIGHT_ANY},
    {NULL, 0},
};

/* A terrain that the table leaves out weighs its own number, as it does with no table. */
static void read_weights(lua_State *L, int index, const Name *name, uint8_t *weights) {
    lastar_table(L, index, name);
    for (int terrain = 0; terrain < TERRAINS; terrain++) weights[terrain] = (uint8_t)terrain;
    const Name *key_name = ARGUMENT(name->parent->number, "a key of mover.weights");
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        int64_t terrain = lastar_integer(L, -2, key_name, 0, TERRAINS - 1);
        weights[terrain] = (uint8_t)lastar_integer(L, -1, ELEMENT(name, terrain), 0, UINT8_MAX);
    }
}

static void read_opaque(lua_State *L, int index, const Name *name, uint8_t *opaque) {
    lastar_table(L, index, name);
    const Name *key_name = ARGUMENT(name->parent->number, "a key of mover.opaque");
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        int64_t terrain = lastar_integer(L, -2, key_name, 0, TERRAINS - 1);
        opaque[terrain] = lastar_boolean(L, -1, ELEMENT(name, terrain));
    }
}

static uint32_t step_cost(lua_State *L, const Name *member) {
    return lastar_optional_member(L, 3, member, 0, UINT16_MAX);
}

static uint32_t read_slot(lua_State *L) {
    return (uint32_t)lastar_integer(L, 2, ARGUMENT(2, "slot"), 0, LAST_MOVER);
}

static int set_mover(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 3);
    uint32_t slot = read_slot(L);
    const Name *name = ARGUMENT(3, "mover");
    lastar_record(L, 3, name, keys);

    AstarMover mover = {.struct_size = sizeof mover};
    mover.moves = lastar_choice_member(L, 3, MEMBER(name, "moves"), moves);
    mover.size = lastar_optional_member(L, 3, MEMBER(name, "size"), 1, MAX_SIZE);
    mover.straight_cost = step_cost(L, MEMBER(name, "straight_cost"));
    mover.diagonal_cost = step_cost(L, MEMBER(name, "diagonal_cost"));
    uint8_t weights[TERRAINS];
    if (lastar_push_member(L, 3, "weights")) {
        read_weights(L, lua_gettop(L), MEMBER(name, "weights"), weights);
        mover.weights = weights;
    }
    uint8_t opaque[TERRAINS] = {0};
    if (lastar_push_member(L, 3, "opaque")) {
        read_opaque(L, lua_gettop(L), MEMBER(name, "opaque"), opaque);
        mover.opaque = opaque;
    }
    lastar_check(L, astar_set_mover(lastar_handle(L, self), slot, &mover));
    return 0;
}

/* Only the terrains that differ from the default, as a game would have written them. */
static void set_terrains(lua_State *L, const uint8_t *weights, const uint8_t *opaque) {
    lua_newtable(L);
    lua_newtable(L);
    for (int terrain = 0; terrain < TERRAINS; terrain++) {
        if (weights[terrain] != terrain) {
            lua_pushinteger(L, weights[terrain]);
            lua_rawseti(L, -3, terrain);
        }
        if (opaque[terrain]) {
            lua_pushboolean(L, true);
            lua_rawseti(L, -2, terrain);
        }
    }
    lua_setfield(L, -3, "opaque");
    lua_setfield(L, -2, "weights");
}

static int get_mover(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    uint32_t slot = read_slot(L);
    AstarMover mover = {.struct_size = sizeof mover};
    uint8_t weights[TERRAINS], opaque[TERRAINS];
    AstarStatus status = astar_read_mover(lastar_handle(L, self), slot, &mover, weights, opaque);
    if (lastar_check(L, status) != ASTAR_OK) {
        lua_pushnil(L);
        return 1;
    }
    lua_newtable(L);
    lastar_push_choice(L, moves, mover.moves);
    lua_setfield(L, -2, "moves");
    lastar_set_integer(L, "size", mover.size);
    lastar_set_integer(L, "straight_cost", mover.straight_cost);
    lastar_set_integer(L, "diagonal_cost", mover.diagonal_cost);
    set_terrains(L, weights, opaque);
    return 1;
}

static int prepare(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    uint32_t slot = lua_isnil(L, 2) ? 0 : read_slot(L);
    lastar_check(L, astar_prepare(lastar_handle(L, self), slot));
    lastar_charge(L, lastar_cell_count(self->grid), PREPARED_BYTES_PER_CELL);
    return 0;
}

const luaL_Reg lastar_mover_methods[] = {
    {"mover", get_mover}, {"set_mover", set_mover}, {"prepare", prepare}, {NULL, NULL},
};
