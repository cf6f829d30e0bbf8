/* Run under `ulimit -v 49152`: the system itself refuses memory and threads. */
#define _GNU_SOURCE
#include "expect.h"

#include <astar.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum { SIDE = 32, TRIPS = 32, LIMIT = 48 << 20, PAGE = 4096 };

static void refuse_large_grids(void) {
    EXPECT(astar_grid_new(8192, 8192) == NULL);
    EXPECT(strstr(astar_last_error(), "memory") != NULL);

    EXPECT(astar_grid_new(16384, 16384) == NULL);
    EXPECT(strstr(astar_last_error(), "width x height") != NULL);
    EXPECT(strstr(astar_last_error(), "memory") == NULL);
}

/* The cells fit, but not their sides as well. */
static void refuse_sides(void) {
    AstarGrid *grid = astar_grid_new_hex(4096, 4096, ASTAR_HEX_ODD_ROWS);
    EXPECT(grid != NULL);
    uint64_t hash = astar_grid_hash(grid);
    EXPECT(astar_set_sides(grid, 9, 9, ASTAR_WALL) == ASTAR_ERROR_MEMORY);
    EXPECT(astar_grid_hash(grid) == hash);
    EXPECT(astar_check_sight(grid, 0, 9, 4095, 9, NULL) == ASTAR_OK);
    astar_grid_free(grid);
}

static void *do_nothing(void *unused) {
    return unused;
}

/* Leaves room on the heap, and none for a thread's stack. */
static void use_up_address_space(void) {
    enum { BLOCKS = 64 };
    void *blocks[BLOCKS];
    for (int i = 0; i < BLOCKS; i++)
        EXPECT((blocks[i] = malloc(64 * 1024)) != NULL);
    while (mmap(NULL, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) {
    }
    /* The last block stays, so that the heap cannot shrink. */
    for (int i = 0; i < BLOCKS - 1; i++)
        free(blocks[i]);

    pthread_attr_t smallest;
    pthread_t thread;
    pthread_attr_init(&smallest);
    EXPECT(pthread_attr_setstacksize(&smallest, (size_t)PTHREAD_STACK_MIN) == 0);
    EXPECT(pthread_create(&thread, &smallest, do_nothing, NULL) != 0);
}

static void find_batch_without_threads(void) {
    AstarGrid *grid = astar_grid_new(SIDE, SIDE);
    AstarTrip trips[TRIPS];
    AstarPath *paths[TRIPS];
    AstarStatus statuses[TRIPS];
    for (int i = 0; i < TRIPS; i++) {
        trips[i] = (AstarTrip){{0, 0}, {i, i}};
        paths[i] = astar_path_new();
    }

    use_up_address_space();
    EXPECT(astar_find_many(grid, trips, TRIPS, NULL, 8, paths, statuses) == ASTAR_OK);
    for (int i = 0; i < TRIPS; i++) {
        EXPECT(statuses[i] == ASTAR_OK && astar_path_cost(paths[i]) == 1414u * (unsigned)i);
        astar_path_free(paths[i]);
    }
    astar_grid_free(grid);
}

int main(void) {
    struct rlimit limit;
    EXPECT(getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur == LIMIT);
    refuse_large_grids();
    refuse_sides();
    find_batch_without_threads();
    puts("Without memory a grid is refused, and without threads a batch is answered.");
    return 0;
}
