/* An editor loads and unloads a plug-in all day, while its own threads live on. */
#define _GNU_SOURCE
#include "expect.h"

#include <astar.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <string.h>

enum { ROUNDS = 1000, WARM_UP_ROUNDS = 50, THREADS = 3, TRIPS = 8, SIDE = 24 };

static void *library;
static pthread_barrier_t loaded, used;

#define CALL(function, ...) \
    (__extension__(__typeof__(function) *) dlsym(library, #function))(__VA_ARGS__)

/* Everything that might leave state behind in a thread: an error, scratch, workers. */
static void use_library(void) {
    AstarGrid *grid = CALL(astar_grid_new, SIDE, SIDE);
    EXPECT(CALL(astar_set_blocked, grid, -1, 0, 1) == ASTAR_ERROR_BOUNDS);
    EXPECT(strstr(CALL(astar_last_error, ), "astar_set_blocked") != NULL);
    AstarLink link = {.struct_size = sizeof link, .from = {1, 1}, .to = {2, 2}, .cost = 9000};
    EXPECT(CALL(astar_set_link, grid, 0, &link) == ASTAR_OK);
    EXPECT(CALL(astar_prepare, grid, 0) == ASTAR_OK);
    AstarGrid *copy = CALL(astar_grid_new, SIDE, SIDE);
    EXPECT(CALL(astar_grid_sync, copy, grid) == ASTAR_OK);
    CALL(astar_grid_free, copy);

    AstarTrip trips[TRIPS];
    AstarPath *paths[TRIPS];
    AstarStatus statuses[TRIPS];
    for (int i = 0; i < TRIPS; i++) {
        trips[i] = (AstarTrip){{0, i}, {SIDE - 1, i}};
        paths[i] = CALL(astar_path_new, );
    }
    EXPECT(CALL(astar_find_many, grid, trips, TRIPS, NULL, 2, paths, statuses) == ASTAR_OK);
    for (int i = 0; i < TRIPS; i++) {
        EXPECT(CALL(astar_path_len, paths[i]) == SIDE);
        CALL(astar_path_free, paths[i]);
    }

    AstarField *field;
    EXPECT(CALL(astar_field_from, grid, 0, 0, NULL, &field) == ASTAR_OK);
    CALL(astar_field_free, field);
    CALL(astar_grid_free, grid);
}

static void *use_each_load(void *unused) {
    for (int round = 0; round < ROUNDS; round++) {
        pthread_barrier_wait(&loaded);
        use_library();
        pthread_barrier_wait(&used);
    }
    /* End only after the last unload, when a destructor left behind would crash. */
    pthread_barrier_wait(&loaded);
    return unused;
}

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static size_t mappings(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    EXPECT(maps != NULL);
    size_t lines = 0;
    for (int letter; (letter = fgetc(maps)) != EOF;)
        lines += letter == '\n';
    fclose(maps);
    return lines;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    pthread_barrier_init(&loaded, NULL, THREADS + 1);
    pthread_barrier_init(&used, NULL, THREADS + 1);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_create(&threads[i], NULL, use_each_load, NULL) == 0);

    size_t heap_before = 0, mappings_before = 0;
    for (int round = 0; round < ROUNDS; round++) {
        EXPECT((library = dlopen(argv[1], RTLD_NOW)) != NULL);
        pthread_barrier_wait(&loaded);
        use_library();
        pthread_barrier_wait(&used);
        EXPECT(dlclose(library) == 0);
        EXPECT(dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == NULL);
        if (round == WARM_UP_ROUNDS) {
            heap_before = heap_in_use();
            mappings_before = mappings();
        }
    }

    /* The margins are for the stacks that libc keeps. The smallest leak in each round, 32 bytes
     * or one mapping, is far beyond them. */
    printf("%d loads: heap %zu to %zu bytes, %zu to %zu mappings\n", ROUNDS, heap_before,
           heap_in_use(), mappings_before, mappings());
    EXPECT(heap_in_use() <= heap_before + 16 * 1024);
    EXPECT(mappings() <= mappings_before + 32);

    pthread_barrier_wait(&loaded);
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
    return 0;
}
