/* Draws the hand, a stack for each kind of card. A card is played by clicks, or by dragging it onto the board. */
#include <stdio.h>

#include "draw/card_art.h"
#include "draw/value_hex.h"
#include "private/pile_look.h"
#include "window/play/parts.h"

enum { HEIGHT = 112, LOW_HEIGHT = 72, LOW_WINDOW = 640, MARGIN = 14, PITCH = 14, BETWEEN_PILES = 18, LIFT = 6 };
enum { STACK_WORDS = 2 };

static const double CARD_SHAPE = 0.74; /* width over height */

static bool is_held(const HmField *field) { return field->scope == HM_SCOPE_PLAYER && hm_pile_is_shown(field); }

void hand_free(Hand *hand) {
    hm_ints_free(&hand->stacks);
    hm_panels_free(&hand->rows);
    hm_text_free(&hand->name);
}

/* The foot of an upright compact window belongs to the drawer. */
void hand_lay_out(Play *play) {
    const HmState *view = play_view(play);
    PlayLayout *layout = &play->layout;
    bool has_hand = false;
    for (int field = 0; view->viewer > HM_PUBLIC && view->rules->has_piles && field < view->rules->field_count; field++)
        has_hand |= is_held(&view->rules->fields[field]) && view->rules->fields[field].visibility != HM_VISIBLE_REFEREE;
    if (!has_hand) return;
    bool is_low = play->ui->is_compact || play->ui->canvas->bounds.h < LOW_WINDOW;
    bool is_on_top = play->ui->is_compact && !play->ui->is_landscape;
    layout->hand = (is_on_top ? cut_top : cut_bottom)(&layout->board, is_low ? LOW_HEIGHT : HEIGHT);
    if (is_on_top) cut_top(&layout->dock, layout->hand.h);
    if (!play->ui->is_compact) cut_bottom(&layout->board, GAP);
}

HmItem hand_face(Play *play, int field, int32_t card) {
    HmState *view = play_view(play);
    Hand *hand = &play->hand;
    HmItem face;
    HmError error;
    looks_note(&play->looks, hm_look_card(view, field, card, &hand->rows, &face, &error), &error);
    hm_text_clear(&hand->name);
    add_readable(&hand->name, view->rules->fields[field].choices.names[card], true);
    if (!face.text[0]) face.text = hm_text_string(&hand->name);
    return face;
}

static int stack_count(const Hand *hand) { return hand->stacks.count / STACK_WORDS; }

static HandCard stack_at(const Hand *hand, int stack) {
    const int32_t *words = hand->stacks.items + (ptrdiff_t)stack * STACK_WORDS;
    return (HandCard){words[0], words[1]};
}

/* Gives how many piles they come from. */
static int list_stacks(Hand *hand, const HmState *view) {
    int piles = 0;
    hand->stacks.count = 0;
    for (int field = 0; field < view->rules->field_count; field++) {
        int before = hand->stacks.count;
        const HmField *declared = &view->rules->fields[field];
        for (int card = 0; is_held(declared) && card < declared->choices.count; card++)
            if (hm_pile_count(hm_pile(view, field, view->viewer), card))
                hm_ints_append(&hand->stacks, (int32_t[]){field, card}, STACK_WORDS);
        piles += hand->stacks.count > before;
    }
    return piles;
}

static void click_stack(void *target, int stack) {
    Play *play = target;
    if (play->hand.is_dragged || stack >= stack_count(&play->hand) || animations_are_playing(play->animations)) return;
    plotter_finish(&play->plotter);
    hand_card_click(&play->composer, stack_at(&play->hand, stack));
}

static void tell_of_stack(Play *play, HandCard card, const HmItem *face, int count, bool is_playable) {
    char name[HM_MAX_NAME_BYTES + 16];
    snprintf(name, sizeof name, "%s, %d", face->text, count);
    describe_role(play->ui->canvas, ROLE_BUTTON, is_playable ? 0 : NODE_DISABLED);
    describe_name(play->ui->canvas, name);
    describe_help(play->ui->canvas, face->help);
    if (!ui_is_on_last(play->ui) || !ui_has_rested(play->ui)) return;
    HmError why_not;
    bool has_reason = !is_playable && !play->is_animating && hand_card_explain(&play->composer, card, &why_not);
    play_tell(play, face->text, face->help, has_reason ? &why_not : NULL);
}

/* Cards that a bundle has taken leave their stack, and one that is being played rises from it. */
static void draw_stack(Play *play, Box box, int stack) {
    Canvas *canvas = play->ui->canvas;
    const HmState *view = play_view(play);
    HandCard card = stack_at(&play->hand, stack);
    HmItem face = hand_face(play, card.field, card.card);
    int count = hm_pile_count(hm_pile(view, card.field, view->viewer), card.card);
    int taken = play->is_animating ? 0 : hand_card_taken(&play->composer, card);
    bool is_playable = !play->is_animating && hand_card_is_playable(&play->composer, card);
    bool is_raised = taken > 0 && !play->composer.bundles.count;
    Touch touch = ui_clickable(play->ui, box, action_if(is_playable, (Action){click_stack, play, stack}));
    if (is_playable) ui_allow_double_click(play->ui);
    tell_of_stack(play, card, &face, count, is_playable);
    if (is_raised || (is_playable && touch)) box.y -= is_raised ? LIFT : LIFT / 2.0;
    if (is_raised || is_playable)
        draw_card_halo(canvas, box, is_raised ? THEME_SELECTED : colour_fade(THEME_STEP, 0.55));
    describe_mute(canvas, true);
    draw_card_stack(canvas, box, &face, is_raised ? count : count - taken);
    if (!is_raised && taken >= count) draw_card_veil(canvas, box, THEME_GROUND);
    describe_mute(canvas, false);
}

/* They overlap if there is no room for them side by side. */
static void draw_stacks(Play *play, Box room, int piles) {
    int count = stack_count(&play->hand);
    double width = ui_target(play->ui, round(room.h * CARD_SHAPE)), gaps = (piles - 1) * BETWEEN_PILES;
    double pitch = count > 1 ? fmin(width + PITCH, (room.w - gaps - width) / (count - 1)) : 0;
    double x = box_centre(room).x - (pitch * (count - 1) + gaps + width) / 2;
    for (int stack = 0; stack < count; stack++) {
        if (stack > 0)
            x += pitch + (stack_at(&play->hand, stack).field != stack_at(&play->hand, stack - 1).field) * BETWEEN_PILES;
        draw_stack(play, (Box){round(x), room.y, width, room.h}, stack);
    }
}

void hand_draw(Play *play) {
    Ui *ui = play->ui;
    Box strip = play->layout.hand;
    if (strip.h == 0) return;
    draw_round_box(ui->canvas, strip, ui->is_compact ? 0 : CARD_CORNER, THEME_GROUND);
    int piles = list_stacks(&play->hand, play_view(play));
    StopGroup outer = ui->keyboard.group;
    ui->keyboard.group = GROUP_PANELS;
    describe_open(ui->canvas, ROLE_REGION, "Your cards");
    if (!piles) draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 14, THEME_RULE, ALIGN_CENTRE}, strip, "You have no cards");
    Box room = box_inset(strip, MARGIN, strip.h < HEIGHT ? 7 : 11);
    room.y += 3;
    draw_stacks(play, room, piles);
    describe_close(ui->canvas);
    ui->keyboard.group = outer;
}

void hand_draw_dragged(Play *play) {
    if (!play->hand.is_dragged || play->is_animating || play->composer.targets.count == 0) return;
    HmItem face = hand_face(play, play->hand.dragged.field, play->hand.dragged.card);
    Box box = {play->ui->pointer.x + 10, play->ui->pointer.y + 8, round(60 * CARD_SHAPE), 60};
    describe_mute(play->ui->canvas, true);
    draw_shadow(play->ui->canvas, box, 6);
    draw_card_face(play->ui->canvas, box, &face);
    describe_mute(play->ui->canvas, false);
}

static void pick_up(Play *play, int stack) {
    Hand *hand = &play->hand;
    if (stack >= stack_count(hand) || play->is_animating) return;
    if (!hand_card_taken(&play->composer, stack_at(hand, stack))) click_stack(play, stack);
    hand->dragged = stack_at(hand, stack);
    hand->is_dragged = true;
}

/* A card that is let go anywhere but on a lit hex stays in hand, as after a click. */
bool hand_update(Play *play) {
    Ui *ui = play->ui;
    bool is_pressed = ui->is_pressed && !ui->pressed_secondary && ui->pressed.action.run == click_stack;
    bool is_on_board = box_holds(play->layout.board, ui->pointer);
    if (is_pressed) ui_redraw(ui);
    if (is_pressed && is_on_board && !play->hand.is_dragged) pick_up(play, ui->pressed.action.value);
    if (!play->hand.is_dragged) return false;
    play->hand.is_dragged = is_pressed;
    if (!is_on_board || play->is_animating || !play_view(play)) return false;
    play_point(play, ui->pointer);
    return !is_pressed && sorted_has(&play->composer.targets, play->aimed) &&
           composer_click(&play->composer, play->aimed);
}
