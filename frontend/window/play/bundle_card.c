/* The bundles on the card of the order in hand: for each, a row of cards to click, with how many it has of them. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "draw/card_art.h"
#include "private/pile_look.h"
#include "window/play/parts.h"

enum { NARROWEST = 36, WIDEST = 52, HEIGHT = 46, COUNTER = 24, SPACE = 5, MOST_ALWAYS_SHOWN = 8 };

static void change(Composer *composer, int place, int by) {
    bundles_change(&composer->bundles, composer->controller, &composer->order, place / HM_MAX_BUNDLE_CHOICES,
                   place % HM_MAX_BUNDLE_CHOICES, by);
}

static void put_in(void *target, int place) { change(target, place, 1); }
static void take_out(void *target, int place) { change(target, place, -1); }

static const HmArg *arg_of(const Play *play, int index) {
    const HmOrder *order = &play->composer.order;
    return hm_order_arg(&play_view(play)->rules->orders[order->kind], order->count + index);
}

/* A choice that comes from no pile looks like the card of its name, if any pile has one. */
static HmItem face_of(Play *play, const HmArg *arg, int choice) {
    const HmRules *rules = play_view(play)->rules;
    const char *name = arg->choices.names[choice];
    if (arg->pile_cards) return hand_face(play, arg->pile, arg->pile_cards[choice]);
    for (int field = 0; field < rules->field_count; field++) {
        int card = hm_choice_find(&rules->fields[field].choices, name, strlen(name));
        if (rules->fields[field].type == HM_TYPE_PILE && card >= 0) return hand_face(play, field, card);
    }
    HmItem face = hm_item_blank();
    face.text = name;
    return face;
}

/* Of many choices, those that the pile lacks are left out. */
static bool is_shown(const Play *play, const HmArg *arg, int choice) {
    const HmState *view = play_view(play);
    if (!arg->pile_cards || arg->choices.count <= MOST_ALWAYS_SHOWN) return true;
    HmPile pile = hm_pile(view, arg->pile, hm_pile_index(view->rules, arg->pile, play->composer.order.seat));
    return hm_pile_count(pile, arg->pile_cards[choice]) > 0;
}

static void name_last(Canvas *canvas, const char *verb, const HmArg *arg, const HmItem *face, int count) {
    char name[2 * HM_MAX_NAME_BYTES];
    snprintf(name, sizeof name, "%s: %s %s, now %d", arg->name, verb, face->text, count);
    describe_name(canvas, name);
}

static void draw_counter(Ui *ui, Box box, int count, Action less) {
    char number[16];
    snprintf(number, sizeof number, "%d", count);
    HmColour ink = ui_blank_button(ui, box, BUTTON_CHOSEN, less);
    ui_allow_double_click(ui);
    Vec centre = box_centre(box);
    draw_line(ui->canvas, (Vec){centre.x - 12, centre.y}, (Vec){centre.x - 6, centre.y}, 1.8, ink);
    draw_text(ui->canvas, (Pen){FACE_BOLD, 14, ink, ALIGN_CENTRE}, (Vec){centre.x + 5, centre.y}, number);
}

static void draw_choice(Play *play, Box box, int index, int choice) {
    Ui *ui = play->ui;
    Composer *composer = &play->composer;
    const HmArg *arg = arg_of(play, index);
    HmItem face = face_of(play, arg, choice);
    int count = composer->bundles.items[index].counts[choice], place = index * HM_MAX_BUNDLE_CHOICES + choice;
    bool has_room = bundles_room(&composer->bundles, play_view(play), &composer->order, index, choice) > 0;
    Box card = cut_top(&box, HEIGHT);
    Touch touch = ui_clickable(ui, card, action_if(has_room, (Action){put_in, composer, place}));
    if (has_room) ui_allow_double_click(ui);
    describe_role(ui->canvas, ROLE_BUTTON, has_room ? 0 : NODE_DISABLED);
    name_last(ui->canvas, "add", arg, &face, count);
    if (face.icon) ui_hint(ui, face.text);
    if (touch && has_room) card.y -= 2;
    describe_mute(ui->canvas, true);
    draw_card_face(ui->canvas, card, &face);
    if (!has_room && !count) draw_card_veil(ui->canvas, card, THEME_CARD);
    describe_mute(ui->canvas, false);
    cut_top(&box, 4);
    if (count) draw_counter(ui, box, count, (Action){take_out, composer, place});
    if (count) name_last(ui->canvas, "take out", arg, &face, count);
}

static void draw_caption(Play *play, Box *box, int index) {
    const HmArg *arg = arg_of(play, index);
    Box line = cut_top(box, 20);
    HmText text = {0};
    add_readable(&text, arg->name, true);
    cut_left(&line, draw_text_in(play->ui->canvas, PEN_CAPTION, line, hm_text_string(&text)) + GAP);
    hm_text_clear(&text);
    hm_bundle_describe(arg, hm_bundle_value(arg, &play->composer.bundles.items[index]), &text);
    draw_text_in(play->ui->canvas, pen_aligned(PEN_NOTE, ALIGN_RIGHT), line, hm_text_string(&text));
    hm_text_free(&text);
    if (arg->help[0]) ui_paragraph(play->ui, box, PEN_NOTE, arg->help);
    cut_top(box, 4);
}

static void draw_bundle(Play *play, Box *box, int index) {
    const HmArg *arg = arg_of(play, index);
    double width = floor(clamp((box->w + SPACE) / arg->choices.count - SPACE, ui_target(play->ui, NARROWEST), WIDEST));
    double height = HEIGHT + 4 + ui_target(play->ui, COUNTER);
    Box row = {0};
    draw_caption(play, box, index);
    for (int choice = 0; choice < arg->choices.count; choice++) {
        if (!is_shown(play, arg, choice)) continue;
        if (row.w < width) row = cut_top(box, height + SPACE);
        draw_choice(play, (Box){row.x, row.y, width, height}, index, choice);
        cut_left(&row, width + SPACE);
    }
}

void bundle_card_draw(Play *play, Box *box) {
    const Bundles *bundles = &play->composer.bundles;
    for (int index = 0; index < bundles->count; index++) draw_bundle(play, box, index);
}

/* The first argument that needs cards and has none yet; or NULL. */
static const HmArg *first_unfilled(const Composer *composer) {
    const HmState *view = controller_view(composer->controller);
    for (int index = 0; view && index < composer->bundles.count; index++) {
        const HmArg *arg = hm_order_arg(&view->rules->orders[composer->order.kind], composer->order.count + index);
        if (!composer->bundles.items[index].size && !arg->optional && !arg->min.hook && arg->min.constant == 1)
            return arg;
    }
    return NULL;
}

void bundle_card_describe_wanted(const Composer *composer, HmText *text) {
    const Bundles *bundles = &composer->bundles;
    const char *reason = bundles->why_not.message;
    const HmArg *unfilled = first_unfilled(composer);
    if (unfilled) {
        hm_text_add(text, "Click the cards under ");
        add_readable(text, unfilled->name, true);
    } else if (bundles->are_legal || !reason[0])
        hm_text_add(text, "Confirm, or change the cards");
    else
        hm_text_format(text, "%c%s", toupper((unsigned char)reason[0]), reason + 1);
}
