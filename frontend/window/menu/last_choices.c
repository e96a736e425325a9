/* The choices for the last new game, kept in the preferences file. Any that no longer apply are passed over. */
#include "window/menu/new_game.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "user_files/preferences.h"

#define PREFIX "new_game."

typedef struct {
    char text[128];
} Name;

static Name setting_name(const HmField *field) {
    Name name;
    snprintf(name.text, sizeof name.text, PREFIX "set.%s", field->name);
    for (char *at = name.text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return name;
}

static Name preset_name(const HmStart *preset) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s/%s", preset->package, preset->id);
    return name;
}

static json_t *setting_text(const HmField *field, int32_t value) {
    return field->type == HM_TYPE_ENUM ? json_string(field->choices.names[value]) : json_sprintf("%d", value);
}

bool new_game_remember(const NewGame *game, HmError *error) {
    HmText mods = {0}, seats = {0};
    for (int i = 0; i < game->mods.count; i++)
        hm_text_format(&mods, "%s%s", i ? " " : "", game->packages.items[game->mods.items[i]].id);
    for (int i = 0; i < game->players; i++)
        hm_text_format(&seats, "%s%s", i ? " " : "", hm_player_kind_names[game->kinds[i]]);
    json_t *choices = json_pack("{ss ss ss so}", PREFIX "rules", game->packages.items[game->ruleset].id, PREFIX "mods",
                                hm_text_string(&mods), PREFIX "seats", hm_text_string(&seats), PREFIX "board",
                                game->cols ? json_sprintf("%dx%d", game->cols, game->rows) : json_string("standard"));
    if (game->preset) json_object_set_new(choices, PREFIX "preset", json_string(preset_name(game->preset).text));
    json_object_set_new(choices, PREFIX "customised", json_string(new_game_is_customised(game) ? "yes" : "no"));
    for (int i = 0; i < game->rules->field_count; i++) {
        const HmField *field = &game->rules->fields[i];
        if (game->settings[i].is_set)
            json_object_set_new(choices, setting_name(field).text, setting_text(field, game->settings[i].value));
    }
    bool written = hm_preferences_write(choices, PREFIX, error);
    json_decref(choices);
    hm_text_free(&mods);
    hm_text_free(&seats);
    return written;
}

static bool lists(const char *ids, const char *id) {
    const char *word;
    for (size_t length; (length = hm_next_word(&ids, &word));)
        if (hm_word_is(word, length, id)) return true;
    return false;
}

static void recall_mods(NewGame *game, const char *ids) {
    HmError ignored;
    for (int i = 0; i < game->packages.count; i++)
        if (new_game_takes_mod(game, i) && lists(ids, game->packages.items[i].id) != hm_ints_contain(&game->mods, i))
            new_game_toggle_mod(game, i, &ignored);
}

static void recall_seats(NewGame *game, const char *kinds) {
    const char *word;
    int count = 0;
    for (size_t length; count < HM_MAX_SEATS && (length = hm_next_word(&kinds, &word)); count++)
        for (int kind = 0; kind < HM_PLAYER_KINDS; kind++)
            if (hm_word_is(word, length, hm_player_kind_names[kind])) game->kinds[count] = kind;
    if (count >= game->rules->min_players && count <= game->rules->max_players) game->players = count;
}

static void recall_board(NewGame *game, const char *size) {
    char *rest;
    long cols = strtol(size, &rest, 10), rows = tolower((unsigned char)*rest) == 'x' ? strtol(rest + 1, NULL, 10) : 0;
    if (cols < SMALLEST_SIDE || cols > LONGEST_SIDE || rows < SMALLEST_SIDE || rows > LONGEST_SIDE) return;
    game->cols = (int)cols;
    game->rows = (int)rows;
}

static void recall_setting(const HmField *field, const char *text, SettingChoice *choice) {
    char *end;
    long long value = strtoll(text, &end, 10);
    bool is_read = field->type != HM_TYPE_ENUM && end != text && !*end && value >= INT32_MIN && value <= INT32_MAX;
    for (int i = 0; field->type == HM_TYPE_ENUM && i < field->choices.count && !is_read; i++) {
        is_read = hm_casecmp(text, field->choices.names[i]) == 0;
        value = i;
    }
    HmError ignored;
    if (is_read && hm_field_accepts(field, (int32_t)value, &ignored)) *choice = (SettingChoice){true, (int32_t)value};
}

static int ruleset_in(const NewGame *game, json_t *file) {
    const char *id = hm_preference(file, PREFIX "rules");
    int package = new_game_find_package(game, id, strlen(id));
    return package >= 0 && game->packages.items[package].is_ruleset ? package : -1;
}

int new_game_last_ruleset(const NewGame *game) {
    json_t *file = hm_preferences_read();
    int package = ruleset_in(game, file);
    json_decref(file);
    return package;
}

static const HmStart *preset_in(const NewGame *game, json_t *file) {
    const char *name = hm_preference(file, PREFIX "preset");
    for (int i = 0; i < game->starts.count; i++) {
        const HmStart *start = game->starts.items[i].start;
        if (start->sort == HM_PRESET && strcmp(preset_name(start).text, name) == 0) return start;
    }
    return NULL;
}

static void recall_changes(NewGame *game, json_t *file) {
    game->cols = game->rows = 0;
    recall_mods(game, hm_preference(file, PREFIX "mods"));
    recall_board(game, hm_preference(file, PREFIX "board"));
    for (int i = 0; i < game->rules->field_count; i++) {
        const HmField *field = &game->rules->fields[i];
        game->settings[i] = (SettingChoice){false, field->initial};
        if (new_game_offers(field))
            recall_setting(field, hm_preference(file, setting_name(field).text), &game->settings[i]);
    }
}

/* A preset that was played as it stood is taken as it is today. */
bool new_game_recall(NewGame *game) {
    json_t *file = hm_preferences_read();
    HmError ignored;
    bool applies =
        ruleset_in(game, file) == game->ruleset && new_game_take_preset(game, preset_in(game, file), &ignored);
    if (applies && strcmp(hm_preference(file, PREFIX "customised"), "no") != 0) recall_changes(game, file);
    if (applies) recall_seats(game, hm_preference(file, PREFIX "seats"));
    json_decref(file);
    return applies;
}
