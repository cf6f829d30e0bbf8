// What astar_example takes for walls and weights. Run in tests/maps.
#include "tests/map_text.hpp"
#include "tests/run_example.hpp"
#include "tmx/xml.hpp"

#include <fstream>

namespace {

std::filesystem::path scratch;

void save(const std::string &name, const std::string &text) {
    std::filesystem::create_directories((scratch / name).parent_path());
    std::ofstream(scratch / name, std::ios::binary) << text;
}

Words on(const std::string &map, const char *to, const Words &more = {}) {
    static const std::string file = scratch / "map.tmx";
    save("map.tmx", map);
    Words words = {file.c_str(), "--from", "0,0", "--to", to};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

// The walls and weights in the terminal's drawing, a slash between rows. Start and goal hide 0,0.
bool draws(const std::string &map, const Words &more, const std::string &expected) {
    const Run run(on(map, "0,0", more));
    std::string marks;
    std::istringstream lines(run.out);
    for (std::string line; std::getline(lines, line) && line.find("time") == line.npos;) {
        marks += marks.empty() ? "" : "/";
        for (size_t at = line[0] == ' '; at < line.size(); at += 2)
            marks += line[at];
    }
    return contains("[" + marks + "]" + run.errors, "[" + expected + "]");
}

// Each as name=value, with spaces between.
std::string properties(const std::string &all) {
    std::string xml = "<properties>";
    std::istringstream pairs(all);
    for (std::string pair; pairs >> pair;)
        xml += "<property name='" + replaced(pair, "=", "' value='") + "'/>";
    return xml + "</properties>";
}

// GID n + 1 has the properties `all[n]`.
std::string tileset(const std::vector<std::string> &all, const std::string &more = "") {
    std::string xml = "<tileset firstgid='1' tilewidth='32' tileheight='32' " + more + ">";
    for (size_t id = 0; id < all.size(); ++id)
        xml += "<tile id='" + std::to_string(id) + "'>" + properties(all[id]) + "</tile>";
    return xml + "</tileset>\n";
}

// A rectangle on that tile of the first row.
std::string square(int x, const std::string &has, const std::string &more = "") {
    return "<object x='" + std::to_string(32 * x) + "' width='32' height='32' " + more + ">" +
           properties(has) + "</object>";
}

bool has_no_note(const Words &words) {
    const Run run(words);
    return run.code != BAD_INPUT && run.out.find("note") == std::string::npos;
}

std::string objects(const std::string &all, const std::string &more = "") {
    return "<objectgroup name='collision' " + more + ">" + all + "</objectgroup>";
}

void layers() {
    const MapText row = {5, 1};
    const std::string map = row.with(
        row.layer("walls", ".1") + row.layer("Walls", "..1") + row.layer("trees, tall", "...1") +
        "<group name='Upstairs'>" + row.layer("Стены", "....1", "visible='0'") +
        objects("<object x='32' width='32' height='32'/>") + "</group><imagelayer name='sky'/>");
    CHECK(draws(map, {"--layer", "walls", "--layer", "trees, tall"}, "G#.#."));
    CHECK(draws(map, {"--layer", "Walls"}, "G.#.."));
    CHECK(draws(map, {"--layer", "WALLS"}, "G##.."));
    CHECK(prints(on(map, "0,0", {"--layer", "WALLS"}), "\"WALLS\" names 2 layers, and all count"));
    CHECK(draws(map, {"--layer", "сТЕНЫ"}, "G...#"));
    // As a Mac may spell it, with the dots apart from their letter.
    CHECK(draws(row.with(row.layer("Wa\u0308nde", ".1")), {"--layer", "WÄNDE"}, "G#..."));
    CHECK(draws(map, {"--layer", "upstairs"}, "G#..#"));
    CHECK(draws(map, {}, "G#..."));
    CHECK(draws(row.with(row.layer("COLLISION", "..1")), {}, "G.#.."));
    CHECK(draws(replaced(map, "Upstairs", "collision"), {}, "G#..."));

    CHECK(fails(on(replaced(map, "</map>", tileset({"Wall=1", "Cost=2"}) + "</map>"), "0,0",
                   {"--layer", "walls", "--layer", "sky"}),
                "no tile or object layer is named \"sky\"; the map has tile layers \"walls\", "
                "\"Walls\", \"trees, tall\", \"Стены\"; object layers \"collision\"; image layers "
                "\"sky\"; groups \"Upstairs\"; tile properties \"Cost\", \"Wall\"\n"));
    CHECK(fails(on(row.with(row.layer("W\xe4nde", "")), "0,0", {"--layer", "Wände"}), "not UTF-8"));
    CHECK(fails(on(row.with(""), "0,0"), "the map has no layers; no tile properties"));
    CHECK(fails(on(row.with(row.layer("a&#10;b", "")), "0,0"), "\"a b\""));

    const std::string damaged = row.with(row.layer("collision", ".1") + row.layer("art", "x"));
    CHECK(draws(damaged, {}, "G#..."));
    CHECK(fails(on(damaged, "0,0", {"--layer", "art"}), "layer \"art\": its data is damaged"));

    const std::string moved =
        row.with(row.layer("art", "") + row.layer("collision", ".1", "offsetx='32'"));
    CHECK(draws(moved, {}, "G#...") && prints(on(moved, "0,0"), "has an offset, which is ignored"));
}

void blocks() {
    const MapText small = {3, 2};
    const std::string full =
        small.with(tileset({"", "Wall=True"}) + small.layer("collision", "121111"));
    CHECK(prints(on(full, "2,0", {"--blocks", "Wall", "--moves", "four"}), "cost 4000,"));
    CHECK(prints(on(full, "2,0"), "add --blocks with one of \"Wall\"", NO_PATH));
    CHECK(fails(on(full, "2,0", {"--blocks", "Solid"}),
                "no tile or object has the property \"Solid\"; the map has"));
    const std::string start = small.with(tileset({"Wall=1"}) + small.layer("collision", "1"));
    CHECK(prints(on(start, "2,0"), "add --blocks"));
    CHECK(has_no_note(on(start, "2,0", {"--from", "1,0"})));

    const MapText row = {10, 1};
    const std::string values = row.with(tileset({"W=true", "W=1", "W=stone", "W=false", "W=False",
                                                 "W=0", "W=0.0", "W=", "Coin=1"}) +
                                        row.layer("meta", ".123456789") + row.layer("other", ""));
    CHECK(draws(values, {"--blocks", "W"}, "G###......"));
    CHECK(draws(values, {"--layer", "Meta", "--blocks", "w", "--blocks", "Coin"}, "G###.....#"));
    CHECK(draws(replaced(values, "Coin", "w"), {"--blocks", "w"}, "G........#"));
    CHECK(draws(replaced(values, " value=''/>", ">two\nlines</property>"), {"--blocks", "W"},
                "G###....#."));
    CHECK(prints(on(values, "9,0", {"--layer", "other", "--blocks", "W"}),
                 "no tile or object on these layers has \"W\""));

    // GID 3 is the first of a second tileset, and GID 2 is flipped.
    const std::string two = replaced(small.with(tileset({"", "Wall=1"}) +
                                                "<tileset firstgid='3' source='sets/b.tsx'/>" +
                                                small.layer("collision", "123411")),
                                     ",2,", ",2684354562,");
    save("sets/b.tsx", tileset({"Wall=1"}));
    CHECK(draws(two, {"--blocks", "Wall"}, "G##/..."));
    std::filesystem::remove(scratch / "sets/b.tsx");
    CHECK(fails(on(two, "0,0", {"--blocks", "Wall"}), "the tileset \"sets/b.tsx\": No such file"));
    CHECK(fails(on(two, "0,0", {"--blocks", "Solid"}), "the tileset \"sets/b.tsx\": No such file"));
    CHECK(draws(two, {}, "G##/###"));
    CHECK(draws(replaced(two, "3,4", "1,1"), {"--blocks", "Wall"}, "G#./..."));
}

void weights() {
    const MapText small = {3, 2};
    const std::string tiles =
        tileset({"", "Cost=9", "Cost=2.0", "Cost=0", "Wall=1 Cost=3", "Cost=", "Cost=255"});
    const std::string ground = tiles + small.layer("ground", "121161");
    CHECK(prints(on(small.with(ground), "2,0", {"--cost", "Cost"}), "cost 2828,"));
    CHECK(prints(on(small.with(ground), "1,0", {"--cost", "cost", "--layer", "ground"}),
                 "cost 9000,"));
    CHECK(prints(on(small.with(ground), "1,0", {"--cost", "cost", "--layer", "ground"}),
                 "its other tiles weigh 1"));

    const std::string map =
        small.with(ground + small.layer("mud", ".33457") + small.layer("collision", "..1"));
    CHECK(draws(map, {"--cost", "Cost"}, "G9#/#3+"));
    CHECK(draws(map, {"--cost", "Cost", "--blocks", "Wall"}, "G92/##+"));
    CHECK(draws(map, {"--cost", "Cost", "--layer", "ground", "--layer", "collision"}, "G9#/..."));
    CHECK(prints(on(map, "0,0", {"--cost", "Cost", "--layer", "collision"}),
                 "no tile or object on these layers has \"Cost\""));
    for (std::string value : {"256", "-1", "1.5", "deep"}) {
        CHECK(fails(on(replaced(map, "'9'", "'" + value + "'"), "0,0", {"--cost", "Cost"}),
                    "GID 2 has \"Cost\" = \"" + value + "\""));
    }
}

void shapes() {
    const MapText map = {4, 3};
    const auto covers = [&](const std::string &object, const std::string &expected,
                            const Words &more = {}) {
        return draws(map.with(tileset({"", "Wall=1"}) + objects(object)), more, expected);
    };
    CHECK(covers("<object x='47' y='17' width='34' height='32'/>", "G.../.##./...."));
    CHECK(covers("<object x='48' y='16' width='32' height='64'/>", "G#../.#../...."));
    CHECK(covers("<object x='-1e9' y='70' width='1e300' height='1e300'/>", "G.../..../####"));
    CHECK(covers("<object x='36' y='4' width='88' height='88'><ellipse/></object>",
                 "G.#./.###/..#."));
    CHECK(covers("<object y='14' width='128' height='68'><capsule/></object>", "G##./####/.##."));
    CHECK(covers("<object x='128' y='96'><polygon points='0,0 -99,0 0,-99'/></object>",
                 "G..#/..##/.###"));
    CHECK(covers("<object x='96' width='96' height='32' rotation='90'/>", "G.#./..#./..#."));
    CHECK(covers("<object><polygon points=''/></object>", "G.../..../...."));

    const std::string pictures = "<object gid='1' x='32' y='64'/><object gid='2147483650' x='64' "
                                 "y='96' width='64' height='32'/>";
    CHECK(covers(pictures, "G.../.#../..##"));
    CHECK(covers(pictures, "G.../..../..##", {"--blocks", "Wall"}));
    CHECK(draws(map.with(tileset({}, "objectalignment='topright'") +
                         objects("<object gid='1' x='64' y='64'/>")),
                {}, "G.../..../.#.."));

    // The Drawing Offset is stretched with the picture, which may be a part of its image.
    const std::string moved =
        "<tileset firstgid='1' tilewidth='32' tileheight='32'><tileoffset x='32' y='-16'/>"
        "<tile id='1' width='16' height='16'><image width='99' height='99'/></tile></tileset>";
    CHECK(draws(map.with(moved + objects("<object gid='1' y='80'/>")), {}, "G.../.#../...."));
    CHECK(draws(map.with(moved + objects("<object gid='2' y='96' width='32' height='32'/>")), {},
                "G.../..#./...."));

    save("things/rock.tsx", tileset({"Wall=1"}));
    save("things/rock.tx", "<template><tileset firstgid='1' source='rock.tsx'/><object gid='1' "
                           "width='64' height='32'/></template>");
    CHECK(covers("<object template='things/rock.tx' x='64' y='32'/><object "
                 "template='things/rock.tx' y='96' width='32' height='64'/>",
                 "G.##/#.../#...", {"--blocks", "Wall"}));

    const std::string moved_down = objects("<object width='32' height='32'/>", "offsety='32'");
    CHECK(draws(map.with("<group offsetx='64'>" + moved_down + "</group>"), {}, "G.../..#./...."));
    CHECK(draws(map.with("<group offsetx='64'>" + map.layer("art", "") + moved_down + "</group>"),
                {}, "G.../#.../...."));

    const MapText isometric = {4, 3, "orientation='isometric' tilewidth='60' tileheight='14'"};
    CHECK(draws(isometric.with(objects("<object x='21' y='7' width='28' height='28'/>")), {},
                "G##./.##./...."));

    const std::string lines = map.with(
        objects("<object><polyline points='0,0 128,0 128,96 0,0'/></object><object x='48' y='48'/>"
                "<object x='48' y='48'><point/></object><object width='99' "
                "height='99'><text>a</text></object>"));
    CHECK(draws(lines, {}, "G.../..../....") &&
          prints(on(lines, "0,0"), "cover nothing, and \"collision\" has 4"));

    const auto refuses = [&](const std::string &object, const std::string &cause) {
        return fails(on(map.with(objects(object)), "0,0"), cause);
    };
    CHECK(refuses("<object x='1,5'/>", "on line 2, the object's x is \"1,5\""));
    CHECK(refuses("<object width='nan'/>", "width is \"nan\""));
    CHECK(refuses("<object><polygon points='0,0 5'/></object>", "the point \"5\""));
    CHECK(refuses("<object template='absent.tx'/>", "the template \"absent.tx\": No such file"));
}

void tile_objects_by_property() {
    const MapText row = {6, 1};
    const std::string map =
        row.with(tileset({"Cost=5", "Cost=3", "Cost=0", "Wall=1", "Coin=1"}) +
                 objects("<object gid='3' x='96' y='32'/><object gid='1' x='32' y='32'/>"
                         "<object gid='2' x='32' y='32' width='96' height='32'/>"
                         "<object gid='4' x='128' y='32'/><object gid='5' x='160' y='32'/>"));
    CHECK(draws(map, {"--cost", "Cost"}, "G53###"));
    CHECK(draws(map, {"--cost", "Cost", "--blocks", "Wall"}, "G53##."));
    CHECK(fails(on(replaced(map, "value='5'", "value='deep'"), "0,0", {"--cost", "Cost"}),
                "an object on \"collision\" has \"Cost\" = \"deep\""));
    CHECK(prints(on(map, "5,0"), "add --blocks with one of \"Coin\"", NO_PATH));
}

void objects_by_property() {
    const MapText row = {6, 1};
    const Words walls = {"--layer", "collision", "--blocks", "Wall"};
    const std::string shared_name =
        row.with(tileset({"Wall=1"}) + row.layer("collision", ".1") +
                 objects(square(2, "") + square(3, "Wall=true") + square(4, "Wall=false")));
    CHECK(draws(shared_name, walls, "G#.#.."));
    CHECK(draws(shared_name, {"--blocks", "Wall"}, "G#.#.."));
    CHECK(draws(shared_name, {}, "G####."));
    CHECK(prints(on(shared_name, "0,0", walls), "\"collision\" has 2 that it does not"));

    // No tile has these, and the layer is not named.
    const std::string things =
        row.with(replaced(objects(square(1, "Solid=1") + square(2, "Cost=4") + square(3, "")),
                          "collision", "things"));
    CHECK(draws(things, {"--blocks", "solid"}, "G#...."));
    CHECK(draws(things, {"--cost", "Cost"}, "G.4..."));
    CHECK(draws(things, {"--cost", "Cost", "--layer", "things"}, "G#4#.."));
    CHECK(has_no_note(on(things, "0,0", {"--blocks", "Solid"})));
    CHECK(prints(on(things, "1,0", {"--layer", "things"}), "one of \"Cost\", \"Solid\"", NO_PATH));
    CHECK(fails(on(things, "0,0", walls), "; object properties \"Cost\", \"Solid\"\n"));

    // An object's own property comes before its template's, and that before its tile's.
    save("rock.tsx", tileset({"Wall=1"}));
    save("rock.tx", "<template>" + square(0, "Wall=1") + "</template>");
    save("rubble.tx", "<template><tileset firstgid='1' source='rock.tsx'/>" +
                          square(0, "Wall=0", "gid='1'") + "</template>");
    const std::string inherited =
        row.with(tileset({"Wall=1"}) + objects(square(1, "", "template='rock.tx'") +
                                               square(2, "Wall=0", "template='rock.tx'") +
                                               square(3, "", "template='rubble.tx' y='32'") +
                                               square(4, "Wall=1", "template='rubble.tx' y='32'") +
                                               square(5, "Wall=0", "gid='1' y='32'")));
    CHECK(draws(inherited, walls, "G#..#."));

    const std::string spawns =
        replaced(things, "</map>",
                 "<objectgroup name='spawns'><object template='absent.tx'/></objectgroup></map>");
    CHECK(draws(spawns, {"--blocks", "Solid"}, "G#...."));
    CHECK(prints(on(spawns, "0,0", {"--blocks", "Solid"}), "note: layer \"spawns\": cannot read"));
    CHECK(fails(on(spawns, "0,0", {"--blocks", "Wall"}), "the template \"absent.tx\""));
}

void values() {
    const MapText row = {7, 1};
    const std::string map = row.with(tileset({"", "C=0", "C=1", "C=2", "C=2.0", "Kind=Water"}) +
                                     row.layer("all", ".123456") + row.layer("zeros", ".12") +
                                     row.layer("twos", "....45"));
    CHECK(draws(map, {"--blocks", "C=2"}, "G...##."));
    CHECK(draws(map, {"--blocks", "C=0"}, "G.#...."));
    CHECK(draws(map, {"--blocks", "c = 1", "--blocks", "kind=WATER"}, "G..#..#"));
    CHECK(draws(map, {"--blocks=C=2"}, "G...##."));
    CHECK(draws(replaced(map, "'Kind'", "'C=1'"), {"--blocks", "C=1"}, "G.....#"));
    CHECK(draws(row.with(objects(square(1, "C=1") + square(2, "C=2"))), {"--blocks", "C=2"},
                "G.#...."));

    CHECK(has_no_note(on(map, "0,0", {"--blocks", "C=2"})));
    CHECK(has_no_note(on(map, "0,0", {"--blocks", "C", "--layer", "twos"})));
    CHECK(prints(on(map, "0,0", {"--blocks", "C"}), R"("C" has the values "0", "1", "2", "2.0")"));
    CHECK(prints(on(map, "0,0", {"--blocks", "C", "--layer", "zeros"}),
                 "never true here, only \"0\"; to choose one value, write --blocks C=VALUE"));
    CHECK(prints(on(map, "0,0", {"--blocks", "C=3"}), R"(never "3" here, only "0", "1", "2")"));
    CHECK(fails(on(map, "0,0", {"--blocks", "D=2"}), "has the property \"D\";"));
}

void bridges() {
    const MapText row = {7, 1};
    const std::string tiles =
        tileset({"Water=1 Cost=0", "Bridge=true", "Stair=up Cost=3", "Bridge=false", "Cost=7"});
    const std::string water = row.layer("collision", ".111115");
    const std::string art =
        row.layer("art", ".234.52") + "<objectgroup>" + square(4, "Bridge=1") + "</objectgroup>";
    for (const std::string &map : {row.with(tiles + water + art), row.with(tiles + art + water)}) {
        CHECK(draws(map, {"--opens", "Bridge"}, "G.##.#."));
        CHECK(draws(map, {"--opens", "bridge", "--opens", "Stair=up"}, "G..#.#."));
        CHECK(draws(map, {"--layer", "collision", "--blocks", "Water", "--opens", "Stair"},
                    "G#.###."));
        CHECK(draws(map, {"--cost", "Cost", "--opens", "Stair", "--opens", "Bridge"}, "G.3#.#."));
        CHECK(draws(map, {"--layer", "art", "--opens", "Bridge"}, "G.##.#."));
        CHECK(prints(on(map, "1,0", {"--opens", "Bridge"}), "cost 1000,"));
        CHECK(prints(on(map, "0,0", {"--opens", "Stair=down"}), "--opens: \"Stair\" is never"));
        CHECK(fails(on(map, "0,0", {"--opens", "Ford"}), "has the property \"Ford\""));
    }
    CHECK(draws(row.with(tiles + art + objects(square(1, "") + square(3, ""))),
                {"--opens", "Bridge"}, "G..#..."));
}

// As version 2's maps are saved.
void hexes_with_no_axis() {
    const MapText hexes = {2, 2, "orientation='hexagonal' tilewidth='32' tileheight='28'"};
    const std::string map = hexes.with(hexes.layer("collision", ""));
    CHECK(prints(on(map, "1,1"), "names no Stagger Axis"));
    CHECK(has_no_note(on(replaced(map, "<map", "<map staggeraxis='x'"), "1,1")));
}

void hexes_and_diamonds() {
    // From 0,0 to 1,1, and to 3,2, in each of arrangements().
    const char *const hex_costs[][2] = {
        {"2000", "4000"}, {"1000", "4000"}, {"2000", "4000"}, {"1000", "3000"}};
    // From 1,2 to 2,2, and to 1,3 and 2,3 with four moves.
    const char *const diamond_costs[][3] = {{"1414", "1000", "3000"},
                                            {"1414", "1000", "1000"},
                                            {"1000", "2000", "1000"},
                                            {"1000", "2000", "3000"}};
    const auto cost = [](const char *number) { return "cost " + std::string(number) + ","; };
    const std::string svg = scratch / "map.svg";
    for (size_t i = 0; i < 4; ++i) {
        const std::string tile = " tilewidth='32' tileheight='28' hexsidelength='14'";
        const MapText hexes = {5, 5, arrangements("orientation='hexagonal'" + tile)[i]};
        const MapText diamonds = {5, 5, arrangements("orientation='staggered'" + tile)[i]};
        std::string map = hexes.with(hexes.layer("collision", ""));
        CHECK(prints(on(map, "1,1"), cost(hex_costs[i][0])));
        CHECK(prints(on(map, "3,2"), cost(hex_costs[i][1])));
        CHECK(fails(on(map, "1,1", {"--moves", "eight"}), "hexagonal map, which has six"));
        map = diamonds.with(diamonds.layer("collision", ""));
        CHECK(prints(on(map, "2,2", {"--from", "1,2"}), cost(diamond_costs[i][0])));
        CHECK(prints(on(map, "1,3", {"--from", "1,2", "--moves", "four"}),
                     cost(diamond_costs[i][1])));
        CHECK(prints(on(map, "2,3", {"--from", "1,2", "--moves", "four"}),
                     cost(diamond_costs[i][2])));

        for (const MapText &kind : {hexes, diamonds}) {
            map = kind.with(kind.layer("collision", "...1..1.............1"));
            CHECK(draws(map, {}, "G..#./.#.../...../...../#...."));
            CHECK(prints(on(map, "2,2", {"--from", "2,3", "--svg", svg.c_str()}), "picture"));
            // The path's last point lies to the side of its first where rows are shifted.
            const std::string picture = tmx::read_file(svg);
            double ends[4];
            CHECK(sscanf(picture.c_str() + picture.find("<polyline"),
                         "<polyline points='%lf,%lf %lf,%lf'", ends, ends + 1, ends + 2,
                         ends + 3) == 4);
            CHECK((ends[2] > ends[0]) - (ends[2] < ends[0]) == (i == 0   ? -1
                                                                : i == 1 ? 1
                                                                         : 0) &&
                  ends[3] < ends[1]);
        }
    }
}

void looks() {
    const MapText open = {7, 3}, room = {8, 6};
    const std::string map = open.with(open.layer("collision", ""));
    const std::string line = "S * . . . . . \n. . * * * . . \n. . . . . * G \n";
    CHECK(prints(on(map, "6,2", {"--shape", "taut"}), line + "cost 6828, length 2,"));
    CHECK(prints(on(map, "6,2", {"--shape", "smooth"}), line + "cost 6828, length 2,"));
    CHECK(prints(on(map, "6,2", {"--style", "direct"}), line + "cost 6828, length 7,"));
    const std::string walls = std::string(31, '.') + "1" + std::string(12, '.') + "1";
    CHECK(prints(
        on(room.with(room.layer("collision", walls)), "0,0",
           {"--from", "7,5", "--moves", "four", "--style", "fewest-turns", "--shape", "corners"}),
        "cost 12000, length 4,"));
}

void however_it_is_saved() {
    const Words rules = {"--layer",  "ground", "--layer", "collision",
                         "--blocks", "Wall",   "--cost",  "Cost"};
    const auto maps = however_saved(tmx::read_file("farm.tmx"));
    for (size_t way = 0; way < maps.size(); ++way) {
        for (const char *name : {"farm.tsx", "pond.tx"})
            save(name, however_saved(tmx::read_file(name))[way]);
        CHECK(draws(maps[way], rules, "G#...##./.#.5###./...5.##./..#5..../#.#....#"));
    }
}

} // namespace

int main(int count, char **words) {
    CHECK(count == 2);
    scratch = std::filesystem::path(words[1]) / "levels";
    std::filesystem::remove_all(scratch);
    layers();
    blocks();
    weights();
    shapes();
    tile_objects_by_property();
    objects_by_property();
    values();
    bridges();
    hexes_with_no_axis();
    hexes_and_diamonds();
    looks();
    however_it_is_saved();
}
