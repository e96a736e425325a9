/* A battle's rows: each contender's total, the terms that add up to it, and the rule that decided. */
#include <stdio.h>

#include "hexmoot/look.h"
#include "hexmoot/utf8.h"
#include "march/resolver.h"

/* Besides its origins, a contender has a heading and up to four terms. */
enum { MOST_ORIGINS = HM_DIRECTIONS, ROWS_PER_CONTENDER = MOST_ORIGINS + 5 };

typedef struct {
    char text[128], value[24];
} Words;

typedef struct {
    HmEventRow *rows;
    Words *words;
    int count;
} Rows;

static HmEventRow *add_row(Rows *rows, const char *text, const char *value) {
    Words *words = &rows->words[rows->count];
    hm_utf8_copy(words->text, sizeof words->text, text);
    hm_utf8_copy(words->value, sizeof words->value, value);
    rows->rows[rows->count] = (HmEventRow){.text = words->text, .value = words->value, .at = HM_NO_HEX};
    return &rows->rows[rows->count++];
}

static HmEventRow *add_number(Rows *rows, const char *text, int64_t number, bool is_signed) {
    char value[24];
    snprintf(value, sizeof value, is_signed ? "%+lld" : "%lld", (long long)number);
    return add_row(rows, text, value);
}

/* Whoever sees a battle may not have seen where its marchers came from. */
static bool may_name_origins(const HmState *state) {
    return !state->rules->sight && !state->rules->has_secrets && !state->failed;
}

/* Keeps the lowest, ascending, so that the rows do not depend on the order of the marches. */
static void insert_origin(HmHex origins[MOST_ORIGINS], int *count, HmHex from) {
    int place = 0;
    while (place < *count && origins[place] < from) place++;
    if (place == MOST_ORIGINS || (place < *count && origins[place] == from)) return;
    *count += *count < MOST_ORIGINS;
    for (int i = *count - 1; i > place; i--) origins[i] = origins[i - 1];
    origins[place] = from;
}

static HmHex origin_of(const HmResolver *resolver, int marcher) {
    return resolver->state->log->events[resolver->first_step_event + marcher].from;
}

/* Of the seat's marchers that have just entered the hex: those from one origin, or with HM_NO_HEX all. */
static int64_t arriving(const HmResolver *resolver, HmHex hex, int seat, HmHex from) {
    const HmMarchers *marchers = &resolver->marchers;
    int64_t sum = 0;
    for (int i = hm_last_in(resolver, hex); i >= 0; i = marchers->earlier[i])
        if (marchers->who[i].seat == seat && (from == HM_NO_HEX || origin_of(resolver, i) == from))
            sum += marchers->strength[i];
    return sum;
}

/* Returns their sum. */
static int64_t add_arrivals(const HmResolver *resolver, HmHex hex, int seat, Rows *rows) {
    const HmMarchers *marchers = &resolver->marchers;
    HmHex origins[MOST_ORIGINS];
    int count = 0;
    for (int i = hm_last_in(resolver, hex); i >= 0 && may_name_origins(resolver->state); i = marchers->earlier[i])
        if (marchers->who[i].seat == seat) insert_origin(origins, &count, origin_of(resolver, i));
    int64_t all = arriving(resolver, hex, seat, HM_NO_HEX), rest = all;
    for (int i = 0; i < count; i++) {
        char text[32];
        snprintf(text, sizeof text, "From %s", hm_hex_name(resolver->state->board, origins[i]).text);
        int64_t strength = arriving(resolver, hex, seat, origins[i]);
        add_number(rows, text, strength, false)->at = origins[i];
        rest -= strength;
    }
    if (rest > 0) add_number(rows, count > 0 ? "From elsewhere" : "Marching in", rest, false);
    return all;
}

static bool add_contender(const HmResolver *resolver, HmHex hex, const HmContender *contender, Rows *rows,
                          HmError *error) {
    HmText name = {0};
    bool ok = hm_look_seat_name(resolver->state, contender->seat, &name, error);
    HmEventRow *heading = add_number(rows, hm_text_string(&name), contender->counts, false);
    hm_text_free(&name);
    heading->seat = contender->seat;
    heading->bold = true;

    int64_t sum = contender->defending ? hm_larger(resolver->strength[hex], 0) : 0;
    if (contender->defending) add_number(rows, "Already there", sum, false);
    sum += add_arrivals(resolver, hex, contender->seat, rows);
    if (sum > contender->total) add_number(rows, "Over the limit", contender->total - sum, true);
    if (contender->counts != contender->total)
        add_number(rows, "Modifiers", (int64_t)contender->counts - contender->total, true);
    return ok;
}

static const char *deciding_rule(const HmMarchPolicy *policy, const HmVerdict *verdict) {
    if (verdict->best == verdict->second) return "A tie destroys everything there.";
    return policy->attrition ? "The highest total wins, and keeps at most its margin."
                             : "The highest total wins, and loses nothing.";
}

bool hm_march_explain_battle(const HmResolver *resolver, const HmBattle *battle, const HmVerdict *verdict,
                             HmEvent *event, HmError *error) {
    HmArena *scratch = &resolver->state->rules->scratch;
    size_t most = (size_t)battle->count * ROWS_PER_CONTENDER + 1;
    Rows rows = {hm_arena_take(scratch, most, sizeof *rows.rows), hm_arena_take(scratch, most, sizeof *rows.words), 0};
    if (!rows.rows || !rows.words) return hm_out_of_memory(error);
    for (int i = 0; i < battle->count; i++)
        if (!add_contender(resolver, battle->hex, &battle->contenders[i], &rows, error)) return false;
    add_row(&rows, deciding_rule(resolver->policy, verdict), "");
    event->rows = rows.rows;
    event->row_count = rows.count;
    return true;
}
