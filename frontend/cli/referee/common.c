/* Opening a game for a referee's command, its shared options, and its output. */
#include "cli/referee/common.h"

#include <string.h>

#include "referee/messages.h"
#include "referee/status.h"

const HmOptionGroup hm_json_option = {
    "For programs",
    (const HmOption[]){{.name = "json", .help = "Print one JSON object"}, {0}},
};

const HmOptionGroup hm_format_option = {
    "For posting",
    (const HmOption[]){{.name = "format", "FORMAT", "text (the default), markdown, bbcode or discord"}, {0}},
};

const HmOptionGroup hm_supply_options = {
    "Chance from an outside source (the report says so)",
    (const HmOption[]){
        {.name = "dice", "N,N...", "The next rolls"},
        {.name = "order", "SEAT,SEAT...", "The order of play, where the rules draw one: numbers or names"},
        {0},
    },
};

bool hm_work_on_game(HmInvocation *call, HmGameAccess access, HmGameWork *work, HmError *error) {
    HmMatch *match = hm_referee_open(call->host->loader, call->operands[0], access, error);
    bool ok = match && work(call, match, error);
    hm_match_free(match);
    return ok;
}

bool hm_read_format(HmInvocation *call, HmFormat *format, HmError *error) {
    const char *name = hm_option_text(call, "format");
    return hm_format_parse(name ? name : "text", format, error) || hm_misuse(call);
}

/* Items are parted by commas or, if there are none, by spaces. Gives the next one's length, or 0 after the last. */
static size_t next_item(const char *list, const char **item, size_t last_length) {
    *item = *item ? *item + last_length : list;
    *item += strspn(*item, ", \t\r\n");
    size_t length = strcspn(*item, strchr(list, ',') ? "," : " \t\r\n");
    while (length && strchr(" \t\r\n", (*item)[length - 1])) length--;
    return length;
}

static bool read_rolls(const char *list, HmInts *rolls, HmError *error) {
    const char *item = NULL;
    for (size_t length = 0; list && (length = next_item(list, &item, length));) {
        int64_t roll = 0;
        if (!hm_read_number(item, length, &roll) || roll < 1 || roll > INT32_MAX)
            return hm_refuse(error, "--dice takes rolls from 1 up, such as 3,5, not '%.*s'", (int)length, item);
        hm_ints_push(rolls, (int32_t)roll);
    }
    return !list || rolls->count || hm_refuse(error, "--dice takes rolls, such as 3,5");
}

/* 0 if it names none. */
static int find_seat(HmState *state, const char *item, size_t length) {
    int64_t number = 0;
    if (hm_read_number(item, length, &number)) return number <= state->seats ? (int)number : 0;
    return hm_seat_named(state, item, length);
}

static bool read_seats(const char *list, HmState *state, HmInts *seats, HmError *error) {
    const char *item = NULL;
    for (size_t length = 0; list && (length = next_item(list, &item, length));) {
        int seat = find_seat(state, item, length);
        if (!seat)
            return hm_refuse(error,
                             "--order: '%.*s' is not a seat: give a number from 1 to %d, or a name from the status",
                             (int)length, item, state->seats);
        hm_ints_push(seats, seat);
    }
    return !list || seats->count || hm_refuse(error, "--order takes seats, such as 2,3,1");
}

bool hm_read_chance(HmInvocation *call, HmMatch *match, HmGivenChance *chance, HmError *error) {
    if (!read_rolls(hm_option_text(call, "dice"), &chance->rolls, error)) return hm_misuse(call);
    if (!read_seats(hm_option_text(call, "order"), hm_game_state(hm_match_game(match)), &chance->seats, error))
        return false;
    chance->supply = (HmSupply){chance->rolls.items, chance->rolls.count, chance->seats.items, chance->seats.count};
    return !(chance->rolls.failed || chance->seats.failed) || hm_out_of_memory(error);
}

void hm_chance_free(HmGivenChance *chance) {
    hm_ints_free(&chance->rolls);
    hm_ints_free(&chance->seats);
}

static bool print_messages(const char *document, HmError *error) {
    HmMessages messages = {.rest = document};
    for (int number = 1; hm_messages_next(&messages); number++) {
        if (number > 1) printf("\n-------- message %d --------\n\n", number);
        fputs(hm_text_string(&messages.text), stdout);
    }
    bool ok = !messages.text.failed || hm_out_of_memory(error);
    hm_text_free(&messages.text);
    return ok;
}

bool hm_print_markup(HmMarkup *markup, bool ok, HmError *error) {
    ok = ok && hm_markup_finish(markup, error);
    if (ok && markup->format == HM_FORMAT_DISCORD)
        ok = print_messages(hm_text_string(&markup->text), error);
    else if (ok)
        fputs(hm_text_string(&markup->text), stdout);
    hm_text_free(&markup->text);
    return ok;
}

bool hm_print_status_json(HmMatch *match, json_t *more, HmError *error) {
    json_t *status = hm_status_json(match, error);
    json_object_update_new(status, more);
    return status && hm_print_json(status, error);
}

bool hm_print_status(HmInvocation *call, HmMatch *match, HmError *error) {
    HmMarkup markup = {0};
    if (hm_has_option(call, "json")) return hm_print_status_json(match, json_object(), error);
    return hm_read_format(call, &markup.format, error) &&
           hm_print_markup(&markup, hm_status_write(match, &markup, error), error);
}
