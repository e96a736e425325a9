/* Growing lists and strings. */
#include "hexmoot/buffer.h"

#include "private/format.h"
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool hm_grow(void *items, int *capacity, int needed, size_t size) {
    if (needed <= *capacity) return true;
    int wanted = *capacity < INT_MAX / 2 ? *capacity * 2 : INT_MAX;
    if (wanted < needed) wanted = needed;
    if (wanted < 8) wanted = 8;

    void *old;
    memcpy(&old, items, sizeof old);
    char *grown = realloc(old, (size_t)wanted * size);
    if (!grown) return false;
    memset(grown + (size_t)*capacity * size, 0, (size_t)(wanted - *capacity) * size);
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}

bool hm_ints_reserve(HmInts *ints, int extra) {
    if (extra <= INT_MAX - ints->count && hm_grow(&ints->items, &ints->capacity, ints->count + extra, sizeof(int32_t)))
        return true;
    ints->failed = true;
    return false;
}

void hm_ints_append(HmInts *ints, const int32_t *items, int count) {
    if (count <= 0 || !hm_ints_reserve(ints, count)) return;
    memcpy(ints->items + ints->count, items, (size_t)count * sizeof *items);
    ints->count += count;
}

bool hm_ints_contain(const HmInts *ints, int32_t item) {
    for (int i = 0; i < ints->count; i++)
        if (ints->items[i] == item) return true;
    return false;
}

static int compare_ints(const void *a, const void *b) {
    int32_t first = *(const int32_t *)a;
    int32_t second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

static bool is_rising(const HmInts *ints) {
    for (int i = 1; i < ints->count; i++)
        if (ints->items[i] <= ints->items[i - 1]) return false;
    return true;
}

static void sort_few(int32_t *items, int count) {
    for (int next = 1; next < count; next++) {
        int32_t item = items[next];
        int place = next;
        for (; place > 0 && items[place - 1] > item; place--) items[place] = items[place - 1];
        items[place] = item;
    }
}

/* Such as the hexes of a small board. False, with nothing changed, if an item is not small. */
static bool sort_small_values(HmInts *ints) {
    uint64_t present[64] = {0};
    for (int i = 0; i < ints->count; i++) {
        uint32_t item = (uint32_t)ints->items[i];
        if (item / 64 >= HM_COUNT(present)) return false;
        present[item / 64] |= (uint64_t)1 << item % 64;
    }
    ints->count = 0;
    for (int word = 0; word < HM_COUNT(present); word++)
        for (uint64_t bits = present[word]; bits; bits &= bits - 1)
            ints->items[ints->count++] = 64 * word + __builtin_ctzll(bits);
    return true;
}

void hm_ints_sort_unique(HmInts *ints) {
    enum { FEW = 16 };
    if (is_rising(ints) || (ints->count > FEW && sort_small_values(ints))) return;
    if (ints->count <= FEW)
        sort_few(ints->items, ints->count);
    else
        qsort(ints->items, (size_t)ints->count, sizeof *ints->items, compare_ints);
    int kept = 1;
    for (int i = 1; i < ints->count; i++)
        if (ints->items[i] != ints->items[kept - 1]) ints->items[kept++] = ints->items[i];
    ints->count = kept;
}

void hm_ints_free(HmInts *ints) {
    free(ints->items);
    *ints = (HmInts){0};
}

static bool make_room(HmText *text, size_t extra) {
    size_t needed = text->length + extra + 1;
    if (text->chars && needed <= text->capacity) return true;
    size_t wanted = needed > 2 * text->capacity ? needed + 32 : 2 * text->capacity;
    char *grown = realloc(text->chars, wanted);
    if (!grown) {
        text->failed = true;
        return false;
    }
    text->chars = grown;
    text->capacity = wanted;
    return true;
}

void hm_text_append(HmText *text, const char *chars, size_t length) {
    if (!make_room(text, length)) return;
    if (length) memcpy(text->chars + text->length, chars, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void hm_text_add(HmText *text, const char *string) { hm_text_append(text, string, strlen(string)); }

void hm_text_vformat(HmText *text, const char *format, va_list values) {
    va_list copy;
    va_copy(copy, values);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0 || !make_room(text, (size_t)length)) return;
    (void)vsnprintf(text->chars + text->length, (size_t)length + 1, format, values);
    text->length += (size_t)length;
}

void hm_text_format(HmText *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    hm_text_vformat(text, format, values);
    va_end(values);
}

void hm_text_clear(HmText *text) {
    text->length = 0;
    text->failed = false;
    if (text->chars) text->chars[0] = '\0';
}

void hm_text_free(HmText *text) {
    free(text->chars);
    *text = (HmText){0};
}
