// Draws the figures of the manual into a folder. Every path in them is the library's own.
#include "scenes/figures.hpp"

#include <cstdio>

namespace {

using astar::Point;
using astar::Shape;
using astar::Style;

constexpr const char *ROAD = "#4d566b", *LEDGE = "#c9a36b", *FAINT = "#8e9ab0";

struct Course {
    const char *name;
    astar::Grid grid;
    Point start, goal;
};

void draw_trip(Picture &picture, const Course &course, const astar::Options &options, double pen) {
    const astar::Grid &grid = course.grid;
    draw_walls(picture, grid);
    const astar::Path path = grid.find(course.start, course.goal, options);
    checked(path.status());
    require(bool(path), "each figure has a path");
    picture.path(path, colour::PATH, pen);
    for (Point point : path)
        picture.dot(point, colour::PATH, 1.6 * pen);
    picture.dot(course.start, colour::START, 3 * pen);
    picture.dot(course.goal, colour::GOAL, 3 * pen);
}

bool is_road(Point cell) {
    return std::abs(cell.y - (8.5 - 5 * std::sin(cell.x / 5.5))) < 1.7;
}

Page shapes() {
    constexpr int WIDTH = 36, HEIGHT = 18;
    Course courses[] = {{"open ground", {WIDTH, HEIGHT}, {1, 2}, {34, 15}},
                        {"among buildings", {WIDTH, HEIGHT}, {1, 2}, {34, 15}},
                        {"a curved road", {WIDTH, HEIGHT}, {1, 8}, {34, 9}}};
    for (astar::Rect building : {astar::Rect{6, 1, 4, 6},
                                 {4, 11, 5, 4},
                                 {14, 7, 4, 7},
                                 {16, 1, 6, 3},
                                 {23, 6, 3, 3},
                                 {27, 13, 4, 5}})
        checked(courses[1].grid.fill_blocked(building));
    for (int index = 0; index < WIDTH * HEIGHT; ++index) {
        const Point cell = {index % WIDTH, index / WIDTH};
        checked(courses[2].grid.set_terrain(cell, is_road(cell) ? 1 : 4));
    }
    const struct {
        const char *name;
        Shape shape;
        Style style;
    } looks[] = {{"CELLS", Shape::Cells, Style::Any},
                 {"CELLS, DIRECT", Shape::Cells, Style::Direct},
                 {"CORNERS", Shape::Corners, Style::Any},
                 {"CORNERS, FEWEST_TURNS", Shape::Corners, Style::FewestTurns},
                 {"SMOOTH", Shape::Smooth, Style::Any},
                 {"TAUT", Shape::Taut, Style::Any}};

    constexpr double ACROSS = 288, DOWN = 144, HEADING = 28;
    Page page;
    double x = 0;
    for (const Course &course : courses) {
        page.caption(course.name, x + ACROSS / 2, 10);
        double y = HEADING;
        for (const auto &look : looks) {
            Picture picture(WIDTH, HEIGHT);
            picture.fit(ACROSS, DOWN);
            if (&course == &courses[2])
                picture.cells(is_road, ROAD);
            draw_trip(picture, course, astar::Options().shape(look.shape).style(look.style), 0.2);
            add_panel(page, picture, look.name, x, y);
            y += CAPTION_HEIGHT + DOWN + 10;
        }
        x += ACROSS + GAP;
    }
    page.key(colour::PATH, "the path and its points");
    page.key(colour::OBSTACLE, "building");
    page.key(ROAD, "road, of weight 1 beside 4");
    return page;
}

Page hexes() {
    const char *names[] = {"ODD_ROWS", "EVEN_ROWS", "ODD_COLUMNS", "EVEN_COLUMNS"};
    Page page;
    for (uint32_t number = 1; number <= 4; ++number) {
        const bool in_rows = number <= 2;
        Picture picture(3, 3,
                        astar::HexGeometry::unity(astar::HexLayout(number), in_rows ? 0.866 : 1,
                                                  in_rows ? 1 : 0.866));
        picture.fit(in_rows ? 218 : 180, 218);
        const Point middle = {1, 1};
        picture.cells([&](Point cell) { return cell == middle; }, ROAD);
        for (int index = 0; index < 9; ++index) {
            const Point cell = {index % 3, index / 3};
            if (cell != middle)
                picture.label(cell, markup::join(cell.x, ",", cell.y), FAINT, 0.24);
        }
        for (unsigned side = 0; side < 6; ++side)
            picture.number_side(middle, side, colour::PATH);
        add_panel(page, picture, names[number - 1], (number - 1) * (218 + GAP), 0);
    }
    page.key(FAINT, "x,y");
    page.key(colour::PATH, "the sides of cell 1,1");
    return page;
}

// The same barrier along three cells, crossed both ways.
Page sides() {
    const struct {
        const char *name;
        uint16_t bits;
        Point start, goal;
    } cases[] = {{"WALL on side 0", astar::thin_wall(astar::PlusX), {0, 1}, {3, 1}},
                 {"NO_ENTRY on side 0: down", astar::no_entry(astar::PlusX), {0, 1}, {3, 1}},
                 {"and back", astar::no_entry(astar::PlusX), {3, 1}, {0, 1}}};
    Page page;
    Picture numbers(3, 3);
    numbers.fit(190, 190);
    numbers.cells([](Point cell) { return cell == Point{1, 1}; }, ROAD);
    for (unsigned side = 0; side < 4; ++side)
        numbers.number_side({1, 1}, side, colour::PATH);
    add_panel(page, numbers, "a square's sides", 0, 0);

    double x = 0;
    for (const auto &barrier : cases) {
        Course course = {barrier.name, {4, 4}, barrier.start, barrier.goal};
        checked(course.grid.fill_sides({1, 0, 1, 3}, barrier.bits));
        Picture picture(4, 4);
        picture.fit(190, 190);
        for (int y = 0; y < 3; ++y) {
            if (barrier.bits == astar::thin_wall(astar::PlusX))
                picture.side({1, y}, astar::PlusX, colour::OBSTACLE);
            else
                picture.ledge({1, y}, astar::PlusX, LEDGE);
        }
        draw_trip(picture, course, {}, 0.07);
        add_panel(page, picture, course.name, x += 190 + GAP, 0);
    }
    page.key(colour::START, "start");
    page.key(colour::GOAL, "goal");
    page.key(colour::OBSTACLE, "thin wall");
    page.key(LEDGE, "ledge");
    return page;
}

Page links() {
    Course house = {"two floors in one grid, joined by stairs", {17, 5}, {1, 4}, {15, 4}};
    for (astar::Rect wall : {astar::Rect{8, 0, 1, 5}, {3, 2, 1, 3}, {13, 2, 4, 1}})
        checked(house.grid.fill_blocked(wall));
    checked(house.grid.set_link(0, astar::Link({6, 1}, {15, 1}, 2000)));
    Picture picture(17, 5);
    picture.fit(612, 180);
    draw_trip(picture, house, astar::Options().shape(Shape::Corners).style(Style::FewestTurns),
              0.09);
    Page page;
    add_panel(page, picture, house.name, 0, 0);
    page.key(colour::START, "start");
    page.key(colour::GOAL, "goal");
    page.key(colour::PATH, "path, dashed along the link");
    return page;
}

} // namespace

int main(int count, char **words) {
    if (count != 2) {
        std::fputs("usage: astar_figures FOLDER\n", stderr);
        return 2;
    }
    try {
        const std::string folder = words[1];
        shapes().save(folder + "/shapes.svg");
        hexes().save(folder + "/hexes.svg");
        sides().save(folder + "/sides.svg");
        links().save(folder + "/links.svg");
        crowd_at_a_door().save(folder + "/crowd-door.svg");
        crowd_giving_way().save(folder + "/crowd-giving-way.svg");
        crowd_kinds().save(folder + "/crowd-kinds.svg");
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
