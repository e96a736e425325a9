#include "state/card_text.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/bundles.h"
#include "private/piles.h"
#include "private/strings.h"

static const char NOTHING[] = "nothing";

static bool read_number(const char *word, long long least, long long most, int32_t *value) {
    char *end;
    long long read = strtoll(word, &end, 10);
    *value = (int32_t)read;
    return end != word && !*end && read >= least && read <= most;
}

static bool read_card(const HmChoices *choices, const char *what, const char *word, int32_t *card, HmError *error) {
    if (!choices->count)
        return read_number(word, -INT32_MAX, INT32_MAX, card) ||
               hm_refuse(error, "%s holds whole numbers, not '%.40s'", what, word);
    *card = hm_choice_find(choices, word, strlen(word));
    if (*card >= 0) return true;
    HmHint hint = {.wrong = word};
    for (int i = 0; i < choices->count; i++) hm_hint_offer(&hint, choices->names[i]);
    hm_refuse(error, "'%.40s' cannot be in %s, which is written like %s:2,%s", word, what, choices->names[0],
              choices->names[choices->count - 1]);
    return hm_hint_append(&hint, error);
}

static bool read_run(const HmChoices *choices, const char *what, char *run, HmInts *cards, HmError *error) {
    const char *name = hm_split(&run, ":");
    int32_t card = 0, count = 1;
    if (!read_card(choices, what, name, &card, error)) return false;
    if (run && !read_number(run, 0, INT32_MAX, &count))
        return hm_refuse(error, "say how many of %.40s with a whole number, not '%.40s'", name, run);
    if (count > HM_MAX_PILE - cards->count)
        return hm_refuse(error, "%s is past the limit of %d cards", what, HM_MAX_PILE);
    while (count-- > 0) hm_ints_push(cards, card);
    return true;
}

bool hm_cards_parse(const HmChoices *choices, const char *what, const char *text, size_t length, HmInts *cards,
                    HmError *error) {
    if (!length || hm_word_is(text, length, NOTHING)) return true;
    HmText copy = {0};
    hm_text_append(&copy, text, length);
    bool ok = true;
    for (char *rest = copy.chars; ok && rest;) {
        char *run = hm_split(&rest, ", ");
        ok = !*run || read_run(choices, what, run, cards, error);
    }
    if (copy.failed || cards->failed) ok = hm_out_of_memory(error);
    hm_text_free(&copy);
    return ok;
}

static void add_run(const HmChoices *choices, int32_t card, int count, bool is_first, HmText *text) {
    if (!is_first) hm_text_add(text, ",");
    if (card == HM_UNSEEN_CARD || choices->count)
        hm_text_add(text, card == HM_UNSEEN_CARD ? "?" : choices->names[card]);
    else
        hm_text_format(text, "%d", card);
    if (count > 1) hm_text_format(text, ":%d", count);
}

void hm_cards_format(const HmChoices *choices, const int32_t *cards, int size, HmText *text) {
    if (!size) hm_text_add(text, NOTHING);
    for (int start = 0, end = 0; start < size; start = end) {
        while (end < size && cards[end] == cards[start]) end++;
        add_run(choices, cards[start], end - start, start == 0, text);
    }
}

bool hm_bundle_parse(const HmArg *arg, const char *word, size_t length, int32_t *value, HmError *error) {
    HmInts cards = {0};
    HmBundle bundle = {0};
    bool ok = hm_cards_parse(&arg->choices, arg->name, word, length, &cards, error);
    for (int i = 0; ok && i < cards.count; i++) ok = hm_bundle_add(arg, &bundle, cards.items[i], 1, error);
    hm_ints_free(&cards);
    *value = hm_bundle_value(arg, &bundle);
    return ok;
}

void hm_bundle_format(const HmArg *arg, int32_t value, HmText *text) {
    HmBundle bundle;
    hm_bundle_of(arg, value, &bundle);
    if (!bundle.size) hm_text_add(text, NOTHING);
    for (int choice = 0, told = 0; choice < arg->choices.count; told += bundle.counts[choice++])
        if (bundle.counts[choice]) add_run(&arg->choices, choice, bundle.counts[choice], !told, text);
}

void hm_bundle_describe(const HmArg *arg, int32_t value, HmText *text) {
    HmBundle bundle;
    hm_bundle_of(arg, value, &bundle);
    if (!bundle.size) hm_text_add(text, NOTHING);
    for (int choice = 0, told = 0; choice < arg->choices.count; told += bundle.counts[choice++]) {
        int count = bundle.counts[choice];
        const char *joint = told + count == bundle.size ? " and " : ", ";
        if (count) hm_text_format(text, "%s%d %s", told ? joint : "", count, arg->choices.names[choice]);
    }
}
