/* The panel that tells of piles, wherever the rules' own panels are shown. */
#include "hexmoot/look.h"
#include "private/pile_look.h"
#include "private/rules.h"

enum { MOST_KINDS_TOLD = 8 }; /* of a pile of the game's; of one with more, only the top card is */

typedef struct {
    HmState *view;
    HmPanels *panels;
    HmText text;
    bool failed;
} Panel;

/* Gives the text so far, and starts another. */
static const char *take_text(Panel *panel) {
    const char *kept = hm_arena_copy_string(&panel->panels->memory, hm_text_string(&panel->text));
    panel->failed |= !kept || panel->text.failed;
    hm_text_clear(&panel->text);
    return kept ? kept : "";
}

static void add_row(Panel *panel, HmPanelRow row) {
    HmPanels *panels = panel->panels;
    panel->failed |= !hm_grow(&panels->rows, &panels->capacity, panels->count + 1, sizeof row);
    if (!panel->failed) panels->rows[panels->count++] = row;
}

static HmItem item_of(const char *text, const char *value, const char *help, int seat) {
    HmItem item = hm_item_blank();
    item.text = text;
    item.value = value;
    item.help = help;
    item.seat = seat;
    return item;
}

static bool is_face_up(HmPile pile) { return pile.size > 0 && !hm_pile_count(pile, HM_UNSEEN_CARD); }

static const char *tell_cards(Panel *panel, const HmField *field, HmPile pile) {
    int kinds = 0;
    for (int card = 0; is_face_up(pile) && card < field->choices.count; card++) {
        int count = hm_pile_count(pile, card);
        if (count) hm_text_format(&panel->text, "%s%d %s", kinds++ ? ", " : "", count, field->choices.names[card]);
    }
    if (kinds > 0 && (kinds <= MOST_KINDS_TOLD || field->scope == HM_SCOPE_PLAYER)) return take_text(panel);
    hm_text_clear(&panel->text);
    hm_text_format(&panel->text, "%d", pile.size);
    if (kinds > 0) hm_text_format(&panel->text, ", with %s on top", field->choices.names[pile.cards[0]]);
    return take_text(panel);
}

static bool is_shown_in(const HmField *field, HmScope scope) {
    return field->scope == scope && hm_pile_is_shown(field);
}

static int count_shown(const HmRules *rules, HmScope scope) {
    int count = 0;
    for (int field = 0; field < rules->field_count; field++) count += is_shown_in(&rules->fields[field], scope);
    return count;
}

/* A line for each seat, and a column for each of its piles. */
static void add_sizes(Panel *panel, const char *const *names) {
    const HmState *view = panel->view;
    HmPanelRow row = {HM_ROW_TABLE, hm_item_blank(), .columns = 1 + count_shown(view->rules, HM_SCOPE_PLAYER)};
    if (row.columns == 1) return;
    row.parts =
        hm_arena_take(&panel->panels->memory, (size_t)row.columns * (size_t)(view->seats + 1), sizeof *row.parts);
    panel->failed |= !row.parts;
    for (int seat = 0; row.parts && seat <= view->seats; seat++) {
        row.parts[row.part_count++] = item_of(names[seat], "", "", seat);
        for (int index = 0; index < view->rules->field_count; index++) {
            const HmField *field = &view->rules->fields[index];
            if (!is_shown_in(field, HM_SCOPE_PLAYER)) continue;
            if (seat) hm_text_format(&panel->text, "%d", hm_get(view, index, seat));
            row.parts[row.part_count++] =
                item_of(seat ? take_text(panel) : field->label, "", seat ? "" : field->help, HM_NOBODY);
        }
    }
    add_row(panel, row);
}

static void add_pile(Panel *panel, HmPilePlace place, const char *owner) {
    HmState *view = panel->view;
    const HmField *field = &view->rules->fields[place.field];
    HmPile pile = hm_pile(view, place.field, place.index);
    bool is_drawn = place.index == view->viewer && hm_private_rules(view->rules)->is_played_by_pointing;
    if (!hm_pile_is_shown(field) || (place.index && (is_drawn || !is_face_up(pile)))) return;
    const char *cards = tell_cards(panel, field, pile);
    hm_text_format(&panel->text, "%s%s%s", owner, place.index ? " · " : "", field->label);
    add_row(panel, (HmPanelRow){.item = item_of(take_text(panel), cards, field->help, place.index)});
}

bool hm_add_pile_panel(HmState *view, HmPanels *panels, HmError *error) {
    if (!count_shown(view->rules, HM_SCOPE_PLAYER) && !count_shown(view->rules, HM_SCOPE_GAME)) return true;
    Panel panel = {.view = view, .panels = panels};
    const char *names[HM_MAX_SEATS + 1] = {""};
    bool ok = true;
    for (int seat = 1; seat <= view->seats; seat++) {
        ok &= hm_look_seat_name(view, seat, &panel.text, error);
        names[seat] = take_text(&panel);
    }
    add_row(&panel, (HmPanelRow){.style = HM_ROW_TITLE, .item = item_of("Cards", "", "", HM_NOBODY)});
    add_sizes(&panel, names);
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(view, &place);) add_pile(&panel, place, names[place.index]);
    hm_text_free(&panel.text);
    return panel.failed ? hm_out_of_memory(error) : ok;
}
