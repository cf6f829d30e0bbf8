#include "tmx/text.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <set>
#include <utf8proc.h>

namespace tmx {
namespace {

// Nothing where it is not UTF-8.
std::optional<std::string> case_folded(const std::string &text) {
    const std::unique_ptr<uint8_t, void (*)(void *)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const uint8_t *>(text.c_str())), std::free);
    if (!folded)
        return std::nullopt;
    return reinterpret_cast<const char *>(folded.get());
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(WHITE_SPACE);
    if (first == text.npos)
        return "";
    return text.substr(first, text.find_last_not_of(WHITE_SPACE) + 1 - first);
}

std::optional<uint32_t> whole_number(std::string_view text) {
    text = trimmed(text);
    const char *end = text.data() + text.size();
    uint32_t number = 0;
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end)
        return std::nullopt;
    return number;
}

std::optional<double> real_number(std::string_view text) {
    const std::string digits(trimmed(text));
    char *end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (digits.empty() || *end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

bool is_utf8(const std::string &text) {
    return case_folded(text).has_value();
}

bool same_in_any_case(const std::string &first, const std::string &second) {
    const auto folded = case_folded(first);
    return folded ? folded == case_folded(second) : first == second;
}

std::string one_line(std::string_view text) {
    std::string line(text);
    for (char &letter : line) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f')
            letter = ' ';
    }
    return line;
}

std::string quote(std::string_view text) {
    constexpr size_t LONGEST = 100;
    size_t length = std::min(text.size(), LONGEST);
    // Not within a letter of UTF-8.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    return '"' + one_line(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

std::string quote_all(const std::vector<std::string> &names) {
    constexpr size_t MOST = 40;
    std::set<std::string> seen;
    std::string list;
    for (const std::string &name : names) {
        if (seen.insert(name).second && seen.size() <= MOST)
            list += (list.empty() ? "" : ", ") + quote(name);
    }
    if (seen.size() > MOST)
        list += " and " + std::to_string(seen.size() - MOST) + " more";
    return list;
}

} // namespace tmx
