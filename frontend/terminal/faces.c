/* Turns the rules' looks into captions. An icon becomes two letters of its file's name. */
#include "terminal/faces.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "private/fog.h"
#include "private/stacks.h"
#include "private/wrap.h"

typedef struct {
    HmFaces *faces;
    HmState *view;
    bool coloured;
    HmError *error;
    bool sound; /* once a script has failed, it is not asked again: it may take seconds to fail */
} Gathering;

char hm_seat_mark(int seat) {
    static const char marks[HM_MAX_SEATS + 2] = " @#$%&*=!?<>{}[];";
    return marks[seat >= 0 && seat <= HM_MAX_SEATS ? seat : HM_NOBODY];
}

static bool letters_taken(const HmFaces *faces, const char *letters) {
    for (int i = 0; i < faces->icon_count; i++) {
        if (strcmp(faces->icons[i].letters, letters) == 0) return true;
    }
    return false;
}

/* The first letter of the name, and the first of its others that tells it from the rest. */
static const char *abbreviate(HmFaces *faces, const char *icon) {
    const char *slash = strrchr(icon, '/');
    const char *name = slash ? slash + 1 : icon;
    HmIconKey key = {.letters = {isalnum((unsigned char)name[0]) ? name[0] : 'x'}};
    snprintf(key.name, sizeof key.name, "%.*s", (int)strcspn(name, "."), name);
    if (!key.name[0]) return "";
    for (int i = 0; i < faces->icon_count; i++) {
        if (strcmp(faces->icons[i].name, key.name) == 0) return faces->icons[i].letters;
    }
    if (faces->icon_count == HM_MAX_ICONS) return "?";
    for (const char *next = key.name + 1; *next && (!key.letters[1] || letters_taken(faces, key.letters)); next++) {
        if (isalnum((unsigned char)*next)) key.letters[1] = *next;
    }
    faces->icons[faces->icon_count] = key;
    return faces->icons[faces->icon_count++].letters;
}

static void write_caption(Gathering *gathering, HmCaption *caption, int seat, const char *icon, const char *label) {
    const char *letters = abbreviate(gathering->faces, icon);
    char mark[2] = {seat != HM_NOBODY ? hm_seat_mark(seat) : '\0'};
    caption->seat = seat;
    caption->has_words = letters[0] || label[0];
    snprintf(caption->text, sizeof caption->text - 1, "%s%s%.*s", mark, letters, (int)strcspn(label, "\n"), label);
    if (seat != HM_NOBODY) {
        caption->ink = hm_ink_on(hm_look_seat_colour(gathering->view->rules, seat, gathering->view->viewer));
    }
    caption->ink.bold = true;
}

static void count_fill(HmFaces *faces, HmColour colour, HmHex hex) {
    int at = 0;
    while (at < faces->fill_count && faces->fills[at].colour != colour) at++;
    if (at == HM_MAX_FILLS) return;
    if (at == faces->fill_count) faces->fills[faces->fill_count++] = (HmFillKey){.colour = colour, .example = hex};
    faces->fills[at].count++;
}

static void gather_cell(Gathering *gathering, HmHex hex, HmFace *face) {
    HmState *view = gathering->view;
    HmCellLook look = {.seat = hm_get(view, view->rules->cell_owner, hex)};
    if (gathering->sound) gathering->sound = hm_look_cell(view, hex, &look, gathering->error);
    *face = (HmFace){.cell.ink = hm_ink_on(look.fill), .fill = look.fill, .pattern = look.unseen ? '.' : ' '};
    write_caption(gathering, &face->cell, look.seat ? look.seat : look.rim, look.icons[0] ? look.icons[0]->name : "",
                  look.label);
    if (!look.seat && look.rim) {
        face->cell.ink.colour = face->cell.ink.ground;
        face->cell.ink.ground = look.fill;
    }
    gathering->faces->has_fog |= look.unseen;
    if (!gathering->coloured && !look.unseen) count_fill(gathering->faces, look.fill, hex);
}

static void write_unit(Gathering *gathering, const HmUnitLook *look, HmFace *face) {
    const char *nameless = look->label[0] ? "" : "unit";
    write_caption(gathering, &face->unit, look->seat, look->icons[0] ? look->icons[0]->name : nameless, look->label);
    face->unit.ink.bold = !look->spent;
}

static void gather_remembered(Gathering *gathering, HmHex hex, HmFace *face) {
    HmUnitLook look = {0};
    if (gathering->sound) gathering->sound = hm_look_remembered_unit(gathering->view, hex, &look, gathering->error);
    write_unit(gathering, &look, face);
    face->unit.text[strlen(face->unit.text)] = '?';
    gathering->faces->has_memories = true;
}

static void gather_unit(Gathering *gathering, HmHex hex, HmFace *face) {
    HmState *view = gathering->view;
    const HmRules *rules = view->rules;
    HmUnit unit = rules->has_units ? hm_foremost_unit(view, hex) : HM_NO_UNIT;
    if (unit == HM_NO_UNIT && hm_fog_has_unit(view, hex)) gather_remembered(gathering, hex, face);
    if (unit == HM_NO_UNIT) return;
    HmUnitLook look = {.seat = hm_unit_get(view, unit, rules->unit_owner)};
    if (gathering->sound) gathering->sound = hm_look_unit(view, unit, &look, gathering->error);
    write_unit(gathering, &look, face);
    if (hm_next_unit(view, hm_first_unit_at(view, hex)) == HM_NO_UNIT) return;
    face->unit.text[strlen(face->unit.text)] = '+';
    gathering->faces->has_stacks = true;
}

/* The commonest ground is left blank. */
static void choose_patterns(HmFaces *faces) {
    static const char patterns[HM_MAX_FILLS] = {'~', '^', ':', '"', '\'', ',', '`'};
    int commonest = 0;
    for (int i = 0; i < faces->fill_count; i++) {
        if (faces->fills[i].count > faces->fills[commonest].count) commonest = i;
    }
    for (int i = 0, used = 0; i < faces->fill_count; i++) {
        if (i == commonest) continue;
        faces->fills[i].pattern = patterns[used++];
        for (HmFace *face = faces->items; face < faces->items + faces->area.cols * faces->area.rows; face++) {
            if (face->fill == faces->fills[i].colour && face->pattern == ' ') face->pattern = faces->fills[i].pattern;
        }
    }
}

static void measure(HmFaces *faces, const HmCaption *caption) {
    int width = hm_string_width(caption->text, strlen(caption->text));
    if (width > faces->widest) faces->widest = width;
}

bool hm_faces_gather(HmFaces *faces, HmState *view, HmArea area, bool coloured, HmError *error) {
    *faces = (HmFaces){.area = area, .items = calloc((size_t)area.cols * area.rows, sizeof(HmFace))};
    if (!faces->items) return hm_out_of_memory(error);
    Gathering gathering = {faces, view, coloured, error, true};
    for (int i = 0; i < area.cols * area.rows; i++) {
        HmHex hex = hm_wrap_at(view->board, area.col + i % area.cols, area.row + i / area.cols);
        if (hex == HM_NO_HEX) continue;
        gather_cell(&gathering, hex, &faces->items[i]);
        gather_unit(&gathering, hex, &faces->items[i]);
        measure(faces, &faces->items[i].cell);
        measure(faces, &faces->items[i].unit);
    }
    choose_patterns(faces);
    return gathering.sound;
}

const HmFace *hm_face_at(const HmFaces *faces, int col, int row) {
    return &faces->items[(row - faces->area.row) * faces->area.cols + col - faces->area.col];
}

static void write_entry(HmPage *page, const char *sign, const char *meaning) {
    hm_page_make_room(page, 3, (int)(strlen(sign) + 1 + strlen(meaning)));
    hm_page_write(page, HM_BOLD, sign);
    hm_page_format(page, HM_FAINT, " %s", meaning);
}

void hm_faces_write_key(const HmFaces *faces, const HmBoard *board, HmPage *page) {
    for (int i = 0; i < faces->icon_count; i++) write_entry(page, faces->icons[i].letters, faces->icons[i].name);
    for (const HmFillKey *fill = faces->fills; fill < faces->fills + faces->fill_count; fill++) {
        char meaning[48];
        snprintf(meaning, sizeof meaning, "ground as at %s", hm_hex_name(board, fill->example).text);
        if (fill->pattern) write_entry(page, (char[]){fill->pattern, '\0'}, meaning);
    }
    if (faces->has_stacks) write_entry(page, "+", "more units");
    if (faces->has_memories) write_entry(page, "?", "last seen there");
    if (faces->has_fog) write_entry(page, ".", "out of sight");
    hm_page_finish_line(page);
}
