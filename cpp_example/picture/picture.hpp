// Draws on a grid, in cell coordinates, and gives the result as SVG.
#pragma once

#include "astar.hpp"
#include "picture/page.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

class Picture {
public:
    using CellTest = std::function<bool(astar::Point)>;

    // How far the next cell in x and the next in y lie on the page, y down, in any one unit.
    struct Axes {
        double column_x, column_y, row_x, row_y;
    };

    Picture(int width, int height, Axes axes = {1, 0, 0, 1});
    // Hexes, y down. With a side length of 0 they are the diamonds of a staggered map.
    Picture(int width, int height, const astar::HexGeometry &hexes);

    // The room that the map may take, in pixels. Call it before drawing.
    void fit(double across, double down);

    void cells(const CellTest &test, const char *fill);
    // Red cells that stand up from the ground.
    void obstacles(const CellTest &test);
    // Through the cells' centres; `thickness` and `radius` are in cells.
    void line(astar::Span<astar::Point> points, const char *stroke, double thickness);
    // The same, with a dashed arc where it takes a link.
    void path(const astar::Path &path, const char *stroke, double thickness);
    void link(astar::Point from, astar::Point to, const char *stroke, double thickness);
    void dot(astar::Point cell, const char *fill, double radius);
    // The same two, for a crowd's spots, in cells.
    void trail(const std::vector<astar::Spot> &spots, const char *stroke, double thickness);
    void disc(astar::Spot spot, const char *fill, double radius);
    // A tick from the centre of one cell towards its neighbour.
    void arrow(astar::Point from, astar::Point to, const char *stroke);
    // A line along one side of a cell.
    void side(astar::Point cell, unsigned side, const char *stroke);
    // The same, with an arrowhead that leads out of the cell.
    void ledge(astar::Point cell, unsigned side, const char *stroke);
    void label(astar::Point cell, const std::string &text, const char *fill, double size);
    // Its number, just inside it.
    void number_side(astar::Point cell, unsigned side, const char *fill);
    // Adds to the legend under the map.
    void key(const char *fill, const std::string &label);

    // Puts the map alone on a page, from that corner. Its size is across() x down().
    void place(Page &page, double x, double y) const;
    double across() const { return scale_ * (far_.x - near_.x); }
    double down() const { return scale_ * (far_.y - near_.y); }

    std::string svg() const { return page().svg(); }
    // Throws std::runtime_error where the file cannot be written.
    void save(const std::string &file) const { page().save(file); }

private:
    using Spot = astar::Spot;

    Page page() const;
    std::string ground() const;
    std::string outline(const CellTest &test) const;
    // In the plane of the cells, where a square is 1 x 1 and a hex has its own size.
    Spot plane_centre(astar::Point cell) const;
    Spot plane_corner(astar::Point cell, unsigned index) const;
    // In pixels.
    Spot project(Spot plane) const;
    Spot centre(astar::Point cell) const { return project(plane_centre(cell)); }
    Spot drawn(Spot in_cells) const {
        return project(hexes_ ? hexes_->scaled(in_cells) : in_cells);
    }
    void polyline(const std::vector<Spot> &pixels, const char *stroke, double thickness);
    void circle(Spot pixel, const char *fill, double radius);
    Spot towards_side(astar::Point cell, unsigned side, double share) const;
    double cell_size() const;
    void arrowhead(Spot tip, Spot tail, const char *stroke, double thickness);
    void text(Spot at, const std::string &words, const char *fill, double size);

    int width_, height_;
    Axes axes_;
    std::optional<astar::HexGeometry> hexes_;
    double unit_ = 1;             // about a cell's width, in the plane
    Spot near_{0, 0}, far_{0, 0}; // the map's bounding box, before scaling
    double scale_ = 1;
    std::string shapes_, walls_; // in the plane
    std::string marks_;          // on top, in pixels, so that an isometric map does not squash them
    std::vector<std::pair<const char *, std::string>> keys_;
};
