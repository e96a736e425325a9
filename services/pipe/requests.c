/* What each of the pipe's requests does. */
#include "pipe/requests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/json.h"
#include "hexmoot/legal.h"
#include "hexmoot/view.h"
#include "input/order_file.h"
#include "new_game/from_start.h"
#include "new_game/map_choice.h"
#include "reload/reload.h"
#include "text/seat_list.h"

static const char *text_of(const json_t *fields, const char *name) {
    return json_string_value(json_object_get(fields, name));
}

static int player_of(const json_t *fields) { return (int)hm_request_number(json_object_get(fields, "player")); }

bool hm_reply_add(json_t *reply, const char *name, json_t *value, HmError *error) {
    return json_object_set_new(reply, name, value) == 0 || hm_out_of_memory(error);
}

json_t *hm_list_of_lines(const HmText *text) {
    json_t *list = json_array();
    for (const char *line = hm_text_string(text); *line;) {
        size_t length = strcspn(line, "\n");
        if (length > 0) json_array_append_new(list, json_stringn(line, length));
        line += length + (line[length] == '\n');
    }
    return list;
}

static bool adopt(HmPipe *pipe, HmMatch *match) {
    if (!match) return false;
    if (pipe->match) hm_match_free(pipe->match);
    pipe->match = match;
    return true;
}

static bool read_setup(json_t *fields, HmSetup *setup, HmText *map, HmError *error) {
    const json_t *players = json_object_get(fields, "players");
    int64_t count = hm_request_number(players);
    if (players && (count < 1 || count > HM_MAX_SEATS)) {
        return hm_refuse(error, "'players' is %" PRId64 ", but a game has from 1 to the limit of %d seats", count,
                         HM_MAX_SEATS);
    }
    const json_t *seed = json_object_get(fields, "seed");
    *setup = (HmSetup){
        .players = (int)count,
        .seed = (uint64_t)hm_request_number(seed),
        .settings = json_incref(json_object_get(fields, "settings")),
        .position = json_incref(json_object_get(fields, "position")),
    };
    if (!seed && !hm_system_seed(&setup->seed, error)) return false;
    const char *choice = text_of(fields, "map");
    return !choice || hm_choose_map(setup, choice, map, error);
}

static HmPackageSet *gather_packages(const HmHost *host, const json_t *fields, HmError *error) {
    const json_t *list = json_object_get(fields, "mods");
    int count = (int)json_array_size(list);
    const char **mods = calloc(count + 1, sizeof *mods);
    if (!mods) {
        hm_out_of_memory(error);
        return NULL;
    }
    for (int i = 0; i < count; i++) mods[i] = json_string_value(json_array_get(list, i));
    HmPackageSet *packages = hm_library_gather(&host->library, text_of(fields, "rules"), mods, count, error);
    free(mods);
    return packages;
}

static bool answer_new(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    HmNewGame game = {0};
    const char *preset = text_of(fields, "preset");
    if (read_setup(fields, &game.setup, &game.map, error)) game.packages = gather_packages(pipe->host, fields, error);
    bool is_ready = game.packages && (!preset || hm_new_game_take_preset(pipe->host, preset, &game, error));
    if (is_ready) hm_log_map_notes(pipe->host, game.packages, &game.setup);
    bool started =
        is_ready && adopt(pipe, hm_match_new(pipe->host->loader, game.packages, &game.setup, NULL, 0, error));
    hm_new_game_free(&game);
    return started;
}

/* The log is emptied after every request, so all that it holds is this one's. */
static bool add_events(HmPipe *pipe, json_t *reply, HmError *error) {
    const HmLog *log = hm_match_log(pipe->match);
    const HmBoard *board = hm_game_state(hm_match_game(pipe->match))->board;
    json_t *events = json_array();
    for (int i = 0; i < log->count; i++) json_array_append_new(events, hm_event_to_json(board, &log->events[i]));
    return hm_reply_add(reply, "events", events, error);
}

static bool answer_order(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmText store = {0};
    const char *order = hm_typed_order(hm_match_game(pipe->match), player_of(fields), text_of(fields, "text"), &store);
    bool given = hm_match_order(pipe->match, player_of(fields), order, error);
    hm_text_free(&store);
    return given && add_events(pipe, reply, error);
}

static bool answer_end(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return hm_match_end(pipe->match, player_of(fields), error) && add_events(pipe, reply, error);
}

static bool answer_reopen(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return hm_match_reopen(pipe->match, player_of(fields), error);
}

static bool answer_undo(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return hm_match_undo(pipe->match, player_of(fields), error);
}

static bool answer_resign(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return hm_match_leave(pipe->match, player_of(fields), HM_RESIGN, error) && add_events(pipe, reply, error);
}

bool hm_request_draw_action(const json_t *fields, HmLeaving *leaving, HmError *error) {
    const char *action = text_of(fields, "action");
    return hm_draw_action_parse(action ? action : "offer", leaving, error);
}

static bool answer_draw(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLeaving leaving = HM_OFFER_DRAW;
    return hm_request_draw_action(fields, &leaving, error) &&
           hm_match_leave(pipe->match, player_of(fields), leaving, error) && add_events(pipe, reply, error) &&
           hm_reply_add(reply, "draw", hm_seat_list(hm_match_draw_offer(pipe->match)), error);
}

bool hm_reply_legal(json_t *reply, HmGame *game, int seat, const json_t *fields, HmError *error) {
    const char *prefix = text_of(fields, "prefix");
    HmText words = {0};
    bool complete = false;
    bool answered = hm_legal_words(game, seat, prefix ? prefix : "", &words, &complete, error) &&
                    hm_reply_add(reply, "next", hm_list_of_lines(&words), error) &&
                    hm_reply_add(reply, "complete", json_boolean(complete), error);
    hm_text_free(&words);
    return answered;
}

static bool answer_legal(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return hm_reply_legal(reply, hm_match_game(pipe->match), player_of(fields), fields, error);
}

static bool answer_bot(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    const char *name = text_of(fields, "level");
    HmPlayerKind level = HM_BOT_NORMAL;
    if (name && !hm_player_kind_parse(name, &level, error)) return hm_error_prefix(error, "'level': ");
    if (level == HM_HUMAN) return hm_refuse(error, "'level' has to be random, easy, bot or hard, not human");
    return hm_match_play_bot(pipe->match, player_of(fields), level, error) && add_events(pipe, reply, error);
}

static bool answer_dice(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    const json_t *list = json_object_get(fields, "rolls");
    HmInts rolls = {0};
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        int64_t roll = hm_request_number(json_array_get(list, i));
        sound =
            (roll >= 1 && roll <= INT32_MAX) || hm_refuse(error, "no die shows %" PRId64 ": rolls count from 1", roll);
        if (sound) hm_ints_push(&rolls, (int32_t)roll);
    }
    if (rolls.failed) sound = hm_out_of_memory(error);
    bool given = sound && hm_match_dice(pipe->match, rolls.items, rolls.count, error);
    hm_ints_free(&rolls);
    return given;
}

bool hm_reply_view(json_t *reply, HmState *state, int viewer, HmError *error) {
    HmState *view = viewer == HM_REFEREE ? state : hm_view_new(state, viewer, error);
    if (!view) return false;
    json_t *json = hm_state_to_json(view, error);
    if (view != state) hm_state_free(view);
    return json && hm_reply_add(reply, "state", json, error);
}

static bool answer_state(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    int viewer = json_object_get(fields, "player") ? player_of(fields) : HM_REFEREE;
    return hm_reply_view(reply, hm_game_state(hm_match_game(pipe->match)), viewer, error);
}

static bool answer_save(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return hm_match_save(pipe->match, text_of(fields, "path"), false, error);
}

static bool answer_load(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return adopt(pipe, hm_match_open(pipe->host->loader, text_of(fields, "path"), HM_OPEN_QUICK, error));
}

static bool answer_reload(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)fields;
    HmText notes = {0};
    bool changed = false;
    bool reloaded = hm_host_reload(pipe->host, pipe->match, &notes, &changed, error) &&
                    hm_reply_add(reply, "changed", json_boolean(changed), error) &&
                    hm_reply_add(reply, "notes", hm_list_of_lines(&notes), error);
    hm_text_free(&notes);
    return reloaded;
}

static bool answer_console(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return hm_console_run(&pipe->console, pipe->match, text_of(fields, "code"), error) &&
           hm_reply_add(reply, "output", hm_list_of_lines(&pipe->console.output), error) &&
           hm_reply_add(reply, "changed", json_boolean(pipe->console.changed), error);
}

#define REQUIRED(name, shape)                                                                                          \
    { name, HM_FIELD_##shape, true }
#define OPTIONAL(name, shape)                                                                                          \
    { name, HM_FIELD_##shape, false }

const HmRequest hm_requests[] = {
    {"new", answer_new,
     .fields = {REQUIRED("rules", TEXT), OPTIONAL("players", NUMBER), OPTIONAL("seed", NUMBER), OPTIONAL("mods", TEXTS),
                OPTIONAL("settings", OBJECT), OPTIONAL("map", TEXT), OPTIONAL("position", OBJECT),
                OPTIONAL("preset", TEXT)},
     .starts_game = true},
    {"order", answer_order, .fields = {REQUIRED("player", SEAT), REQUIRED("text", TEXT)}},
    {"end", answer_end, .fields = {REQUIRED("player", SEAT)}},
    {"reopen", answer_reopen, .fields = {REQUIRED("player", SEAT)}},
    {"undo", answer_undo, .fields = {REQUIRED("player", SEAT)}},
    {"resign", answer_resign, .fields = {REQUIRED("player", SEAT)}},
    {"draw", answer_draw, .fields = {REQUIRED("player", SEAT), OPTIONAL("action", TEXT)}},
    {"legal", answer_legal, .fields = {REQUIRED("player", SEAT), OPTIONAL("prefix", TEXT)}},
    {"bot", answer_bot, .fields = {REQUIRED("player", SEAT), OPTIONAL("level", TEXT)}},
    {"dice", answer_dice, .fields = {REQUIRED("rolls", NUMBERS)}},
    {"state", answer_state, .fields = {OPTIONAL("player", VIEWER)}},
    {"save", answer_save, .fields = {REQUIRED("path", TEXT)}},
    {"load", answer_load, .fields = {REQUIRED("path", TEXT)}, .starts_game = true},
    {.name = "reload", answer_reload},
    {"console", answer_console, .fields = {REQUIRED("code", TEXT)}},
};

const int hm_request_count = HM_COUNT(hm_requests);
