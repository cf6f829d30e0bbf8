#include "picture/picture.hpp"

#include <algorithm>
#include <cmath>

using markup::join;

namespace {

constexpr double MAP_WIDTH = 880, MAP_HEIGHT = 600;
// Beyond this many cells a side, grid lines would only blur the ground.
constexpr int MAX_RULED_SIDE = 100;

std::string stroked(const char *stroke, double thickness) {
    return join(" fill='none' stroke='", stroke, "' stroke-width='", thickness, "'/>\n");
}

// To a tenth, which keeps a picture of many units small.
astar::Spot rounded(astar::Spot pixel) {
    return {std::round(pixel.x * 10) / 10, std::round(pixel.y * 10) / 10};
}

} // namespace

Picture::Picture(int width, int height, Axes axes) : width_(width), height_(height), axes_(axes) {
    near_ = {height * axes.row_x, 0};
    far_ = {width * axes.column_x, width * axes.column_y + height * axes.row_y};
    fit(MAP_WIDTH, MAP_HEIGHT);
}

Picture::Picture(int width, int height, const astar::HexGeometry &hexes)
    : width_(width), height_(height), axes_{1, 0, 0, 1}, hexes_(hexes) {
    const Spot first = hexes.centre({0, 0}), third = hexes.centre({2, 2});
    unit_ = std::sqrt((third.x - first.x) * (third.y - first.y)) / 2;
    near_ = far_ = first;
    // Either of the two outer lines may be the shifted one.
    for (int x : {0, 1, width - 2, width - 1}) {
        for (int y : {0, 1, height - 2, height - 1}) {
            const astar::Point cell = {std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1)};
            for (unsigned index = 0; index < 6; ++index) {
                const Spot corner = hexes.corner(cell, index);
                near_ = {std::min(near_.x, corner.x), std::min(near_.y, corner.y)};
                far_ = {std::max(far_.x, corner.x), std::max(far_.y, corner.y)};
            }
        }
    }
    fit(MAP_WIDTH, MAP_HEIGHT);
}

void Picture::fit(double across, double down) {
    scale_ = std::min(across / (far_.x - near_.x), down / (far_.y - near_.y));
}

Picture::Spot Picture::plane_centre(astar::Point cell) const {
    return hexes_ ? hexes_->centre(cell) : Spot{cell.x + 0.5, cell.y + 0.5};
}

// Side n runs from corner n to corner n + 1.
Picture::Spot Picture::plane_corner(astar::Point cell, unsigned index) const {
    constexpr Spot SQUARE[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    return hexes_ ? hexes_->corner(cell, index)
                  : Spot{cell.x + SQUARE[index % 4].x, cell.y + SQUARE[index % 4].y};
}

Picture::Spot Picture::project(Spot plane) const {
    return {scale_ * (plane.x * axes_.column_x + plane.y * axes_.row_x),
            scale_ * (plane.x * axes_.column_y + plane.y * axes_.row_y)};
}

// A share of 0 is the cell's centre, and 1 the middle of the side.
Picture::Spot Picture::towards_side(astar::Point cell, unsigned side, double share) const {
    const Spot middle = plane_centre(cell);
    const Spot a = plane_corner(cell, side), b = plane_corner(cell, side + 1);
    return project({middle.x + share * ((a.x + b.x) / 2 - middle.x),
                    middle.y + share * ((a.y + b.y) / 2 - middle.y)});
}

double Picture::cell_size() const {
    return scale_ * unit_ * std::sqrt(axes_.column_x * axes_.row_y - axes_.column_y * axes_.row_x);
}

// One polygon for each hex, or one rectangle for each run of squares in a row.
std::string Picture::outline(const CellTest &test) const {
    std::ostringstream runs;
    runs.exceptions(std::ios::badbit);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (!test({x, y}))
                continue;
            if (hexes_) {
                for (unsigned index = 0; index < 6; ++index) {
                    const Spot corner = plane_corner({x, y}, index);
                    runs << (index ? ' ' : 'M') << corner.x << ' ' << corner.y;
                }
            } else {
                const int first = x;
                while (x + 1 < width_ && test({x + 1, y}))
                    ++x;
                runs << 'M' << first << ' ' << y << 'H' << x + 1 << "v1H" << first;
            }
            runs << 'z';
        }
    }
    return runs.str();
}

void Picture::cells(const CellTest &test, const char *fill) {
    shapes_ += join("<path d='", outline(test), "' fill='", fill, "'");
    if (hexes_)
        shapes_ += join(" stroke='", colour::GRID, "' stroke-width='", 0.04 * unit_, "'");
    shapes_ += "/>\n";
}

void Picture::obstacles(const CellTest &test) {
    walls_ += outline(test);
}

void Picture::polyline(const std::vector<Spot> &pixels, const char *stroke, double thickness) {
    std::string points;
    for (Spot pixel : pixels)
        points += join(points.empty() ? "" : " ", pixel.x, ',', pixel.y);
    marks_ += join("<polyline points='", points, "'", stroked(stroke, thickness * cell_size()));
}

void Picture::line(astar::Span<astar::Point> points, const char *stroke, double thickness) {
    std::vector<Spot> pixels;
    for (size_t i = 0; i < points.size(); ++i)
        pixels.push_back(centre(points.data()[i]));
    polyline(pixels, stroke, thickness);
}

void Picture::trail(const std::vector<Spot> &spots, const char *stroke, double thickness) {
    std::vector<Spot> pixels;
    for (Spot spot : spots)
        pixels.push_back(rounded(drawn(spot)));
    polyline(pixels, stroke, thickness);
}

void Picture::path(const astar::Path &path, const char *stroke, double thickness) {
    size_t first = 0;
    for (size_t i = 1; i <= path.size(); ++i) {
        if (i < path.size() && path.link(i) == astar::no_link)
            continue;
        line({path.data() + first, i - first}, stroke, thickness);
        if (i < path.size())
            link(path[i - 1], path[i], stroke, thickness);
        first = i;
    }
}

void Picture::link(astar::Point from, astar::Point to, const char *stroke, double thickness) {
    const Spot a = centre(from), b = centre(to);
    const Spot bend = {(a.x + b.x) / 2 + (b.y - a.y) / 4, (a.y + b.y) / 2 - (b.x - a.x) / 4};
    const double width = thickness * cell_size();
    marks_ += join("<path d='M", a.x, " ", a.y, "Q", bend.x, " ", bend.y, " ", b.x, " ", b.y,
                   "' stroke-dasharray='", width, " ", 2.5 * width, "'", stroked(stroke, width));
    // On the arc's crown, where it runs parallel to its chord.
    const Spot crown = {(a.x + b.x) / 4 + bend.x / 2, (a.y + b.y) / 4 + bend.y / 2};
    arrowhead(crown, {crown.x + a.x - b.x, crown.y + a.y - b.y}, stroke, thickness);
}

void Picture::circle(Spot pixel, const char *fill, double radius) {
    marks_ += join("<circle cx='", pixel.x, "' cy='", pixel.y, "' r='", radius * cell_size(),
                   "' fill='", fill, "'/>\n");
}

void Picture::dot(astar::Point cell, const char *fill, double radius) {
    circle(centre(cell), fill, radius);
}

void Picture::disc(Spot spot, const char *fill, double radius) {
    circle(rounded(drawn(spot)), fill, radius);
}

void Picture::arrowhead(Spot tip, Spot tail, const char *stroke, double thickness) {
    const double degrees = std::atan2(tip.y - tail.y, tip.x - tail.x) * 180 / std::acos(-1.0);
    marks_ +=
        join("<path d='M-1.2-2.6L1.6 0L-1.2 2.6' transform='translate(", tip.x, " ", tip.y,
             ")rotate(", degrees, ")scale(", thickness * cell_size(), ")'", stroked(stroke, 1));
}

void Picture::arrow(astar::Point from, astar::Point to, const char *stroke) {
    const Spot a = centre(from), b = centre(to);
    arrowhead(a, {2 * a.x - b.x, 2 * a.y - b.y}, stroke, 0.05);
}

void Picture::side(astar::Point cell, unsigned side, const char *stroke) {
    const Spot a = project(plane_corner(cell, side)), b = project(plane_corner(cell, side + 1));
    marks_ += join("<path d='M", a.x, " ", a.y, " ", b.x, " ", b.y, "'",
                   stroked(stroke, 0.11 * cell_size()));
}

void Picture::ledge(astar::Point cell, unsigned side, const char *stroke) {
    this->side(cell, side, stroke);
    arrowhead(towards_side(cell, side, 1.25), centre(cell), stroke, 0.05);
}

void Picture::text(Spot at, const std::string &words, const char *fill, double size) {
    marks_ += join("<text x='", at.x, "' y='", at.y + 0.35 * size * cell_size(), "' font-size='",
                   size * cell_size(), "' text-anchor='middle' fill='", fill, "'>",
                   markup::escape(words), "</text>\n");
}

void Picture::label(astar::Point cell, const std::string &words, const char *fill, double size) {
    text(centre(cell), words, fill, size);
}

void Picture::number_side(astar::Point cell, unsigned side, const char *fill) {
    text(towards_side(cell, side, 0.66), std::to_string(side), fill, 0.27);
}

void Picture::key(const char *fill, const std::string &label) {
    keys_.emplace_back(fill, label);
}

std::string Picture::ground() const {
    const bool ruled = std::max(width_, height_) <= MAX_RULED_SIDE;
    if (hexes_ && ruled) {
        return join("<path d='", outline([](astar::Point) { return true; }), "' fill='",
                    colour::GROUND, "' stroke='", colour::GRID, "' stroke-width='", 0.04 * unit_,
                    "'/>\n");
    }
    const Spot first = hexes_ ? near_ : Spot{0, 0};
    const Spot last = hexes_ ? far_ : Spot{double(width_), double(height_)};
    std::string shapes = join("<path d='M", first.x, " ", first.y, "H", last.x, "V", last.y, "H",
                              first.x, "z' fill='", colour::GROUND, "'/>\n");
    if (!ruled)
        return shapes;
    shapes += "<path d='";
    for (int x = 0; x <= width_; ++x)
        shapes += join("M", x, " 0v", height_);
    for (int y = 0; y <= height_; ++y)
        shapes += join("M0 ", y, "h", width_);
    return shapes + "'" + stroked(colour::GRID, 0.04);
}

// The walls' tops lie exactly on their cells, so that a path beside one never seems to cross it.
void Picture::place(Page &page, double x, double y) const {
    constexpr int SLICES = 6;
    const bool isometric = axes_.row_x != 0;
    const double slice = unit_ * (isometric ? 0.045 : 0.02);
    const std::string id = page.new_id();
    std::string walls = join("<defs><path id='", id, "' d='", walls_, "'/></defs>\n");
    for (int level = 0; level <= SLICES; ++level) {
        const double drop = (SLICES - level) * slice;
        walls += join("<use href='#", id, "' x='", isometric ? drop : 0, "' y='", drop, "' fill='",
                      level == SLICES ? colour::OBSTACLE : colour::OBSTACLE_SIDE, "'/>\n");
    }
    const Spot column = project({1, 0}), row = project({0, 1});
    page.add(join("<g transform='translate(", x - scale_ * near_.x, " ", y - scale_ * near_.y,
                  ")'>\n<g transform='matrix(", column.x, " ", column.y, " ", row.x, " ", row.y,
                  " 0 0)'>\n", ground(), shapes_, walls_.empty() ? "" : walls, "</g>\n", marks_,
                  "</g>\n"),
             x + across(), y + down());
}

Page Picture::page() const {
    Page whole;
    place(whole, 0, 0);
    for (const auto &[fill, label] : keys_)
        whole.key(fill, label);
    return whole;
}
