/* What lies between two cells: one side of a cell, or a link. */
#include "binding.h"

/* Words, since Lua before 5.3 has no operators on bits. */
static const Choice barriers[] = {
    {"open", 0}, {"no_exit", ASTAR_NO_EXIT}, {"no_entry", ASTAR_NO_ENTRY}, {"wall", ASTAR_WALL},
    {NULL, 0},
};

typedef struct Side {
    AstarPoint cell;
    int number;
} Side;

static Side read_side(lua_State *L, const Object *self) {
    Side side;
    side.cell = lastar_xy(L, 2, "x", "y", self->grid);
    int last = astar_grid_layout(lastar_handle(L, self)) ? 5 : 3;
    side.number = (int)lastar_integer(L, 4, ARGUMENT(4, "side"), 0, last);
    return side;
}

static uint32_t sides_of(lua_State *L, const Object *self, AstarPoint cell) {
    AstarRect area = {cell.x, cell.y, 1, 1};
    uint16_t sides = 0;
    lastar_check(L, astar_read_sides(lastar_handle(L, self), &area, &sides, 1));
    return sides;
}

static int get_side(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    Side side = read_side(L, self);
    lastar_push_choice(L, barriers, sides_of(L, self, side.cell) >> side.number & ASTAR_WALL);
    return 1;
}

static int set_side(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 5);
    Side side = read_side(L, self);
    uint32_t bits = lastar_choice(L, 5, ARGUMENT(5, "barrier"), barriers);
    uint32_t others = sides_of(L, self, side.cell) & ~((uint32_t)ASTAR_WALL << side.number);
    lastar_check(L, astar_set_sides(lastar_handle(L, self), side.cell.x, side.cell.y,
                                    (uint16_t)(others | bits << side.number)));
    return 0;
}

static uint32_t read_movers(lua_State *L, int index, const Name *name) {
    size_t count = lastar_list_length(L, index, name);
    /* To the library no bits mean every mover, which an empty list does not say. */
    if (count == 0) lastar_fail(L, name, "is empty; leave it out for all movers");
    uint32_t bits = 0;
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(L, index, (int)i);
        bits |= UINT32_C(1) << lastar_integer(L, -1, ELEMENT(name, i), 0, LAST_MOVER);
        lua_pop(L, 1);
    }
    return bits;
}

static AstarLink read_link(lua_State *L, int index, Size grid) {
    static const char *const keys[] = {"from", "to", "cost", "movers", NULL};
    const Name *name = ARGUMENT(index, "link");
    lastar_record(L, index, name, keys);
    AstarLink link = {.struct_size = sizeof link};
    lua_getfield(L, index, "from");
    link.from = lastar_point(L, lua_gettop(L), MEMBER(name, "from"), grid);
    lua_getfield(L, index, "to");
    link.to = lastar_point(L, lua_gettop(L), MEMBER(name, "to"), grid);
    if (link.from.x == link.to.x && link.from.y == link.to.y)
        lastar_fail(L, MEMBER(name, "to"), "must differ from link.from");
    lua_getfield(L, index, "cost");
    link.cost = (uint32_t)lastar_integer(L, -1, MEMBER(name, "cost"), 1, UINT32_MAX);
    if (lastar_push_member(L, index, "movers"))
        link.movers = read_movers(L, lua_gettop(L), MEMBER(name, "movers"));
    return link;
}

static uint32_t link_id(lua_State *L) {
    return (uint32_t)lastar_integer(L, 2, ARGUMENT(2, "id"), 0, LAST_LINK);
}

static int set_link(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 3);
    uint32_t id = link_id(L);
    AstarLink link = read_link(L, 3, self->grid);
    lastar_check(L, astar_set_link(lastar_handle(L, self), id, &link));
    return 0;
}

static int remove_link(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    uint32_t id = link_id(L);
    lastar_check(L, astar_set_link(lastar_handle(L, self), id, NULL));
    return 0;
}

static void push_movers(lua_State *L, uint32_t bits) {
    uint32_t slots[LAST_MOVER + 1];
    size_t count = 0;
    for (uint32_t slot = 0; slot <= LAST_MOVER; slot++)
        if (bits >> slot & 1) slots[count++] = slot;
    lastar_push_ids(L, slots, count);
}

static int get_link(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    uint32_t id = link_id(L);
    AstarLink link = {.struct_size = sizeof link};
    if (lastar_check(L, astar_read_link(lastar_handle(L, self), id, &link)) != ASTAR_OK) {
        lua_pushnil(L);
        return 1;
    }
    int keys = lastar_push_keys(L, "x", "y");
    lua_newtable(L);
    lastar_push_point(L, link.from, keys);
    lua_setfield(L, -2, "from");
    lastar_push_point(L, link.to, keys);
    lua_setfield(L, -2, "to");
    lastar_set_integer(L, "cost", link.cost);
    if (link.movers != 0) {
        push_movers(L, link.movers);
        lua_setfield(L, -2, "movers");
    }
    return 1;
}

static AstarStatus list_links(const void *grid, const void *unused, void *ids, size_t capacity,
                              size_t *count) {
    (void)unused;
    return astar_link_ids(grid, ids, capacity, count);
}

static int link_ids(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 1);
    Listing ids;
    lastar_list(L, self, list_links, NULL, sizeof(uint32_t), &ids);
    lastar_push_ids(L, ids.items, ids.count);
    return 1;
}

const luaL_Reg lastar_crossing_methods[] = {
    {"side", get_side},         {"set_side", set_side},       {"link", get_link},
    {"set_link", set_link},     {"remove_link", remove_link}, {"link_ids", link_ids},
    {NULL, NULL},
};
