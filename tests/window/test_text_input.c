/* Typing in a line of text. */
#include <stdio.h>

#include "hexmoot/utf8.h"
#include "sdl/pixel_canvas.h"
#include "support/test.h"
#include "window/ui/text_input.h"

static TextInput input;
static char clipboard[64];

static void read_clipboard(HmText *text) { hm_text_add(text, clipboard); }
static void write_clipboard(const char *text) { snprintf(clipboard, sizeof clipboard, "%s", text); }

static Ui ui = {.focus = &input, .clipboard = {read_clipboard, write_clipboard}};

static void press(int key) { ck_assert(text_input_key(&ui, key)); }

TEST(the_caret_moves_by_whole_characters_and_words) {
    text_input_set(&input, "a café 日本");
    press(KEY_BACKSPACE);
    press(KEY_LEFT | KEY_CTRL);
    press(KEY_LEFT);
    press(KEY_LEFT);
    press(KEY_DELETE);
    ck_assert_str_eq(input.text, "a caf 日");
    press(KEY_BACKSPACE | KEY_CTRL);
    text_input_type(&input, "é");
    ck_assert_str_eq(input.text, "a é 日");
}

TEST(a_selection_is_cut_and_pasted_as_one_line) {
    text_input_set(&input, "one two");
    press(KEY_LEFT | KEY_CTRL | KEY_SHIFT);
    press('x' | KEY_CTRL);
    press(KEY_HOME);
    press('v' | KEY_CTRL);
    ck_assert_str_eq(input.text, "twoone ");
    write_clipboard("a\r\nb\tc\x1B\r\n");
    press('a' | KEY_CTRL);
    press('v' | KEY_CTRL);
    ck_assert_str_eq(input.text, "a b c?");
}

TEST(a_full_line_takes_no_part_of_a_character) {
    for (int i = 0; i < TEXT_INPUT_BYTES; i++) text_input_type(&input, "é");
    ck_assert_uint_eq(strlen(input.text), TEXT_INPUT_BYTES - 2);
    ck_assert(hm_utf8_valid(input.text, strlen(input.text)));
}

TEST(a_composition_shows_in_the_selection_s_place_and_is_not_part_of_the_text) {
    Fonts *fonts = fonts_new(&test_error);
    Canvas *canvas = svg_canvas_new(fonts, 300, 40);
    text_input_set(&input, "say hello");
    press(KEY_LEFT | KEY_CTRL | KEY_SHIFT);
    text_input_compose(&input, "nǐhǎo", 2);
    press(KEY_BACKSPACE);
    press(KEY_ENTER);
    ui_begin_frame(&ui, canvas);
    ui_bare_text_input(&ui, canvas->bounds, &input, PEN_BODY, NULL);
    ui_end_frame(&ui);
    ASSERT_CONTAINS(hm_text_string(svg_canvas_finish(canvas)), ">say nǐhǎo</text>");
    ck_assert_double_eq_tol(ui.caret.x, text_width(canvas, PEN_BODY, "say nǐ"), 1);
    ck_assert_str_eq(input.text, "say hello");

    text_input_type(&input, "你好");
    ck_assert_str_eq(input.text, "say 你好");
    ck_assert_str_eq(input.composition, "");
    ui_free(&ui);
    canvas_free(canvas);
    fonts_free(fonts);
}

static const char *two_lines(void *target, int age) {
    (void)target;
    return age == 1 ? "newer" : age == 2 ? "older" : NULL;
}

TEST(going_through_the_history_keeps_the_draft) {
    input.history = two_lines;
    text_input_set(&input, "draft");
    for (int i = 0; i < 3; i++) press(KEY_UP);
    ck_assert_str_eq(input.text, "older");
    for (int i = 0; i < 3; i++) press(KEY_DOWN);
    ck_assert_str_eq(input.text, "draft");
}

TEST(a_click_takes_the_focus_and_a_line_that_is_not_drawn_loses_it) {
    Fonts *fonts = fonts_new(&test_error);
    Canvas *canvas = pixel_canvas_new(fonts, 300, 40, 1);
    text_input_set(&input, "héllo wörld");
    ui.focus = NULL;
    ui_begin_frame(&ui, canvas);
    ui_text_input(&ui, canvas->bounds, &input, NULL);
    ui_end_frame(&ui);
    ui_pointer_move(&ui, (Vec){11 + text_width(canvas, PEN_BODY, "hé"), 20});
    ui_pointer_press(&ui, false);
    ck_assert_ptr_eq(ui.focus, &input);
    ck_assert_int_eq(input.caret, 3);
    ui_begin_frame(&ui, canvas);
    ui_end_frame(&ui);
    ck_assert_ptr_null(ui.focus);
    ui_free(&ui);
    canvas_free(canvas);
    fonts_free(fonts);
}

static void count_change(void *count, int unused) {
    (void)unused;
    ++*(int *)count;
}

TEST(an_edit_made_elsewhere_keeps_to_whole_characters_and_a_move_is_no_change) {
    int changes = 0;
    input.changed = (Action){count_change, &changes, 0};
    text_input_replace(&input, "é\t日本", 4, 99);
    ck_assert_str_eq(input.text, "é 日本");
    ck_assert_int_eq(input.caret, 3);
    ck_assert_int_eq(input.anchor, 9);
    text_input_replace(&input, "é 日本", 2, -1);
    ck_assert_int_eq(input.caret, 2);
    ck_assert_int_eq(input.anchor, 0);
    ck_assert_int_eq(changes, 1);
    input.changed = (Action){0};
}
