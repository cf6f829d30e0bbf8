#include "app/arguments.hpp"

#include "tmx/text.hpp"

#define CXXOPTS_NO_REGEX
#include <cxxopts.hpp>
#include <filesystem>

namespace {

AstarPoint parse_pair(const cxxopts::ParseResult &given, const std::string &option) {
    if (!given.count(option))
        throw std::runtime_error("--" + option + " X,Y is required; see --help");
    const std::string text = given[option].as<std::string>();
    const size_t comma = text.find(',');
    const auto first = tmx::whole_number(text.substr(0, comma));
    const auto second = tmx::whole_number(comma == text.npos ? "" : text.substr(comma + 1));
    if (!first || !second || *first > INT32_MAX || *second > INT32_MAX) {
        throw std::runtime_error("--" + option + " is " + tmx::quote(text) +
                                 ": it must be two whole numbers from 0 up, such as 10,14");
    }
    return {int32_t(*first), int32_t(*second)};
}

uint32_t parse_choice(const cxxopts::ParseResult &given, const std::string &option,
                      const std::vector<std::pair<std::string, uint32_t>> &choices) {
    const std::string text = given[option].as<std::string>();
    std::string allowed;
    for (const auto &[name, value] : choices) {
        if (name == text)
            return value;
        allowed += (allowed.empty() ? "" : name == choices.back().first ? " or " : ", ") + name;
    }
    throw std::runtime_error("--" + option + " is " + tmx::quote(text) + ": it must be " + allowed);
}

// A list of cxxopts' own would split a name at its commas.
std::vector<std::string> every(const cxxopts::ParseResult &given, const std::string &option) {
    std::vector<std::string> values;
    for (const cxxopts::KeyValue &argument : given.arguments()) {
        if (argument.key() == option)
            values.push_back(argument.value());
    }
    return values;
}

AstarOptions parse_looks(const cxxopts::ParseResult &given) {
    AstarOptions options{};
    options.struct_size = sizeof options;
    options.shape = parse_choice(given, "shape",
                                 {{"cells", ASTAR_SHAPE_CELLS},
                                  {"corners", ASTAR_SHAPE_CORNERS},
                                  {"smooth", ASTAR_SHAPE_SMOOTH},
                                  {"taut", ASTAR_SHAPE_TAUT}});
    options.flags =
        parse_choice(given, "style",
                     {{"any", 0}, {"direct", ASTAR_DIRECT}, {"fewest-turns", ASTAR_FEWEST_TURNS}});
    return options;
}

AstarMover parse_mover(const cxxopts::ParseResult &given) {
    AstarMover mover{};
    mover.struct_size = sizeof mover;
    mover.moves = parse_choice(given, "moves",
                               {{"four", ASTAR_MOVES_FOUR},
                                {"eight", ASTAR_MOVES_EIGHT},
                                {"one-corner", ASTAR_MOVES_EIGHT_ONE_CORNER},
                                {"any", ASTAR_MOVES_EIGHT_ANY}});
    if (given.count("costs")) {
        const AstarPoint costs = parse_pair(given, "costs");
        // The library would read 0,0 as its defaults.
        if (costs.x == 0)
            throw std::runtime_error("--costs: a straight step must cost at least 1");
        mover.straight_cost = uint32_t(costs.x);
        mover.diagonal_cost = uint32_t(costs.y);
    }
    return mover;
}

cxxopts::Options describe() {
    cxxopts::Options options("astar_example",
                             "Finds a cheapest path on a Tiled map, and draws it.\n"
                             "Exits with 0 for a path, 1 for no path and 2 for an error.\n");
    options.custom_help("MAP.tmx --from X,Y --to X,Y").positional_help("[OPTION...]");
    const auto text = [] { return cxxopts::value<std::string>(); };
    auto add = options.add_options();
    add("map", "The map", text());
    add("from", "The start tile, as Tiled numbers it", text(), "X,Y");
    add("to", "The goal tile", text(), "X,Y");
    add("layer", "A layer whose tiles or shapes block; may be repeated (default: collision)",
        text(), "NAME");
    add("blocks",
        "Only tiles and objects with this property, or this value of it, block; "
        "may be repeated",
        text(), "PROPERTY[=VALUE]");
    add("opens", "Those with this one are bridges, on any layer; may be repeated", text(),
        "PROPERTY[=VALUE]");
    add("cost", "They weigh what this property says, 1 to 255; 0 is a wall", text(), "PROPERTY");
    add("moves", "four; eight, which cuts no corner; one-corner; or any",
        text()->default_value("eight"), "RULE");
    add("costs", "Of a straight and a diagonal step (default: 1000,1414)", text(), "S,D");
    add("shape", "cells, corners, smooth or taut", text()->default_value("cells"), "SHAPE");
    add("style", "Of the cheapest paths: any, direct or fewest-turns", text()->default_value("any"),
        "STYLE");
    add("svg", "Write a picture", text(), "FILE");
    add("h,help", "Print this help");
    options.parse_positional("map");
    return options;
}

} // namespace

Arguments parse_arguments(int count, const char *const *words) {
    cxxopts::Options options = describe();
    const cxxopts::ParseResult given = options.parse(count, words);
    Arguments arguments;
    if (given.count("help")) {
        arguments.help = options.help();
        return arguments;
    }
    if (!given.count("map"))
        throw std::runtime_error("name a .tmx map; see --help");
    if (!given.unmatched().empty())
        throw std::runtime_error("unexpected argument " + tmx::quote(given.unmatched().front()));

    arguments.map = given["map"].as<std::string>();
    arguments.layers = every(given, "layer");
    arguments.blocks = every(given, "blocks");
    arguments.opens = every(given, "opens");
    arguments.cost = every(given, "cost");
    arguments.from = parse_pair(given, "from");
    arguments.to = parse_pair(given, "to");
    arguments.mover = parse_mover(given);
    arguments.moves_given = given.count("moves");
    arguments.options = parse_looks(given);
    if (given.count("svg"))
        arguments.svg = given["svg"].as<std::string>();
    std::error_code missing;
    if (std::filesystem::equivalent(arguments.map, arguments.svg, missing))
        throw std::runtime_error("--svg names the map itself, which it would overwrite");
    return arguments;
}
