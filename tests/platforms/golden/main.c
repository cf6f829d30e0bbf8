#include "game.h"

#include <stdio.h>
#include <string.h>

enum { WORLDS = 40, TICKS = 24 };

static void play(AstarGrid *grid) {
    AstarPath *path = astar_path_new();
    AstarSearch *search = astar_search_new(grid);
    require(path && search, "a path and a search");
    for (int tick = 0; tick < TICKS; tick++) {
        find_paths(grid, path);
        edit_world(grid);
        ask_questions(grid);
        ask_about_path(grid, path);
        search_in_slices(grid, search, path);
        if (tick % 12 == 0) {
            find_batch(grid);
            find_costs(grid);
            look_around(grid);
            use_fields(grid, path);
        }
    }
    ask_placement(grid);
    record_world(grid);
    astar_search_free(search);
    astar_path_free(path);
}

/* Left out of the hash, so that a new version or a reworded message does not change it. */
static void check_version_and_errors(void) {
    uint32_t version = ASTAR_VERSION_MAJOR << 16 | ASTAR_VERSION_MINOR << 8 | ASTAR_VERSION_PATCH;
    require(astar_version() == version, "the header's version");
    require(astar_grid_new(INT32_MAX, INT32_MAX) == NULL, "a huge grid to be refused");
    require(strstr(astar_last_error(), "astar_grid_new") != NULL, "the error to name the call");
}

int main(void) {
    check_version_and_errors();
    calculate_hexes();
    for (unsigned number = 0; number < WORLDS; number++) {
        AstarGrid *grid = new_world(number);
        play(grid);

        for (uint32_t mover = 0; mover < MOVERS; mover++)
            record_status(astar_prepare(grid, mover));
        play(grid);

        AstarGrid *clone = astar_grid_clone(grid);
        require(clone != NULL, "a clone");
        for (int edits = 0; edits < 10; edits++)
            edit_world(grid);
        record_status(astar_grid_sync(clone, grid));
        record_status(astar_set_cache_limit(clone, (size_t)roll(3) * 100000));
        astar_grid_free(grid);
        play(clone);
        play_crowd(clone, ASTAR_CROWD_FREE);
        play_crowd(clone, ASTAR_CROWD_CELLS);
        astar_grid_free(clone);
    }
    require_every_state_of_units();
    uint64_t hash = recorded_hash();
    printf("%08x%08x\n", (unsigned)(hash >> 32), (unsigned)hash);
    return 0;
}
