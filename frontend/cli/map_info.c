/* `hexmoot map info`: what a map file holds, and what a ruleset makes of it. */
#include <string.h>

#include "cli/command.h"
#include "hexmoot/map.h"
#include "hexmoot/utf8.h"
#include "host/map_choice.h"
#include "private/strings.h"

/* Replaces the notes, since a review has the warnings too. */
static bool review(const HmInvocation *call, const char *map, HmText *notes, HmError *error) {
    int subject = 0;
    HmPackageSet *packages = hm_library_gather_for(&call->host->library, hm_option_text(call, "rules"), NULL,
                                                   HEXMOOT_DEFAULT_RULES, &subject, error);
    HmRules *rules = packages ? hm_lua_load(&call->host->lua, packages, error) : NULL;
    hm_text_clear(notes);
    bool sound = rules && hm_map_review(rules, rules->max_players, map, call->operands[0], notes, error);
    hm_rules_free(rules);
    hm_package_set_release(packages);
    return sound;
}

static bool print_json(const HmMapFacts *facts, HmText *notes, HmError *error) {
    json_t *lines = json_array();
    for (char *rest = notes->chars; rest && *rest;) json_array_append_new(lines, json_string(hm_split(&rest, "\n")));
    return hm_print_json(json_pack("{si si si si ss so}", "cells", facts->cells, "adjacent_pairs",
                                   facts->adjacent_pairs, "cols", facts->cols, "rows", facts->rows, "layout",
                                   hm_layout_names[facts->layout], "notes", lines),
                         error);
}

static void print_text(const HmMapFacts *facts) {
    printf("%d cells, %d adjacent pairs\n", facts->cells, facts->adjacent_pairs);
    if (facts->cells == 0) return;
    printf("%d columns by %d rows, %d holes, %s tops (layout '%s')\n", facts->cols, facts->rows,
           facts->cols * facts->rows - facts->cells, facts->layout >= HM_LAYOUT_ROWS ? "pointy" : "flat",
           hm_layout_names[facts->layout]);
}

static bool run(HmInvocation *call, HmError *error) {
    HmText map = {0};
    HmText notes = {0};
    HmMapFacts facts;
    bool ok = hm_read_map(call->operands[0], &map, error) &&
              hm_map_measure(map.chars, call->operands[0], &facts, &notes, error) &&
              (!hm_has_option(call, "rules") || review(call, map.chars, &notes, error));
    if (ok && notes.chars) {
        hm_utf8_copy(notes.chars, notes.length + 1, notes.chars);
        fputs(notes.chars, stderr);
    }
    if (ok && hm_has_option(call, "json"))
        ok = print_json(&facts, &notes, error);
    else if (ok)
        print_text(&facts);
    hm_text_free(&map);
    hm_text_free(&notes);
    return ok;
}

const HmCommand hm_map_info_command = {
    .name = "map info",
    .operands = {"FILE"},
    .summary = "Count a map's hexes, and try it under a ruleset",
    .description = "Reads a text map, a position, or a Tiled map in TMX or JSON. With --rules, it\n"
                   "also lists the tiles, objects and properties that mean nothing to them.",
    .examples = "hexmoot map info isle.tmx --json\n"
                "hexmoot map info isle.tmx --rules " HEXMOOT_DEFAULT_RULES,
    .options =
        (const HmOption[]){
            {.name = "rules", "RULES", "Lay it out under this ruleset, or this mod and its ruleset"},
            {.name = "json", .help = "Print one JSON object"},
            {0},
        },
    .run = run,
};
