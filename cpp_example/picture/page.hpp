// An SVG file: a dark page that grows round what is put on it, with a legend at the foot.
#pragma once

#include <sstream>
#include <string>

namespace colour {
constexpr const char *GROUND = "#232b3a";
constexpr const char *GRID = "#303a4d";
constexpr const char *OBSTACLE = "#e5484d";
constexpr const char *OBSTACLE_SIDE = "#8c242c";
constexpr const char *PATH = "#ffd83d";
constexpr const char *START = "#3b9eff";
constexpr const char *GOAL = "#3dd668";
constexpr const char *TEAMS[] = {"#5cb8ff", "#ff9d4d"};
constexpr const char *TEXT = "#dbe2ee";
} // namespace colour

namespace markup {

template <class... Parts>
std::string join(const Parts &...parts) {
    std::ostringstream text;
    text.exceptions(std::ios::badbit); // or a lack of memory would cut it short in silence
    (text << ... << parts);
    return text.str();
}

std::string escape(const std::string &text);

} // namespace markup

class Page {
public:
    // SVG elements that reach as far as (right, bottom).
    void add(const std::string &elements, double right, double bottom);
    // Centred on x, and standing on y.
    void caption(const std::string &text, double x, double y);
    void key(const char *fill, const std::string &label);
    // An id that no other element of this page has.
    std::string new_id() { return "part" + std::to_string(++ids_); }

    std::string svg() const;
    // Throws std::runtime_error where the file cannot be written.
    void save(const std::string &file) const;

private:
    std::string body_, legend_;
    double across_ = 0, down_ = 0, legend_width_ = 0;
    int ids_ = 0;
};
