/* The faces are in `fonts`, beside the program. Stand-ins are the first of those, and then of the fonts that the system
 * is known to have, with the character. Unlike fontconfig, this does not read every font before the first frame. */
#include "sdl/font_search/search.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <string.h>

#include "platform/process.h"
#include "platform/screen.h"

enum { PROBE_PIXELS = 14 };

const char FONT_SEARCH_FAILURE[] =
    "the folder 'fonts' is not beside the program: extract all of the zip, and keep it together";

static bool own_font(const char *name, char path[PATH_MAX]) {
    char *slash = hm_program_path(path, PATH_MAX) ? strrchr(path, '/') : NULL;
    if (!slash) return false;
    int room = (int)(path + PATH_MAX - slash);
    return snprintf(slash, (size_t)room, "/fonts/%s", name) < room;
}

void font_search_faces(FontFile files[FACES]) {
    static const char *const names[FACES] = {
        [FACE_REGULAR] = "Inter-Regular.otf", [FACE_MEDIUM] = "Inter-Medium.otf", [FACE_BOLD] = "Inter-Bold.otf",
        [FACE_ITALIC] = "Inter-Italic.otf",   [FACE_MONO] = "DejaVuSansMono.ttf",
    };
    char path[PATH_MAX];
    for (int face = 0; face < FACES; face++)
        files[face] = (FontFile){.path = own_font(names[face], path) ? strdup(path) : NULL};
}

static bool has_character(const char *path, uint32_t code) {
    TTF_Font *font = TTF_OpenFont(path, PROBE_PIXELS);
    bool has = font && TTF_GlyphIsProvided32(font, code);
    if (font) TTF_CloseFont(font);
    return has;
}

FontFile font_search_character(uint32_t code, bool is_emoji) {
    char path[PATH_MAX];
    if (is_emoji && hm_system_emoji_font(path) && has_character(path, code))
        return (FontFile){.path = strdup(path), .is_coloured = true};
    bool is_found = own_font("DejaVuSans.ttf", path) && has_character(path, code);
    for (int i = 0; !is_found && hm_system_font(i, path); i++) is_found = has_character(path, code);
    return (FontFile){.path = is_found ? strdup(path) : NULL};
}
