/* `hexmoot map export`: a board as a Tiled map, with its tileset and the tileset's picture. */
#include <limits.h>
#include <string.h>

#include "cli/game_options.h"
#include "graphics/pictures.h"
#include "hexmoot/files.h"
#include "platform/path.h"
#include "private/output.h"
#include "private/strings.h"
#include "tiled/tmx.h"

enum { MAP, TILESET, PICTURE, FILES };

typedef char Paths[FILES][PATH_MAX];

static bool name_files(HmInvocation *call, Paths paths, HmError *error) {
    const char *output = hm_option_text(call, "output");
    const char *dot = output ? strrchr(output, '.') : NULL;
    if (!dot || hm_casecmp(dot, ".tmx") != 0)
        return hm_refuse(error, "say where the map goes, with a name that ends in .tmx: -o FILE.tmx") ||
               hm_misuse(call);
    const char *const endings[FILES] = {dot, ".tsx", "-tiles.png"};
    for (int i = 0; i < FILES; i++) {
        if (snprintf(paths[i], PATH_MAX, "%.*s%s", (int)(dot - output), output, endings[i]) >= PATH_MAX)
            return hm_refuse(error, "that path is too long");
        if (hm_fs_exists(paths[i]) && !hm_has_option(call, "force"))
            return hm_refuse(error, "%s is there already: choose another name, or give --force", paths[i]);
    }
    return true;
}

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool write_files(const Palette *palette, Paths paths, bool draws, HmError *error) {
    HmText contents[FILES] = {0};
    tmx_write_map(&contents[MAP], palette, name_of(paths[TILESET]));
    tmx_write_tileset(&contents[TILESET], palette, name_of(paths[PICTURE]));
    bool ok =
        (!draws || hm_tileset_draw(palette, &contents[PICTURE], error)) && hm_make_folders_above(paths[MAP], error);
    HmOutputs files = {0};
    for (int i = draws ? PICTURE : TILESET; i >= 0; i--) { /* the map comes last, as it names the others */
        ok = ok && (!contents[i].failed || hm_out_of_memory(error)) &&
             hm_outputs_add(&files, paths[i], contents[i].chars, contents[i].length, (HmOutputOptions){0}, error);
        hm_text_free(&contents[i]);
    }
    return hm_outputs_finish(&files, ok, error);
}

static HmMatch *open_game(HmInvocation *call, HmError *error) {
    const char *operand = call->operands[0];
    if (!hm_names_game_file(operand)) return hm_start_match(call, operand, &(HmSeating){0}, error);
    return hm_refuse_game_options(call, error) ? hm_match_open(call->host->loader, operand, HM_OPEN_QUICK, error)
                                               : NULL;
}

static bool run(HmInvocation *call, HmError *error) {
    Paths paths;
    HmMatch *match = name_files(call, paths, error) ? open_game(call, error) : NULL;
    if (!match) return false;
    Palette palette;
    HmError why_not;
    bool draws = hm_can_draw(&why_not);
    bool written = palette_gather(&palette, hm_game_state(hm_match_game(match)), error) &&
                   write_files(&palette, paths, draws, error);
    if (written && !draws) {
        printf("Wrote %s, with %s.\n", paths[MAP], paths[TILESET]);
        fprintf(stderr, "hexmoot: note: Tiled also needs %s, but %s\n", paths[PICTURE], why_not.message);
    }
    if (written && draws)
        printf("Wrote %s, with %s and %s. Open it in Tiled.\n", paths[MAP], paths[TILESET], paths[PICTURE]);
    if (written && tmx_leaves_out_sides(palette.state))
        fprintf(stderr, "hexmoot: note: the sides on the edges that wrap are left out: a text map can have them\n");
    palette_free(&palette);
    hm_match_free(match);
    return written;
}

const HmCommand hm_map_export_command = {
    .name = "map export",
    .operands = {"RULES|GAME"},
    .summary = "Write a board as a Tiled map, to start from",
    .description = "Writes the board of a new game, or of a saved one with all its secrets, as a map\n"
                   "for the Tiled editor. Beside it goes a tileset of the ruleset's terrain and units.",
    .examples = "hexmoot map export " HEXMOOT_DEFAULT_RULES " --players 4 -o isle.tmx\n"
                "hexmoot map export friday.hexmoot -o friday.tmx",
    .options =
        (const HmOption[]){
            {"output", "FILE", "Where to write it: a .tmx file (required)", .letter = 'o'},
            {.name = "force", .help = "Replace files that are there"},
            {0},
        },
    .shared = {&hm_game_options},
    .run = run,
};
