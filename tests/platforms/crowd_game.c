/* A small game that the tests of every language play too. Each must end with this one's hash. */
#include "../host/expect.h"

#include <astar.h>
#include <inttypes.h>

enum { SOLDIERS = 12, SCOUT = SOLDIERS };

static void block(AstarGrid *grid, AstarRect cells) {
    EXPECT(astar_fill_blocked(grid, &cells, 1) == ASTAR_OK);
}

static void run(AstarCrowd *crowd, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        EXPECT(astar_crowd_step(crowd, 0) == ASTAR_OK);
}

int main(void) {
    AstarGrid *grid = astar_grid_new(24, 16);
    EXPECT(grid != NULL);
    block(grid, (AstarRect){12, 0, 1, 7});
    block(grid, (AstarRect){12, 9, 1, 7});
    AstarCrowd *crowd = astar_crowd_new(grid, ASTAR_CROWD_FREE);
    EXPECT(crowd != NULL);

    AstarUnit unit = {.struct_size = sizeof unit, .speed = ASTAR_CELL / 8};
    uint32_t soldiers[SOLDIERS];
    for (int32_t n = 0; n < SOLDIERS; n++) {
        soldiers[n] = (uint32_t)n;
        EXPECT(astar_crowd_add(crowd, soldiers[n], &unit, 2 + n % 3, 5 + n / 3) == ASTAR_OK);
    }
    const uint32_t scout = SCOUT;
    unit.team = 1;
    EXPECT(astar_crowd_add(crowd, scout, &unit, 20, 2) == ASTAR_OK);

    /* The two teams meet at the gate, and then a building goes up in the soldiers' way. */
    const AstarRect camp = {2, 14, 1, 1};
    EXPECT(astar_crowd_gather(crowd, soldiers, SOLDIERS, 20, 8) == ASTAR_OK);
    EXPECT(astar_crowd_send(crowd, &scout, 1, &camp, 1, NULL) == ASTAR_OK);
    run(crowd, 60);
    block(grid, (AstarRect){16, 7, 2, 2});
    run(crowd, 240);

    printf("%016" PRIx64 "\n", astar_crowd_hash(crowd));
    astar_crowd_free(crowd);
    astar_grid_free(grid);
    return 0;
}
