#include "game.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t hash = 1;
static unsigned statuses_met, links_taken;

void require(int condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "Expected %s. The last error: %s\n", what, astar_last_error());
        exit(EXIT_FAILURE);
    }
}

void record(uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 29;
}

void record_point(AstarPoint point) {
    record((uint32_t)point.x);
    record((uint32_t)point.y);
}

void record_path(const AstarPath *path) {
    record(astar_path_len(path));
    record(astar_path_cost(path));
    record(astar_path_goal(path));
    record((uint64_t)astar_path_status(path));
    for (size_t i = 0; i < astar_path_len(path); i++) {
        record_point(astar_path_points(path)[i]);
        record(astar_path_link(path, i));
        links_taken += astar_path_link(path, i) != ASTAR_NO_LINK;
    }
}

void record_bytes(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        record(bytes[i]);
}

AstarStatus record_status(AstarStatus status) {
    require(status >= ASTAR_OK, "a call to succeed");
    statuses_met |= 1u << status;
    record((uint64_t)status);
    return status;
}

uint64_t recorded_hash(void) {
    for (AstarStatus status = ASTAR_OK; status <= ASTAR_STALE; status++)
        require(statuses_met >> status & 1, astar_status_name(status));
    require(links_taken > 0, "a path to take a link");
    return hash;
}
