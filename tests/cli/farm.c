#include "cli/farm.h"

#include <stdlib.h>

#include "new_game/map_choice.h"
#include "reload/reload.h"

HmHost *farm_host;
HmMatch *farm;

static const char farm_rules[] =
    "local rules = hm.rules\n"
    "rules.players { min = 2, max = 2 }\n"
    "rules.cell_field 'land' { choices = { 'grass', 'wood' } }\n"
    "rules.side_field 'fence' { default = false }\n"
    "rules.player_field 'gold' { default = 0 }\n"
    "rules.kind 'cow' {}\n"
    "rules.phase 'graze' { mode = 'sealed' }\n"
    "rules.formula('wage', function() return 1 end)\n"
    "rules.order 'march' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { where = { land = 'grass' } } },\n"
    "  apply = function(game, _, unit, hex) game.units.at[unit] = hex end }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_map 'farm.map'\n"
    "  game:add_unit { kind = 'cow', owner = 1, at = game:hex 'A1' }\n"
    "  game:add_unit { kind = 'cow', owner = 2, at = game:hex 'D2' }\n"
    "end)\n"
    "rules.on('turn_end', function(game)\n"
    "  for seat in game:seats() do game.players.gold[seat] = game.players.gold[seat] + hm.formulas.wage(game) end\n"
    "end)\n"
    "require 'more'\n";

void farm_write(const char *more) {
    HmText text = {0};
    hm_text_format(&text, "local rules = hm.rules\n%s\n", more);
    test_write("farm/more.lua", text.chars);
    hm_text_free(&text);
}

void farm_open(const char *more, const char *map) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    test_write("farm/mod.lua", "return { id = 'farm', name = 'Farm', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("farm/init.lua", farm_rules);
    test_write("farm/farm.map", "legend:\n  w land=wood\ngrid:\n  . . . .\n  . . . .\n");
    farm_write(more);
    ASSERT_OK(farm_host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&farm_host->library, test_path("farm"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmSetup setup = {.seed = 7};
    HmText text = {0};
    ASSERT_OK(!map || hm_choose_map(&setup, map, &text, &test_error));
    ASSERT_OK(farm = hm_match_new(farm_host->loader, packages, &setup, NULL, 0, &test_error));
    ASSERT_OK(hm_match_save(farm, test_path("farm.hexmoot"), true, &test_error));
    hm_package_set_release(packages);
    hm_text_free(&text);
}

const char *farm_reload(void) {
    static HmText notes;
    hm_text_clear(&notes);
    return hm_host_reload(farm_host, farm, &notes, NULL, &test_error) ? hm_text_string(&notes) : NULL;
}

const char *farm_edit(const char *more) {
    farm_write(more);
    return farm_reload();
}

void farm_order(int seat, const char *text) { ASSERT_OK(hm_match_order(farm, seat, text, &test_error)); }

void farm_end_turn(void) {
    for (int seat = 1; seat <= 2; seat++) ASSERT_OK(hm_match_end(farm, seat, &test_error));
}

const char *farm_state(const char *path) { return test_state(hm_match_game(farm), HM_REFEREE, path); }

void farm_verify(void) {
    static const HmOpenMode modes[] = {HM_OPEN_VERIFY, HM_OPEN_QUICK};
    for (int i = 0; i < HM_COUNT(modes); i++) {
        HmMatch *opened = hm_match_open(farm_host->loader, hm_match_path(farm), modes[i], &test_error);
        ASSERT_OK(opened);
        ck_assert_uint_eq(test_hash(hm_match_game(opened)), test_hash(hm_match_game(farm)));
        hm_match_free(opened);
    }
}
