#include "player/reasons.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "hexmoot/look.h"
#include "player/arrivals.h"
#include "player/gains.h"
#include "player/rehearsal.h"
#include "private/canonical.h"
#include "private/stacks.h"
#include "private/strings.h"
#include "private/warnings.h"

enum { DICE_TRIALS = 6, MOST_PREVIEW_ROWS = 12, MOST_ORDERS_RESOLVED = 100 };

typedef struct {
    HmState *view; /* the seat's real one */
    int seat;
    bool is_sealed;
    HmGame *start, *game; /* rehearsals: as it began, and with the orders so far */
    HmHoldings first, latest;
    bool is_by_chance; /* dice have been drawn, so nothing more is known */
    HmWarnings warned; /* what would still be warned of */
    int orders, previews;
    HmArrivals arrivals; /* in a sealed phase, of the orders so far */
    HmText line;         /* the present order's */
    HmError *error;
} Rehearsal;

void hm_reasons_free(HmReasons *reasons) {
    hm_text_free(&reasons->summary);
    hm_text_free(&reasons->orders);
}

/* Makes a sentence of it, on one line, after any that are there. */
static void add_sentence(HmText *text, const char *words) {
    size_t length = strlen(words);
    if (length == 0) return;
    bool follows = text->length > 0 && text->chars[text->length - 1] != '\n';
    hm_text_format(text, "%s%c", follows ? " " : "", toupper((unsigned char)words[0]));
    for (const char *at = words + 1; *at; at++) hm_text_append(text, *at == '\n' ? " " : at, 1);
    if (!strchr(".!?", words[length - 1])) hm_text_add(text, ".");
}

static bool add_preview(Rehearsal *rehearsal, HmState *draft, const HmOrder *order) {
    HmPanels preview = {0};
    HmText words = {0};
    bool ok = hm_look_preview(draft, order, &preview, rehearsal->error);
    for (int i = 0, told = 0; ok && i < preview.count && told < MOST_PREVIEW_ROWS; i++) {
        const HmItem *item = &preview.rows[i].item;
        if (preview.rows[i].style > HM_ROW_TITLE || !item->text[0]) continue;
        hm_text_clear(&words);
        hm_text_format(&words, "%s%s%s", item->text, item->value[0] ? ": " : "", item->value);
        add_sentence(&rehearsal->line, hm_text_string(&words));
        told++;
    }
    rehearsal->previews += rehearsal->line.length > 0;
    hm_text_free(&words);
    hm_panels_free(&preview);
    return ok;
}

/* Of the nearest hex or unit of a rival's; INT_MAX if none is in sight. */
static int rival_distance(const HmState *view, HmHex from, int *rival) {
    int nearest = INT_MAX;
    for (HmHex hex = 0; hex < view->board->size; hex++) {
        HmUnit unit = view->rules->has_units ? hm_foremost_unit(view, hex) : HM_NO_UNIT;
        int owner =
            unit ? hm_unit_get(view, unit, view->rules->unit_owner) : hm_get(view, view->rules->cell_owner, hex);
        if (owner == HM_NOBODY || hm_allied(view, owner, view->viewer)) continue;
        int distance = hm_hex_distance(view->board, from, hex);
        if (distance < nearest) *rival = owner;
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

static bool add_approach(Rehearsal *rehearsal, HmHex from, HmHex to) {
    int rival = HM_NOBODY, before = rival_distance(rehearsal->view, from, &rival),
        after = rival_distance(rehearsal->view, to, &rival);
    if (after >= before || after == 0) return true;
    HmText name = {0}, words = {0};
    bool ok = hm_look_seat_name(rehearsal->view, rival, &name, rehearsal->error);
    if (after == 1) hm_text_format(&words, "comes up to %s", hm_text_string(&name));
    if (after > 1) hm_text_format(&words, "closes to %d hexes from %s", after, hm_text_string(&name));
    add_sentence(&rehearsal->line, hm_text_string(&words));
    hm_text_free(&name);
    hm_text_free(&words);
    return ok;
}

/* For a march that gains nothing by itself. */
static bool add_arrival(Rehearsal *rehearsal, const HmOrder *order) {
    const HmOrderKind *kind = &rehearsal->view->rules->orders[order->kind];
    if (!hm_is_march(kind) || kind->args[0].type != HM_ARG_HEX || order->count < 2) return true;
    HmHex to = order->values[order->count - 1];
    for (int i = 0; i < rehearsal->arrivals.count; i++) {
        const HmArrival *arrival = &rehearsal->arrivals.items[i];
        if (arrival->hex != to || arrival->step != order->count - 1) continue;
        hm_text_format(&rehearsal->line, "Brings %lld to %s%s.", (long long)arrival->strength,
                       hm_hex_name(rehearsal->view->board, to).text, arrival->marches > 1 ? ", with the others" : "");
        return add_approach(rehearsal, order->values[0], to);
    }
    return true;
}

/* What there would be once the phase had resolved. */
static bool count_resolved(Rehearsal *rehearsal, const HmGame *game, int seed, HmHoldings *holdings) {
    HmLog log = {0};
    HmGame *resolved = hm_rehearsal_resolve(game, (uint64_t)seed, &log, rehearsal->error);
    bool ok = resolved && hm_holdings_count(hm_game_state(resolved), rehearsal->seat, holdings, rehearsal->error) &&
              hm_arrivals_read(&log, rehearsal->seat, &rehearsal->arrivals, rehearsal->error);
    if (ok) rehearsal->is_by_chance |= hm_rehearsal_used_dice(resolved);
    hm_game_free(resolved);
    hm_log_free(&log);
    return ok;
}

/* What the latest order has added, unless its preview has told. */
static bool add_gains(Rehearsal *rehearsal, const HmHoldings *holdings) {
    HmGains gains = hm_gains_between(rehearsal->view, &rehearsal->latest, holdings);
    rehearsal->latest = *holdings;
    if (rehearsal->line.length > 0) return true;
    HmText words = {0};
    bool ok = hm_gains_describe(rehearsal->view, &gains, &words, rehearsal->error);
    add_sentence(&rehearsal->line, hm_text_string(&words));
    hm_text_free(&words);
    return ok;
}

static bool give_sealed(Rehearsal *rehearsal, const HmOrder *order) {
    if (!hm_game_submit(rehearsal->game, order, rehearsal->error)) return false;
    if (rehearsal->is_by_chance || rehearsal->orders > MOST_ORDERS_RESOLVED ||
        rehearsal->view->board->size > HM_MOST_REHEARSED_HEXES)
        return true;
    HmHoldings holdings;
    if (!count_resolved(rehearsal, rehearsal->game, 0, &holdings)) return false;
    return rehearsal->is_by_chance ||
           (add_gains(rehearsal, &holdings) && (rehearsal->line.length > 0 || add_arrival(rehearsal, order)));
}

/* The unit that an order names first, by itself or by its hex. */
static HmUnit subject_of(const HmState *state, const HmOrder *order) {
    if (!state->rules->has_units || order->count == 0) return HM_NO_UNIT;
    HmArgType type = state->rules->orders[order->kind].args[0].type;
    return type == HM_ARG_UNIT  ? order->values[0]
           : type == HM_ARG_HEX ? hm_foremost_unit(state, order->values[0])
                                : HM_NO_UNIT;
}

static HmHex place_of(const HmState *state, HmUnit unit, int seat) {
    bool is_own = unit && hm_unit_slot(state, unit) >= 0 && hm_unit_get(state, unit, state->rules->unit_owner) == seat;
    return is_own ? hm_unit_get(state, unit, state->rules->unit_at) : HM_NO_HEX;
}

static bool give_at_once(Rehearsal *rehearsal, const HmOrder *order) {
    HmState *state = hm_game_state(rehearsal->game);
    HmUnit unit = subject_of(state, order);
    HmHex from = place_of(state, unit, rehearsal->seat);
    if (!hm_game_submit(rehearsal->game, order, rehearsal->error)) return false;
    rehearsal->is_by_chance = hm_rehearsal_used_dice(rehearsal->game);
    if (rehearsal->is_by_chance) return true;
    HmHoldings holdings;
    HmHex to = place_of(state, unit, rehearsal->seat);
    return hm_holdings_count(state, rehearsal->seat, &holdings, rehearsal->error) && add_gains(rehearsal, &holdings) &&
           (from == HM_NO_HEX || to == HM_NO_HEX || from == to || add_approach(rehearsal, from, to));
}

static bool is_same_go(const HmState *a, const HmState *b) {
    static const HmScalar marks[] = {HM_TURN, HM_PHASE, HM_STEP, HM_ACTIVE, HM_DECISION_COUNT, HM_OVER};
    for (int i = 0; i < HM_COUNT(marks); i++)
        if (hm_scalar(a, marks[i]) != hm_scalar(b, marks[i])) return false;
    return true;
}

static bool rehearse_order(Rehearsal *rehearsal, const char *text, bool is_last) {
    HmOrder order;
    HmError *error = rehearsal->error;
    if (!hm_game_parse_canonical(rehearsal->game, rehearsal->seat, text, &order, error)) return false;
    HmState *draft = hm_game_draft(rehearsal->game, rehearsal->seat, error);
    if (!draft || !add_preview(rehearsal, draft, &order)) return false;
    bool ends_go = hm_next_order_ends_go(draft);
    if (is_last && !hm_look_warnings(draft, ends_go ? &order : NULL, &rehearsal->warned, error)) return false;
    rehearsal->orders++;
    if (!(rehearsal->is_sealed ? give_sealed : give_at_once)(rehearsal, &order)) return false;
    if (!is_last || ends_go || hm_rehearsal_used_dice(rehearsal->game)) return true;
    draft = hm_game_draft(rehearsal->game, rehearsal->seat, error);
    return draft && (!is_same_go(draft, rehearsal->view) || hm_look_warnings(draft, NULL, &rehearsal->warned, error));
}

static bool rehearse_orders(Rehearsal *rehearsal, char *orders, HmText *lines) {
    while (orders && *orders) {
        const char *order = hm_split(&orders, "\n");
        hm_text_clear(&rehearsal->line);
        if (!rehearse_order(rehearsal, order, !orders || !*orders)) return false;
        hm_text_format(lines, "%s\n", hm_text_string(&rehearsal->line));
    }
    return true;
}

/* The least that the orders gain over leaving them out, whatever the dice of a few trials. */
static bool find_sealed_gains(Rehearsal *rehearsal, HmGains *gains) {
    for (int trial = 0; trial < (rehearsal->is_by_chance ? DICE_TRIALS : 1); trial++) {
        HmHoldings without, with;
        if (!count_resolved(rehearsal, rehearsal->start, trial, &without) ||
            !count_resolved(rehearsal, rehearsal->game, trial, &with))
            return false;
        HmGains found = hm_gains_between(rehearsal->view, &without, &with);
        if (trial == 0) *gains = found;
        hm_gains_keep_least(gains, &found);
    }
    return true;
}

static bool sum_up_gains(Rehearsal *rehearsal, HmText *summary) {
    HmGains gains = hm_gains_between(rehearsal->view, &rehearsal->first, &rehearsal->latest);
    if (rehearsal->is_sealed && !find_sealed_gains(rehearsal, &gains)) return false;
    bool has_secrets = rehearsal->view->rules->has_secrets;
    bool is_told = rehearsal->orders == 1 && (rehearsal->previews == 1 || !(rehearsal->is_sealed || has_secrets));
    if (is_told && !(rehearsal->previews && (gains.winners || gains.out))) return true;
    HmText words = {0};
    if (rehearsal->is_sealed) hm_text_add(&words, "if nobody else moves, ");
    if (rehearsal->is_sealed && rehearsal->is_by_chance) hm_text_add(&words, "and with ordinary luck, ");
    if (has_secrets) hm_text_add(&words, "as far as you know, ");
    size_t start = words.length;
    bool ok = hm_gains_describe(rehearsal->view, &gains, &words, rehearsal->error);
    if (words.length > start) add_sentence(summary, hm_text_string(&words));
    hm_text_free(&words);
    return ok;
}

static bool share_a_hex(HmInts a, HmInts b) {
    for (int i = 0, j = 0; i < a.count && j < b.count; a.items[i] < b.items[j] ? i++ : j++)
        if (a.items[i] == b.items[j]) return true;
    return a.count == 0 && b.count == 0;
}

/* Its words may have changed, as when they hold a count, so one about the same hexes is taken for it. */
static bool remains(const HmWarnings *before, int index, const HmWarnings *after) {
    for (int i = 0; i < after->count; i++)
        if (strcmp(before->items[index].text, after->items[i].text) == 0 ||
            share_a_hex(hm_warning_hexes(before, index), hm_warning_hexes(after, i)))
            return true;
    return false;
}

static bool sum_up_warnings(Rehearsal *rehearsal, HmText *summary) {
    HmWarnings before = {0};
    bool ok = hm_look_warnings(rehearsal->view, NULL, &before, rehearsal->error);
    int answered = 0;
    while (answered < before.count && remains(&before, answered, &rehearsal->warned)) answered++;
    if (answered < before.count)
        hm_text_format(summary, "%sIt answers a warning: “%s”", summary->length ? "\n" : "",
                       before.items[answered].text);
    hm_warnings_free(&before);
    return ok;
}

static bool explain(Rehearsal *rehearsal, char *orders, HmReasons *reasons) {
    if (!(rehearsal->is_sealed ? count_resolved(rehearsal, rehearsal->start, 0, &rehearsal->first)
                               : hm_holdings_count(hm_game_state(rehearsal->start), rehearsal->seat, &rehearsal->first,
                                                   rehearsal->error)))
        return false;
    rehearsal->latest = rehearsal->first;
    if (!rehearse_orders(rehearsal, orders, &reasons->orders) || !sum_up_gains(rehearsal, &reasons->summary) ||
        !sum_up_warnings(rehearsal, &reasons->summary))
        return false;
    if (reasons->summary.length == 0 && reasons->orders.length == (size_t)rehearsal->orders)
        hm_text_add(&reasons->summary, "It plays for position: no gain is certain yet.");
    return !(reasons->summary.failed || reasons->orders.failed) || hm_out_of_memory(rehearsal->error);
}

bool hm_reasons_find(const HmPlayer *player, const HmBotPlan *plan, HmReasons *reasons, HmError *error) {
    hm_reasons_free(reasons);
    if (plan->orders.length == 0) return true;
    Rehearsal rehearsal = {.view = hm_player_view(player, error), .seat = hm_player_seat(player), .error = error};
    if (!rehearsal.view) return false;
    rehearsal.is_sealed = hm_current_phase(rehearsal.view)->mode == HM_MODE_SEALED;
    rehearsal.start = hm_rehearsal_new(player, error);
    rehearsal.game = rehearsal.start ? hm_rehearsal_new(player, error) : NULL;
    HmText orders = {0};
    hm_text_add(&orders, plan->orders.chars);
    bool ok = rehearsal.game && (orders.failed ? hm_out_of_memory(error) : explain(&rehearsal, orders.chars, reasons));
    if (!ok) hm_reasons_free(reasons);
    hm_text_free(&orders);
    hm_text_free(&rehearsal.line);
    hm_arrivals_free(&rehearsal.arrivals);
    hm_warnings_free(&rehearsal.warned);
    hm_game_free(rehearsal.game);
    hm_game_free(rehearsal.start);
    return ok;
}
