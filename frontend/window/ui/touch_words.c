#include "window/ui/touch_words.h"

#include <ctype.h>
#include <string.h>

#include "private/strings.h"

/* The first that matches counts. Those that stay as they are have no like on a touch screen, or mean something else. */
static const struct {
    const char *mouse, *finger;
} WORDS[] = {
    {"right click", NULL}, {"right-click", NULL}, {"click on", "tap"},     {"click", "tap"},
    {"clicks", "taps"},    {"clicked", "tapped"}, {"clicking", "tapping"}, {"1 point at", NULL},
    {"a point at", NULL},  {"point at", "hold"},  {"hover over", "hold"},
};

bool ui_speaks_of_touch(const Ui *ui) {
    return ui->finger.is_in_use || (ui->is_compact && !ui->finger.is_ruled_out && !ui->keyboard.is_steering);
}

static bool is_letter(char c) { return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127; }

static int find_word(const char *at) {
    for (int i = 0; i < HM_COUNT(WORDS); i++) {
        size_t length = strlen(WORDS[i].mouse);
        if (hm_ncasecmp(at, WORDS[i].mouse, length) == 0 && !is_letter(at[length])) return i;
    }
    return -1;
}

size_t touch_words_reword(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        int word = to == text || !is_letter(to[-1]) ? find_word(from) : -1;
        size_t length = word < 0 ? 1 : strlen(WORDS[word].mouse);
        if (word < 0 || !WORDS[word].finger) {
            memmove(to, from, length);
            to += length;
        } else {
            bool is_capital = isupper((unsigned char)*from);
            for (const char *letter = WORDS[word].finger; *letter; letter++, is_capital = false)
                *to++ = (char)(is_capital ? toupper((unsigned char)*letter) : *letter);
        }
        from += length;
    }
    *to = '\0';
    return (size_t)(to - text);
}

void touch_words_text(const Ui *ui, HmText *text) {
    if (text->length > 0 && ui_speaks_of_touch(ui)) text->length = touch_words_reword(text->chars);
}

void touch_words_rows(const Ui *ui, HmPanels *rows) {
    for (int i = 0; i < rows->count && ui_speaks_of_touch(ui); i++) {
        HmItem *item = &rows->rows[i].item;
        size_t size = strlen(item->text) + 1;
        char *copy = hm_arena_take(&rows->memory, size, 1);
        if (!copy) return;
        touch_words_reword(memcpy(copy, item->text, size));
        item->text = copy;
    }
}
