/* Maps as text: a grid of symbols, a legend that gives them field values, and lists of cells, sides, corners and units.
 * The format is in docs/maps.md. Sections come in any order, so the text is split into lines first. */
#include "store/text_map.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/map_lines.h"
#include "private/place_state.h"
#include "private/strings.h"
#include "store/position.h"
#include "store/values.h"

typedef enum { LAYOUT, WRAP, LEGEND, GRID, CELLS, SIDES, CORNERS, UNITS, SECTIONS } Section;

static const char *const section_names[SECTIONS] = {"layout", "wrap",  "legend",  "grid",
                                                    "cells",  "sides", "corners", "units"};

typedef struct {
    const char *text;
    int number;
    Section section;
} Line;

typedef struct {
    HmLaying laying;
    Line *lines; /* those that say something, less their comments and headings */
    int count, capacity;
    int line; /* the number of the one to blame */
    HmLayout layout;
    HmWrap wrap;
    json_t *legend; /* by symbol: {"line", "fields", "hole"} */
    int cols, rows;
    HmText holes; /* a byte for each place of the grid so far */
    HmText word;
} Map;

typedef struct {
    char text[5];
} Symbol;

static const char *skip_spaces(const char *at) {
    const char *word;
    return hm_next_word(&at, &word) ? word : at + strlen(at);
}

static uint32_t next_code(const char **at) { return hm_utf8_next(at, *at + strnlen(*at, 4)); }

static bool next_symbol(const char **at, Symbol *symbol) {
    while (**at) {
        const char *start = *at;
        if (hm_utf8_is_space(next_code(at))) continue;
        *symbol = (Symbol){0};
        memcpy(symbol->text, start, (size_t)(*at - start));
        return true;
    }
    return false;
}

/* Reads a word, in which double quotes protect spaces, into `map->word`. */
static bool next_word(Map *map, const char **at) {
    hm_text_clear(&map->word);
    *at = skip_spaces(*at);
    if (!**at) return false;
    hm_text_add(&map->word, "");
    for (bool quoted = false; **at;) {
        const char *start = *at;
        uint32_t code = next_code(at);
        if (!quoted && hm_utf8_is_space(code)) break;
        if (code == '"')
            quoted = !quoted;
        else
            hm_text_append(&map->word, start, (size_t)(*at - start));
    }
    return !map->word.failed;
}

/* Cuts off a comment. In the grid and as a legend's symbol, a double quote is a symbol like any other. */
static bool cut_comment(char *text, Section section, HmError *error) {
    const char *first = skip_spaces(text);
    bool quoted = false;
    for (char *at = text; *at; at++) {
        if (*at == '"' && section != GRID && at != first) quoted = !quoted;
        if (*at == '#' && !quoted) {
            *at = '\0';
            break;
        }
    }
    return !quoted || hm_refuse(error, "a double quote is not closed");
}

static bool refuse_heading(const char *word, HmError *error) {
    HmHint hint = {.wrong = word};
    for (int i = 0; i < SECTIONS; i++) hm_hint_offer(&hint, section_names[i]);
    hm_refuse(error, "expected a heading such as 'grid:', not '%.40s'", word);
    return hm_hint_append(&hint, error);
}

/* Moves past a heading, if the line starts with one: a word of four letters or more, and a colon. */
static bool read_heading(char **text, Section *section, HmError *error) {
    char *word = *text + (skip_spaces(*text) - *text);
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    char *colon = word + length + strspn(word + length, " \t");
    if (length < 4 || *colon != ':') return true;
    for (int i = 0; i < SECTIONS; i++) {
        if (!hm_word_is(word, length, section_names[i])) continue;
        *section = (Section)i;
        *text = colon + 1;
        return true;
    }
    word[length] = '\0';
    return refuse_heading(word, error);
}

static bool split_lines(Map *map, char *rest, HmError *error) {
    Section section = SECTIONS;
    while (rest) {
        char *text = hm_split(&rest, "\n");
        map->line++;
        if (!read_heading(&text, &section, error) || !cut_comment(text, section, error)) return false;
        if (!*skip_spaces(text)) continue;
        if (section == SECTIONS) return refuse_heading(skip_spaces(text), error);
        if (!hm_grow(&map->lines, &map->capacity, map->count + 1, sizeof *map->lines)) return hm_out_of_memory(error);
        map->lines[map->count++] = (Line){text, map->line, section};
    }
    return true;
}

/* Reads `name=value` words; a name alone means true. */
static json_t *read_fields(Map *map, const char *at, HmError *error) {
    json_t *fields = json_object();
    while (fields && next_word(map, &at)) {
        char *value = map->word.chars;
        const char *name = hm_split(&value, "=");
        if (!*name) {
            json_decref(fields);
            hm_refuse(error, "write a field as name=value, without spaces around the '='");
            return NULL;
        }
        hm_json_put(&fields, name, value ? json_string(value) : json_true());
    }
    if (!fields) hm_out_of_memory(error);
    return fields;
}

static bool read_layout(Map *map, const char *text, HmError *error) {
    json_t *name = json_string(text);
    bool ok = name ? hm_layout_read(name, &map->layout, error) : hm_out_of_memory(error);
    json_decref(name);
    return ok;
}

static bool read_wrap(Map *map, const char *text, HmError *error) {
    json_t *name = json_string(text);
    bool ok = name ? hm_wrap_read(name, &map->wrap, error) : hm_out_of_memory(error);
    json_decref(name);
    return ok;
}

static bool define(Map *map, const char *symbol, json_t *fields, bool hole, HmError *error) {
    hm_json_put(&map->legend, symbol, json_pack("{si so sb}", "line", map->line, "fields", fields, "hole", hole));
    return map->legend || hm_out_of_memory(error);
}

static int line_of(const json_t *entry) { return (int)json_integer_value(json_object_get(entry, "line")); }

static bool read_legend(Map *map, const char *text, HmError *error) {
    const char *word = "";
    size_t length = hm_next_word(&text, &word);
    const char *after = word;
    Symbol symbol = {0};
    next_symbol(&after, &symbol);
    if (after != word + length)
        return hm_refuse(error, "a line of the legend starts with one symbol and a space, such as '~ terrain=water'");
    int earlier = line_of(json_object_get(map->legend, symbol.text));
    if (earlier) return hm_refuse(error, "'%s' is in the legend already, at line %d", symbol.text, earlier);
    json_t *fields = read_fields(map, text, error);
    if (!fields) return false;
    bool hole = json_object_size(fields) == 1 && json_is_true(hm_json_member(fields, "hole"));
    return define(map, symbol.text, fields, hole, error);
}

static bool refuse_symbol(const Map *map, const Symbol *symbol, int col, HmError *error) {
    HmHint hint = {.wrong = symbol->text};
    const char *known;
    json_t *entry;
    json_object_foreach(map->legend, known, entry) hm_hint_offer(&hint, known);
    hm_refuse(error, "the '%s' in column %d is not in the legend", symbol->text, col + 1);
    return hm_hint_append(&hint, error);
}

static bool measure_row(Map *map, const char *text, HmError *error) {
    int cols = 0;
    for (Symbol symbol; next_symbol(&text, &symbol); cols++) {
        const json_t *entry = json_object_get(map->legend, symbol.text);
        if (!entry) return refuse_symbol(map, &symbol, cols, error);
        if (map->holes.length == HM_MAX_CELLS) return hm_refuse(error, "the grid is past the limit of 1,048,576 cells");
        hm_text_append(&map->holes, json_is_true(json_object_get(entry, "hole")) ? "\1" : "", 1);
    }
    if (map->rows++ && cols != map->cols)
        return hm_refuse(error, "this row has %d symbols, but the first has %d (write '-' where there is no hex)", cols,
                         map->cols);
    map->cols = cols;
    return !map->holes.failed || hm_out_of_memory(error);
}

static bool lay_row(Map *map, const char *text, HmError *error) {
    HmHex hex = map->rows++ * map->cols;
    for (Symbol symbol; next_symbol(&text, &symbol); hex++) {
        const json_t *entry = json_object_get(map->legend, symbol.text);
        if (map->holes.chars[hex]) continue;
        if (hm_lay_fields(&map->laying, HM_SCOPE_CELL, hex, json_object_get(entry, "fields"), error)) continue;
        map->line = line_of(entry);
        return false;
    }
    return true;
}

typedef bool LayPlace(const HmLaying *laying, const char *place, const json_t *fields, HmError *error);

/* A line of places joined by commas, and then the fields that each of them gets. */
static bool lay_places(Map *map, const char *text, LayPlace *lay, HmError *error) {
    HmText places = {0};
    do {
        if (!next_word(map, &text)) break;
        hm_text_add(&places, hm_text_string(&map->word));
    } while (places.length && places.chars[places.length - 1] == ',');
    json_t *fields = read_fields(map, text, error);
    bool ok = fields && (!places.failed || hm_out_of_memory(error));
    for (char *rest = places.chars; ok && rest;) ok = lay(&map->laying, hm_split(&rest, ","), fields, error);
    json_decref(fields);
    hm_text_free(&places);
    return ok;
}

static bool lay_unit(const HmLaying *laying, const char *place, const json_t *fields, HmError *error) {
    json_t *placed = json_copy((json_t *)fields);
    bool is_on_hex = !hm_has_places(laying->state->rules) || !strpbrk(place, "-/");
    hm_json_put(&placed, is_on_hex ? "at" : "place",
                hm_word_is(place, strlen(place), "off") ? json_null() : json_string(place));
    bool ok = placed ? hm_lay_unit(laying, placed, error) : hm_out_of_memory(error);
    json_decref(placed);
    return ok;
}

static bool lay_cells(Map *map, const char *text, HmError *error) { return lay_places(map, text, hm_lay_cell, error); }
static bool lay_sides(Map *map, const char *text, HmError *error) { return lay_places(map, text, hm_lay_sides, error); }
static bool lay_corners(Map *map, const char *text, HmError *error) {
    return lay_places(map, text, hm_lay_corner, error);
}
static bool lay_units(Map *map, const char *text, HmError *error) { return lay_places(map, text, lay_unit, error); }

static bool count_units(Map *map, const char *text, HmError *error) {
    do {
        if (!next_word(map, &text)) break;
        for (const char *at = map->word.chars; *at; at++) map->laying.units += *at == ',';
    } while (map->word.length && map->word.chars[map->word.length - 1] == ',');
    return ++map->laying.units <= HM_MAX_UNITS || hm_refuse(error, "the map is past the limit of 1,000,000 units");
}

static bool read_section(Map *map, Section section, bool (*read)(Map *, const char *, HmError *), HmError *error) {
    for (int i = 0; i < map->count; i++) {
        if (map->lines[i].section != section) continue;
        map->line = map->lines[i].number;
        if (!read(map, map->lines[i].text, error)) return false;
    }
    map->line = 0;
    return true;
}

static bool lay_board(Map *map, HmError *error) {
    if (!read_section(map, GRID, measure_row, error)) return false;
    if (!map->rows) return hm_refuse(error, "the map has no hexes: write 'grid:', and rows of symbols under it");
    return hm_lay_board(map->laying.state, map->layout, map->wrap, map->cols, map->rows,
                        (const uint8_t *)map->holes.chars, error);
}

static bool lay_contents(Map *map, HmError *error) {
    map->rows = 0;
    return read_section(map, GRID, lay_row, error) && read_section(map, CELLS, lay_cells, error) &&
           read_section(map, SIDES, lay_sides, error) && read_section(map, CORNERS, lay_corners, error) &&
           read_section(map, UNITS, lay_units, error);
}

bool hm_text_map_unit_line(const char *bytes, size_t size, int unit, int *line, HmError *error) {
    HmText text = {0};
    Map map = {0};
    HmError problem = {0};
    hm_utf8_from_file(&text, bytes, size);
    bool is_map = !text.failed && split_lines(&map, text.chars, &problem);
    *line = 0;
    for (int i = 0; is_map && unit > 0 && !*line && i < map.count; i++)
        if (map.lines[i].section == UNITS && count_units(&map, map.lines[i].text, &problem) && map.laying.units >= unit)
            *line = map.lines[i].number;
    bool ok = !text.failed && !map.word.failed && problem.kind != HM_ERROR_SYSTEM;
    free(map.lines);
    hm_text_free(&map.word);
    hm_text_free(&text);
    return ok || hm_out_of_memory(error);
}

bool hm_text_map_lay(HmState *state, char *text, const char *name, bool only_board, HmError *error) {
    HmInts hexes = {0};
    Map map = {.laying = {.state = state, .hexes = &hexes}, .legend = json_object()};
    bool ok = define(&map, ".", json_object(), false, error) && define(&map, "-", json_object(), true, error) &&
              split_lines(&map, text, error) && read_section(&map, LAYOUT, read_layout, error) &&
              read_section(&map, WRAP, read_wrap, error) && read_section(&map, LEGEND, read_legend, error) &&
              read_section(&map, UNITS, count_units, error) && lay_board(&map, error) &&
              (only_board || lay_contents(&map, error));
    ok = ok && (!map.word.failed || hm_out_of_memory(error));
    if (ok) hm_lay_place_units(&map.laying);
    hm_ints_free(&hexes);
    free(map.lines);
    json_decref(map.legend);
    hm_text_free(&map.holes);
    hm_text_free(&map.word);
    if (ok) return true;
    return map.line ? hm_error_prefix(error, "%s:%d: ", name, map.line) : hm_error_prefix(error, "%s: ", name);
}
