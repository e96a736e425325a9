/* Wrapping, colour, and keeping text harmless. */
#include "terminal/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/terminal.h"
#include "private/format.h"

enum { NARROWEST = 20, WIDEST = 1000, UNKNOWN_WIDTH = 120 };

static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

HmPage hm_page_open(void) {
    const char *depth = environment("COLORTERM");
    HmPage page = {
        .is_terminal = hm_is_terminal(HM_STREAM_OUTPUT),
        .coloured = hm_terminal_takes_escapes(HM_STREAM_OUTPUT) && !environment("NO_COLOR")[0],
        .true_colour = strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0,
    };
    hm_page_measure(&page);
    return page;
}

void hm_page_measure(HmPage *page) {
    long width = hm_terminal_columns(HM_STREAM_OUTPUT);
    if (width <= 0) width = strtol(environment("COLUMNS"), NULL, 10);
    if (width <= 0) width = UNKNOWN_WIDTH;
    if (width < NARROWEST) width = NARROWEST;
    page->width = width > WIDEST ? WIDEST : (int)width;
}

static int channel(HmColour colour, int index) { return (int)(colour >> (24 - 8 * index)) & 255; }

HmInk hm_ink_on(HmColour ground) {
    if (!ground) return HM_PLAIN;
    int brightness = (299 * channel(ground, 0) + 587 * channel(ground, 1) + 114 * channel(ground, 2)) / 1000;
    return (HmInk){.colour = brightness > 125 ? 0x000000FF : 0xFFFFFFFF, .ground = ground};
}

/* The six levels of the 256-colour cube are 0, 95, 135, 175, 215 and 255. */
static int cube_level(int value) {
    if (value < 48) return 0;
    return value < 115 ? 1 : (value - 35) / 40;
}

static void add_colour(HmPage *page, int layer, HmColour colour) {
    if (!colour) return;
    int red = channel(colour, 0);
    int green = channel(colour, 1);
    int blue = channel(colour, 2);
    if (page->true_colour) {
        hm_text_format(&page->text, ";%d;2;%d;%d;%d", layer, red, green, blue);
    } else {
        int index = 16 + 36 * cube_level(red) + 6 * cube_level(green) + cube_level(blue);
        hm_text_format(&page->text, ";%d;5;%d", layer, index);
    }
}

static void use_ink(HmPage *page, HmInk ink) {
    HmInk old = page->ink;
    bool same = ink.colour == old.colour && ink.ground == old.ground && ink.bold == old.bold && ink.faint == old.faint;
    if (same || !page->coloured) return;
    page->ink = ink;
    hm_text_format(&page->text, "\033[0%s%s", ink.bold ? ";1" : "", ink.faint ? ";2" : "");
    add_colour(page, 38, ink.colour);
    add_colour(page, 48, ink.ground);
    hm_text_add(&page->text, "m");
}

void hm_page_flush(HmPage *page) {
    use_ink(page, HM_PLAIN);
    fwrite(hm_text_string(&page->text), 1, page->text.length, stdout);
    fflush(stdout);
    hm_text_clear(&page->text);
}

void hm_page_close(HmPage *page) {
    hm_page_finish_line(page);
    hm_page_flush(page);
    hm_text_free(&page->text);
}

void hm_page_put(HmPage *page, HmInk ink, uint32_t code) {
    use_ink(page, ink);
    hm_utf8_add(&page->text, hm_code_is_harmful(code) ? '?' : code);
    page->column += hm_code_width(code);
}

void hm_page_break(HmPage *page) {
    use_ink(page, HM_PLAIN);
    hm_text_add(&page->text, "\n");
    page->column = 0;
}

void hm_page_finish_line(HmPage *page) {
    if (page->column > 0) hm_page_break(page);
}

static void add_spaces(HmPage *page, HmInk ink, int count) {
    for (int i = 0; i < count; i++) hm_page_put(page, ink, ' ');
}

static void make_room(HmPage *page, HmInk ink, int gap, int width) {
    if (page->is_terminal && page->column > page->indent && page->column + gap + width > page->width) {
        hm_page_break(page);
        add_spaces(page, HM_PLAIN, page->indent);
    } else {
        add_spaces(page, ink, gap);
    }
}

void hm_page_make_room(HmPage *page, int gap, int width) {
    make_room(page, HM_PLAIN, page->column > 0 ? gap : 0, width);
}

void hm_page_write(HmPage *page, HmInk ink, const char *text) {
    while (*text) {
        size_t gap = strspn(text, " \t");
        const char *end = text + gap + strcspn(text + gap, " \t\n");
        text += gap;
        make_room(page, ink, (int)gap, hm_string_width(text, end - text));
        while (text < end) hm_page_put(page, ink, hm_utf8_next(&text, end));
        if (*text == '\n') {
            hm_page_break(page);
            text++;
        }
    }
}

void hm_page_format(HmPage *page, HmInk ink, const char *format, ...) {
    HmText text = {0};
    va_list values;
    va_start(values, format);
    hm_text_vformat(&text, format, values);
    va_end(values);
    if (!text.failed) hm_page_write(page, ink, hm_text_string(&text));
    hm_text_free(&text);
}

void hm_page_erase_line(HmPage *page) {
    use_ink(page, HM_PLAIN);
    hm_text_add(&page->text, "\r\033[K");
    page->column = 0;
}

void hm_page_wipe(HmPage *page) {
    enum { TALL_SCREEN = 100 };
    if (hm_terminal_takes_escapes(HM_STREAM_OUTPUT)) {
        hm_text_add(&page->text, "\033[H\033[2J\033[3J");
        page->column = 0;
    } else if (page->is_terminal) {
        for (int i = 0; i < TALL_SCREEN; i++) hm_page_break(page);
    }
}
