/* `hexmoot map info`: what a map file holds, and what a ruleset makes of it. */
#include "check/map_info.h"
#include "cli/command.h"

static void print_text(const HmMapFacts *facts) {
    printf("%d cells, %d adjacent pairs\n", facts->cells, facts->adjacent_pairs);
    if (facts->cells == 0) return;
    printf("%d columns by %d rows, %d holes, %s tops (layout '%s')\n", facts->cols, facts->rows,
           facts->cols * facts->rows - facts->cells, facts->layout >= HM_LAYOUT_ROWS ? "pointy" : "flat",
           hm_layout_names[facts->layout]);
}

static bool run(HmInvocation *call, HmError *error) {
    HmMapInfo info = {0};
    bool ok = hm_map_info_read(call->host, call->operands[0], hm_option_text(call, "rules"), HEXMOOT_DEFAULT_RULES,
                               &info, error);
    if (ok) fputs(hm_text_string(&info.notes), stderr);
    if (ok && hm_has_option(call, "json"))
        ok = hm_print_json(hm_map_info_to_json(&info), error);
    else if (ok)
        print_text(&info.facts);
    hm_text_free(&info.notes);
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
