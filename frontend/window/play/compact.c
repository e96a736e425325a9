/* The play screen round the board in a compact window. From the top: a header, the drawer and the prompt, and the
 * buttons. The card of an order or a hint takes the place of the drawer. */
#include <stdio.h>

#include "draw/value_hex.h"
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

enum { PADDING = 12, WIDEST_CHIP = 46, HIGHEST_PROMPT = 104, SKIP_WIDTH = 46 };

static void draw_standing(Play *play, Box chip, int seat) {
    Canvas *canvas = play->ui->canvas;
    const HmState *view = play_view(play);
    HmColour colour = hm_is_out(view, seat) ? THEME_GROUND : looks_seat_colour(&play->looks, seat);
    Pen pen = {FACE_BOLD, 14, colour_ink(colour), ALIGN_CENTRE};
    char standing[24];
    snprintf(standing, sizeof standing, "%lld", (long long)play->facts.standings[seat]);
    draw_round_box(canvas, chip, fmin(CORNER, chip.w / 2), colour);
    if (seat == view->viewer) draw_round_frame(canvas, chip, fmin(CORNER, chip.w / 2), 2, THEME_WHITE);
    if (!play->is_animating && (hm_to_act(view) & hm_seat_bit(seat)))
        draw_disc(canvas, (Vec){box_centre(chip).x, chip.y + chip.h + 5}, 2.5, THEME_WHITE);
    bool has_symbol = play->looks.vision.symbols;
    bool has_number = text_width(canvas, pen, standing) + (has_symbol ? 16 : 4) <= chip.w;
    if (has_symbol) draw_seat_symbol(canvas, seat, box_centre(has_number ? cut_left(&chip, 16) : chip), 4, pen.colour);
    if (has_number) draw_text(canvas, pen, box_centre(chip), standing);
}

static void draw_header(Play *play) {
    Ui *ui = play->ui;
    const HmState *view = play_view(play);
    Box header = play->layout.header;
    canvas_block(ui->canvas, header, THEME_TABLE);
    header = box_inset(header, PADDING, 0);
    Box chips = cut_right(&header, fmin(view->seats * WIDEST_CHIP, header.w * 0.62));
    ui_clickable(ui, chips, (Action){drawer_pick, play, DRAWER_PLAYERS});
    ui_hint(ui, view->rules->looks.standing_label);
    double pitch = chips.w / view->seats;
    for (int seat = 1; seat <= view->seats; seat++)
        draw_standing(play, box_inset(cut_left(&chips, pitch), fmin(2, pitch / 10), 10), seat);

    char turn[96];
    snprintf(turn, sizeof turn, "%s %d", view->rules->looks.turn_label, hm_scalar(view, HM_TURN));
    bool names_phase = view->rules->phase_count > 1 && !hm_scalar(view, HM_OVER);
    const char *status = play->owner.status[0] ? play->owner.status
                         : names_phase         ? hm_current_phase(view)->label
                                               : view->rules->name;
    header = box_inset(header, 0, 5);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_WHITE, ALIGN_LEFT}, cut_top(&header, 20), turn);
    draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 13, THEME_RULE, ALIGN_LEFT}, header, status);
}

static Pen prompt_pen(const Play *play) {
    return (Pen){FACE_MEDIUM, play->ui->is_landscape ? 14 : 15, THEME_INK, ALIGN_CENTRE};
}

static double prompt_height(Play *play) {
    if (play->owner.bar_height > 0) return play->owner.bar_height;
    Box usual = play->layout.message;
    Vec size = paragraph_size(play->ui->canvas, prompt_pen(play),
                              usual.w - 2 * PADDING - (play->is_animating ? SKIP_WIDTH + FINGER_TARGET : 0),
                              play_message(play));
    return clamp(size.y + GAP, usual.h, HIGHEST_PROMPT);
}

static void draw_prompt(Play *play, Box bar) {
    Canvas *canvas = play->ui->canvas;
    canvas_block(canvas, bar, warnings_are_shown(play) ? WARNING_PAPER : THEME_PAPER);
    if (play->is_animating) play_draw_speed_button(play, cut_left(&bar, FINGER_TARGET));
    ui_clickable(play->ui, bar, action_if(play->is_animating, (Action){play_skip, play, 0}));
    if (play->is_animating)
        draw_text_in(canvas, (Pen){FACE_MEDIUM, 14, THEME_ACCENT, ALIGN_LEFT}, cut_right(&bar, SKIP_WIDTH), "Skip");
    Box clip = canvas_clip(canvas, bar), words = box_inset(bar, PADDING, 0);
    double height = paragraph_size(canvas, prompt_pen(play), words.w, play_message(play)).y;
    if (height > bar.h) ui_hint(play->ui, play_message(play));
    cut_top(&words, fmax(0, (bar.h - height) / 2) + 2);
    draw_paragraph(canvas, prompt_pen(play), words, play_message(play));
    canvas->clip = clip;
}

static void confirm(void *target, int unused) {
    (void)unused;
    composer_confirm(target);
}

/* The large button does what Enter does. */
static void draw_buttons(Play *play) {
    Ui *ui = play->ui;
    const PlayLayout *layout = &play->layout;
    canvas_block(ui->canvas, layout->footer, THEME_PAPER);
    if (layout->tools.w > 0) {
        Box tools = layout->tools;
        double half = (tools.w - GAP) / 2;
        play_draw_undo_and_hint(play, cut_left(&tools, half), cut_right(&tools, half));
    }
    if (play->owner.replaces_end_button) return;
    if (composer_can_confirm(&play->composer))
        ui_button(ui, layout->end_button, "Confirm", BUTTON_ACCENT, (Action){confirm, &play->composer, 0});
    else if (selector_can_confirm(&play->batches.selector))
        ui_button(ui, layout->end_button, "Confirm", BUTTON_ACCENT, (Action){batch_confirm, play, 0});
    else if (play->composer.bundles.count)
        ui_button(ui, layout->end_button, "Confirm", BUTTON_PLAIN, (Action){0});
    else
        play_draw_end_button(play);
}

/* Says how much of the room is left above it. */
static Box draw_card(Play *play, Box room) {
    Ui *ui = play->ui;
    if (ui->is_landscape) canvas_block(ui->canvas, room, THEME_PAPER);
    room = box_inset(room, 6, 6);
    if (play->composer.stage != COMPOSE_IDLE)
        order_card_draw_docked(play, &room);
    else if (is_selecting(play))
        batch_draw_card(play, &room);
    else if (play->hint.stage != HINT_NONE)
        hint_draw_card(play, &room);
    else
        answer_card_draw(play, &room);
    if (play->drawer.stop == DRAWER_FULL) play->drawer.stop = DRAWER_HALF;
    return room;
}

/* While a phone's keyboard is up, what is being typed into gets all the room that is left. */
static void draw_dock(Play *play) {
    PlayLayout *layout = &play->layout;
    Box room = layout->dock;
    bool is_typing = play->ui->focus && play->drawer.tab == DRAWER_CHAT && room.h < 360;
    bool has_card = !is_typing && (play->composer.stage != COMPOSE_IDLE || is_selecting(play) ||
                                   play->hint.stage != HINT_NONE || answer_card_is_shown(play));
    if (is_typing) room = (Box){room.x, layout->header.y, room.w, layout->header.h + room.h};
    double prompt = is_typing ? 0 : prompt_height(play);
    drawer_slide(play, room.h - prompt - layout->tabs.h);
    if (play->owner.bar_height > 0)
        layout->message = cut_bottom(&room, prompt);
    else if (!is_typing)
        draw_prompt(play, cut_bottom(&room, prompt));
    if (has_card)
        room = draw_card(play, room);
    else
        drawer_draw(play, &room);

    framing_cover(play, play->ui->is_landscape ? 0 : layout->board.y + layout->board.h - room.y - room.h);
}

void compact_draw(Play *play) {
    Ui *ui = play->ui;
    ui->keyboard.group = GROUP_REST;
    draw_header(play);
    summary_draw_strip(play);
    draw_buttons(play);
    ui->keyboard.group = GROUP_PANELS;
    draw_dock(play);
    ui->keyboard.group = GROUP_REST;
}

static bool starts_in_hand(const HmRules *rules, const HmArg *first) {
    return first && first->pile_cards && rules->fields[first->pile].scope == HM_SCOPE_PLAYER;
}

/* Otherwise the player would face a board on which nothing can be done. */
void compact_offer_orders(Play *play) {
    const HmRules *rules = controller_view(&play->controller)->rules;
    bool has_other = false;
    for (int kind = 0; kind < rules->order_count; kind++) {
        if (!(play->controller.kinds & kind_bit(kind)) || rules->orders[kind].resigns) continue;
        const HmArg *first = hm_order_arg(&rules->orders[kind], 0);
        if (arg_is_on_board(first) || starts_in_hand(rules, first)) return;
        has_other = true;
    }
    if (has_other && !has_plain_answers(controller_view(&play->controller)) && play->drawer.tab != DRAWER_CHAT)
        drawer_open(&play->drawer, DRAWER_GAME);
}
