/* What keys do to a line of text. */
#include "window/ui/text_input.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"

static int length_of(const TextInput *input) { return (int)strlen(input->text); }
static int selection_start(const TextInput *input) {
    return input->caret < input->anchor ? input->caret : input->anchor;
}
static int selection_end(const TextInput *input) { return input->caret + input->anchor - selection_start(input); }

void text_input_type(TextInput *input, const char *text) {
    char typed[TEXT_INPUT_BYTES];
    int start = selection_start(input), end = selection_end(input), tail = length_of(input) - end;
    HmText line = {0};
    for (const char *at = text; *at && line.length < sizeof typed; at++)
        if (at[0] != '\r' || at[1] != '\n') hm_text_append(&line, strchr("\r\n\t", *at) ? " " : at, 1);
    hm_utf8_copy(typed, sizeof typed - (size_t)(start + tail), hm_text_string(&line));
    hm_text_free(&line);

    size_t length = strlen(typed);
    memmove(input->text + start + length, input->text + end, (size_t)tail + 1);
    memcpy(input->text + start, typed, length);
    input->caret = input->anchor = start + (int)length;
    text_input_compose(input, "", 0);
}

void text_input_compose(TextInput *input, const char *text, int caret) {
    hm_utf8_copy(input->composition, sizeof input->composition, text);
    const char *at = input->composition;
    while (*at && (caret > 0 || (*at & 0xC0) == 0x80)) caret -= (*at++ & 0xC0) != 0x80;
    input->composition_caret = (int)(at - input->composition);
}

void text_input_select_all(TextInput *input) {
    input->anchor = 0;
    input->caret = length_of(input);
}

void text_input_set(TextInput *input, const char *text) {
    text_input_select_all(input);
    text_input_type(input, text);
    input->age = 0;
}

static int nearest_offset(const TextInput *input, int offset) {
    offset = (int)clamp(offset, 0, length_of(input));
    while ((input->text[offset] & 0xC0) == 0x80) offset--;
    return offset;
}

void text_input_replace(TextInput *input, const char *text, int caret, int anchor) {
    bool has_changed = strcmp(input->text, text) != 0;
    text_input_select_all(input);
    text_input_type(input, text);
    input->caret = nearest_offset(input, caret);
    input->anchor = nearest_offset(input, anchor);
    if (has_changed) action_run(input->changed);
}

static bool is_in_word(char c) { return isalnum((unsigned char)c) || c == '_' || (c & 0x80); }

int text_input_step(const TextInput *input, int from, int direction, bool by_word) {
    const char *text = input->text;
    int end = direction < 0 ? 0 : length_of(input), ahead = direction < 0 ? -1 : 0, at = from;
    if (by_word) {
        while (at != end && !is_in_word(text[at + ahead])) at += direction;
        while (at != end && is_in_word(text[at + ahead])) at += direction;
        return at;
    }
    if (at != end) at += direction;
    while (at != end && (text[at] & 0xC0) == 0x80) at += direction;
    return at;
}

static void move_to(TextInput *input, int place, int key) {
    input->caret = place;
    if (!(key & KEY_SHIFT)) input->anchor = place;
}

static void move(TextInput *input, int direction, int key) {
    bool leaves_selection = input->caret != input->anchor && !(key & (KEY_SHIFT | KEY_CTRL));
    int edge = direction < 0 ? selection_start(input) : selection_end(input);
    move_to(input, leaves_selection ? edge : text_input_step(input, input->caret, direction, key & KEY_CTRL), key);
}

static void edit(TextInput *input, const char *text) {
    text_input_type(input, text);
    action_run(input->changed);
}

static void erase(TextInput *input, int direction, int key) {
    if (input->caret == input->anchor) input->caret = text_input_step(input, input->caret, direction, key & KEY_CTRL);
    edit(input, "");
}

static void recall(TextInput *input, int age) {
    const char *line = age > 0 ? input->history(input->submit.target, age) : input->draft;
    if (age < 0 || !line) return;
    if (input->age == 0) memcpy(input->draft, input->text, sizeof input->draft);
    text_input_set(input, line);
    input->age = age;
}

static void copy(const Ui *ui, const TextInput *input) {
    char selected[TEXT_INPUT_BYTES];
    int start = selection_start(input);
    snprintf(selected, sizeof selected, "%.*s", selection_end(input) - start, input->text + start);
    if (selected[0] && ui->clipboard.write) ui->clipboard.write(selected);
}

static void paste(const Ui *ui, TextInput *input) {
    HmText text = {0};
    if (ui->clipboard.read) ui->clipboard.read(&text);
    while (text.length > 0 && strchr("\r\n", text.chars[text.length - 1])) text.chars[--text.length] = '\0';
    if (text.length > 0) edit(input, hm_text_string(&text));
    hm_text_free(&text);
}

static bool shortcut(const Ui *ui, TextInput *input, int letter) {
    if (letter == 'c' || letter == 'x') copy(ui, input);
    if (letter == 'a' || letter == 'u') text_input_select_all(input);
    if (letter == 'x' || letter == 'u') edit(input, "");
    if (letter == 'v') paste(ui, input);
    return letter != 'q';
}

static bool run_if_any(Action action) {
    action_run(action);
    return action.run;
}

bool text_input_key(Ui *ui, int key) {
    TextInput *input = ui->focus;
    int plain = key & ~(KEY_SHIFT | KEY_CTRL);
    if (input->composition[0] && !(key & KEY_CTRL)) { /* the keys are the input method's */
        if (plain == KEY_ESCAPE) text_input_compose(input, "", 0);
        return true;
    }
    switch (plain) {
    case KEY_ENTER: return run_if_any(input->submit);
    case KEY_TAB: return run_if_any(input->complete);
    case KEY_ESCAPE: ui->focus = NULL; return run_if_any(input->cancel);
    case KEY_LEFT: move(input, -1, key); break;
    case KEY_RIGHT: move(input, 1, key); break;
    case KEY_HOME: move_to(input, 0, key); break;
    case KEY_END: move_to(input, length_of(input), key); break;
    case KEY_BACKSPACE: erase(input, -1, key); break;
    case KEY_DELETE: erase(input, 1, key); break;
    case KEY_UP:
    case KEY_DOWN:
        if (input->history) recall(input, input->age + (plain == KEY_UP ? 1 : -1));
        break;
    default: return plain < KEY_LEFT && (!(key & KEY_CTRL) || shortcut(ui, input, plain)); /* its text comes apart */
    }
    return true;
}
