/* Loads the chosen packages, to learn what they let a player choose. */
#include "window/menu/new_game.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"

enum { MOST_MODS = 64 };

static void drop_rules(NewGame *game) {
    if (game->rules) hm_rules_free(game->rules);
    free(game->settings);
    game->rules = NULL;
    game->settings = NULL;
}

static void drop_preset(NewGame *game) {
    hm_new_game_free(&game->base);
    hm_ints_free(&game->base_choices);
    game->base = (HmNewGame){0};
    game->preset = NULL;
}

void new_game_free(NewGame *game) {
    drop_rules(game);
    drop_preset(game);
    game_starts_free(&game->starts);
    hm_manifests_free(&game->packages);
    hm_ints_free(&game->mods);
}

static HmRules *load(const NewGame *game, HmError *error) {
    const char *mods[MOST_MODS];
    for (int i = 0; i < game->mods.count; i++) mods[i] = game->packages.items[game->mods.items[i]].id;
    HmPackageSet *packages =
        hm_library_gather(&game->host->library, game->packages.items[game->ruleset].id, mods, game->mods.count, error);
    if (!packages) return NULL;
    HmRules *rules = game->host->loader.load(game->host->loader.options, packages, error);
    hm_package_set_release(packages);
    return rules;
}

/* What the player has set stays, where the new rules have that setting too. */
static SettingChoice carry_over(const NewGame *game, const HmField *field) {
    int old = game->rules && field->scope == HM_SCOPE_SETTING
                  ? hm_rules_field(game->rules, field->scope, field->name, NULL)
                  : -1;
    HmError error;
    if (old >= 0 && game->settings[old].is_set && field->type != HM_TYPE_ENUM &&
        hm_field_accepts(field, game->settings[old].value, &error))
        return game->settings[old];
    return (SettingChoice){false, field->initial};
}

static bool adopt_rules(NewGame *game, HmError *error) {
    HmRules *rules = load(game, error);
    if (!rules) return false;
    SettingChoice *settings = calloc(rules->field_count, sizeof *settings);
    if (!settings) {
        hm_rules_free(rules);
        return hm_out_of_memory(error);
    }
    for (int field = 0; field < rules->field_count; field++) settings[field] = carry_over(game, &rules->fields[field]);
    if (!game->rules || game->players < rules->min_players || game->players > rules->max_players)
        game->players = rules->default_players;
    drop_rules(game);
    game->rules = rules;
    game->settings = settings;
    return true;
}

int new_game_find_package(const NewGame *game, const char *id, size_t length) {
    int package = game->packages.count - 1;
    while (package >= 0 && !hm_word_is(id, length, game->packages.items[package].id)) package--;
    return package;
}

HmInts new_game_list_choices(const NewGame *game) {
    HmInts choices = {0};
    int basics[] = {game->ruleset, game_starts_index(&game->starts, game->preset), game->players, game->cols,
                    game->rows};
    for (int i = 0; i < HM_COUNT(basics); i++) hm_ints_push(&choices, basics[i]);
    for (int i = 0; i < game->packages.count; i++) hm_ints_push(&choices, hm_ints_contain(&game->mods, i));
    for (int field = 0; field < game->rules->field_count; field++) {
        SettingChoice choice = game->settings[field];
        hm_ints_push(&choices, choice.is_set && game->rules->fields[field].initial_hook);
        hm_ints_push(&choices, choice.value);
    }
    return choices;
}

bool new_game_choices_equal(const HmInts *a, const HmInts *b) {
    return a->count == b->count && (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static HmSeats humans(const NewGame *game) {
    HmSeats seats = 0;
    for (int i = 0; i < game->players && i < HM_MAX_SEATS; i++) seats |= (HmSeats)(game->kinds[i] == HM_HUMAN) << i;
    return seats;
}

bool new_game_is_customised(const NewGame *game) {
    HmInts choices = new_game_list_choices(game);
    bool are_same = new_game_choices_equal(&choices, &game->base_choices) && humans(game) == game->base_humans;
    hm_ints_free(&choices);
    return !are_same;
}

HmPlayerKind new_game_bot_level(const NewGame *game) {
    HmPlayerKind level = HM_HUMAN;
    for (int i = 0; i < game->players; i++) {
        if (game->kinds[i] == HM_HUMAN) continue;
        if (level != HM_HUMAN && level != game->kinds[i]) return HM_HUMAN;
        level = game->kinds[i];
    }
    return level;
}

void new_game_set_bot_level(NewGame *game, HmPlayerKind level) {
    for (int i = 0; i < HM_MAX_SEATS; i++)
        if (game->kinds[i] != HM_HUMAN) game->kinds[i] = level;
}

/* The preset's game is set up, to learn what its settings and its number of players come to. */
static bool read_base(NewGame *game, HmError *error) {
    const HmSetup *setup = &game->base.setup;
    HmGame *trial = hm_game_start(game->rules, setup, NULL, error);
    if (!trial) return hm_start_blame(game->preset, error);
    const HmState *state = hm_game_state(trial);
    for (void *at = json_object_iter(setup->settings); at; at = json_object_iter_next(setup->settings, at)) {
        int field = hm_rules_field(game->rules, HM_SCOPE_SETTING, json_object_iter_key(at), NULL);
        if (field >= 0 && new_game_offers(&game->rules->fields[field]))
            game->settings[field] = (SettingChoice){true, hm_get(state, field, 0)};
    }
    game->players = state->seats;
    game->cols = setup->cols;
    game->rows = setup->rows;
    if (game->base.names_seats) memcpy(game->kinds, game->base.kinds, sizeof game->kinds);
    hm_game_free(trial);
    return true;
}

static bool take_base(NewGame *game, HmError *error) {
    HmStarts *starts = game_starts_source(&game->starts, game->preset);
    if (!hm_new_game_from_start(game->host, starts, game->preset, &game->base, error)) return false;
    for (int i = 1; i < game->base.packages->count && i <= MOST_MODS; i++) {
        const char *id = game->base.packages->packages[i].id;
        int package = new_game_find_package(game, id, strlen(id));
        if (package >= 0) hm_ints_push(&game->mods, package);
    }
    return adopt_rules(game, error) && read_base(game, error);
}

/* A preset that fails leaves the defaults. */
bool new_game_take_preset(NewGame *game, const HmStart *preset, HmError *error) {
    HmPlayerKind level = new_game_bot_level(game);
    for (int i = 0; i < HM_MAX_SEATS; i++)
        game->kinds[i] = i == 0 ? HM_HUMAN : level == HM_HUMAN ? HM_BOT_NORMAL : level;
    drop_rules(game);
    drop_preset(game);
    game->mods.count = game->cols = game->rows = 0;
    game->preset = preset;
    bool ok = preset ? take_base(game, error) : adopt_rules(game, error);
    if (!ok && preset) {
        HmError again;
        new_game_take_preset(game, NULL, &again);
    } else if (ok) {
        game->base_choices = new_game_list_choices(game);
        game->base_humans = humans(game);
    }
    return ok;
}

bool new_game_choose_ruleset(NewGame *game, int package, HmError *error) {
    drop_preset(game);
    game->ruleset = package;
    game_starts_free(&game->starts);
    HmError later;
    bool ok = game_starts_add(&game->starts, game->host, &game->packages.items[package], NULL, error);
    for (int i = 0; i < game->packages.count; i++)
        if (new_game_takes_mod(game, i))
            ok &= game_starts_add(&game->starts, game->host, &game->packages.items[package], &game->packages.items[i],
                                  ok ? error : &later);
    const HmStart *first = game_starts_first(&game->starts, game->packages.items[package].id, HM_PRESET);
    return (new_game_recall(game) || new_game_take_preset(game, first, ok ? error : &later)) && ok;
}

bool new_game_open(NewGame *game, HmHost *host, HmError *error) {
    *game = (NewGame){.host = host, .ruleset = -1};
    if (!hm_library_list(&host->library, &game->packages, error)) return false;
    game->ruleset = new_game_last_ruleset(game);
    for (int i = 0, last = game->ruleset; last < 0 && i < game->packages.count; i++) {
        const HmManifest *manifest = &game->packages.items[i];
        if (manifest->is_ruleset && (game->ruleset < 0 || strcmp(manifest->id, HEXMOOT_DEFAULT_RULES) == 0))
            game->ruleset = i;
    }
    return game->ruleset >= 0 || hm_refuse(error, "no ruleset was found: set HEXMOOT_PATH to a folder that holds some");
}

bool new_game_takes_mod(const NewGame *game, int package) {
    const HmManifest *mod = &game->packages.items[package];
    if (mod->is_ruleset || game->ruleset < 0) return false;
    for (int i = 0; i < mod->rulesets.count; i++)
        if (strcmp(mod->rulesets.items[i], game->packages.items[game->ruleset].id) == 0) return true;
    return mod->rulesets.count == 0;
}

static void flip(HmInts *mods, int package) {
    for (int i = 0; i < mods->count; i++) {
        if (mods->items[i] != package) continue;
        mods->items[i] = mods->items[--mods->count];
        return;
    }
    if (mods->count < MOST_MODS) hm_ints_push(mods, package);
}

bool new_game_toggle_mod(NewGame *game, int package, HmError *error) {
    flip(&game->mods, package);
    if (adopt_rules(game, error)) return true;
    flip(&game->mods, package);
    return false;
}

bool new_game_offers(const HmField *field) {
    return field->scope == HM_SCOPE_SETTING &&
           (field->type == HM_TYPE_INT || field->type == HM_TYPE_BOOL || field->type == HM_TYPE_ENUM);
}

/* Larger numbers take larger steps. */
static int64_t step_number(int64_t value, int direction) {
    int64_t size = llabs(direction > 0 ? value : value - 1), step = size >= 30 ? 5 : 1;
    for (int64_t power = 100; size >= power; power *= 10) step = size >= 3 * power ? power / 2 : power / 10;
    return value + direction * step;
}

void new_game_step_setting(NewGame *game, int field, int direction) {
    const HmField *declared = &game->rules->fields[field];
    SettingChoice *choice = &game->settings[field];
    int64_t value = choice->value;
    if (declared->type == HM_TYPE_BOOL) {
        value = !value;
    } else if (declared->type == HM_TYPE_ENUM) {
        value = (value + direction + declared->choices.count) % declared->choices.count;
    } else {
        value = step_number(value, direction);
        value = value < declared->min ? declared->min : value > declared->max ? declared->max : value;
    }
    *choice = (SettingChoice){value != declared->initial || declared->initial_hook, (int32_t)value};
}

HmSetup new_game_setup(const NewGame *game) {
    HmSetup setup = {.players = game->players, .cols = game->cols, .rows = game->rows, .settings = json_object()};
    if (!game->cols) setup.map = game->base.setup.map, setup.map_name = game->base.setup.map_name;
    for (int i = 0; i < game->rules->field_count; i++) {
        const HmField *field = &game->rules->fields[i];
        int32_t value = game->settings[i].value;
        json_t *given =
            field->scope == HM_SCOPE_SETTING ? json_object_get(game->base.setup.settings, field->name) : NULL;
        if (given && !new_game_offers(field)) json_object_set(setup.settings, field->name, given);
        if (!game->settings[i].is_set) continue;
        json_object_set_new(setup.settings, field->name,
                            field->type == HM_TYPE_BOOL   ? json_boolean(value)
                            : field->type == HM_TYPE_ENUM ? json_string(field->choices.names[value])
                                                          : json_integer(value));
    }
    return setup;
}
