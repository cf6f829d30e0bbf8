/* A long seeded game through every function of astar.h, whose hash is the same everywhere.
 *
 * Compilers evaluate arguments and initialisers in different orders, so no expression here may
 * roll the dice twice. */
#ifndef GAME_H
#define GAME_H

#include <astar.h>

enum { MAX_SIDE = 160, MAX_CELLS = MAX_SIDE * MAX_SIDE, MOVERS = 4, MAX_RECTS = 3 };

/* record.c: the hash, which takes values and never their bytes in memory. */
void record(uint64_t value);
void record_point(AstarPoint point);
void record_path(const AstarPath *path);
void record_bytes(const uint8_t *bytes, size_t count);
/* Ends the program on an error. */
AstarStatus record_status(AstarStatus status);
void require(int condition, const char *what);
/* Ends the program unless the game met every status that is not an error, and took a link. */
uint64_t recorded_hash(void);

/* dice.c */
typedef struct {
    AstarPoint start;
    AstarRect goals[MAX_RECTS];
    size_t goal_count;
    AstarRect avoid[MAX_RECTS];
    AstarZone zones[MAX_RECTS];
    uint64_t goal_costs[MAX_RECTS];
    AstarOptions options; /* points into the arrays above */
} Query;

enum {
    WITH_RANGE = 1,
    WITH_LIMIT = 2,
    WITH_CLOSEST = 4,
    WITH_STYLE = 8,
    WITH_SIGHT = 16,
    WITH_ZONES = 32,
    WITH_GOAL_COSTS = 64, /* one for each goal of the query, not only for its first */
    WITH_ALL = 127
};

int32_t roll(int32_t sides);
AstarPoint roll_point(const AstarGrid *grid);
AstarRect roll_rect(const AstarGrid *grid, int32_t longest_side);
void roll_query(Query *query, const AstarGrid *grid, unsigned allowed);

/* world.c */
/* Of the world last made: 0 for squares. */
extern uint32_t world_layout;
AstarGrid *new_world(unsigned number);
void edit_world(AstarGrid *grid);
void record_world(const AstarGrid *grid);

/* queries.c */
void find_paths(const AstarGrid *grid, AstarPath *path);
void find_costs(const AstarGrid *grid);
void find_batch(const AstarGrid *grid);
void search_in_slices(AstarGrid *grid, AstarSearch *search, AstarPath *path);
void use_fields(AstarGrid *grid, AstarPath *path);
void ask_questions(const AstarGrid *grid);
void look_around(const AstarGrid *grid);
void ask_about_path(const AstarGrid *grid, const AstarPath *earlier_path);
void ask_placement(const AstarGrid *grid);

/* crowds.c */
void play_crowd(AstarGrid *grid, uint32_t kind);
void require_every_state_of_units(void);

/* hexes.c */
void calculate_hexes(void);

#endif
