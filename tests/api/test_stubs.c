/* The stubs say what the engine does, and docs/api.md says what the stubs do.
 *
 * Wherever scripts write a name, the engine answers a wrong one by offering every right one to a "did you mean". So a
 * probe writes 'zzz', and the linker lets this file hear the offers. */
#include <lauxlib.h>
#include <lualib.h>

#include "hexmoot/embedded.h"
#include "hexmoot/look.h"
#include "hexmoot/package_tests.h"
#include "private/event_look.h"
#include "private/starts.h"
#include "private/warnings.h"
#include "support/play.h"

static HmText offered;

void real_offer(HmHint *hint, const char *name) __asm__("__real_hm_hint_offer");
void overhear_offer(HmHint *hint, const char *name) __asm__("__wrap_hm_hint_offer");

void overhear_offer(HmHint *hint, const char *name) {
    if (strcmp(hint->wrong, "zzz") == 0) hm_text_format(&offered, "%s ", name);
    real_offer(hint, name);
}

/* Calls a function of compare.lua. */
static const char *compare(const char *function, const char *first, const char *second) {
    static lua_State *lua;
    if (!lua) {
        lua = luaL_newstate();
        luaL_openlibs(lua);
        ck_assert_int_eq(luaL_loadfile(lua, TEST_SOURCE_DIR "/tests/api/compare.lua"), LUA_OK);
        lua_pushstring(lua, TEST_SOURCE_DIR);
        ck_assert_msg(lua_pcall(lua, 1, 1, 0) == LUA_OK, "%s", lua_tostring(lua, -1));
    }
    lua_settop(lua, 1);
    lua_getfield(lua, 1, function);
    lua_pushstring(lua, first);
    lua_pushstring(lua, second);
    ck_assert_msg(lua_pcall(lua, 2, 1, 0) == LUA_OK, "%s", lua_tostring(lua, -1));
    return lua_tostring(lua, -1);
}

#define RULES                                                                                                          \
    "local rules, Z = hm.rules, { zzz = 1 }; rules.corner_field 'town' {}; rules.kind 'troop' {}\n"                    \
    "rules.phase 'play' { mode = 'in_turn' }; rules.order 'go' {}\n"                                                   \
    "rules.on('setup', function(game) game:use_board(hm.board.rectangle(2, 1)) end)\n"
#define IN_GAME(code) "rules.on('setup', function(game) " code " end)"
#define LOOK(id, answer) "rules.look('" id "', function() return " answer " end)"
#define ROW(row) LOOK("panels", "{ { rows = { " row " } } }")

typedef struct {
    const char *type;
    const char *rules, *test, *manifest, *preset, *lesson, *campaign; /* one of these */
} Probe;

static const Probe PROBES[] = {
    {"hm.Manifest", .manifest = "zzz = 1"},
    {"hm.Engine", .rules = "print(hm.zzz)"},
    {"hm.Rules", .rules = "print(rules.zzz)"},
    {"hm.Args", .rules = "print(hm.arg.zzz)"},
    {"hm.Boards", .rules = "print(hm.board.zzz)"},
    {"hm.Lists", .rules = "print(hm.list.zzz)"},
    {"hm.Texts", .rules = "print(hm.text.zzz)"},
    {"hm.Registry", .rules = "print(rules.kind.zzz)"},
    {"hm.RegistrySpec", .rules = "rules.registry('a', Z)"},
    {"hm.FieldSpec", .rules = "pcall(rules.cell_field, 'a', Z); rules.unit_field('a', Z)"},
    {"hm.SettingSpec", .rules = "rules.setting('a', Z)"},
    {"hm.PhaseSpec", .rules = "rules.phase('a', Z)"},
    {"hm.OrderSpec", .rules = "rules.order('a', Z)"},
    {"hm.HandlerSpec", .rules = "rules.handler('a', Z)"},
    {"hm.ChartSpec", .rules = "rules.chart('a', Z)"},
    {"hm.Style", .rules = "rules.style(Z)"},
    {"hm.Fog", .rules = "rules.fog(Z)"},
    {"hm.Moment", .rules = "rules.on('zzz', print)"},
    {"hm.HookRegistry", .rules = "rules.hook('zzz', print)"},
    {"hm.LookId", .rules = "rules.look('zzz', print)"},
    {"hm.PlaceArgSpec", .rules = "pcall(hm.arg.hex, Z); hm.arg.unit(Z)"},
    {"hm.SideArgSpec", .rules = "pcall(hm.arg.side, Z); hm.arg.corner(Z)"},
    {"hm.PathArgSpec", .rules = "hm.arg.path(Z)"},
    {"hm.NumberArgSpec", .rules = "hm.arg.number(Z)"},
    {"hm.ChoiceArgSpec", .rules = "hm.arg.choice(Z)"},
    {"hm.BundleArgSpec", .rules = "hm.arg.bundle(Z)"},
    {"hm.Pile", .rules = "rules.game_field 'deck' { type = 'pile' }; " IN_GAME("print(game.vars.deck.zzz)")},
    {"hm.PlayerArgSpec", .rules = "hm.arg.player(Z)"},
    {"hm.Game", .rules = IN_GAME("print(game.zzz)")},
    {"hm.Board", .rules = IN_GAME("game:use_board(Z)")},
    {"hm.Layout", .rules = IN_GAME("game:use_board(hm.board.rectangle(2, 2, 'zzz'))")},
    {"hm.Wrap", .rules = IN_GAME("game:use_board { cols = 4, rows = 4, wrap = 'zzz' }")},
    {"hm.Event", .rules = IN_GAME("game:emit(Z)")},
    {"hm.Movement", .rules = IN_GAME("game:reach(0, Z)")},
    {"hm.MarchOptions", .rules = IN_GAME("game:march(Z)")},
    {"hm.AllocateOptions", .rules = IN_GAME("game:allocate(Z)")},
    {"hm.CellLook", .rules = LOOK("cell", "Z")},
    {"hm.TurnedIcon", .rules = LOOK("cell", "{ art = Z }")},
    {"hm.UnitLook", .rules = ROW("{ unit = Z }")},
    {"hm.Shape", .rules = ROW("{ unit = { shape = 'zzz' } }")},
    {"hm.SideLook", .rules = ROW("{ side = Z }")},
    {"hm.Sign", .rules = ROW("{ side = { sign = Z } }")},
    {"hm.Mark", .rules = LOOK("marks", "{ Z }")},
    {"hm.EventLook", .rules = LOOK("event", "Z")},
    {"hm.EventRow", .rules = IN_GAME("game:emit { rows = { Z } }")},
    {"hm.Warning", .rules = LOOK("warnings", "{ Z }")},
    {"hm.Option", .rules = LOOK("option", "Z")},
    {"hm.Panel", .rules = LOOK("panels", "{ Z }")},
    {"hm.RowSpec", .rules = ROW("Z")},
    {"hm.Item", .rules = ROW("{ track = { Z } }")},
    {"hm.TreeNode", .rules = ROW("{ tree = { Z } }")},
    {"hm.Preset", .preset = "zzz = 1"},
    {"hm.Lesson", .lesson = "zzz = 1"},
    {"hm.StartPosition", .lesson = "position = { zzz = 1 }"},
    {"hm.LessonStep", .lesson = "steps = { { zzz = 1 } }"},
    {"hm.Expect", .test = "print(expect.zzz)"},
    {"hm.TestOptions", .test = "new_game { zzz = 1 }"},
    {"hm.Campaign", .campaign = "{ zzz = 1 }"},
    {"hm.Carry", .campaign = "{ name = 'C', scenarios = { {} }, carry = { zzz = 1 } }"},
    {"hm.Scenario", .campaign = "{ name = 'C', scenarios = { { zzz = 1 } } }"},
    {"hm.TestPosition", .test = "position { zzz = 1 }"},
    {"hm.TestGame", .test = "print(position { result = { winners = { 1 } } }.zzz)"},
};

/* Their keys are the ruleset's own names. */
static const char OPEN_CLASSES[] = "hm.List hm.Units hm.Places hm.WaitingOrder hm.OrderInHand";

static void probe_rules(const Probe *probe) {
    HmText source = {0};
    hm_text_format(&source, RULES "%s", probe->rules);
    HmRules *rules = test_load(hm_text_string(&source), NULL);
    hm_text_free(&source);
    HmGame *game = rules ? test_start(rules, 2, NULL, NULL) : NULL;
    if (!game) return;
    HmState *view = hm_game_draft(game, 1, &test_error);
    HmEvent event = hm_event("battle");
    HmEventLook banner = hm_plain_event_look(&event);
    HmWarnings warnings = {0};
    HmCellLook cell;
    HmMarks marks = {0};
    HmPanels rows = {0};
    HmOrder order;
    hm_order_start(&order, 0, 1);
    ck_assert(!(hm_look_cell(view, 0, &cell, &test_error) && hm_look_panels(view, &rows, &test_error) &&
                hm_look_marks(view, &(HmFocus){NULL, HM_NO_HEX, HM_NO_UNIT}, &marks, &test_error) &&
                hm_look_option(view, &order, &rows, &test_error) && hm_look_event(view, &banner, &test_error) &&
                hm_look_warnings(view, NULL, &warnings, &test_error)));
    hm_warnings_free(&warnings);
    hm_marks_free(&marks);
    hm_panels_free(&rows);
}

static void expect_failure(void *listener, const HmTestResult *result) {
    (void)listener;
    ck_assert_ptr_nonnull(result->failure);
}

static void write_formatted(const char *name, const char *start, const char *middle, const char *end) {
    HmText text = {0};
    hm_text_format(&text, "%s%s%s", start, middle ? middle : "", end);
    test_write(name, hm_text_string(&text));
    hm_text_free(&text);
}

static void probe_folder(const Probe *probe) {
    write_formatted("game/mod.lua", "return { id = 'game', version = '1', api = 1, kind = 'ruleset', ", probe->manifest,
                    "}");
    write_formatted("game/tests/probe.lua", "test('probe', function() ", probe->test, " end)");
    write_formatted("game/starts/presets.lua", "return { { id = 'a', name = 'A', ", probe->preset, "} }");
    if (!probe->campaign)
        write_formatted("game/starts/lessons.lua", "return { { id = 'b', name = 'B', ", probe->lesson, "} }");
    write_formatted("game/starts/campaigns.lua", "return { ", probe->campaign, " }");
    test_write("game/init.lua", RULES);
    HmTestPlan plan = {.library = &(HmLibrary){0}, .lua = &(HmLuaOptions){0}, .report = expect_failure};
    plan.packages = hm_library_gather(plan.library, test_path("game"), NULL, 0, &test_error);
    if (probe->preset || probe->lesson || probe->campaign)
        ck_assert_ptr_null(hm_starts_load(plan.lua, plan.packages, HM_ALL_START_SORTS, &test_error));
    else if (plan.packages)
        ASSERT_OK(hm_run_package_tests(&plan, &test_error));
    hm_package_set_release(plan.packages);
}

TEST_EACH(the_engine_takes_the_names_of_the_stubs_and_no_others, HM_COUNT(PROBES)) {
    const Probe *probe = &PROBES[_i];
    (probe->rules ? probe_rules : probe_folder)(probe);
    ck_assert_msg(offered.length > 0, "%s: no \"did you mean\" in: %s", probe->type, test_error.message);
    const char *differences = compare("differences", probe->type, hm_text_string(&offered));
    ck_assert_msg(!differences[0], "%s: %s", probe->type, differences);
}

TEST(a_difference_either_way_is_noticed) {
    ck_assert_str_eq(compare("differences", "hm.Panel", "rows width"),
                     "'width' has no stub; 'title' is only in the stubs");
}

TEST(every_class_has_a_probe_and_every_file_is_read) {
    HmText probed = {0};
    hm_text_format(&probed, "%s", OPEN_CLASSES);
    for (int i = 0; i < HM_COUNT(PROBES); i++) hm_text_format(&probed, " %s", PROBES[i].type);
    const char *left = compare("classes_besides", hm_text_string(&probed), NULL);
    ck_assert_msg(!left[0], "add to PROBES: %s", left);
    hm_text_free(&probed);
    for (const HmEmbeddedFile *file = hm_stub_files; file->name; file++)
        ck_assert_msg(strstr(compare("files", NULL, NULL), file->name), "add %s to scripts/api/stubs.lua", file->name);
}

TEST(the_reference_is_up_to_date) {
    ck_assert_msg(strcmp(compare("reference", NULL, NULL), test_read(TEST_SOURCE_DIR "/docs/api.md")) == 0,
                  "docs/api.md is stale: run scripts/api-docs");
}
