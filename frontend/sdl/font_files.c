/* Keeps the fonts that have been found, and a few of them open. */
#include "sdl/font_files.h"

#include <stdlib.h>
#include <string.h>

enum { PROBE_PIXELS = 14, FIRST_EMOJI = 0x1F1E6, LAST_EMOJI = 0x1FAFF };

void font_files_find(FontFiles *files) {
    font_search_faces(files->files);
    files->count = FACES;
}

void font_files_free(FontFiles *files) {
    for (int i = 0; i < OPEN_FONTS; i++)
        if (files->open[i].font) TTF_CloseFont(files->open[i].font);
    for (int file = 0; file < files->count; file++) free(files->files[file].path);
}

TTF_Font *font_files_open(FontFiles *files, int file, int pixels) {
    for (int i = 0; i < OPEN_FONTS; i++)
        if (files->open[i].font && files->open[i].file == file && files->open[i].pixels == pixels)
            return files->open[i].font;
    const FontFile *source = &files->files[files->files[file].path ? file : FACE_REGULAR];
    TTF_Font *font = source->path ? TTF_OpenFontIndex(source->path, pixels, source->index) : NULL;
    if (!font) return NULL;
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    int place = files->next_to_close++ % OPEN_FONTS;
    if (files->open[place].font) TTF_CloseFont(files->open[place].font);
    files->open[place].file = file;
    files->open[place].pixels = pixels;
    return files->open[place].font = font;
}

bool font_files_has(FontFiles *files, int file, uint32_t code) {
    TTF_Font *font = font_files_open(files, file, PROBE_PIXELS);
    return font && TTF_GlyphIsProvided32(font, code);
}

static bool is_emoji(uint32_t code) { return code >= FIRST_EMOJI && code <= LAST_EMOJI; }

static int find_stand_in(FontFiles *files, uint32_t code, bool is_choosy) {
    for (int file = FACES; file < files->count; file++)
        if ((!is_choosy || files->files[file].is_coloured == is_emoji(code)) && font_files_has(files, file, code))
            return file;
    return -1;
}

/* Adds the system's best font for the character, unless it has been asked before. */
static void add_stand_in(FontFiles *files, uint32_t code) {
    for (int i = 0; i < MISSING_KEPT; i++)
        if (files->missing[i] == code) return;
    if (files->count == HM_COUNT(files->files)) return;
    files->missing[files->missing_count++ % MISSING_KEPT] = code;
    FontFile file = font_search_character(code, is_emoji(code));
    bool is_new = file.path;
    for (int i = FACES; is_new && i < files->count; i++) is_new = strcmp(files->files[i].path, file.path) != 0;
    if (is_new)
        files->files[files->count++] = file;
    else
        free(file.path);
}

int font_files_choose(FontFiles *files, Face face, uint32_t code) {
    if (code < 0xA0 || (!is_emoji(code) && font_files_has(files, (int)face, code))) return (int)face;
    int file = find_stand_in(files, code, true);
    if (file >= 0) return file;
    add_stand_in(files, code);
    file = find_stand_in(files, code, true);
    if (file < 0) file = find_stand_in(files, code, false);
    return file < 0 ? (int)face : file;
}
