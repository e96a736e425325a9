/* hexmoot.h, on top of the library and a match. */
#include "hexmoot/hexmoot.h"

#include <stdlib.h>

#include "hexmoot/dice.h"
#include "hexmoot/json.h"
#include "hexmoot/legal.h"
#include "hexmoot/library.h"
#include "hexmoot/lua_rules.h"
#include "hexmoot/view.h"
#include "private/json_read.h"

struct Hexmoot {
    HmLibrary library;
    HmError error;
};

struct HexmootGame {
    HmError *error; /* the engine's */
    HmMatch *match;
    HmText answer;
};

Hexmoot *hexmoot_open(const char *data_dir) {
    Hexmoot *engine = calloc(1, sizeof *engine);
    if (!engine || hm_library_open(&engine->library, data_dir ? data_dir : ".", &engine->error)) return engine;
    free(engine);
    return NULL;
}

void hexmoot_close(Hexmoot *engine) {
    if (engine) hm_library_close(&engine->library);
    free(engine);
}

const char *hexmoot_error(const Hexmoot *engine) { return engine ? engine->error.message : "there is no engine"; }

/* Takes over `match`, which may be NULL. */
static HexmootGame *wrap(Hexmoot *engine, HmMatch *match) {
    HexmootGame *game = match ? malloc(sizeof *game) : NULL;
    if (game) *game = (HexmootGame){.error = &engine->error, .match = match};
    if (match && !game) {
        hm_out_of_memory(&engine->error);
        hm_match_free(match);
    }
    return game;
}

static bool read_options(const HexmootOptions *options, HmSetup *setup, HmError *error) {
    *setup = (HmSetup){.players = options->players, .seed = options->seed};
    if (!setup->seed && !hm_system_seed(&setup->seed, error)) return false;
    if (!options->settings) return true;
    setup->settings = hm_json_parse_string(options->settings, 0, NULL);
    return json_is_object(setup->settings) ||
           hm_refuse(error, "the settings have to be a JSON object, such as {\"size\": 7}");
}

HexmootGame *hexmoot_game_new(Hexmoot *engine, const char *rules, const HexmootOptions *options) {
    static const HexmootOptions usual = {0};
    if (!engine) return NULL;
    if (!options) options = &usual;
    int mods = 0;
    while (options->mods && options->mods[mods]) mods++;
    HmError *error = &engine->error;
    HmSetup setup;
    HmPackageSet *packages = read_options(options, &setup, error)
                                 ? hm_library_gather(&engine->library, rules, options->mods, mods, error)
                                 : NULL;
    HmMatch *match = packages ? hm_match_new(hm_lua_loader(NULL), packages, &setup, NULL, 0, error) : NULL;
    hm_package_set_release(packages);
    json_decref(setup.settings);
    return wrap(engine, match);
}

HexmootGame *hexmoot_game_load(Hexmoot *engine, const char *path) {
    return engine ? wrap(engine, hm_match_open(hm_lua_loader(NULL), path, HM_OPEN_QUICK, &engine->error)) : NULL;
}

bool hexmoot_game_save(HexmootGame *game, const char *path) {
    return hm_match_save(game->match, path, false, game->error);
}

void hexmoot_game_free(HexmootGame *game) {
    if (!game) return;
    hm_match_free(game->match);
    hm_text_free(&game->answer);
    free(game);
}

static HmState *state_of(const HexmootGame *game) { return hm_game_state(hm_match_game(game->match)); }

static bool check_seat(const HexmootGame *game, int seat) {
    int seats = state_of(game)->seats;
    return (seat >= 1 && seat <= seats) || hm_refuse(game->error, "there is no seat %d: they are 1 to %d", seat, seats);
}

bool hexmoot_order(HexmootGame *game, int seat, const char *text) {
    return check_seat(game, seat) && hm_match_order(game->match, seat, text, game->error);
}

bool hexmoot_end(HexmootGame *game, int seat) {
    return check_seat(game, seat) && hm_match_finish(game->match, seat, game->error);
}

bool hexmoot_undo(HexmootGame *game, int seat) {
    return check_seat(game, seat) && hm_match_undo(game->match, seat, game->error);
}

bool hexmoot_play_bot(HexmootGame *game, int seat, const char *level) {
    HmPlayerKind kind = HM_HUMAN;
    if (!hm_player_kind_parse(level, &kind, game->error) || kind == HM_HUMAN)
        return hm_refuse(game->error, "there is no bot '%.40s' (try random, easy, bot, hard)", level);
    return check_seat(game, seat) && hm_match_play_bot(game->match, seat, kind, game->error);
}

int hexmoot_seat_count(const HexmootGame *game) { return state_of(game)->seats; }
int hexmoot_turn(const HexmootGame *game) { return hm_scalar(state_of(game), HM_TURN); }

int hexmoot_seat_to_act(const HexmootGame *game) {
    HmSeats awaited = hm_first_to_act(state_of(game));
    for (int seat = 1; seat <= hexmoot_seat_count(game); seat++)
        if (awaited & hm_seat_bit(seat)) return seat;
    return 0;
}

bool hexmoot_has_won(const HexmootGame *game, int seat) {
    return seat >= 1 && seat <= hexmoot_seat_count(game) &&
           ((HmSeats)hm_scalar(state_of(game), HM_WINNERS) & hm_seat_bit(seat));
}

const char *hexmoot_result(const HexmootGame *game) {
    const HmState *state = state_of(game);
    return hm_scalar(state, HM_OVER) ? hm_state_name(state, hm_scalar(state, HM_RESULT_DETAIL)) : NULL;
}

static const char *give_answer(HexmootGame *game) {
    return !game->answer.failed || hm_out_of_memory(game->error) ? hm_text_string(&game->answer) : NULL;
}

/* `start` may be the last answer, so that is kept until the new one is whole. */
const char *hexmoot_legal(HexmootGame *game, int seat, const char *start, bool *complete) {
    HmText words = {0};
    bool is_complete = false;
    bool ok = check_seat(game, seat) &&
              hm_legal_words(hm_match_game(game->match), seat, start ? start : "", &words, &is_complete, game->error);
    hm_text_free(&game->answer);
    game->answer = words;
    if (complete) *complete = is_complete;
    return ok ? give_answer(game) : NULL;
}

const char *hexmoot_state(HexmootGame *game, int viewer) {
    if (viewer != HEXMOOT_REFEREE && viewer != HEXMOOT_PUBLIC && !check_seat(game, viewer)) return NULL;
    HmState *view = hm_view_new(state_of(game), viewer == HEXMOOT_REFEREE ? HM_REFEREE : viewer, game->error);
    json_t *json = view ? hm_state_to_json(view, game->error) : NULL;
    hm_state_free(view);
    if (!json) return NULL;
    hm_text_free(&game->answer);
    hm_text_add_json(&game->answer, json, JSON_COMPACT);
    json_decref(json);
    return give_answer(game);
}
