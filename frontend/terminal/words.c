/* The words that a player can type besides the rules' orders. Where an order has the same name, it is the order that is
 * meant, and the word is typed after a '/'. */
#include <string.h>

#include "hexmoot/look.h"
#include "hexmoot/utf8.h"
#include "input/order_file.h"
#include "player/advice.h"
#include "player/reasons.h"
#include "private/canonical.h"
#include "private/place_state.h"
#include "terminal/scene.h"
#include "terminal/session.h"

enum { HELP_COLUMN = 22, MOST_LEGAL_WORDS = 300, MOST_LOGGED_EVENTS = 200 };

typedef struct {
    const char *name;
    const char *operand; /* NULL if it takes none */
    const char *help;
    HmObey *obey;
    enum { ANYWHERE, HERE, ONLINE } where; /* the game has to be */
} Word;

static bool is_offered(const HmSession *session, const Word *word) {
    return word->where != (session->client ? HERE : ONLINE);
}

static bool obey_end(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    if (!hm_player_end(session->player, error)) return false;
    session->volunteered = false;
    return true;
}

static bool obey_undo(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    if (!hm_player_undo(session->player, error)) return false;
    hm_page_write(&session->page, HM_PLAIN, "Took back your last order.\n");
    return true;
}

static void write_words(HmPage *page, const char *words) {
    int count = 0;
    const char *word = NULL;
    for (size_t length; (length = hm_next_word(&words, &word)) > 0;) {
        if (count++ < MOST_LEGAL_WORDS) hm_page_format(page, HM_PLAIN, " %.*s", (int)length, word);
    }
    if (count > MOST_LEGAL_WORDS) hm_page_format(page, HM_FAINT, " and %d more", count - MOST_LEGAL_WORDS);
}

static bool obey_legal(HmSession *session, const char *rest, HmError *error) {
    HmText words = {0};
    bool complete = false;
    bool sound = hm_player_legal_words(session->player, rest, &words, &complete, error);
    if (sound && complete) hm_page_write(&session->page, HM_PLAIN, "That is a legal order as it stands.\n");
    if (sound && words.length > 0) {
        hm_page_write(&session->page, HM_BOLD, "Next word:");
        write_words(&session->page, hm_text_string(&words));
    } else if (sound && !complete) {
        hm_page_write(&session->page, HM_PLAIN, rest[0] ? "No legal order starts like that." : "No order is possible.");
    }
    hm_text_free(&words);
    return sound;
}

static bool read_hex(const HmSession *session, const char *rest, HmHex *hex, HmError *error) {
    const char *word = rest;
    size_t length = hm_next_word(&rest, &word);
    if (length == 0) return hm_refuse(error, "which hex? Name one, such as A1");
    return hm_hex_parse(hm_player_board(session->player), word, length, hex, error);
}

static bool read_place(const HmSession *session, const HmState *view, const char *rest, HmPlaceId *place,
                       HmError *error) {
    const char *after = rest, *word = rest;
    size_t length = hm_next_word(&after, &word);
    if (!length || !hm_has_places(view->rules)) return read_hex(session, rest, place, error);
    return hm_place_parse(view->board, word, length, place, error);
}

static bool obey_look(HmSession *session, const char *rest, HmError *error) {
    HmHex hex = HM_NO_HEX;
    HmText facts = {0};
    HmState *view = hm_player_view(session->player, error);
    bool sound = view && read_place(session, view, rest, &hex, error) && hm_look_tooltip(view, hex, &facts, error);
    hm_page_write(&session->page, HM_PLAIN, hm_text_string(&facts));
    hm_text_free(&facts);
    return sound;
}

/* Lists the charts that there are just now, or writes the one that is named. The legend counts as the last. */
static bool obey_chart(HmSession *session, const char *rest, HmError *error) {
    HmState *view = hm_player_view(session->player, error);
    if (!view) return false;
    const HmLooks *looks = &view->rules->looks;
    const char *word = rest;
    size_t length = hm_next_word(&rest, &word);
    HmPanels rows = {0};
    HmText names = {0};
    bool sound = true, is_written = false;
    for (int chart = 0; sound && chart <= looks->chart_count; chart++) {
        bool is_legend = chart == looks->chart_count;
        const char *name = is_legend ? "legend" : looks->charts[chart].name;
        sound = is_legend ? hm_look_legend(view, &rows, error) : hm_look_chart(view, chart, &rows, error);
        if (rows.count > 0) hm_text_format(&names, "%s%s", names.length > 0 ? ", " : "", name);
        if (!sound || rows.count == 0 || !hm_word_is(word, length, name)) continue;
        for (int i = 0; i < rows.count; i++) hm_write_row(&session->page, &rows.rows[i]);
        is_written = true;
    }
    if (sound && names.length == 0)
        sound = hm_refuse(error, "this game has no charts");
    else if (sound && length == 0)
        hm_page_format(&session->page, HM_PLAIN, "Charts: %s", hm_text_string(&names));
    else if (sound && !is_written)
        sound = hm_refuse(error, "there is no chart '%.*s': try %s", (int)length, word, hm_text_string(&names));
    hm_panels_free(&rows);
    hm_text_free(&names);
    return sound;
}

static bool read_order(const HmSession *session, const char *text, HmOrder *order, HmError *error) {
    HmGame *game = hm_player_copy_game(session->player, error);
    bool ok = game && hm_game_parse_either(game, hm_player_seat(session->player), text, order, error);
    hm_game_free(game);
    return ok;
}

static bool obey_preview(HmSession *session, const char *rest, HmError *error) {
    HmState *view = hm_player_view(session->player, error);
    HmOrder order;
    if (!view || !read_order(session, rest, &order, error)) return false;
    HmLegal legal = {0};
    HmPanels rows = {0};
    HmText text = {0};
    bool sound =
        hm_player_explain(session->player, &order, error) &&
        hm_player_legal_next(session->player, &order, &legal, error) &&
        (legal.complete || hm_refuse(error, "that is not yet a legal order: 'legal %s' says what can follow", rest)) &&
        hm_look_preview(view, &order, &rows, error);
    hm_panels_text(&rows, &text);
    if (sound)
        hm_page_write(&session->page, HM_PLAIN, text.length > 0 ? hm_text_string(&text) : "That is a legal order.");
    hm_ints_free(&legal.values);
    hm_panels_free(&rows);
    hm_text_free(&text);
    return sound;
}

static void write_reasons(HmPage *page, const HmBotPlan *plan, const HmReasons *reasons) {
    const char *order = plan->orders.chars;
    if (reasons->summary.length > 0) hm_page_format(page, HM_PLAIN, "Why: %s\n", reasons->summary.chars);
    for (const char *why = hm_text_string(&reasons->orders); *why; why += strcspn(why, "\n") + 1) {
        int length = (int)strcspn(order, "\n");
        if (*why != '\n') hm_page_format(page, HM_FAINT, "  %.*s: %.*s\n", length, order, (int)strcspn(why, "\n"), why);
        order += length + (order[length] == '\n');
    }
}

static void write_hint(HmPage *page, const HmBotPlan *plan, const HmReasons *reasons, bool is_taken) {
    if (plan->orders.length == 0) {
        hm_page_write(page, HM_PLAIN, "The bot would give no more orders.\n");
    } else {
        hm_page_write(page, HM_BOLD, is_taken ? "Gave these orders:\n" : "The bot would order:\n");
        hm_page_write(page, HM_PLAIN, plan->orders.chars);
        if (plan->ends) hm_page_write(page, HM_PLAIN, "Then it would end its go.\n");
        write_reasons(page, plan, reasons);
    }
    if (!is_taken) hm_page_write(page, HM_FAINT, "Type 'hint take' to do the same.\n");
}

/* A position always gets the same hint, so the one that is taken is the one that was shown. */
static bool obey_hint(HmSession *session, const char *rest, HmError *error) {
    const char *word = rest;
    size_t length = hm_next_word(&rest, &word);
    bool takes = hm_word_is(word, length, "take");
    if (length > 0 && !takes) return hm_refuse(error, "type 'hint' by itself, or 'hint take'");
    HmBotPlan plan = {0};
    bool sound =
        hm_advice_plan(session->player, &plan, error) && (!takes || hm_advice_follow(session->player, &plan, error));
    HmReasons reasons = {0};
    if (sound && !takes) hm_reasons_find(session->player, &plan, &reasons, &(HmError){0}); /* it can do without */
    if (sound) write_hint(&session->page, &plan, &reasons, takes);
    hm_reasons_free(&reasons);
    if (sound && takes && plan.orders.length == 0) session->volunteered = false;
    hm_text_free(&plan.orders);
    return sound;
}

static bool obey_map(HmSession *session, const char *rest, HmError *error) {
    if (rest[0] && !read_hex(session, rest, &session->focus, error)) return false;
    hm_session_redraw(session);
    return true;
}

static bool obey_log(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    int start = 0;
    int count = hm_write_events(&session->page, session->player, &start, MOST_LOGGED_EVENTS);
    return count > 0 || hm_refuse(error, "nothing has happened yet");
}

/* Each package's guide.md, as it is written. */
static bool obey_rules(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    const HmRules *rules = hm_player_rules(session->player);
    HmText text = {0};
    for (int i = 0; i < rules->packages->count; i++) {
        const HmFile *guide = hm_package_file(&rules->packages->packages[i], "guide.md");
        if (guide && text.length > 0) hm_text_add(&text, "\n");
        if (guide) hm_utf8_from_file(&text, guide->bytes, guide->size);
    }
    if (text.length == 0) hm_text_add(&text, rules->summary);
    bool explained = text.length > 0;
    hm_page_write(&session->page, HM_PLAIN, hm_text_string(&text));
    hm_text_free(&text);
    return explained || hm_refuse(error, "%s comes without a guide.md", rules->id);
}

static bool obey_quit(HmSession *session, const char *rest, HmError *error) {
    (void)rest, (void)error;
    session->quitting = true;
    return true;
}

static bool obey_help(HmSession *session, const char *rest, HmError *error);

static const Word words[] = {
    {"end", NULL, "End your part in this phase", obey_end, ANYWHERE},
    {"undo", NULL, "Take back your last order", obey_undo, ANYWHERE},
    {"legal", "[WORDS]", "What can come next in an order", obey_legal, ANYWHERE},
    {"look", "HEX", "What is there", obey_look, ANYWHERE},
    {"preview", "ORDER", "What an order would do, without giving it", obey_preview, ANYWHERE},
    {"hint", "[take]", "What the bot would do in your place; or do that", obey_hint, ANYWHERE},
    {"chart", "[NAME]", "The rules' tables and legend", obey_chart, ANYWHERE},
    {"map", "[HEX]", "Draw the map again; on a large board, around that hex", obey_map, ANYWHERE},
    {"log", NULL, "What has happened", obey_log, ANYWHERE},
    {"rules", NULL, "How to play", obey_rules, ANYWHERE},
    {"seat", "N", "Pass the keyboard to another human who can act", hm_obey_seat, HERE},
    {"reload", NULL, "Read the scripts again, as saving one does", hm_obey_reload, HERE},
    {"redo", NULL, "Play the last turn again under the present rules", hm_obey_redo, HERE},
    {"restart", NULL, "Start again with the same seed", hm_obey_restart, HERE},
    {"lua", "CODE", "Run a line of Lua on the game", hm_obey_lua, HERE},
    {"lua!", "CODE", "The same as the referee, even where players have secrets", hm_obey_referee_lua, HERE},
    {"reopen", NULL, "Take back your end of a sealed phase", hm_obey_reopen, ONLINE},
    {"who", NULL, "Who is connected and who is thinking, and the deadline", hm_obey_who, ONLINE},
    {"say", "TEXT", "Chat with everybody; a spectator, with the other spectators", hm_obey_say, ONLINE},
    {"tell", "N TEXT", "Chat with one seat", hm_obey_tell, ONLINE},
    {"help", NULL, "This list", obey_help, ANYWHERE},
    {"quit", NULL, "Leave; every step is already saved", obey_quit, ANYWHERE},
};

static void write_help_row(HmPage *page, const char *syntax, const char *help) {
    hm_page_format(page, HM_BOLD, "  %s", syntax);
    page->indent = page->width > 2 * HELP_COLUMN ? HELP_COLUMN : 4;
    if (help[0]) hm_page_make_room(page, page->column < page->indent - 2 ? page->indent - page->column : 2, 1);
    hm_page_format(page, HM_PLAIN, "%s\n", help);
    page->indent = 0;
}

static void write_leaving_help(HmPage *page, const HmRules *rules) {
    static const char *const helps[HM_LEAVING_KINDS] = {"Leave the game for good", "Everybody in play has to accept",
                                                        "Agree to the draw on offer",
                                                        "Refuse it, or take your offer back"};
    for (int leaving = 0; leaving < HM_LEAVING_KINDS; leaving++) {
        const char *name = hm_leaving_names[leaving];
        char syntax[HELP_COLUMN];
        snprintf(syntax, sizeof syntax, "%s%s%s", hm_rules_order(rules, name, NULL) >= 0 ? "/" : "", name,
                 leaving == HM_RESIGN ? "" : " draw");
        write_help_row(page, syntax, helps[leaving]);
    }
}

static bool obey_help(HmSession *session, const char *rest, HmError *error) {
    (void)rest, (void)error;
    const HmState *view = hm_player_view(session->player, &(HmError){0}); /* a broken script needs help most */
    const HmRules *rules = hm_player_rules(session->player);
    HmText syntax = {0};
    hm_page_write(&session->page, HM_PLAIN, "Orders in this phase:\n");
    for (int kind = 0; view && kind < rules->order_count; kind++) {
        if (!(hm_current_phase(view)->order_kinds >> kind & 1)) continue;
        hm_text_clear(&syntax);
        hm_order_format_syntax(&rules->orders[kind], &syntax);
        write_help_row(&session->page, hm_text_string(&syntax), rules->orders[kind].help);
    }
    hm_page_write(&session->page, HM_PLAIN, "At any time:\n");
    for (const Word *word = words; word < words + HM_COUNT(words); word++) {
        if (!is_offered(session, word)) continue;
        hm_text_clear(&syntax);
        hm_text_format(&syntax, "%s%s", hm_rules_order(rules, word->name, NULL) >= 0 ? "/" : "", word->name);
        if (word->operand) hm_text_format(&syntax, " %s", word->operand);
        write_help_row(&session->page, hm_text_string(&syntax), word->help);
    }
    if (hm_player_seat(session->player) != HM_PUBLIC) write_leaving_help(&session->page, rules);
    hm_text_free(&syntax);
    return true;
}

static const Word *find_word(const HmSession *session, const char *name, size_t length) {
    const HmRules *rules = hm_player_rules(session->player);
    if (hm_word_is(name, length, "?")) return find_word(session, "/help", strlen("/help"));
    if (hm_word_is(name, length, "exit")) return find_word(session, "quit", strlen("quit"));
    size_t slash = name[0] == '/';
    for (const Word *word = words; word < words + HM_COUNT(words); word++) {
        if (!is_offered(session, word) || !hm_word_is(name + slash, length - slash, word->name)) continue;
        return slash || hm_rules_order(rules, word->name, NULL) < 0 ? word : NULL;
    }
    return NULL;
}

/* A first word that names no order may be one of ours, misspelt; unless the rules have a shorthand of their own. */
static bool check_order_name(const HmSession *session, const char *start, size_t length, HmError *error) {
    const HmRules *rules = hm_player_rules(session->player);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, start);
    if (rules->parse || hm_rules_order(rules, name, NULL) >= 0) return true;
    HmHint hint = {.wrong = name};
    for (int kind = 0; kind < rules->order_count; kind++) hm_hint_offer(&hint, rules->orders[kind].name);
    for (int i = 0; i < HM_COUNT(words); i++)
        if (is_offered(session, &words[i])) hm_hint_offer(&hint, words[i].name);
    hm_hint_offer(&hint, "resign");
    hm_refuse(error, "there is no order '%s'", name);
    return hm_hint_append(&hint, error);
}

static bool give_order(HmSession *session, const char *line, HmError *error) {
    if (hm_player_seat(session->player) == HM_PUBLIC && !session->client)
        return hm_refuse(error, "bots play every seat: type help, or quit");
    return hm_player_submit_typed(session->player, line, error);
}

static bool obey(HmSession *session, const char *line, HmError *error) {
    const char *after = line;
    const char *name = NULL;
    size_t length = hm_next_word(&after, &name);
    HmLeaving leaving;
    if (length == 0) return true;
    if (hm_session_reads_leaving(session, line, &leaving)) return hm_session_leave(session, leaving, error);
    const Word *word = find_word(session, name, length);
    if (!word) return check_order_name(session, name, length, error) && give_order(session, line, error);
    const char *rest = NULL;
    if (hm_next_word(&after, &rest) == 0) rest = "";
    if (rest[0] && !word->operand && word->obey != obey_help)
        return hm_refuse(error, "type '%s' by itself", word->name);
    return word->obey(session, rest, error);
}

/* What follows one of our own words, such as a file's name or a line of chat, is left as it is. */
static const char *without_markup(const HmSession *session, const char *line, HmText *store) {
    const char *after = line;
    const char *name = NULL;
    size_t length = hm_next_word(&after, &name);
    if (!length || hm_player_seat(session->player) == HM_PUBLIC || find_word(session, name, length)) return line;
    HmGame *game = hm_player_copy_game(session->player, &(HmError){0});
    const char *order = hm_typed_order(game, hm_player_seat(session->player), line, store);
    hm_game_free(game);
    return order;
}

void hm_session_obey(HmSession *session, const char *line) {
    HmError error = {0};
    HmText store = {0};
    if (!obey(session, without_markup(session, line, &store), &error)) hm_session_complain(session, &error);
    hm_text_free(&store);
    hm_page_finish_line(&session->page);
}
