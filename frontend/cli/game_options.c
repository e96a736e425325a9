/* Turns options into a set-up, a seating or a viewer. */
#include "cli/game_options.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/path.h"
#include "private/strings.h"
#include "user_files/saves.h"

const HmOptionGroup hm_game_options = {
    "Game options",
    (const HmOption[]){
        {.name = "preset", "NAME", "One of the rules' presets; the other options override it"},
        {"players", "N", "How many seats (default: as the rules suggest)", .min = 1, .max = INT32_MAX},
        {"seed", "N", "The dice's seed (default: a fresh one)", .max = INT64_MAX},
        {.name = "mod", "MOD", "Add a mod, by id or folder; may be repeated"},
        {.name = "set", "NAME=VALUE", "Change a setting; may be repeated"},
        {.name = "map", "FILE|COLSxROWS", "A text or Tiled map, or the board's size"},
        {.name = "position", "FILE", "Start from a saved position, without the rules' set-up"},
        {0},
    },
};

const HmOptionGroup hm_view_options = {
    "Whose view (default: the public's)",
    (const HmOption[]){
        {"player", "N", "What that seat may know", .max = INT32_MAX},
        {.name = "referee", .help = "Everything, secrets included"},
        {0},
    },
};

typedef struct {
    char names[HM_MAX_SEATS][64];
    int count;
} SeatNames;

/* Without --seats there are none. */
static bool split_seats(const HmInvocation *call, SeatNames *seats, HmSeating *seating, HmError *error) {
    seats->count = 0;
    for (const char *list = hm_option_text(call, "seats"); list; seats->count++) {
        if (seats->count == HM_MAX_SEATS)
            return hm_refuse(error, "--seats is past the limit of %d seats", HM_MAX_SEATS);
        const char *name = list + strspn(list, " ");
        int length = (int)strcspn(name, ",");
        list = name[length] ? name + length + 1 : NULL;
        while (length > 0 && name[length - 1] == ' ') length--;
        snprintf(seats->names[seats->count], sizeof *seats->names, "%.*s", length, name);
    }
    *seating = (HmSeating){.named = seats->count > 1 ? seats->count : 0};
    return true;
}

static bool refuse_seats(HmInvocation *call, HmError *error) {
    hm_error_prefix(error, "--seats: ");
    return hm_misuse(call);
}

bool hm_read_seating(HmInvocation *call, HmPlayerKind first, HmPlayerKind rest, HmSeating *seating, HmError *error) {
    SeatNames seats;
    if (!split_seats(call, &seats, seating, error)) return false;
    seating->is_open = seats.count == 0 && rest != HM_HUMAN;
    for (int i = 0; i < HM_MAX_SEATS; i++) {
        seating->kinds[i] = i == 0 ? first : seats.count > 0 ? seating->kinds[0] : rest;
        if (i < seats.count && !hm_player_kind_parse(seats.names[i], &seating->kinds[i], error))
            return refuse_seats(call, error);
    }
    return true;
}

static bool refuse_program(HmInvocation *call, HmError *error) {
    hm_error_prefix(error, "--program: ");
    return hm_misuse(call);
}

/* Puts each --program in the places that name it. */
static bool read_programs(HmInvocation *call, const SeatNames *seats, HmContestant *players, HmError *error) {
    int cursor = 0;
    for (const char *text; (text = hm_option_next(call, "program", &cursor));) {
        HmContestant program;
        if (!hm_contestant_parse_program(text, &program, error)) return refuse_program(call, error);
        bool is_seated = false;
        for (int i = 0; i < seats->count; i++) {
            if (hm_casecmp(seats->names[i], program.name) != 0) continue;
            if (players[i].command)
                return hm_refuse(error, "'%s' is the name of two", program.name) || refuse_program(call, error);
            players[i] = program;
            is_seated = true;
        }
        if (!is_seated)
            return hm_refuse(error, "'%s' has no seat (try --seats %s,bot)", program.name, program.name) ||
                   refuse_program(call, error);
    }
    return true;
}

bool hm_read_contestants(HmInvocation *call, HmSeating *seating, HmContestant players[HM_MAX_SEATS], HmError *error) {
    SeatNames seats;
    for (int i = 0; i < HM_MAX_SEATS; i++) players[i] = (HmContestant){.level = HM_BOT_RANDOM};
    if (!split_seats(call, &seats, seating, error) || !read_programs(call, &seats, players, error)) return false;
    for (int i = 0; i < HM_MAX_SEATS; i++) {
        if (i >= seats.count) players[i] = players[0];
        if (i < seats.count && !players[i].command && !hm_contestant_parse(seats.names[i], &players[i], error))
            return refuse_seats(call, error);
        seating->kinds[i] = players[i].level;
    }
    return true;
}

static bool read_players(HmInvocation *call, const HmSeating *seating, HmGameChoices *choices, HmError *error) {
    choices->players = (int)hm_option_number(call, "players", seating->named);
    if (seating->named == 0 || seating->named == choices->players) return true;
    return hm_refuse(error, "--seats names %d seats, but --players is %d: name each seat, or one kind for all",
                     seating->named, choices->players) ||
           hm_misuse(call);
}

static bool read_settings(HmInvocation *call, HmGameChoices *choices, HmError *error) {
    choices->settings = json_object();
    int cursor = 0;
    for (const char *pair; (pair = hm_option_next(call, "set", &cursor));) {
        const char *equals = strchr(pair, '=');
        if (!equals || equals == pair || !hm_utf8_valid(pair, strlen(pair))) {
            return hm_refuse(error, "--set takes NAME=VALUE, not '%s'", pair) || hm_misuse(call);
        }
        if (json_object_setn_new(choices->settings, pair, equals - pair, json_string(equals + 1)) != 0) {
            return hm_out_of_memory(error);
        }
    }
    return true;
}

bool hm_read_new_game(HmInvocation *call, const char *rules, const HmSeating *seating, HmNewGame *game,
                      HmError *error) {
    HmGameChoices choices = {
        .rules = rules,
        .has_seed = hm_has_option(call, "seed"),
        .seed = (uint64_t)hm_option_number(call, "seed", 0),
        .map = hm_option_text(call, "map"),
        .position = hm_option_text(call, "position"),
        .preset = hm_option_text(call, "preset"),
    };
    const char **mods = hm_option_list(call, "mod", &choices.mod_count);
    choices.mods = mods;
    bool ok = (mods || hm_out_of_memory(error)) && read_players(call, seating, &choices, error) &&
              read_settings(call, &choices, error) &&
              (!choices.map || !choices.position || hm_refuse(error, "give --map or --position, not both") ||
               hm_misuse(call)) &&
              hm_new_game_prepare(call->host, &choices, game, error);
    json_decref(choices.settings);
    free(mods);
    return ok;
}

HmMatch *hm_start_match(HmInvocation *call, const char *rules, const HmSeating *seating, HmError *error) {
    HmNewGame game = {0};
    HmMatch *match = NULL;
    if (hm_read_new_game(call, rules, seating, &game, error)) {
        const HmPlayerKind *kinds = seating->is_open && game.names_seats ? game.kinds : seating->kinds;
        match = hm_match_new(call->host->loader, game.packages, &game.setup, kinds, HM_MAX_SEATS, error);
    }
    hm_new_game_free(&game);
    return match;
}

bool hm_names_game_file(const char *operand) {
    HmFileFacts facts;
    return hm_fs_facts(operand, &facts) ? facts.kind != HM_FILE_FOLDER : hm_saves_is_game_name(operand);
}

bool hm_refuse_game_options(HmInvocation *call, HmError *error) {
    const char *given = hm_has_option(call, "save") ? "save" : NULL;
    for (const HmOption *option = hm_game_options.options; option->name; option++) {
        if (hm_has_option(call, option->name)) given = option->name;
    }
    if (!given) return true;
    return hm_refuse(error, "--%s is for a new game, and %s has already begun", given, call->operands[0]) ||
           hm_misuse(call);
}

HmMatch *hm_open_for_viewer(HmInvocation *call, HmOpenMode mode, int *viewer, HmError *error) {
    bool referee = hm_has_option(call, "referee");
    if (referee && hm_has_option(call, "player")) {
        hm_refuse(error, "give --player or --referee, not both");
        hm_misuse(call);
        return NULL;
    }
    *viewer = referee ? HM_REFEREE : (int)hm_option_number(call, "player", HM_PUBLIC);
    HmMatch *match = hm_match_open(call->host->loader, call->operands[0], mode, error);
    if (!match) return NULL;
    int seats = hm_game_state(hm_match_game(match))->seats;
    if (*viewer <= seats) return match;
    hm_refuse(error, "there is no player %d: %s has players 1 to %d", *viewer, call->operands[0], seats);
    hm_match_free(match);
    return NULL;
}
