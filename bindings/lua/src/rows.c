/* Converts between a table of rows and a row-major array of cells. */
#include <string.h>

#include "binding.h"

/* Leaves out what a file's lines may keep: its byte-order mark, and half a Windows line end. */
static const char *row_text(lua_State *L, int index, const Name *row, size_t *length) {
    const char *text = lua_tolstring(L, index, length);
    if (row->number == 1 && strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
        *length -= 3;
    }
    if (*length > 0 && text[*length - 1] == '\r') --*length;
    return text;
}

/* Comes before any comparison of widths, which would hide the cause. */
static void require_ascii(lua_State *L, const Name *row, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte == 0 || byte > 127)
            lastar_fail(L, ELEMENT(row, i + 1),
                        "must be an ASCII letter, got byte %d; save the map as ASCII", byte);
    }
}

static int32_t side(lua_State *L, int index, const Name *name, bool may_be_text) {
    size_t length;
    if (may_be_text && lua_type(L, index) == LUA_TSTRING) {
        const char *text = row_text(L, index, name, &length);
        require_ascii(L, name, text, length);
    } else {
        if (!lua_istable(L, index))
            lastar_expected(L, index, name, may_be_text ? "a table or a string" : "a table");
        length = (size_t)lua_rawlen(L, index);
    }
    if (length == 0) lastar_fail(L, name, "is empty");
    return length < INT32_MAX ? (int32_t)length : INT32_MAX;
}

Size lastar_measure_rows(lua_State *L, int index, const Name *name, const CellFormat *format) {
    Size size;
    size.height = side(L, index, name, false);
    lua_rawgeti(L, index, 1);
    size.width = side(L, -1, ELEMENT(name, 1), format->letter != NULL);
    lua_pop(L, 1);
    return size;
}

size_t lastar_cell_count(Size size) { return (size_t)size.width * (size_t)size.height; }

uint8_t *lastar_cells(lua_State *L, Scratch *scratch, Size size) {
    return lastar_array(L, scratch, lastar_cell_count(size), 1);
}

int lastar_cell(const CellFormat *format, const void *cells, size_t index) {
    return format->bytes == 1 ? ((const uint8_t *)cells)[index] : ((const uint16_t *)cells)[index];
}

/* May leave a value on the stack. */
static uint16_t read_letter(lua_State *L, int legend, const Name *name, const CellFormat *format,
                            char letter) {
    const char key[] = {letter, '\0'};
    if (!lua_isnil(L, legend)) {
        lastar_table(L, legend, ARGUMENT(legend, "legend"));
        if (lastar_push_member(L, legend, key))
            return format->read(L, MEMBER(ARGUMENT(legend, "legend"), key));
    }
    int value = format->letter(letter);
    if (value >= 0) return (uint16_t)value;
    const char *got = letter >= ' ' && letter <= '~'
                          ? lua_pushfstring(L, "'%s'", key)
                          : lua_pushfstring(L, "byte %d, which is no printable letter", letter);
    return (uint16_t)lastar_fail(L, name, "must be %s or a key of the legend, got %s",
                                 format->letters, got);
}

/* A key such as [1], meant for the cells of a list, would never be looked up. */
static void check_legend(lua_State *L, int legend) {
    for (lua_pushnil(L); lua_next(L, legend); lua_pop(L, 1))
        if (lua_type(L, -2) != LUA_TSTRING || lua_rawlen(L, -2) != 1)
            lastar_expected(L, -2, ARGUMENT(legend, "a key of legend"), "one letter");
}

void lastar_read_rows(lua_State *L, int index, const Name *name, Size size,
                      const CellFormat *format, void *cells) {
    if (format->letter && lua_istable(L, index + 1)) check_legend(L, index + 1);
    int row = lua_gettop(L) + 1;
    size_t next = 0;
    for (int32_t y = 1; y <= size.height; y++) {
        const Name *row_name = ELEMENT(name, y);
        lua_rawgeti(L, index, y);
        int32_t width = side(L, row, row_name, format->letter != NULL);
        if (width != size.width)
            lastar_fail(L, row_name, "has %d cells, but the first row has %d", (int)width,
                        (int)size.width);
        size_t length;
        const char *text = lua_istable(L, row) ? NULL : row_text(L, row, row_name, &length);
        for (int32_t x = 1; x <= size.width; x++) {
            const Name *cell_name = ELEMENT(row_name, x);
            if (!text) lua_rawgeti(L, row, x);
            uint16_t cell = text ? read_letter(L, index + 1, cell_name, format, text[x - 1])
                                 : format->read(L, cell_name);
            if (format->bytes == 1)
                ((uint8_t *)cells)[next++] = (uint8_t)cell;
            else
                ((uint16_t *)cells)[next++] = cell;
            lua_settop(L, row);
        }
        lua_pop(L, 1);
    }
}

void lastar_push_rows(lua_State *L, Size size, const CellFormat *format, const void *cells) {
    size_t next = 0;
    lua_createtable(L, size.height, 0);
    for (int32_t y = 1; y <= size.height; y++) {
        lua_createtable(L, size.width, 0);
        for (int32_t x = 1; x <= size.width; x++) {
            format->push(L, lastar_cell(format, cells, next++));
            lua_rawseti(L, -2, x);
        }
        lua_rawseti(L, -2, y);
    }
}
