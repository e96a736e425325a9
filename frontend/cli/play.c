/* `hexmoot play`, and `hexmoot` by itself: a game in the window, or in the terminal. */
#include <string.h>

#include "cli/desktop.h"
#include "cli/game_options.h"
#include "graphics/pictures.h"
#include "graphics/window.h"
#include "host/stored_game.h"
#include "terminal/page.h"
#include "terminal/terminal.h"
#include "user_files/saves.h"

static HmMatch *start_game(HmInvocation *call, const char *rules, const HmSeating *seating, HmError *error) {
    HmMatch *match = hm_start_match(call, rules, seating, error);
    if (!match) return NULL;
    const char *path = hm_option_text(call, "save");
    if (path ? hm_saves_start_at(match, path, error) : hm_saves_start(match, error)) return match;
    if (!path) hm_error_append(error, " (--save FILE keeps the game elsewhere)");
    hm_match_free(match);
    return NULL;
}

static HmMatch *continue_game(HmInvocation *call, const char *path, const HmSeating *seating, HmError *error) {
    if (!hm_refuse_game_options(call, error)) return NULL;
    const HmPlayerKind *kinds = hm_has_option(call, "seats") ? seating->kinds : NULL;
    return hm_stored_game_resume(call->host, path, kinds, seating->named, error);
}

static void say(const char *words, const char *path) {
    HmPage page = hm_page_open();
    page.is_terminal = false; /* so that the path can be copied with what comes before it */
    hm_page_format(&page, HM_FAINT, "%s %s\n", words, path);
    hm_page_close(&page);
}

static bool play(HmInvocation *call, const char *operand, bool is_file, HmError *error) {
    call->host->lua.warns_of_hidden_state = true;
    bool is_in_window = !hm_has_option(call, "terminal") && hm_window_available();
    call->host->is_played_by_pointing = is_in_window;
    HmSeating seating;
    if (!hm_read_seating(call, HM_HUMAN, HM_BOT_NORMAL, &seating, error)) return false;
    HmMatch *match =
        is_file ? continue_game(call, operand, &seating, error) : start_game(call, operand, &seating, error);
    if (!match) return false;
    say("Every step is saved in", hm_match_path(match));
    if (is_in_window) return hm_window_play(call->host, match, error);

    bool sound = hm_terminal_play(call->host, match, error);
    bool over = hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER);
    say(over ? "To watch it again: hexmoot replay" : "To go on: hexmoot play", hm_match_path(match));
    hm_match_free(match);
    return sound;
}

/* The match stays detached, so the file is only read. */
static bool plot_by_post(HmInvocation *call, HmError *error) {
    if (!hm_names_game_file(call->operands[0]) || hm_has_option(call, "terminal") || hm_has_option(call, "seats"))
        return hm_refuse(error, "--player opens a game file in the window, and takes no other option") ||
               hm_misuse(call);
    int seat = HM_NOBODY;
    HmMatch *match =
        hm_refuse_game_options(call, error) ? hm_open_for_viewer(call, HM_OPEN_HISTORY, &seat, error) : NULL;
    if (!match) return false;
    if (hm_stored_game_prepare_plotting(match, seat, error)) return hm_window_plot(call->host, match, seat, error);
    hm_match_free(match);
    return false;
}

static bool play_start(HmInvocation *call, HmError *error) {
    bool has_others = hm_has_option(call, "seats") || hm_has_option(call, "save") || hm_has_option(call, "terminal") ||
                      hm_has_option(call, "player") || hm_names_game_file(call->operands[0]);
    for (const HmOption *option = hm_game_options.options; option->name; option++)
        has_others |= hm_has_option(call, option->name) && strcmp(option->name, "mod") != 0;
    if (has_others)
        return hm_refuse(error, "--start is for a ruleset in the window, and takes no other option but --mod") ||
               hm_misuse(call);
    HmNewGame game = {0};
    HmStarts *starts = hm_read_new_game(call, call->operands[0], &(HmSeating){0}, &game, error)
                           ? hm_starts_load(&call->host->lua, game.packages, HM_ALL_START_SORTS, error)
                           : NULL;
    const HmStart *start = starts ? hm_starts_find(starts, NULL, hm_option_text(call, "start"), error) : NULL;
    bool played = start && hm_window_run(call->host, (HmOpening){.start = start, .packages = game.packages}, error);
    hm_starts_free(starts);
    hm_new_game_free(&game);
    return played;
}

static bool run_play(HmInvocation *call, HmError *error) {
    const char *operand = call->operands[0];
    bool played = hm_has_option(call, "start")    ? play_start(call, error)
                  : hm_has_option(call, "player") ? plot_by_post(call, error)
                                                  : play(call, operand, hm_names_game_file(operand), error);
    return played || hm_show_failure(call, error);
}

static bool run_menu(HmInvocation *call, HmError *error) {
    call->host->lua.warns_of_hidden_state = true;
    if (hm_window_available()) return hm_window_menu(call->host, error);
    HmError why;
    if (hm_can_draw(&why))
        puts("There is no display, so this game is in the terminal. See also 'hexmoot --help'.");
    else
        printf("This game is in the terminal, as %s.\n", why.message);
    return play(call, HEXMOOT_DEFAULT_RULES, false, error);
}

const HmCommand hm_play_command = {
    .name = "play",
    .operands = {"RULES|GAME"},
    .summary = "Start a game, or go on with a saved one",
    .description = "Plays in the window or, without a display, in the terminal. Every step is saved\n"
                   "as it happens. Saving a script reloads it in the running game; until then, a\n"
                   "saved game runs under the scripts that it was saved with.",
    .examples = "hexmoot play " HEXMOOT_DEFAULT_RULES "\n"
                "hexmoot play " HEXMOOT_DEFAULT_RULES " --seats human,human,hard --map 16x12\n"
                "hexmoot play ./my-rules --terminal --seed 7 --save friday.hexmoot\n"
                "hexmoot play friday.hexmoot",
    .options =
        (const HmOption[]){
            {.name = "seats",
             "KIND,...",
             "human, random, easy, bot or hard: each seat's, or all\n(default: a human, then bots)"},
            {.name = "terminal", .help = "Play in the terminal, even if there is a display"},
            {.name = "player",
             "N",
             "Plot that seat's sealed orders, to copy for a referee;\nthe game file is left as it is",
             .min = 1,
             .max = HM_MAX_SEATS},
            {.name = "start", "ID", "Open one of the rules' lessons, challenges or scenarios\nin the window"},
            {.name = "save", "FILE", "Keep a new game here, not in the saves folder"},
            {0},
        },
    .shared = {&hm_game_options},
    .run = run_play,
};

const HmCommand hm_menu_command = {
    .name = "",
    .description = "Without a command, it opens the window at its menu; or, if there is no display,\n"
                   "starts a game in the terminal.",
    .examples = "hexmoot play " HEXMOOT_DEFAULT_RULES " --seats human,bot,bot\n"
                "hexmoot sim " HEXMOOT_DEFAULT_RULES " --games 100 --seats bot,random\n"
                "hexmoot render friday.hexmoot -o friday.png\n"
                "hexmoot play --help",
    .run = run_menu,
};
