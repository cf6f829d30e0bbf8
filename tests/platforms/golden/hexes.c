#include "game.h"

void calculate_hexes(void) {
    for (uint32_t round = 0; round < 400; round++) {
        uint32_t layout = ASTAR_HEX_ODD_ROWS + round % 4;
        AstarPoint cell, other;
        cell.x = roll(200) - 100;
        cell.y = roll(200) - 100;
        record_status(astar_hex_neighbour(layout, cell.x, cell.y, (uint32_t)roll(6), &other));
        record_point(other);

        /* Sixteenths are exact, and often lie on an edge. */
        double x, y;
        record_status(astar_hex_centre(layout, cell.x, cell.y, &x, &y));
        x += roll(160) / 16.0;
        y -= roll(160) / 16.0;
        record_status(astar_hex_at(layout, 0.5 + roll(5) / 8.0, x, y, &other));
        record_point(other);

        uint64_t steps;
        record_status(astar_hex_distance(layout, cell.x, cell.y, other.x, other.y, &steps));
        record(steps);
    }
}
