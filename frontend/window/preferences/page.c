/* Draws the preferences and the keys. */
#include "window/preferences/page.h"

#include <stdio.h>

#include "hexmoot/look.h"
#include "window/ui/markdown.h"
#include "window/ui/touch_words.h"

enum { TEXT_STEP = 10, VOLUME_STEP = 10, INDENT = 29, SEATS_SHOWN = 8 };

static const char general_keys[] = "| Anywhere | |\n"
                                   "| Tab, Shift+Tab | Go to the next button, or the one before |\n"
                                   "| Arrows | Go to the button that way. A greyed one says why it is |\n"
                                   "| Enter, Space | Press it |\n"
                                   "| Page Up, Page Down | Scroll |\n"
                                   "| Escape | Close a page, or go back to the board |\n"
                                   "| K, F10 | These keys, preferences |\n"
                                   "| Ctrl and +, -, 0 | Larger, smaller and usual text |\n"
                                   "| M | Turn the sound off or on |\n"
                                   "| F11 | Full screen |\n";

static const char board_keys[] =
    "| On the board | |\n"
    "| Arrows | Move the hex cursor; with Shift, five hexes at a time |\n"
    "| N, P | Go to the next or the previous hex that is lit, or that can be given an order |\n"
    "| Space | Choose the hex: start an order, or add a step. It also skips an animation |\n"
    "| S | Point at the next unit in a stack |\n"
    "| Digits, Up, Down | Set a number |\n"
    "| Enter | Confirm the order in hand, or end your go |\n"
    "| Escape, Backspace | Drop the order in hand, or its last part |\n"
    "| Delete | Erase the sealed or standing order that starts at the cursor |\n"
    "| X | Select many hexes. Then Space selects one, and X marks the corners of a box |\n"
    "| A, G | Add all that are like those selected; send them to a hex, however far |\n"
    "| I, B | The next idle hex or unit; let the bot do the rest of your go |\n"
    "| H | A hint, which Enter takes |\n"
    "| W | Watch the last turn again; while anything plays, change its speed |\n"
    "| Z, C | Undo; copy your sealed orders as text |\n"
    "| +, -, Home | Zoom in and out, show the whole board |\n"
    "| F | Have the view follow the action, or stop it |\n"
    "| Q | Resign, or offer a draw |\n"
    "| F1 | The rules |\n"
    "| T | In an online game: chat |\n"
    "| F2, F3, F4, F8 | In a game of your own: console, inspector, edit mode, profiler |\n"
    "| F9 | In a game of your own, on the desktop: train the bots |\n"
    "| Space | In a replay: play or pause |\n"
    "| Comma, full stop; [, ] | In a replay: back or on by a step; by a turn |\n";

void preferences_page_show(void *target, int tab) {
    PreferencesPage *page = target;
    page->tab = tab;
    page->scroll.offset = 0;
}

static void flip(void *target, int unused) {
    (void)unused;
    *(bool *)target = !*(bool *)target;
}

static void grow_text(void *target, int steps) {
    Preferences *preferences = target;
    preferences->text_growth = (int)clamp(preferences->text_growth + steps * TEXT_STEP, SMALLEST_TEXT, LARGEST_TEXT);
}

static void draw_note(Ui *ui, Box *box, double indent, const char *note) {
    Box text = {box->x + indent, box->y, box->w - indent, 0};
    cut_top(box, draw_paragraph(ui->canvas, PEN_NOTE, text, note).y + 14);
}

static void draw_switch(Ui *ui, Box *box, bool *on, const char *label, const char *note) {
    ui_checkbox(ui, cut_top(box, ui_target(ui, 28)), label, *on, (Action){flip, on, 0});
    draw_note(ui, box, INDENT, note);
}

static void draw_text_size(Ui *ui, Box *box) {
    Preferences *preferences = &ui->preferences;
    char size[16];
    snprintf(size, sizeof size, "%d%%", 100 + preferences->text_growth);
    Box row = cut_top(box, ui_target(ui, CHIP_HEIGHT));
    ui_stepper(ui, cut_right(&row, ui->is_compact ? 160 : 140), size, true, (Action){grow_text, preferences, -1},
               (Action){grow_text, preferences, 1});
    describe_name(ui->canvas, "Text size");
    draw_text_in(ui->canvas, PEN_STRONG, row, "Text size");
    draw_note(ui, box, 0, "Buttons grow with it, as far as the window has room.");
}

static void change_volume(void *target, int steps) {
    Ui *ui = target;
    int volume = (int)clamp(preferred_volume(&ui->preferences) + steps * VOLUME_STEP, 0, 100);
    ui->preferences.extra_volume = volume - USUAL_VOLUME;
    ui->preferences.is_muted = false;
    ui_play_sound(ui, (HmSoundChoice){HM_SOUND_CAPTURE, NULL});
}

static void draw_sound(Ui *ui, Box *box) {
    bool *is_muted = &ui->preferences.is_muted;
    char volume[16];
    snprintf(volume, sizeof volume, "%d%%", preferred_volume(&ui->preferences));
    Box row = cut_top(box, ui_target(ui, CHIP_HEIGHT)), stepper = cut_right(&row, ui->is_compact ? 160 : 140);
    ui_checkbox(ui, row, "Sound", !*is_muted, (Action){flip, is_muted, 0});
    ui_stepper(ui, stepper, volume, true, (Action){change_volume, ui, -1}, (Action){change_volume, ui, 1});
    describe_name(ui->canvas, "Volume");
    draw_note(ui, box, INDENT, "Short sounds for moves, battles and the game's great moments.");
}

static void draw_view_switches(Ui *ui, Box *box) {
    bool *hides_minimap = &ui->preferences.hides_minimap;
    draw_switch(ui, box, &ui->preferences.follows_action, "Follow the action",
                "The view goes to what happens out of sight, and comes back for your go.");
    ui_checkbox(ui, cut_top(box, ui_target(ui, 28)), "Minimap", !*hides_minimap, (Action){flip, hides_minimap, 0});
    draw_note(ui, box, INDENT, "Shows the whole of a large board while you are close to it.");
}

static void set_speed(void *target, int speed) { ((Preferences *)target)->speed = speed; }

static void draw_speed(Ui *ui, Box *box) {
    Box row = cut_top(box, ui_target(ui, CHIP_HEIGHT));
    ui_segments(ui, cut_right(&row, ui->is_compact ? 160 : 200), speed_labels, SPEEDS, ui->preferences.speed - SLOWEST,
                (Action){set_speed, &ui->preferences, SLOWEST});
    describe_name(ui->canvas, "Animation speed");
    draw_text_in(ui->canvas, PEN_STRONG, row, "Animation speed");
    cut_top(box, 14);
}

static void draw_samples(Ui *ui, Box *box) {
    static const HmRules no_rules;
    HmColour colours[HM_MAX_SEATS + 1];
    seat_colours_choose(&no_rules, SEATS_SHOWN, HM_PUBLIC, ui->preferences.vision, colours);
    Box row = cut_top(box, 36);
    cut_left(&row, INDENT);
    double pitch = fmin(42, row.w / SEATS_SHOWN);
    for (int seat = 1; seat <= SEATS_SHOWN; seat++) {
        Vec centre = box_centre(cut_left(&row, pitch));
        draw_hexagon(ui->canvas, (Hexagon){.centre = centre, .radius = pitch / 2 - 2}, colours[seat]);
        if (ui->preferences.vision.symbols) draw_seat_symbol(ui->canvas, seat, centre, 7, colour_ink(colours[seat]));
    }
    cut_top(box, 16);
}

static void draw_preferences(Ui *ui, Box *box) {
    Preferences *preferences = &ui->preferences;
    draw_text_size(ui, box);
    draw_switch(ui, box, &preferences->vision.safe_colours, "Colour-blind palette",
                "Players wear colours that stay apart in red-green colour blindness.");
    draw_switch(ui, box, &preferences->vision.symbols, "Symbols",
                "Each player's land and units carry a symbol, and each highlight has a shape.");
    draw_samples(ui, box);
    draw_speed(ui, box);
    draw_switch(ui, box, &preferences->reduces_motion, "Reduced motion",
                "Moves show as arrows, and nothing glides, flares or tumbles.");
    draw_switch(ui, box, &preferences->plots_by_clicks, ui_speaks_of_touch(ui) ? "Tap to plot" : "Click to plot",
                "Plot paths a step at a time, instead of dragging.");
    draw_switch(ui, box, &preferences->skips_warnings, "No warnings",
                "A go ends at once, whatever you have overlooked.");
    draw_view_switches(ui, box);
    draw_sound(ui, box);
}

static void draw_keys(const PreferencesPage *page, Box *box) {
    HmText keys = {0};
    hm_text_format(&keys, "%s%s\n%s", general_keys, page->cannot_quit ? "" : "| Ctrl+Q | Quit |\n", board_keys);
    markdown_draw(page->ui->canvas, box, hm_text_string(&keys));
    hm_text_free(&keys);
}

void preferences_page_draw(PreferencesPage *page) {
    static const char *const tabs[] = {"Preferences", "Keys"};
    if (page->tab == SHOWS_NOTHING) return;
    Ui *ui = page->ui;
    Box window = ui->canvas->bounds;
    Action close = {preferences_page_show, page, SHOWS_NOTHING};

    double height = fmin(page->tab == SHOWS_KEYS ? 900 : 706, window.h - 32), width = fmin(680, window.w - 32);
    Box card = {round((window.w - width) / 2), clamp((window.h - 730) / 2, 16, 80), width, 0};
    card.h = fmin(height, window.h - card.y - 16);
    card = ui_dialog(ui, card, (Vec){28, 20}, "Done", close);
    describe_dialog_name(ui->canvas, "Preferences");
    Box heading = cut_top(&card, ui_target(ui, 36));
    ui_segments(ui, cut_left(&heading, 260), tabs, HM_COUNT(tabs), (int)page->tab - SHOWS_PREFERENCES,
                (Action){preferences_page_show, page, SHOWS_PREFERENCES});
    cut_top(&card, 16);

    Box box = ui_scroll_begin(ui, &page->scroll, card);
    if (page->tab == SHOWS_KEYS)
        draw_keys(page, &box);
    else
        draw_preferences(ui, &box);
    ui_scroll_end(ui, &page->scroll, box);
    ui_dialog_cross(ui, box_inset(cut_right(&heading, 30), 0, 3), close);
}

static void toggle(PreferencesPage *page, PreferencesTab tab) {
    preferences_page_show(page, (int)(page->tab == tab ? SHOWS_NOTHING : tab));
}

bool preferences_page_key(PreferencesPage *page, int key) {
    Preferences *preferences = &page->ui->preferences;
    switch (key) {
    case KEY_CTRL | '=':
    case KEY_CTRL | '+': grow_text(preferences, 1); return true;
    case KEY_CTRL | '-': grow_text(preferences, -1); return true;
    case KEY_CTRL | '0': preferences->text_growth = 0; return true;
    case KEY_CTRL | ',':
    case KEY_F10: toggle(page, SHOWS_PREFERENCES); return true;
    case 'k': toggle(page, SHOWS_KEYS); return true;
    default: break;
    }
    if (page->tab == SHOWS_NOTHING) return false;
    if (key == KEY_ESCAPE || key == KEY_ENTER)
        page->tab = SHOWS_NOTHING;
    else if (page->tab == SHOWS_PREFERENCES && key >= KEY_LEFT && key <= KEY_DOWN)
        ui_key(page->ui, KEY_TAB);
    else
        scroll_key(&page->scroll, key);
    return true;
}
