// Fills a navigator from a map, by --layer, --blocks, --opens and --cost.
#pragma once

#include "TileNavigator.h"
#include "app/arguments.hpp"
#include "tmx/reader.hpp"

using Navigator = TileNavigator<tmx::Layer, tmx::Vec2>;

// Gives a note on each thing that the user may have meant otherwise. The start and the goal must
// be on the map. Throws a std::exception that names the cause.
std::vector<std::string> load_level(const tmx::Map &map, const Arguments &arguments,
                                    Navigator &navigator);
