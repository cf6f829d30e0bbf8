// The tiles and objects that --blocks or --opens chooses by their properties.
#pragma once

#include "tmx/reader.hpp"

#include <set>

class Selection {
public:
    // Each of `wanted` is NAME or NAME=VALUE. Throws where nothing in the map has such a property.
    Selection(std::string option, const std::vector<std::string> &wanted, const tmx::Map &map);

    bool empty() const { return choices_.empty(); }
    // Remembers the values that it meets, for `notes`.
    bool chooses(const tmx::Properties &properties);
    // Where the values that it met suggest that the user meant something else.
    std::vector<std::string> notes() const;

private:
    struct Choice {
        bool accepts(const std::string &found) const;

        std::string name;                   // as the user spells it
        std::vector<std::string> spellings; // as the map does
        std::optional<std::string> value;   // without one, any that is true
        std::set<std::string> met;
    };

    std::string note_on(const Choice &choice) const;

    std::string option_;
    std::vector<Choice> choices_;
};

// The map's spellings of a property. Throws where it has none.
std::vector<std::string> spellings_of(const std::string &name, const tmx::Map &map);
