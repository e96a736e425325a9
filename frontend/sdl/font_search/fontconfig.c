/* Asks fontconfig. */
#include "sdl/font_search/search.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <string.h>

const char FONT_SEARCH_FAILURE[] = "no font is installed (on Debian: apt install fonts-inter)";

static FontFile find_file(FcConfig *config, const char *name) {
    FontFile file = {0};
    FcPattern *pattern = config ? FcNameParse((const FcChar8 *)name) : NULL;
    if (!pattern) return file;
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(config, pattern, &result);
    FcChar8 *path;
    FcBool is_coloured = FcFalse;
    if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &file.index);
        FcPatternGetBool(match, FC_COLOR, 0, &is_coloured);
        file.path = strdup((const char *)path);
        file.is_coloured = is_coloured;
    }
    if (match) FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    return file;
}

static void end_search(FcConfig *config) {
    if (config) FcConfigDestroy(config);
    FcFini();
}

void font_search_faces(FontFile files[FACES]) {
    static const char *const patterns[FACES] = {
        [FACE_REGULAR] = "Inter,sans-serif:regular",
        [FACE_MEDIUM] = "Inter,sans-serif:medium",
        [FACE_BOLD] = "Inter,sans-serif:bold",
        [FACE_ITALIC] = "Inter,sans-serif:italic",
        [FACE_MONO] = "monospace",
    };
    FcConfig *config = FcConfigReference(NULL);
    for (int face = 0; face < FACES; face++) files[face] = find_file(config, patterns[face]);
    end_search(config);
}

FontFile font_search_character(uint32_t code, bool is_emoji) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s:charset=%x", is_emoji ? "emoji" : "sans-serif", code);
    FcConfig *config = FcConfigReference(NULL);
    FontFile file = find_file(config, pattern);
    end_search(config);
    return file;
}
