/* What the module's files share. None of it is public.
 *
 * Two rules keep any Lua program from crashing the module or making it leak:
 * - Any Lua call may raise an error, so Lua owns all memory: an object exists before its handle
 *   does, and a temporary array is on the C stack or in a userdata.
 * - Any Lua call that allocates may run a finalizer, which may close an object or change a table.
 *   So arguments are copied first, and a handle is fetched only in the call that uses it.
 */
#ifndef ASTAR_LUA_BINDING_H
#define ASTAR_LUA_BINDING_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../include/astar_lua.h"
#include "astar.h"

#if LUA_VERSION_NUM > 505
#error "astar knows the C interfaces of Lua 5.1 to 5.5 only"
#elif LUA_VERSION_NUM == 501
#define lua_rawlen lua_objlen
#define lua_pushglobaltable(L) lua_pushvalue(L, LUA_GLOBALSINDEX)
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif

#define MAX_SIDE 16384
#define LAST_LINK 65535
/* The largest whole number that every Lua holds exactly. No cost is above it. */
#define MAX_WHOLE ((INT64_C(1) << 53) - 1)

typedef struct Size {
    int32_t width, height;
} Size;

/* ---- values.c: single Lua values ---- */

/* Where a value came from, such as options.avoid[2].x. It becomes text only for an error. */
typedef struct Name {
    const struct Name *parent;
    const char *key; /* NULL for an element of a list */
    size_t number;   /* of the element, or of the argument (0 if it was an earlier call's) */
} Name;

#define ARGUMENT(number, key) (&(const Name){NULL, (key), (size_t)(number)})
#define MEMBER(parent, key) (&(const Name){(parent), (key), 0})
#define ELEMENT(parent, number) (&(const Name){(parent), NULL, (size_t)(number)})

typedef struct Choice {
    const char *name; /* NULL ends a list of choices */
    uint32_t value;
} Choice;

/* These two raise an error. `format` is as for lua_pushfstring. */
int lastar_fail(lua_State *L, const Name *name, const char *format, ...);
int lastar_expected(lua_State *L, int index, const Name *name, const char *expected);

/* Each raises an error unless the value is of its kind. */
int64_t lastar_integer(lua_State *L, int index, const Name *name, int64_t low, int64_t high);
double lastar_number(lua_State *L, int index, const Name *name); /* a finite one */
double lastar_positive(lua_State *L, int index, const Name *name);
bool lastar_boolean(lua_State *L, int index, const Name *name);
uint32_t lastar_choice(lua_State *L, int index, const Name *name, const Choice *choices);
void lastar_table(lua_State *L, int index, const Name *name);

bool lastar_is_text(lua_State *L, int index, const char *text);
/* Pushes the word for a value, or nil where it has none. */
void lastar_push_choice(lua_State *L, const Choice *choices, uint32_t value);

/* ---- tables.c: records and lists. From here on, a stack index is never negative. ---- */

/* Raises an error unless the value is a table with no key but `keys`, which ends with NULL. */
void lastar_record(lua_State *L, int index, const Name *name, const char *const *keys);
/* Pushes the member and answers true, or answers false where it is nil. */
bool lastar_push_member(lua_State *L, int index, const char *key);
/* A member that is nil counts as `low`, as the choice 0, or as false. */
uint32_t lastar_optional_member(lua_State *L, int index, const Name *member, int64_t low,
                                int64_t high);
uint32_t lastar_choice_member(lua_State *L, int index, const Name *member, const Choice *choices);
bool lastar_boolean_member(lua_State *L, int index, const Name *member);
/* Raises an error unless the value is a table with no key but 1 to its length. */
size_t lastar_list_length(lua_State *L, int index, const Name *name);

/* Sets a member of the table on top of the stack. */
void lastar_set_integer(lua_State *L, const char *key, uint32_t value);
void lastar_push_ids(lua_State *L, const uint32_t *ids, size_t count);

/* Room for a small array, so that everyday calls make no garbage. */
typedef struct Scratch {
    uint64_t words[512];
} Scratch;

/* Gives `scratch` if the array fits there, or else a userdata that it leaves on the stack. */
void *lastar_array(lua_State *L, Scratch *scratch, size_t count, size_t element_size);

/* ---- geometry.c: positions, which count from 1 in Lua and from 0 in the library ---- */

typedef struct Rects {
    AstarRect *items;
    size_t count;
    Scratch scratch;
} Rects;

typedef struct Points {
    AstarPoint *items;
    size_t count;
    Scratch scratch;
} Points;

/* Stands in for a grid's size where a position may lie off the grid. */
#define ANYWHERE ((Size){0, 0})

/* These three read one number from each argument, from `index` on. */
AstarPoint lastar_xy(lua_State *L, int index, const char *x, const char *y, Size grid);
AstarPoint lastar_start(lua_State *L, int index, Size grid);
AstarTrip lastar_trip(lua_State *L, int index, Size grid);

int32_t lastar_coordinate_member(lua_State *L, int index, const Name *member, int32_t side);
AstarPoint lastar_point(lua_State *L, int index, const Name *name, Size grid);
AstarRect lastar_rect(lua_State *L, int index, const Name *name, Size grid);
/* An argument that is a rectangle, or nil for the whole grid. */
AstarRect lastar_area(lua_State *L, int index, Size grid);

typedef void (*ReadItem)(lua_State *L, int index, const Name *name, Size grid, void *item);

/* Each takes a list, or one alone that has an x or a y, and may leave a userdata on the stack. */
void *lastar_items(lua_State *L, int index, const Name *name, Size grid, ReadItem read,
                   size_t item_size, Scratch *scratch, size_t *count);
void lastar_points(lua_State *L, int index, const Name *name, Size grid, Points *points);
void lastar_rects(lua_State *L, int index, const Name *name, Size grid, Rects *rects);
/* Pushes two numbers. */
int lastar_push_xy(lua_State *L, AstarPoint point);
/* Pushes the keys for a run of points, so that they are hashed once, and gives their index. */
int lastar_push_keys(lua_State *L, const char *x, const char *y);
void lastar_push_point(lua_State *L, AstarPoint point, int keys);
/* Leaves the keys under the list. */
void lastar_push_points(lua_State *L, const AstarPoint *points, size_t count);

/* ---- world.c: the game's own units ---- */

typedef struct Vector {
    double x, y;
} Vector;

/* A spot of `cells` columns and rows lies at `cells * scale + origin`. */
typedef struct World {
    Vector scale, origin;
    double step;     /* from a cell's centre to the next in its line */
    uint32_t layout; /* 0 for squares */
    double reach;    /* of hexes, as astar_hex_at takes it */
} World;

/* Reads two arguments in the game's units, and gives them in cells. */
Vector lastar_spot(lua_State *L, int index, const World *world);
/* Pushes two numbers in the game's units. */
int lastar_push_spot(lua_State *L, const World *world, Vector cells);

/* ---- rows.c: maps, as rows[y][x] ---- */

typedef struct CellFormat {
    size_t bytes;                                     /* 1 or 2 */
    uint16_t (*read)(lua_State *L, const Name *name); /* from the top of the stack */
    void (*push)(lua_State *L, int cell);
    /* For a row that is a string: a letter's value, or -1. NULL where rows must be tables. */
    int (*letter)(int letter);
    const char *letters; /* those that have a value, for an error */
} CellFormat;

Size lastar_measure_rows(lua_State *L, int index, const Name *name, const CellFormat *format);
/* Room for a byte a cell, as lastar_array gives it. `size` is within a grid's limits. */
uint8_t *lastar_cells(lua_State *L, Scratch *scratch, Size size);
size_t lastar_cell_count(Size size);
/* Where a row is a string, the argument after the rows is nil or gives more letters a value. */
void lastar_read_rows(lua_State *L, int index, const Name *name, Size size,
                      const CellFormat *format, void *cells);
void lastar_push_rows(lua_State *L, Size size, const CellFormat *format, const void *cells);
int lastar_cell(const CellFormat *format, const void *cells, size_t index);

/* ---- options.c ---- */

#define LAST_MOVER 31

typedef struct Options {
    AstarOptions raw;
    Rects avoid;
    Scratch zones, goal_costs;
} Options;

typedef struct Query {
    Rects goals;
    Options options;
} Query;

/* Both may leave values on the stack. A query is two arguments: goals, then options. */
void lastar_options(lua_State *L, int index, Size grid, Options *options);
void lastar_query(lua_State *L, int index, Size grid, Query *query);

/* ---- objects.c: handles that the collector frees ---- */

typedef struct Class {
    const char *name;
    void (*free)(void *handle);
    const luaL_Reg *const *methods; /* ends with NULL */
    lua_CFunction length, element;  /* for #object and object[number]; both NULL, or neither */
} Class;

typedef struct Object {
    void *handle; /* NULL once closed */
    const Class *type;
    Size grid;
} Object;

extern const Class lastar_grid_class, lastar_path_class, lastar_search_class, lastar_field_class;

/* Pushes an object that has no handle yet. */
Object *lastar_new_object(lua_State *L, const Class *type, Size grid);
/* Gives it one. NULL raises the library's last error. */
void lastar_adopt(lua_State *L, Object *object, void *handle);
Object *lastar_object(lua_State *L, int index, const char *name, const Class *type);
/* Checks the first argument, and pads or cuts the stack to `arguments` values. */
Object *lastar_self(lua_State *L, const Class *type, int arguments);
void *lastar_handle(lua_State *L, const Object *object);
void lastar_close(Object *object);
/* Tells the collector of memory that it cannot see. */
void lastar_charge(lua_State *L, size_t count, size_t element_size);
/* Puts them in the table on top of the stack. */
void lastar_set_functions(lua_State *L, const luaL_Reg *functions);

/* ---- results.c: statuses, numbers and lists ---- */

void lastar_raise_last_error(lua_State *L, const char *note);
/* Raises an error for an error status, and passes any other on. */
AstarStatus lastar_check(lua_State *L, AstarStatus status);
/* Pushes the words for any status but ASTAR_OK, and says how many values that made. */
int lastar_push_reason(lua_State *L, AstarStatus status);
void lastar_push_cost(lua_State *L, uint64_t cost);
void lastar_push_hash(lua_State *L, uint64_t hash);

/* A call of the library that counts its answers, and writes those that fit. */
typedef AstarStatus (*Lister)(const void *handle, const void *question, void *items,
                              size_t capacity, size_t *count);

typedef struct Listing {
    void *items;
    size_t count;
    Scratch scratch;
} Listing;

/* Gets all of its answers, and may leave a userdata on the stack. */
AstarStatus lastar_list(lua_State *L, const Object *object, Lister lister, const void *question,
                        size_t item_size, Listing *listing);

/* ---- path.c ---- */

/* Pushes the path that the caller gave for reuse at `index`, or else a new one. */
Object *lastar_output_path(lua_State *L, int index);
Object *lastar_push_path(lua_State *L);
/* Returns `path [, reason]` or `nil, reason` for the path on top of the stack. */
int lastar_return_path(lua_State *L, const Object *path, AstarStatus status, bool reused);

/* ---- compat.c: what the two drop-ins share ---- */

/* Pushes the grid that a drop-in keeps from call to call, as its first upvalue. */
void lastar_push_kept_grid(lua_State *L);
/* Room for the cells of a map of this size, once the library has accepted the size. */
uint8_t *lastar_map_cells(lua_State *L, Scratch *scratch, Size size);
bool lastar_contains(Size size, AstarPoint point);
/* Pushes a new path, which is empty where there is none or an end lies off the map. */
const AstarPath *lastar_search_map(lua_State *L, Size size, const uint8_t *cells, uint32_t moves,
                                   AstarTrip trip);
/* Pushes a list of the path's points from the goal's side, without `trim` of them at each end. */
void lastar_push_backwards(lua_State *L, const AstarPath *path, size_t trim, int keys);

/* ---- The module's functions, and the grid's methods from the file of each name ---- */

int lastar_new_grid(lua_State *L);
int lastar_new_hex_grid(lua_State *L);
int lastar_grid_from_rows(lua_State *L);
int lastar_new_path(lua_State *L);
Size lastar_size(lua_State *L, int index);
/* `layout` is 0 for squares. */
Object *lastar_push_grid(lua_State *L, Size size, uint32_t layout);

/* May leave values on the stack. */
World lastar_hexes(lua_State *L, int index, const Name *name);

extern const Choice lastar_hex_layouts[];
extern const luaL_Reg lastar_hex_functions[];
extern const luaL_Reg lastar_cell_methods[], lastar_crossing_methods[], lastar_mover_methods[],
    lastar_find_methods[], lastar_search_methods[], lastar_field_methods[],
    lastar_question_methods[], lastar_crowd_methods[];

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#endif
