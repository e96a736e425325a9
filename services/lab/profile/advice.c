/* Turns counts into advice. Time only decides whether a hook is worth a word, and a hook gets one piece at most. */
#include <math.h>
#include <string.h>

#include "lab/profile/findings.h"

/* Of all the time. Advice that can name no exact cure needs the greater. */
static const double LEAST_SHARE = 0.05, LARGE_SHARE = 0.15;

enum {
    FEWEST_CALLS = 30,   /* from which anything is concluded */
    CALLS_TO_ACCEPT = 4, /* a check that takes so many for each acceptance is wasteful */
    CALLS_IN_A_STEP = 8, /* fewer are not worth replacing with a call of another function */
    LONG_LIST = 16,      /* values */
    LONG_CALL = 200,     /* lines */
    LONG_LOOP = 20,      /* runs of one line in a call */
    LONGEST_TREE_GO = 3, /* orders: see docs/bots.md */
    LONG_SEARCH = 1000,  /* orders that bots try for each that they give */
};

typedef struct {
    const HmFindings *findings;
    HmHook number;
    const HmHookProfile *hook;
    double share;             /* of all the time */
    const HmOrderKind *order; /* that it belongs to, or NULL */
    const HmArg *arg;         /* whose `values` or `check` it is, or NULL */
} Subject;

/* Writes its advice, or returns false if it has none. */
typedef bool Adviser(const Subject *subject, HmText *text);

static double ratio(int64_t a, int64_t b) { return (double)a / (double)(b > 0 ? b : 1); }

static const char *things(const HmArg *arg) {
    static const char *const names[] = {
        [HM_ARG_HEX] = "hexes",      [HM_ARG_PATH] = "steps",     [HM_ARG_UNIT] = "units",
        [HM_ARG_NUMBER] = "numbers", [HM_ARG_CHOICE] = "choices", [HM_ARG_PLAYER] = "players",
        [HM_ARG_BUNDLE] = "bundles", [HM_ARG_SIDE] = "sides",     [HM_ARG_CORNER] = "corners"};
    return arg ? names[arg->type] : "orders";
}

static void say_filter(const Subject *subject, const HmFilterOffer *filter, HmText *text) {
    hm_text_format(text,
                   "If the rules allow, give `%s` the filter `%s`: all that was accepted passes it, and it would "
                   "spare %.0f%% of the calls.",
                   filter->arg->name, filter->text, floor(100 * ratio(filter->spared, subject->hook->cost.calls)));
}

static void say_other_cure(const Subject *subject, HmText *text) {
    double in_vain =
        ratio(hm_refusals_in_vain(subject->findings->refusals, subject->number), subject->hook->cost.calls);
    if (in_vain >= 0.5)
        hm_text_format(text,
                       "%.0f%% of the calls come when it accepts none at all. If that can be told beforehand, refuse "
                       "the whole order once, in its `precheck`.",
                       floor(100 * in_vain));
    else if (!subject->arg)
        hm_text_add(text, "Move each test to the `check` of the first argument that it can be made on, or list the "
                          "candidates with `values`.");
    else if (subject->arg->values)
        hm_text_add(text, "Leave what it refuses out of `values`.");
    else
        hm_text_format(text, "If the few that can pass are quick to find, list them in a `values` for `%s`.",
                       subject->arg->name);
}

static bool advise_on_refusals(const Subject *subject, HmText *text) {
    int64_t calls = subject->hook->cost.calls, accepted = calls - subject->hook->refusals;
    bool is_check = subject->arg ? subject->arg->check == subject->number
                                 : subject->order && subject->order->check == subject->number;
    if (!is_check || subject->order->arg_count == 0 || calls < accepted * CALLS_TO_ACCEPT) return false;

    const HmFindings *findings = subject->findings;
    HmFilterOffer filter = hm_refusals_best_filter(findings->refusals, findings->rules, subject->number);
    bool has_filter = accepted >= FEWEST_CALLS && filter.spared * 2 >= calls;
    if (!has_filter && calls < hm_refusals_steps(findings->refusals, subject->number) * CALLS_IN_A_STEP) return false;
    if (accepted)
        hm_text_format(text, "`%s` is asked about %.0f %s for each one that it accepts. ", subject->hook->name,
                       ratio(calls, accepted), things(subject->arg));
    else
        hm_text_format(text, "`%s` refused every one of %.0f %s. ", subject->hook->name, (double)calls,
                       things(subject->arg));
    if (has_filter)
        say_filter(subject, &filter, text);
    else
        say_other_cure(subject, text);
    return true;
}

static bool advise_exact(const Subject *subject, HmText *text) {
    const HmArg *arg = subject->arg;
    if (!arg || arg->check != subject->number || !arg->values || arg->is_exact || subject->hook->refusals) return false;
    hm_text_format(text,
                   "`%s` never refused what `values` had listed. If the two always agree, give `%s` `exact = true`, "
                   "and only one of them is asked.",
                   subject->hook->name, arg->name);
    return true;
}

/* Drawing hexes blindly finds one soon only if a good part of the board will do. A later argument's list is often what
 * a search from an earlier one has found, and a check would have to make that search for each hex. */
static bool advise_on_long_lists(const Subject *subject, HmText *text) {
    const HmArg *arg = subject->arg;
    int board_size = subject->findings->board_size;
    double length = ratio(subject->hook->listed, subject->hook->cost.calls);
    if (!arg || arg != subject->order->args || arg->type != HM_ARG_HEX) return false;
    if (length < LONG_LIST || length * CALLS_TO_ACCEPT < board_size) return false;
    hm_text_format(
        text,
        "`%s` lists %.0f of the %d hexes each time that one is wanted. If a hex can be tested by itself, "
        "use filters, such as `owner` and `where`, or a `check` instead: hexes are then drawn until one passes.",
        subject->hook->name, length, board_size);
    return true;
}

static bool advise_on_visibility(const Subject *subject, HmText *text) {
    const HmRules *rules = subject->findings->rules;
    for (int i = 0; i < rules->field_count; i++) {
        if (rules->fields[i].visible_to != subject->number) continue;
        hm_text_format(text,
                       "`%s` is asked about every %s, whenever a seat's view is made. If `visible = \"sight\"` or "
                       "`\"owner\"` can say the same, that needs no such calls.",
                       subject->hook->name, hm_scope_names[rules->fields[i].scope]);
        return true;
    }
    return false;
}

static bool advise_on_long_calls(const Subject *subject, HmText *text) {
    const HmFindings *findings = subject->findings;
    HmBusiestLoop loop = subject->hook->loop;
    double lines = ratio(subject->hook->lines, subject->hook->cost.calls);
    if (subject->share < LARGE_SHARE || lines < LONG_CALL || loop.runs < LONG_LOOP ||
        subject->number == findings->rules->handlers[HM_ON_SETUP])
        return false;
    hm_text_format(text,
                   "`%s` runs %.0f lines a call, and %s:%d up to %.0f times. If that loop picks out or counts hexes or "
                   "units, give a filter to a query such as `game:hexes` or `game:count_units`. If it works out what "
                   "seldom changes, keep that in a field.",
                   subject->hook->name, lines, findings->counts->files[loop.file].name, loop.line, (double)loop.runs);
    return true;
}

static Subject subject_of(const HmFindings *findings, HmHook number) {
    Subject subject = {.findings = findings, .number = number, .hook = &findings->counts->hooks[number]};
    subject.share = findings->times->hooks[number].cost.seconds / hm_findings_seconds(findings);
    if (subject.hook->order >= 0) subject.order = &findings->rules->orders[subject.hook->order];
    for (int i = 0; subject.order && i < subject.order->arg_count; i++) {
        const HmArg *arg = &subject.order->args[i];
        if (arg->check == number || arg->values == number) subject.arg = arg;
    }
    return subject;
}

static bool advise_on_hook(const Subject *subject, HmText *text) {
    static Adviser *const advisers[] = {advise_on_refusals, advise_exact, advise_on_long_lists, advise_on_visibility};
    bool has_many_calls = subject->hook->cost.calls >= FEWEST_CALLS;
    for (int i = 0; i < HM_COUNT(advisers) && has_many_calls; i++)
        if (advisers[i](subject, text)) return true;
    return subject->hook->lines >= (int64_t)FEWEST_CALLS * LONG_CALL && advise_on_long_calls(subject, text);
}

/* Whether bots search the order with a tree, which without a `score` plays each line to the end of the game. */
static bool is_searched_by_tree(const HmRules *rules, int kind) {
    for (int i = 0; i < rules->phase_count; i++) {
        const HmPhase *phase = &rules->phases[i];
        if (phase->order_kinds >> kind & 1 && phase->mode == HM_MODE_IN_TURN && phase->order_limit > 0 &&
            phase->order_limit <= LONGEST_TREE_GO)
            return true;
    }
    return false;
}

static bool advise_score(const HmFindings *findings, HmText *text) {
    const HmRules *rules = findings->rules;
    int64_t tried = 0, given = hm_findings_orders(findings);
    for (int i = 0; i < rules->order_count; i++)
        if (is_searched_by_tree(rules, i)) tried += findings->counts->hooks[rules->orders[i].apply].cost.calls;
    if (!findings->has_thinking_bots || rules->score || ratio(tried, given) < LONG_SEARCH) return false;
    hm_text_format(
        text,
        "Bots tried %.0f orders to give %.0f, since they play on to the end of the game to judge a position. "
        "With a `score` hook they think faster, and play as well as it judges.",
        (double)tried, (double)given);
    return true;
}

/* Gives the costliest line that makes events, and the seconds of them all. */
static const char *find_events(const json_t *lines, double *seconds) {
    const char *where = NULL;
    *seconds = 0;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const char *source = json_string_value(json_object_get(line, "text"));
        if (!strstr(source, ":emit") || strstr(source, ".logging") ||
            json_integer_value(json_object_get(line, "allocations")) < FEWEST_CALLS)
            continue;
        *seconds += json_number_value(json_object_get(line, "seconds"));
        if (!where) where = json_string_value(json_object_get(line, "where"));
    }
    return where;
}

/* Empties `text`. */
static bool add_advice(json_t *list, const char *name, const char *where, double seconds, HmText *text) {
    json_t *advice = json_pack("{ss ss? sf ss}", "name", name, "where", where[0] ? where : NULL, "seconds", seconds,
                               "message", hm_text_string(text));
    bool ok = json_array_append_new(list, advice) == 0 && !text->failed;
    hm_text_free(text);
    return ok;
}

static bool add_advice_on_events(json_t *list, const json_t *lines, double total) {
    double seconds;
    const char *where = find_events(lines, &seconds);
    if (!where || seconds < total * LEAST_SHARE) return true;
    HmText text = {0};
    hm_text_add(&text, "Tables are built for `game:emit`, though nobody hears events in a simulation or in a bot's "
                       "thoughts. Put such calls inside `if game.logging then`.");
    return add_advice(list, "game:emit", where, seconds, &text);
}

json_t *hm_findings_advice(const HmFindings *findings, const json_t *lines) {
    json_t *list = json_array();
    HmText text = {0};
    double total = hm_findings_seconds(findings);
    bool ok = list && (!advise_score(findings, &text) || add_advice(list, "hook.score", "", total, &text));
    ok = ok && (findings->has_listeners || add_advice_on_events(list, lines, total));
    for (HmHook number = 1; ok && number < findings->counts->hook_count; number++) {
        Subject subject = subject_of(findings, number);
        double seconds = findings->times->hooks[number].cost.seconds;
        if (subject.share >= LEAST_SHARE && advise_on_hook(&subject, &text))
            ok = add_advice(list, subject.hook->name, subject.hook->where, seconds, &text);
    }
    if (ok && hm_sort_by_seconds(list)) return list;
    json_decref(list);
    return NULL;
}
