/* The default looks, and the calls that let rules change them. */
#include "hexmoot/look.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/people.h"
#include "hexmoot/utf8.h"
#include "private/pile_look.h"
#include "private/place_look.h"
#include "private/place_state.h"
#include "private/rules.h"
#include "private/voice.h"
#include "private/warnings.h"

static const HmColour SEAT_COLOURS[HM_MAX_SEATS + 1] = {
    0x8A94A0FF, 0x3FA55BFF, 0x3F7FD9FF, 0xD9484FFF, 0x9A5FD0FF, 0x22A9B3FF, 0xE06FB0FF, 0x9C6B44FF, 0x4A4FB5FF,
    0x8C9A2BFF, 0x9E2F5CFF, 0x2C6E63FF, 0xC98A7AFF, 0x6FA3C7FF, 0x5E3C7AFF, 0xB8541FFF, 0x4C5A6BFF,
};

#define SHROUD_COLOUR 0x56647CFF

static HmColour fixed_colour(const HmRules *rules, int seat) {
    return rules->looks.seat_colours[seat] ? rules->looks.seat_colours[seat] : SEAT_COLOURS[seat];
}

/* The viewer trades colours with seat 1, which wears the own colour for everybody who has no seat. */
HmColour hm_look_seat_colour(const HmRules *rules, int seat, int viewer) {
    if (!rules->looks.own_colour || seat == HM_NOBODY) return fixed_colour(rules, seat);
    if (viewer < 1) viewer = 1;
    return seat == viewer ? rules->looks.own_colour : fixed_colour(rules, seat == 1 ? viewer : seat);
}

/* Every look's hook is called through this, by its entry in the script's table. */
#define ASK(entry, call, answer, error)                                                                                \
    (!(call)->hook ||                                                                                                  \
     (hm_guard_begin_look((call)->state->rules, error) &&                                                              \
      hm_guard_end_look((call)->state->rules, (call)->hook,                                                            \
                        (call)->state->rules->script->entry((call)->state->rules->script_self, call, answer, error),   \
                        error)))

static HmCall call_about(HmState *view, HmHook hook, int32_t subject) {
    return (HmCall){.hook = hook, .state = view, .seat = HM_REFEREE, .has_subject = true, .subject = subject};
}

static HmCall call_about_seat(HmState *view, HmHook hook, int seat) {
    return (HmCall){.hook = hook, .state = view, .seat = seat};
}

bool hm_look_cell(HmState *view, HmHex hex, HmCellLook *look, HmError *error) {
    const HmRules *rules = view->rules;
    *look = (HmCellLook){.seat = hm_get(view, rules->cell_owner, hex),
                         .tint = HM_USUAL_TINT,
                         .unseen = view->unseen && view->unseen[hex]};
    if (look->unseen && hm_fog_is_shrouded(view, hex)) {
        *look = (HmCellLook){.fill = SHROUD_COLOUR, .unseen = true};
        return true;
    }
    HmCall call = call_about(view, rules->looks.cell, hex);
    return ASK(cell_look, &call, look, error);
}

static const char *unit_kind_name(const HmState *view, int slot) {
    const HmRules *rules = view->rules;
    if (rules->unit_kind == HM_NO_FIELD || hm_is_hidden(view, rules->unit_kind, slot)) return "";
    return rules->fields[rules->unit_kind].choices.names[hm_get(view, rules->unit_kind, slot)];
}

bool hm_look_unit(HmState *view, HmUnit unit, HmUnitLook *look, HmError *error) {
    const HmRules *rules = view->rules;
    int slot = hm_unit_slot(view, unit);
    *look = (HmUnitLook){.seat = hm_get(view, rules->unit_owner, slot)};
    if (rules->unit_name != HM_NO_FIELD)
        hm_utf8_copy(look->label, sizeof look->label, hm_state_name(view, hm_get(view, rules->unit_name, slot)));
    else
        hm_utf8_copy(look->label, sizeof "Abc", unit_kind_name(view, slot));
    HmCall call = call_about(view, rules->looks.unit, unit);
    return ASK(unit_look, &call, look, error);
}

bool hm_look_remembered_unit(HmState *view, HmPlaceId place, HmUnitLook *look, HmError *error) {
    HmApparition apparition = hm_fog_summon(view, place);
    *look = (HmUnitLook){0};
    bool ok = !apparition.unit || hm_look_unit(view, apparition.unit, look, error);
    hm_fog_dismiss(view, apparition);
    look->spent = true;
    return ok;
}

bool hm_look_side(HmState *view, int32_t side, HmSideLook *look, HmError *error) {
    const HmRules *rules = view->rules;
    memset(look, 0, sizeof *look);
    look->seat = hm_place_owner(view, HM_FIRST_SIDE + side);
    look->band = look->seat == HM_NOBODY ? 0 : fixed_colour(rules, look->seat);
    HmCall call = call_about(view, rules->looks.side, hm_script_subject(rules, HM_SCOPE_SIDE, side));
    bool ok = ASK(side_look, &call, look, error);
    hm_side_look_wear(look, hm_look_seat_colour(rules, look->seat, view->viewer));
    return ok;
}

bool hm_look_corner(HmState *view, HmPlaceId corner, HmUnitLook *look, HmError *error) {
    *look = (HmUnitLook){.seat = hm_place_owner(view, corner)};
    HmCall call = call_about(view, hm_place_rules(view->rules)->corner_look, corner);
    return ASK(unit_look, &call, look, error);
}

bool hm_look_marks(HmState *view, const HmFocus *focus, HmMarks *marks, HmError *error) {
    const HmRules *rules = view->rules;
    HmCall call = call_about_seat(view, rules->looks.marks, HM_REFEREE);
    call.focus = focus;
    return ASK(marks, &call, marks, error);
}

void hm_marks_free(HmMarks *marks) {
    free(marks->marks);
    hm_ints_free(&marks->hexes);
    *marks = (HmMarks){0};
}

bool hm_look_warnings(HmState *view, const HmOrder *last, HmWarnings *warnings, HmError *error) {
    HmRules *rules = view->rules;
    HmCall call = call_about_seat(view, hm_private_rules(rules)->warnings.hook, view->viewer);
    warnings->count = warnings->hexes.count = 0;
    if (!call.hook || view->viewer <= HM_PUBLIC || !(hm_can_act(view) & hm_seat_bit(view->viewer))) return true;
    call.focus = &(HmFocus){last, HM_NO_HEX, HM_NO_UNIT};
    bool ok =
        hm_guard_begin_look(rules, error) &&
        hm_guard_end_look(rules, call.hook,
                          hm_private_rules(rules)->warnings.ask(rules->script_self, &call, warnings, error), error);
    if (!ok) warnings->count = warnings->hexes.count = 0;
    return ok;
}

bool hm_look_panels(HmState *view, HmPanels *panels, HmError *error) {
    const HmRules *rules = view->rules;
    hm_panels_clear(panels);
    HmCall call = call_about_seat(view, rules->looks.panels, HM_REFEREE);
    return ASK(panels, &call, panels, error) && (!rules->has_piles || hm_add_pile_panel(view, panels, error));
}

static bool ask_for_rows(HmCall call, HmPanels *rows, HmError *error) {
    hm_panels_clear(rows);
    return ASK(rows, &call, rows, error);
}

bool hm_look_card(HmState *view, int field, int32_t card, HmPanels *rows, HmItem *face, HmError *error) {
    const HmField *pile = &view->rules->fields[field];
    HmText names = {0};
    hm_text_format(&names, "%s %s", pile->name, pile->choices.names[card]);
    HmCall call = call_about_seat(view, hm_private_rules(view->rules)->card_look, HM_REFEREE);
    call.text = hm_text_string(&names);
    bool ok = names.failed ? hm_out_of_memory(error) : ask_for_rows(call, rows, error);
    *face = ok && rows->count > 0 ? rows->rows[0].item : hm_item_blank();
    hm_text_free(&names);
    return ok;
}

bool hm_look_legend(HmState *view, HmPanels *rows, HmError *error) {
    return ask_for_rows(call_about_seat(view, view->rules->looks.legend, HM_REFEREE), rows, error);
}

bool hm_look_chart(HmState *view, int chart, HmPanels *rows, HmError *error) {
    return ask_for_rows(call_about_seat(view, view->rules->looks.charts[chart].rows, HM_REFEREE), rows, error);
}

bool hm_look_preview(HmState *view, const HmOrder *order, HmPanels *rows, HmError *error) {
    HmCall call = call_about_seat(view, view->rules->orders[order->kind].preview, order->seat);
    call.order = order;
    HmVoice voice = hm_voice_set(view->rules, HM_VOICE_HUSHED);
    bool ok = ask_for_rows(call, rows, error);
    hm_voice_set(view->rules, voice);
    return ok;
}

bool hm_look_option(HmState *view, const HmOrder *start, HmPanels *rows, HmError *error) {
    const HmRules *rules = view->rules;
    hm_panels_clear(rows);
    HmCall call = call_about_seat(view, rules->looks.option, HM_REFEREE);
    call.focus = &(HmFocus){start, HM_NO_HEX, HM_NO_UNIT};
    return ASK(option, &call, rows, error);
}

/* Leaves `text` empty if the rules have nothing to say. */
static bool ask_for_text(const HmCall *call, HmText *text, HmError *error) {
    hm_text_clear(text);
    return ASK(text, call, text, error);
}

bool hm_look_seat_name(HmState *view, int seat, HmText *text, HmError *error) {
    HmCall call = call_about_seat(view, seat ? view->rules->looks.seat_name : 0, seat);
    bool ok = ask_for_text(&call, text, error);
    if (!text->length && seat) hm_text_add(text, hm_person_name(view, seat));
    if (!text->length && seat) hm_text_format(text, "Player %d", seat);
    if (!text->length) hm_text_add(text, "Nobody");
    return ok;
}

static bool add_seat_names(HmState *view, HmSeats seats, HmText *text, HmError *error) {
    HmText name = {0};
    bool ok = true;
    hm_looks_begin(view->rules);
    for (int seat = 1; seat <= view->seats; seat++) {
        if (!(seats & hm_seat_bit(seat))) continue;
        ok &= hm_look_seat_name(view, seat, &name, error);
        hm_text_add(text, hm_text_string(&name));
        seats &= ~hm_seat_bit(seat);
        if (seats) hm_text_add(text, seats & (seats - 1) ? ", " : " and ");
    }
    hm_looks_end(view->rules);
    hm_text_free(&name);
    return ok;
}

bool hm_look_result(HmState *view, HmText *text, HmError *error) {
    HmSeats winners = (HmSeats)hm_scalar(view, HM_WINNERS);
    hm_text_clear(text);
    if (!hm_scalar(view, HM_OVER)) return true;
    bool ok = add_seat_names(view, winners, text, error);
    if (winners) hm_text_add(text, winners & (winners - 1) ? " win" : " wins");
    if (!winners) hm_text_add(text, "A draw");
    const char *detail = hm_state_name(view, hm_scalar(view, HM_RESULT_DETAIL));
    if (*detail && !hm_word_is("draw", 4, detail)) hm_text_format(text, ": %s", detail);
    return ok;
}

static void add_answers(const HmRules *rules, uint64_t kinds, HmText *text) {
    hm_text_add(text, "Your answer:");
    for (const char *before = " "; kinds; before = kinds & (kinds - 1) ? ", " : " or ") {
        hm_text_format(text, "%s%s", before, rules->orders[__builtin_ctzll(kinds)].label);
        kinds &= kinds - 1;
    }
}

static void default_prompt(const HmState *view, HmText *text) {
    const HmPhase *phase = hm_current_phase(view);
    uint64_t kinds = phase->order_kinds;
    const char *help = kinds && !(kinds & (kinds - 1)) ? view->rules->orders[__builtin_ctzll(kinds)].help : "";
    if (*help)
        hm_text_add(text, help);
    else if (phase->mode == HM_MODE_DECISION && kinds)
        add_answers(view->rules, kinds, text);
    else
        hm_text_format(text, "Give your orders, then press %s", phase->end_label);
}

bool hm_look_prompt(HmState *view, HmText *text, HmError *error) {
    if (hm_scalar(view, HM_OVER)) return hm_look_result(view, text, error);
    hm_text_clear(text);
    if (view->viewer < 1 || !(hm_can_act(view) & hm_seat_bit(view->viewer))) {
        hm_text_add(text, hm_to_act(view) ? "Waiting for " : "Waiting for the referee");
        return add_seat_names(view, hm_to_act(view), text, error);
    }
    HmCall call = call_about_seat(view, hm_current_phase(view)->prompt, view->viewer);
    bool ok = ask_for_text(&call, text, error);
    if (!text->length) default_prompt(view, text);
    return ok;
}

bool hm_look_standing(HmState *view, int seat, int64_t *standing, HmError *error) {
    const HmRules *rules = view->rules;
    HmCall call = call_about_seat(view, rules->looks.standing, seat);
    double answer = 0;
    bool ok = ASK(number, &call, &answer, error);
    *standing = answer > -1e15 && answer < 1e15 ? (int64_t)answer : 0;
    if (call.hook && ok) return true;

    const int32_t *owners = hm_values(view, rules->cell_owner);
    for (HmHex hex = 0; hex < view->board->size; hex++) *standing += owners[hex] == seat;
    for (int i = 0; hm_has_places(rules) && i < hm_place_indexes(view->board, HM_SCOPE_CORNER); i++)
        *standing +=
            (hm_place_owner(view, HM_FIRST_SIDE + i) == seat) + (hm_place_owner(view, HM_FIRST_CORNER + i) == seat);
    for (int slot = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++)
        *standing += hm_unit_in_slot(view, slot) && hm_get(view, rules->unit_owner, slot) == seat;
    return ok;
}

static bool add_value(HmState *view, const HmField *field, int32_t value, HmText *text, HmError *error) {
    switch (field->type) {
    case HM_TYPE_BOOL: hm_text_add(text, value ? "yes" : "no"); return true;
    case HM_TYPE_ENUM: hm_text_add(text, field->choices.names[value]); return true;
    case HM_TYPE_NAME: hm_text_add(text, hm_state_name(view, value)); return true;
    case HM_TYPE_SEAT: return add_seat_names(view, hm_seat_bit(value), text, error);
    case HM_TYPE_HEX:
        hm_text_add(text, value == HM_NO_HEX ? "none" : hm_place_name(view->board, value).text);
        return true;
    default: hm_text_format(text, "%d", value); return true;
    }
}

/* A line for each field that is known and says something. */
static bool add_fields(HmState *view, HmScope scope, int index, HmText *text, HmError *error) {
    const HmRules *rules = view->rules;
    for (int i = 0; i < rules->field_count; i++) {
        const HmField *field = &rules->fields[i];
        if (field->scope != scope || field->per_seat || field->type == HM_TYPE_UNIT) continue;
        if (i == rules->unit_at || i == hm_place_rules(rules)->unit_place) continue;
        int32_t value = hm_get(view, i, index);
        bool is_blank = field->type == HM_TYPE_HEX ? value == HM_NO_HEX : value == 0 && field->type != HM_TYPE_ENUM;
        if (scope == HM_SCOPE_SIDE || scope == HM_SCOPE_CORNER) is_blank = value == field->initial;
        if (is_blank || hm_is_hidden(view, i, index)) continue;
        hm_text_format(text, "%s%s: ", text->length ? "\n" : "", field->label);
        if (!add_value(view, field, value, text, error)) return false;
    }
    return true;
}

/* A line for each field, of the place and of the units on it, that is known and says something. */
static bool add_facts(HmState *view, HmPlaceId place, HmText *text, HmError *error) {
    bool ok = add_fields(view, hm_place_scope(place), hm_place_index(place), text, error);
    for (HmUnit unit = HM_NO_UNIT; (unit = hm_next_unit_on(view, place, unit));)
        ok &= add_fields(view, HM_SCOPE_UNIT, hm_unit_slot(view, unit), text, error);
    return ok;
}

static HmHook tooltip_of(const HmRules *rules, HmPlaceId place) {
    if (!hm_is_side_or_corner(place)) return rules->looks.tooltip;
    const HmPlaceRules *places = hm_place_rules(rules);
    return hm_place_scope(place) == HM_SCOPE_CORNER ? places->corner_tooltip : places->side_tooltip;
}

static bool describe_place(HmState *view, HmPlaceId place, HmText *text, HmError *error) {
    HmCall call = call_about(view, tooltip_of(view->rules, place), place);
    bool ok = ask_for_text(&call, text, error);
    return (call.hook && ok) || (add_facts(view, place, text, error) && ok);
}

bool hm_look_tooltip(HmState *view, HmHex hex, HmText *text, HmError *error) {
    if (hm_fog_is_shrouded(view, hex)) {
        hm_text_clear(text);
        hm_text_add(text, "Unexplored");
        return true;
    }
    HmApparition apparition = hm_fog_summon(view, hex);
    bool ok = describe_place(view, hex, text, error);
    hm_fog_dismiss(view, apparition);
    int turn = hm_fog_last_seen(view, hex);
    if (turn) hm_text_format(text, "%sLast seen: %s %d", text->length ? "\n" : "", view->rules->looks.turn_label, turn);
    return ok;
}
