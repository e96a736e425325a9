#include "window/player.h"

#include "hexmoot/utf8.h"
#include "sdl/pixel_canvas.h"

Word words[MOST_WORDS];
int word_count;
Table *table;
Canvas canvas;
Ui ui;
Notices notices;
AnimationQueue animations;
Play play;
char clipboard[256];
void (*other_screen)(void);

static void note_text(Canvas *on, Pen pen, Vec at, const char *text, size_t length) {
    if (!box_holds(on->clip, at) || word_count == MOST_WORDS) return;
    snprintf(words[word_count].text, sizeof words[word_count].text, "%.*s", (int)length, text);
    words[word_count++].at = (Vec){at.x + (pen.align == ALIGN_LEFT ? 2 : -2), at.y};
}

static void skip_fill(Canvas *on, const Outline *outline, HmColour colour) { (void)on, (void)outline, (void)colour; }
static void skip_block(Canvas *on, Box box, HmColour colour) { (void)on, (void)box, (void)colour; }
static void skip_icon(Canvas *on, Stamp stamp, Box box, double opacity) {
    (void)on, (void)stamp, (void)box, (void)opacity;
}
static void copy(const char *text) { hm_utf8_copy(clipboard, sizeof clipboard, text); }

static void draw_play(void) {
    play_draw(&play);
    play_draw_overlays(&play);
}

/* Twice, since what the pointer is on is known from the frame before. */
void pass(double seconds) {
    ui.now += seconds;
    for (int frame = 0; frame < 2; frame++) {
        word_count = 0;
        animations_record(&animations, play.controller.player);
        play_update(&play);
        ui_begin_frame(&ui, &canvas);
        (other_screen ? other_screen : draw_play)();
        ui_end_frame(&ui);
    }
    ck_assert_msg(!notices.has_error, "%s", notices.error.message);
}

void sit(int seat) {
    animations_free(&animations);
    play_sit(&play, table->players[seat], &animations);
    pass(0);
}

void begin(Table *at) {
    static const CanvasFunctions functions = {skip_fill, skip_block, note_text, skip_icon, NULL};
    table = at;
    canvas = (Canvas){.functions = &functions, .scale = 1, .bounds = {0, 0, 1280, 800}};
    ASSERT_OK(canvas.fonts = fonts_new(&test_error));
    ui.clipboard.write = copy;
    play.ui = &ui;
    play.notices = &notices;
    sit(1);
}

int find(const char *text) {
    int found = word_count - 1;
    while (found >= 0 && strcmp(words[found].text, text) != 0) found--;
    return found;
}

void point(Vec at) {
    ui_pointer_move(&ui, at);
    pass(0);
}

void press(bool secondary) {
    ui_pointer_press(&ui, secondary);
    ui_pointer_release(&ui, secondary);
    pass(0);
}

void point_at(const char *text) {
    ASSERT_SHOWN(text);
    point(words[find(text)].at);
}

void point_at_hex(const char *name) {
    point(camera_hex_centre(&play.camera, play.looks.view->board, table_hex(table, name)));
}

void click(const char *text) {
    point_at(text);
    press(false);
}

void click_hex(const char *name) {
    point_at_hex(name);
    press(false);
}

void begin_siege(void) {
    begin(siege_table());
    play_key(&play, KEY_ESCAPE);
    pass(0);
}

const char *last_order(void) {
    const char *text = "";
    int cursor = 0;
    for (const HmEvent *event; (event = hm_player_next_event(play.controller.player, &cursor));)
        if (strcmp(event->kind, "order") == 0) text = strstr(event->text, ": ") + 2;
    return text;
}
