// The command line of astar_example.
#pragma once

#include "astar.h"

#include <string>
#include <vector>

struct Arguments {
    std::string help; // if not empty, print it and do nothing else
    std::string map, svg;
    std::vector<std::string> layers, blocks, opens, cost; // each time that the option was given
    AstarPoint from{}, to{};
    AstarMover mover{};
    bool moves_given = false;
    AstarOptions options{};
};

// Throws a std::exception that names the bad argument.
Arguments parse_arguments(int count, const char *const *words);
