/* Places hexes on a canvas. Each takes three lines, and shares its outline with its neighbours. */
#include "terminal/map.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "private/wrap.h"
#include "terminal/canvas.h"
#include "terminal/faces.h"

enum {
    MOST_STRIPS = 3,
    MOST_ROWS = 60,
    FLAT_INSIDE = 4,
    WIDEST_FLAT_INSIDE = 8,
    POINTY_INSIDE = 3,
    WIDE_POINTY_INSIDE = 5
};

typedef struct {
    int x, y;
} Spot;

typedef struct {
    HmPage *page;
    HmState *view;
    const HmBoard *board;
    uint8_t *uses; /* of an endless board's hexes; or NULL */
    bool pointy;
    int inside; /* the columns between a hex's left and right edges */
    HmFaces faces;
    HmCanvas canvas;
    Spot corner; /* where the canvas starts */
    bool sound;
    HmError *error;
} Map;

static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

/* The top left of a hex's three lines. */
static Spot spot_of(const Map *map, int col, int row) {
    HmPoint centre = hm_wrap_centre(map->board, col, row);
    int pitch = map->inside + 1;
    int x = (int)lround(map->pointy ? centre.x / sqrt(3) * pitch : centre.x / 1.5 * pitch);
    int y = (int)lround(map->pointy ? centre.y / 0.75 : centre.y / sqrt(0.75));
    return (Spot){x - map->corner.x, y - map->corner.y};
}

/* How many columns of hexes fit across the page, in so many rows. */
static int columns_that_fit(const Map *map, int inside, int rows) {
    int pitch = inside + 1;
    int skew = map->board->layout == HM_LAYOUT_RHOMBUS ? rows - 1 : map->pointy;
    return larger(1, (map->page->width - 1 - skew * pitch / 2) / pitch);
}

static HmHex viewers_hex(const HmState *view) {
    if (view->viewer <= HM_PUBLIC) return 0;
    for (HmHex hex = 0; hex < view->board->size; hex++) {
        if (!hm_board_has(view->board, hex)) continue;
        HmUnit unit = view->rules->has_units ? hm_first_unit_at(view, hex) : HM_NO_UNIT;
        if (hm_get(view, view->rules->cell_owner, hex) == view->viewer) return hex;
        if (unit != HM_NO_UNIT && hm_unit_get(view, unit, view->rules->unit_owner) == view->viewer) return hex;
    }
    return 0;
}

static HmArea choose_area(const Map *map, HmHex focus) {
    const HmBoard *board = map->board;
    HmArea area = map->uses ? hm_used_area(board, map->uses) : (HmArea){0};
    if (map->uses && area.rows <= MOST_ROWS && area.cols <= MOST_STRIPS * columns_that_fit(map, map->inside, area.rows))
        return area;
    area = (HmArea){.rows = smaller(board->rows, MOST_ROWS)};
    if (board->layout == HM_LAYOUT_RHOMBUS) area.rows = smaller(area.rows, map->page->width / 3);
    int fit = columns_that_fit(map, map->inside, area.rows);
    area.cols = board->cols <= MOST_STRIPS * fit ? board->cols : fit;
    if (focus == HM_NO_HEX || focus >= board->size) focus = viewers_hex(map->view);
    area.col = larger(0, smaller(focus % board->cols - area.cols / 2, board->cols - area.cols));
    area.row = larger(0, smaller(focus / board->cols - area.rows / 2, board->rows - area.rows));
    return area;
}

/* Hexes grow to suit their captions, for as long as the whole area fits. */
static void widen(Map *map) {
    HmArea area = map->faces.area;
    int step = map->pointy ? 2 : 1;
    int wanted = map->pointy ? WIDE_POINTY_INSIDE : smaller(map->faces.widest, WIDEST_FLAT_INSIDE);
    while (map->inside < wanted && columns_that_fit(map, map->inside + step, area.rows) >= area.cols)
        map->inside += step;
}

static HmInk quiet_ink(const HmFace *face) {
    HmInk ink = hm_ink_on(face->cell.ink.ground);
    ink.faint = !ink.ground;
    return ink;
}

/* Without a caption, the line shows `name` if that fits. */
static void draw_line(Map *map, Spot at, HmInk quiet, char padding, const HmCaption *caption, const char *name) {
    hm_canvas_fill(&map->canvas, at.x + 1, at.y, map->inside, quiet, (uint32_t)padding);
    if (caption && caption->text[0]) {
        hm_canvas_centre(&map->canvas, at.x + 1, at.y, map->inside, caption->ink, caption->text);
    } else if ((int)strlen(name) <= map->inside) {
        hm_canvas_centre(&map->canvas, at.x + 1, at.y, map->inside, quiet, name);
    }
}

static void draw_edge(Map *map, int x, int y, const char *edge) {
    hm_canvas_centre(&map->canvas, x, y, (int)strlen(edge), HM_FAINT, edge);
}

static const HmCaption *first_caption(const HmFace *face) { return face->unit.text[0] ? &face->unit : &face->cell; }

/* Where a unit hides a hex's caption, the hex's owner still shows, unless the unit's mark says the same. */
static void draw_hidden_owner(Map *map, int x, int y, const HmFace *face) {
    if (face->unit.text[0] && face->cell.seat != HM_NOBODY && face->cell.seat != face->unit.seat)
        hm_canvas_fill(&map->canvas, x, y, 1, face->cell.ink, (uint32_t)hm_seat_mark(face->cell.seat));
}

static void draw_flat_hex(Map *map, Spot at, const HmFace *face, const char *name) {
    int right = at.x + map->inside + 1;
    draw_edge(map, at.x, at.y + 1, "/");
    draw_edge(map, right, at.y + 1, "\\");
    draw_edge(map, at.x, at.y + 2, "\\");
    draw_edge(map, right, at.y + 2, "/");
    HmInk quiet = quiet_ink(face);
    draw_line(map, (Spot){at.x, at.y + 1}, quiet, face->pattern, first_caption(face), "");

    /* Under a unit, a hex's own caption takes the name's place, unless it is only its owner's mark. */
    bool says_more = face->unit.text[0] && face->cell.has_words;
    draw_line(map, (Spot){at.x, at.y + 2}, quiet, '_', says_more ? &face->cell : NULL, name);
    if (!says_more) draw_hidden_owner(map, at.x + map->inside, at.y + 2, face);
}

static void draw_pointy_hex(Map *map, Spot at, const HmFace *face, const char *name) {
    const char *rising = map->inside == POINTY_INSIDE ? "/" : ".'";
    const char *falling = map->inside == POINTY_INSIDE ? "\\" : "'.";
    int middle = at.x + (map->inside + 1) / 2;
    draw_edge(map, at.x + 1, at.y, rising);
    draw_edge(map, middle + 1, at.y, falling);
    draw_edge(map, at.x, at.y + 1, "|");
    draw_edge(map, at.x + map->inside + 1, at.y + 1, "|");
    draw_edge(map, at.x + 1, at.y + 2, falling);
    draw_edge(map, middle + 1, at.y + 2, rising);
    draw_line(map, (Spot){at.x, at.y + 1}, quiet_ink(face), face->pattern, first_caption(face), name);
    draw_hidden_owner(map, middle, at.y + 2, face);
}

static void draw_top_edge(Map *map, HmHex hex, Spot at) {
    (void)hex;
    hm_canvas_fill(&map->canvas, at.x + 1, at.y, map->inside, HM_FAINT, '_');
}

static void draw_hex(Map *map, HmHex hex, Spot at) {
    HmArea area = map->faces.area;
    int cols = map->board->cols;
    const HmFace *face = hm_face_at(&map->faces, area.col + hm_wrapped(hex % cols - area.col, cols),
                                    area.row + hm_wrapped(hex / cols - area.row, map->board->rows));
    (map->pointy ? draw_pointy_hex : draw_flat_hex)(map, at, face, hm_hex_name(map->board, hex).text);
}

/* A road is '=', a river '~', a dividing line '#', and a band '!'. */
static void draw_sides(Map *map, HmHex hex, Spot at) {
    int width = map->inside;
    const Spot flat[HM_SIDES_PER_HEX] = {{1, 0}, {width + 1, 1}, {width + 1, 2}};
    const Spot pointy[HM_SIDES_PER_HEX] = {{width, 0}, {width + 1, 1}, {width, 2}};
    for (int direction = 0; direction < HM_SIDES_PER_HEX && map->sound; direction++) {
        if (map->board->neighbours[hex][direction] == HM_NO_HEX) continue;
        HmSideLook look = {0};
        map->sound = hm_look_side(map->view, hex * HM_SIDES_PER_HEX + direction, &look, map->error);
        if (!look.road && !look.river && !look.line && !look.band) continue;
        Spot offset = map->pointy ? pointy[direction] : flat[direction];
        HmInk ink = {.colour = look.road    ? look.road
                               : look.river ? look.river
                               : look.line  ? look.line
                                            : look.band,
                     .bold = true};
        hm_canvas_fill(&map->canvas, at.x + offset.x, at.y + offset.y, 1, ink,
                       look.road    ? '='
                       : look.river ? '~'
                       : look.line  ? '#'
                                    : '!');
    }
}

static void for_each_hex(Map *map, HmArea strip, void (*draw)(Map *map, HmHex hex, Spot at)) {
    for (int row = strip.row; row < strip.row + strip.rows; row++) {
        for (int col = strip.col; col < strip.col + strip.cols; col++) {
            HmHex hex = hm_wrap_at(map->board, col, row);
            if (hex != HM_NO_HEX && (!map->uses || map->uses[hex])) draw(map, hex, spot_of(map, col, row));
        }
    }
}

static bool open_canvas(Map *map, HmArea strip) {
    Spot least = {INT_MAX, INT_MAX};
    Spot most = {INT_MIN, INT_MIN};
    map->corner = (Spot){0, 0};
    for (int i = 0; i < strip.cols * strip.rows; i++) {
        Spot at = spot_of(map, strip.col + i % strip.cols, strip.row + i / strip.cols);
        least = (Spot){smaller(least.x, at.x), smaller(least.y, at.y)};
        most = (Spot){larger(most.x, at.x), larger(most.y, at.y)};
    }
    map->corner = least;
    return hm_canvas_open(&map->canvas, most.x - least.x + map->inside + 2, most.y - least.y + 3, map->error);
}

static void write_strip(Map *map, HmArea strip) {
    if (!open_canvas(map, strip)) {
        map->sound = false;
        return;
    }
    if (!map->pointy) for_each_hex(map, strip, draw_top_edge);
    for_each_hex(map, strip, draw_hex);
    if (map->view->rules->has_sides) for_each_hex(map, strip, draw_sides);
    hm_canvas_write(&map->canvas, map->page);
    free(map->canvas.glyphs);
}

static void write_extent(const Map *map, HmArea area) {
    const HmBoard *board = map->board;
    static const char *const joins[HM_WRAPS] = {[HM_WRAP_ACROSS] = "The left edge joins the right.\n",
                                                [HM_WRAP_DOWN] = "The top edge joins the bottom.\n",
                                                [HM_WRAP_BOTH] = "Each edge joins the opposite one.\n"};
    if (joins[board->wrap]) hm_page_write(map->page, HM_FAINT, joins[board->wrap]);
    if (hm_board_is_endless(board) || (area.cols == board->cols && area.rows == board->rows)) return;
    HmHex first = area.row * board->cols + area.col;
    HmHex last = first + (area.rows - 1) * board->cols + area.cols - 1;
    hm_page_format(map->page, HM_FAINT, "This is %s to %s of a board of %d by %d.\n", hm_hex_name(board, first).text,
                   hm_hex_name(board, last).text, board->cols, board->rows);
}

bool hm_write_map(HmPage *page, HmState *view, HmHex focus, HmError *error) {
    Map map = {
        .page = page, .view = view, .board = view->board, .pointy = hm_board_is_pointy(view->board), .error = error};
    map.inside = map.pointy ? POINTY_INSIDE : FLAT_INSIDE;
    map.uses = hm_board_is_endless(map.board) ? malloc((size_t)map.board->size) : NULL;
    if (map.uses) hm_find_uses(view, map.uses);
    HmArea area = choose_area(&map, focus);
    map.sound = hm_faces_gather(&map.faces, view, area, page->coloured, error);
    if (!map.faces.items) {
        free(map.uses);
        return false;
    }
    widen(&map);

    int fit = columns_that_fit(&map, map.inside, area.rows);
    int strips = (area.cols + fit - 1) / fit;
    for (int i = 0; i < strips; i++) {
        int first = area.cols * i / strips;
        write_strip(&map, (HmArea){area.col + first, area.row, area.cols * (i + 1) / strips - first, area.rows});
    }
    write_extent(&map, area);
    hm_faces_write_key(&map.faces, map.board, page);
    free(map.faces.items);
    free(map.uses);
    return map.sound;
}
