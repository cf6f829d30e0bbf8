#include "tmx/tile_data.hpp"

#include "tmx/text.hpp"

#include <memory>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

extern "C" {
#include <b64/cdecode.h>
}

namespace tmx {
namespace {

using Bytes = std::vector<unsigned char>;
using Tiles = std::vector<uint32_t>;

constexpr size_t BYTES_PER_TILE = 4;

Error damaged(const std::string &cause) {
    return Error("its data is damaged: " + cause);
}

void add_tile(Tiles &tiles, std::string_view text) {
    const auto gid = whole_number(text);
    if (!gid) {
        throw damaged("tile " + std::to_string(tiles.size() + 1) + " is " + quote(text) +
                      ", not a tile id");
    }
    tiles.push_back(*gid);
}

Tiles from_elements(const XMLElement &data) {
    Tiles tiles;
    for (auto *tile = data.FirstChildElement("tile"); tile; tile = tile->NextSiblingElement("tile"))
        add_tile(tiles, tile->Attribute("gid") ? tile->Attribute("gid") : "0");
    return tiles;
}

Tiles from_csv(std::string_view text) {
    Tiles tiles;
    while (text.find_first_not_of(WHITE_SPACE) != text.npos) {
        const size_t comma = text.find(',');
        add_tile(tiles, text.substr(0, comma));
        text.remove_prefix(comma == text.npos ? text.size() : comma + 1);
    }
    return tiles;
}

Bytes decode_base64(const std::string &text) {
    Bytes bytes(text.size() + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(size_t(base64_decode_block(text.data(), int(text.size()),
                                            reinterpret_cast<char *>(bytes.data()), &state)));
    return bytes;
}

// Stops just past `limit`, so a small file cannot fill the memory.
Bytes unpack_zlib(Bytes packed, size_t limit) {
    constexpr int ZLIB_OR_GZIP = MAX_WBITS + 32;
    constexpr uInt CHUNK = 1 << 16;
    z_stream stream{};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = packed.data();
    stream.avail_in = uInt(packed.size());

    Bytes bytes;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        bytes.resize(stream.total_out + CHUNK);
        stream.next_out = bytes.data() + stream.total_out;
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_MEM_ERROR)
            throw std::bad_alloc();
        if (status != Z_OK && status != Z_STREAM_END) {
            throw damaged(std::string("it does not decompress (") +
                          (stream.msg ? stream.msg : "it is incomplete") + ")");
        }
        if (stream.total_out > limit)
            throw damaged("it decompresses to more tiles than the map has");
    }
    bytes.resize(stream.total_out);
    return bytes;
}

Bytes unpack_zstd(const Bytes &packed, size_t limit) {
    Bytes bytes(limit);
    const size_t size = ZSTD_decompress(bytes.data(), limit, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation)
        throw std::bad_alloc();
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        throw damaged("it decompresses to more tiles than the map has");
    if (ZSTD_isError(size))
        throw damaged(std::string("it does not decompress (") + ZSTD_getErrorName(size) + ")");
    bytes.resize(size);
    return bytes;
}

Tiles from_base64(const XMLElement &data, size_t count) {
    const std::string_view compression = attribute(data, "compression");
    Bytes bytes = decode_base64(text_of(data));
    if (compression == "zlib" || compression == "gzip") {
        bytes = unpack_zlib(std::move(bytes), count * BYTES_PER_TILE);
    } else if (compression == "zstd") {
        bytes = unpack_zstd(bytes, count * BYTES_PER_TILE);
    } else if (!compression.empty()) {
        throw Error(quote(compression) + " compression is not supported: in Tiled, set Map "
                                         "Properties > Tile Layer Format to zlib");
    }
    if (bytes.size() % BYTES_PER_TILE != 0)
        throw damaged("it ends in the middle of a tile");

    Tiles tiles(bytes.size() / BYTES_PER_TILE);
    for (size_t at = 0; at < bytes.size(); ++at)
        tiles[at / BYTES_PER_TILE] |= uint32_t(bytes[at]) << (at % BYTES_PER_TILE * 8);
    return tiles;
}

} // namespace

Tiles decode_tiles(const XMLElement &data, size_t count) {
    const std::string_view encoding = attribute(data, "encoding");
    Tiles tiles;
    if (encoding.empty())
        tiles = from_elements(data);
    else if (encoding == "csv")
        tiles = from_csv(text_of(data));
    else if (encoding == "base64")
        tiles = from_base64(data, count);
    else
        throw Error(quote(encoding) + " encoding is not supported: use CSV, base64 or XML");

    if (tiles.size() != count) {
        throw damaged("it holds " + std::to_string(tiles.size()) + " tiles, and the map has " +
                      std::to_string(count));
    }
    for (uint32_t &gid : tiles)
        gid &= ID_BITS;
    return tiles;
}

} // namespace tmx
