/* The rules on F1: each package's guide.md, then the orders' help and the controls. */
#include "window/play/parts.h"

#include "hexmoot/utf8.h"
#include "window/ui/markdown.h"
#include "window/ui/touch_words.h"

static const char plotting_controls[] =
    "| Drag from one of your hexes | Plot its path. Drag back along the path to shorten it |\n"
    "| With **Click to plot** on | Click a hex, then click each step twice. Click the last step to stop early |\n"
    "| Click a plotted hex twice | Its path turns green: click a step to cut it there, or the hex to erase it |\n";

static const char common_controls[] =
    "| Click a hex or unit | Start an order there, or go on with one |\n"
    "| Escape, or right click | Drop the order in hand |\n"
    "| Enter | Confirm the order in hand, or end your go |\n"
    "| Right click an ordered hex | Erase its sealed order |\n"
    "| X, or drag with the right button | Select many, and give them all one order |\n"
    "| I; B | Take up the next idle unit; let the bot give the rest of your orders |\n"
    "| Z | Undo |\n"
    "| W | Watch the last turn again |\n"
    "| H | A hint. Enter takes it, and Escape dismisses it |\n"
    "| C | Copy your sealed orders as text |\n"
    "| Space, or a click | Skip an animation |\n"
    "| Wheel, + and - | Zoom. Home shows the whole board |\n"
    "| Drag the board | Look around. On a touch screen, pinch to zoom |\n"
    "| Arrows, Space, Tab | Move the hex cursor, choose its hex, and reach the buttons |\n"
    "| K | List every key |\n"
    "| F10 | Preferences: text size, colour-blind palette, symbols, motion |\n";

static const char touch_controls[] =
    "\n## On a touch screen\n\n| Do this | To |\n"
    "| Tap | Choose a hex or a unit. Where the hexes are too small to hit, it zooms in |\n"
    "| Hold | Learn about a hex, an order or a button, and see what an order would do |\n"
    "| Drag, pinch | Look around, and zoom |\n"
    "| Pull up the tabs | See your orders, the panels and the log. A cross erases a sealed order |\n";

static void add_cell(HmText *guide, const char *text) {
    for (; *text; text++) hm_text_append(guide, *text == '\n' || *text == '|' ? " " : text, 1);
}

static bool read_guide(const HmRules *rules, int package, HmText *text) {
    const HmFile *file = hm_package_file(&rules->packages->packages[package], "guide.md");
    if (file) hm_utf8_from_file(text, file->bytes, file->size);
    return file;
}

void play_draw_aim(Play *play, Box *box) {
    const HmRules *rules = play_view(play)->rules;
    HmText guide = {0}, aim = {0};
    if (rules->packages->count > 0) read_guide(rules, 0, &guide);
    if (markdown_opening(hm_text_string(&guide), &aim)) {
        touch_words_text(play->ui, &aim);
        markdown_draw_paragraph(play->ui->canvas, box, PEN_BODY, hm_text_string(&aim));
    } else {
        ui_paragraph(play->ui, box, PEN_BODY, rules->summary);
    }
    hm_text_free(&guide);
    hm_text_free(&aim);
}

static void write_guide(const Ui *ui, const HmRules *rules, HmText *guide) {
    for (int i = 0; i < rules->packages->count; i++) {
        HmText clean = {0};
        if (!read_guide(rules, i, &clean) && i == 0) hm_text_format(&clean, "# %s\n\n%s", rules->name, rules->summary);
        hm_text_format(guide, "%s\n\n", hm_text_string(&clean));
        hm_text_free(&clean);
    }
    hm_text_add(guide, "## Orders\n\n| Order | What it does |\n");
    for (int kind = 0; kind < rules->order_count; kind++) {
        hm_text_add(guide, "| ");
        add_cell(guide, rules->orders[kind].label);
        hm_text_add(guide, " | ");
        add_cell(guide, rules->orders[kind].help);
        hm_text_add(guide, " |\n");
    }
    hm_text_add(guide, touch_controls);
    if (!ui_speaks_of_touch(ui)) hm_text_add(guide, "\n## Controls\n\n| Do this | To |\n");
    if (plotted_kinds(rules)) hm_text_add(guide, plotting_controls);
    if (!ui_speaks_of_touch(ui)) hm_text_add(guide, common_controls);
    touch_words_text(ui, guide);
}

void play_draw_guide(Play *play) {
    Ui *ui = play->ui;
    Box window = ui->canvas->bounds;
    Action close = {play_toggle_guide, play, 0};
    if (play->guide.length == 0) write_guide(ui, play_view(play)->rules, &play->guide);

    Box card = box_around(box_centre(window), fmin(800, window.w - 48), window.h - 64);

    Box page = ui_scroll_begin(ui, &play->guide_scroll, ui_dialog(ui, card, (Vec){48, 28}, "Close", close));
    markdown_draw(ui->canvas, &page, hm_text_string(&play->guide));
    ui_scroll_end(ui, &play->guide_scroll, page);
    ui_dialog_cross(ui, (Box){card.x + card.w - 38, card.y + 8, 30, 30}, close);
}
