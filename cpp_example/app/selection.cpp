#include "app/selection.hpp"

#include "tmx/text.hpp"

#include <algorithm>

namespace {

using Names = std::vector<std::string>;
using tmx::quote;

bool same_value(const std::string &first, const std::string &second) {
    const auto number = tmx::real_number(first);
    return number ? number == tmx::real_number(second) : tmx::same_in_any_case(first, second);
}

bool is_true(const std::string &value) {
    return !value.empty() && !same_value(value, "false") && !same_value(value, "0");
}

} // namespace

Names spellings_of(const std::string &name, const tmx::Map &map) {
    Names found = map.properties_named(name);
    if (found.empty())
        throw tmx::Error("no tile or object has the property " + quote(name) + "; " +
                         map.contents());
    return found;
}

Selection::Selection(std::string option, const Names &wanted, const tmx::Map &map)
    : option_(std::move(option)) {
    for (const std::string &text : wanted) {
        Choice choice;
        choice.name = text;
        // A name may have an equals sign of its own.
        const size_t equals = text.find('=');
        if (equals != text.npos && map.properties_named(text).empty()) {
            choice.name = tmx::trimmed(text.substr(0, equals));
            choice.value = tmx::trimmed(text.substr(equals + 1));
        }
        choice.spellings = spellings_of(choice.name, map);
        choices_.push_back(std::move(choice));
    }
}

bool Selection::Choice::accepts(const std::string &found) const {
    return value ? same_value(*value, found) : is_true(found);
}

bool Selection::chooses(const tmx::Properties &properties) {
    bool chosen = false;
    for (Choice &choice : choices_) {
        for (const std::string &spelling : choice.spellings) {
            const auto found = properties.find(spelling);
            if (found != properties.end()) {
                choice.met.insert(found->second);
                chosen |= choice.accepts(found->second);
            }
        }
    }
    return chosen;
}

// Empty where there is nothing to say.
std::string Selection::note_on(const Choice &choice) const {
    const std::string name = quote(choice.name);
    if (choice.met.empty())
        return "no tile or object on these layers has " + name;

    const Names met(choice.met.begin(), choice.met.end());
    const std::string values = tmx::quote_all(met);
    const bool chose = std::any_of(met.begin(), met.end(),
                                   [&](const std::string &value) { return choice.accepts(value); });
    if (choice.value)
        return chose ? "" : name + " is never " + quote(*choice.value) + " here, only " + values;

    const std::string remedy =
        "; to choose one value, write " + option_ + " " + tmx::one_line(choice.name) + "=VALUE";
    if (!chose)
        return name + " is never true here, only " + values + remedy;
    const bool alike = std::all_of(met.begin(), met.end(), [&](const std::string &value) {
        return same_value(value, met.front());
    });
    return alike ? "" : name + " has the values " + values + ", and each true one counts" + remedy;
}

Names Selection::notes() const {
    Names all;
    for (const Choice &choice : choices_) {
        const std::string note = note_on(choice);
        if (!note.empty())
            all.push_back(option_ + ": " + note);
    }
    return all;
}
