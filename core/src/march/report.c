/* The events of a tick. */
#include "hexmoot/events.h"
#include "hexmoot/look.h"
#include "march/resolver.h"

typedef struct {
    HmText sentence, name;
} Report;

/* Adds the contenders among `seats`: "Red (3), Blue (2) and Green (2)". */
static bool name_contenders(HmState *state, const HmBattle *battle, HmSeats seats, Report *report, HmError *error) {
    const char *comma = "";
    for (const HmContender *contender = battle->contenders; seats; contender++) {
        if (!(seats & hm_seat_bit(contender->seat))) continue;
        seats &= ~hm_seat_bit(contender->seat);
        if (!hm_look_seat_name(state, contender->seat, &report->name, error)) return false;
        hm_text_format(&report->sentence, "%s%s (%d)", *comma && !seats ? " and " : comma,
                       hm_text_string(&report->name), contender->counts);
        comma = ", ";
    }
    return true;
}

static bool describe(HmState *state, const HmBattle *battle, const HmVerdict *verdict, Report *report, HmError *error) {
    HmSeats top = 0;
    HmSeats rest = 0;
    HmSeats defender = 0;
    for (const HmContender *contender = battle->contenders; contender < battle->contenders + battle->count;
         contender++) {
        *(contender->counts == verdict->best ? &top : &rest) |= hm_seat_bit(contender->seat);
        if (contender->defending) defender = hm_seat_bit(contender->seat);
    }
    HmHexName hex = hm_hex_name(state->board, battle->hex);

    if (!name_contenders(state, battle, top, report, error)) return false;
    if (verdict->best == verdict->second)
        hm_text_format(&report->sentence, " tie in %s%s", hex.text, rest ? ", ahead of " : "");
    else if (top == defender)
        hm_text_format(&report->sentence, " holds %s against ", hex.text);
    else if (rest == defender)
        hm_text_format(&report->sentence, " takes %s from ", hex.text);
    else
        hm_text_format(&report->sentence, " wins %s against ", hex.text);
    if (!name_contenders(state, battle, rest, report, error)) return false;
    hm_text_add(&report->sentence, verdict->best == verdict->second ? ", and nobody holds it." : ".");
    return !report->sentence.failed || hm_out_of_memory(error);
}

bool hm_march_tell_battle(const HmResolver *resolver, const HmBattle *battle, const HmVerdict *verdict,
                          HmError *error) {
    HmState *state = resolver->state;
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Report report = {0};
    HmEvent event = hm_event("battle");
    bool ok = describe(state, battle, verdict, &report, error) &&
              hm_march_explain_battle(resolver, battle, verdict, &event, error);
    if (ok) {
        event.text = hm_text_string(&report.sentence);
        event.seat = verdict->best > verdict->second ? verdict->leader : HM_NOBODY;
        event.at = battle->hex;
        event.amount = verdict->best;
        hm_emit(state, event);
    }
    hm_arena_release(&state->rules->scratch, mark);
    hm_text_free(&report.sentence);
    hm_text_free(&report.name);
    return ok;
}

static void tell_marchers(const HmResolver *resolver, const char *kind, bool with_origin) {
    const HmMarchers *marchers = &resolver->marchers;
    for (int i = 0; i < marchers->count; i++) {
        const HmMarcher *marcher = &marchers->who[i];
        HmEvent event = hm_event(kind);
        event.seat = marcher->seat;
        if (with_origin) event.from = resolver->tick == 1 ? marchers->hex[i] : marcher->path[resolver->tick - 2];
        event.at = marcher->path[resolver->tick - 1];
        event.amount = marchers->strength[i];
        hm_emit(resolver->state, event);
    }
}

void hm_march_tell_steps(HmResolver *resolver) {
    resolver->first_step_event = resolver->state->log->count;
    tell_marchers(resolver, "move", true);
}

void hm_march_tell_positions(const HmResolver *resolver) {
    tell_marchers(resolver, "marching", false);
    hm_beat(resolver->state);
}
