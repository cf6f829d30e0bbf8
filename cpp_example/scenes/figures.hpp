// What the manual's figures share.
#pragma once

#include "scenes/scene.hpp"

constexpr double GAP = 20, CAPTION_HEIGHT = 24;

inline void add_panel(Page &page, const Picture &picture, const std::string &caption, double x,
                      double y) {
    page.caption(caption, x + picture.across() / 2, y + 14);
    picture.place(page, x, y + CAPTION_HEIGHT);
}

inline void draw_walls(Picture &picture, const astar::Grid &grid) {
    std::vector<uint8_t> blocked;
    checked(grid.read_blocked(grid.bounds(), blocked));
    picture.obstacles(
        [&](astar::Point cell) { return blocked[size_t(cell.y * grid.width() + cell.x)]; });
}

Page crowd_at_a_door();
Page crowd_giving_way();
Page crowd_kinds();
