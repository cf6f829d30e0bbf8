// Run in tests/maps, where the file of each format holds the same tiles.
#include "tmx/reader.hpp"

#include "tests/map_text.hpp"

#include <fstream>

namespace {

std::string text_of(const std::string &file) {
    return tmx::read_file(file);
}

std::vector<uint32_t> collision_of(const std::string &xml) {
    const tmx::Map map(xml, tmx::files_beside("map.tmx"));
    CHECK(map.layers_named("collision").size() == 1);
    return map.tiles(*map.layers_named("collision")[0]);
}

bool reads(const std::string &xml) {
    // The two in the middle row are flipped in the files.
    const std::vector<uint32_t> expected = {0, 1, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 0, 257, 0};
    return collision_of(xml) == expected;
}

template <class Read>
std::string error_of(Read read) {
    try {
        read();
    } catch (const tmx::Error &error) {
        CHECK(std::string(error.what()).find('\n') == std::string::npos);
        return error.what();
    }
    return "no error";
}

bool refuses(const std::string &xml, const std::string &cause) {
    return contains(error_of([&] { collision_of(xml); }), cause);
}

bool refuses_file(const std::string &file, const std::string &cause) {
    return contains(error_of([&] { tmx::read_file(file); }), cause);
}

void every_format_however_saved() {
    for (std::string format : {"csv", "base64", "zlib", "gzip", "zstd", "xml", "grouped"}) {
        const std::string xml = text_of(format + ".tmx");
        for (const std::string &saved : however_saved(xml))
            CHECK(reads(saved));
        CHECK(reads(replaced(xml, "tileset", "unknown")));
        for (size_t cut = 0; cut < xml.size() - 1; ++cut)
            CHECK(refuses(xml.substr(0, cut), "the file is"));
    }
    CHECK(reads(replaced(text_of("base64.tmx"), "AAAAAAEA", "AAAAA\n   AEA")));
}

void unsupported_maps() {
    const std::string xml = text_of("zlib.tmx");
    CHECK(refuses(replaced(xml, "zlib", "lzma"), "\"lzma\" compression is not supported"));
    CHECK(refuses(replaced(xml, "base64", "hex"), "\"hex\" encoding is not supported"));
    CHECK(refuses(replaced(xml, "infinite=\"0\"", "infinite=\"1\""), "infinite maps"));
    CHECK(refuses(replaced(xml, "orthogonal", "oblique"), "orientation is \"oblique\""));
    const std::string hexes = replaced(xml, "orthogonal\"", "hexagonal\" staggeraxis='y'");
    CHECK(reads(hexes));
    CHECK(refuses(replaced(hexes, "'y'", "'z'"), "staggeraxis is \"z\""));
    CHECK(refuses(replaced(hexes, "'y'", "'y' staggerindex='1'"), "staggerindex is \"1\""));
    CHECK(refuses(replaced(hexes, "'y'", "'y' hexsidelength='-2'"), "hexsidelength is \"-2\""));
    CHECK(refuses(replaced(hexes, "\"16\"", "\"1\""), "tileheight is \"1\""));
    CHECK(refuses(std::string("\xff\xfe<\0m\0", 6), "not XML in UTF-8"));
    CHECK(refuses(std::string("\xfe\xff\0<\0m", 6), "not XML in UTF-8"));
    CHECK(refuses(std::string("<\0m\0a\0p\0", 8), "not XML in UTF-8"));
    CHECK(refuses("{\"type\": \"map\"}", "not XML"));
    CHECK(refuses("<tileset/>", "no <map>"));
    CHECK(refuses("", "the file is empty"));
}

void damaged_data() {
    const std::string csv = text_of("csv.tmx"), zlib = text_of("zlib.tmx");
    CHECK(refuses(replaced(csv, "257,", ""), "holds 14 tiles, and the map has 15"));
    CHECK(refuses(replaced(csv, "257", "1,1"), "holds 16 tiles"));
    for (std::string gid : {"", "-1", "2x", "1 1", "4294967296"})
        CHECK(refuses(replaced(csv, "257", gid), "tile 14 is \"" + gid + "\""));
    CHECK(refuses(replaced(text_of("xml.tmx"), "257", "wall"), "tile 14 is \"wall\""));
    CHECK(refuses(replaced(csv, "data", "tiles"), "no <data>"));
    CHECK(refuses(replaced(csv, "height=\"3\">", "height=\"4\">"), "not the map's"));
    CHECK(refuses(replaced(zlib, "eJ", "e!"), "its data is damaged"));
    CHECK(refuses(replaced(zlib, "eJ", "AA"), "does not decompress"));
    CHECK(refuses(replaced(zlib, "height=\"3\"", "height=\"2\""), "more tiles than the map has"));
    const std::string zstd = text_of("zstd.tmx");
    CHECK(refuses(replaced(zstd, "KLUv", "AAAA"), "does not decompress"));
    CHECK(refuses(replaced(zstd, "height=\"3\"", "height=\"2\""), "more tiles than the map has"));
    CHECK(refuses(replaced(text_of("base64.tmx"), "AAAAAAEA", "AAEA"), "middle of a tile"));
}

void sizes() {
    const std::string xml = text_of("zlib.tmx");
    for (std::string width : {"0", "-5", "5.5", "16385", "99999999999"})
        CHECK(refuses(replaced(xml, "\"5\"", '"' + width + '"'), "width is \"" + width + "\""));
    CHECK(refuses(replaced(replaced(xml, "\"5\"", "\"16384\""), "\"3\"", "\"4097\""), "too large"));
    CHECK(refuses(replaced(xml, "tilewidth=\"32\"", ""), "tilewidth"));
}

// As Tiled has drawn them since 1.10.1. Before, it rounded the tile's size down to an even number.
void odd_hexes() {
    const auto pitches = [](const std::string &kind) {
        const std::string xml =
            MapText{3, 3, "orientation='hexagonal' hexsidelength='17' " + kind}.with("");
        const tmx::Map map(xml, tmx::files_beside("map.tmx"));
        const tmx::Point apart = map.geometry().centre_of(2, 2) - map.geometry().centre_of(0, 0);
        return std::pair(apart.x / 2, apart.y / 2);
    };
    CHECK(pitches("staggeraxis='y' tilewidth='29' tileheight='33'") == std::pair(28.0, 25.0));
    CHECK(pitches("staggeraxis='y' tilewidth='28' tileheight='32'") == std::pair(28.0, 24.0));
    CHECK(pitches("staggeraxis='x' tilewidth='33' tileheight='29'") == std::pair(25.0, 28.0));
}

void json_files(const std::string &folder) {
    for (const char *name : {"/map.json", "/map.tmj", "/MAP.TMJ", "/tiles.tsj", "/thing.tj"}) {
        std::ofstream(folder + name) << "{}";
        CHECK(refuses_file(folder + name, "export the map as TMX"));
    }
}

void bad_files(const std::string &scratch) {
    CHECK(refuses_file("absent.tmx", "No such file"));
    CHECK(refuses_file(".", "Is a directory"));
    CHECK(
        contains(error_of([] { tmx::files_beside("csv.tmx")("/dev/null"); }), "not a plain file"));
    std::ofstream(scratch) << text_of("csv.tmx");
    std::filesystem::resize_file(scratch, (tmx::MAX_FILE_MEBIBYTES << 20) + 1);
    CHECK(refuses_file(scratch, "the file is larger than 64 MiB"));
    std::filesystem::remove(scratch);
}

} // namespace

int main(int count, char **words) {
    CHECK(count == 2);
    every_format_however_saved();
    unsupported_maps();
    damaged_data();
    sizes();
    odd_hexes();
    json_files(words[1]);
    bad_files(std::string(words[1]) + "/oversized.tmx");
}
