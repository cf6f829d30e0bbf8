// Runs the code of docs/crowds.md.
#include "crowds.inc"

#include "tests/check.h"

int main() {
    AstarGrid *grid = astar_grid_new(30, 5);
    const int ticks = march_to(grid, 22, 2);
    CHECK(ticks > 18 * 8 && ticks < 23 * 8);
    astar_grid_free(grid);
}
