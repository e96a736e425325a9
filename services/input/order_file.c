/* A line has several readings, from the most literal to the loosest, and the first that the rules can read is the
 * order. So a name that looks like markup stays a name. A line that they cannot read goes to them too, to be refused.
 */
#include "input/order_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/order.h"
#include "hexmoot/utf8.h"
#include "platform/file.h"
#include "private/canonical.h"
#include "private/leaving.h"
#include "private/strings.h"
#include "text/pasted_text.h"

/* With this many lines that cannot be read, the file will be refused whatever the others mean. */
enum { MOST_UNREADABLE = 1000 };

typedef enum { AS_WRITTEN, DECODED, UNFORMATTED, UNSEPARATED, UNLABELLED, BARE, READINGS } Reading;

/* "#1 move" is a numbered order or a comment, and "#1. move" may be a numbered order that was commented out. */
typedef enum { NOT_HASHED, HASHED_ORDER, HASHED_DOUBTFUL } Hashing;

typedef struct {
    HmOrderFile *file;
    int line;
    HmInts hashings;  /* of each order */
    HmInts deferrals; /* where each order's readings start in `deferred`, or -1 */
    int unreadable;
    HmText plain, unseparated;
} Parser;

static bool is_word(const char *text, const char *word) { return hm_word_is(text, strlen(text), word); }

static bool is_command(const HmOrderFile *file, const char *text) {
    HmLeaving leaving;
    return is_word(text, "end") || is_word(text, "undo") ||
           (file->game && hm_leaving_read(hm_game_state(file->game)->rules, text, &leaving));
}

static bool can_read(Parser *parser, const char *text) {
    const HmOrderFile *file = parser->file;
    HmError error;
    if (is_command(file, text)) return true;
    if (!*text || !file->game || parser->unreadable >= MOST_UNREADABLE) return false;
    if (hm_game_try_parse(file->game, file->seat, text, &error)) return true;
    if (error.kind != HM_ERROR_INPUT) parser->unreadable = MOST_UNREADABLE;
    return false;
}

static bool starts_with_order_name(const Parser *parser, const char *text) {
    char name[HM_MAX_NAME_BYTES + 1];
    hm_utf8_copy(name, sizeof name, text);
    name[strcspn(name, " ")] = '\0';
    return parser->file->game && hm_rules_order(hm_game_state(parser->file->game)->rules, name, NULL) >= 0;
}

static bool is_new_reading(const char *const readings[READINGS], int index) {
    for (int i = 0; i < index; i++)
        if (strcmp(readings[i], readings[index]) == 0) return false;
    return *readings[index];
}

/* Fails if the choice decides whether the line is an order at all, or may decide whether this is a file of orders. */
static bool defer(Parser *parser, const char *const readings[READINGS]) {
    HmOrderFile *file = parser->file;
    if (!file->defers || !*readings[UNFORMATTED] || file->lines.count >= MOST_UNREADABLE) return false;
    for (int i = 0; i < READINGS; i++)
        if (is_command(file, readings[i])) return false;
    for (int i = 0; i < READINGS; i++)
        if (is_new_reading(readings, i)) hm_text_append(&file->deferred, readings[i], strlen(readings[i]) + 1);
    hm_text_append(&file->deferred, "", 1);
    return true;
}

/* If none can be read, that may be for want of an earlier line's effect: the likeliest is still tried in its place. */
static const char *choose(Parser *parser, const char *const readings[READINGS], bool may_defer) {
    const char *likeliest = readings[UNFORMATTED];
    bool differ = false;
    for (int i = 0; i < READINGS; i++) differ |= strcmp(readings[i], likeliest) != 0;
    if (!differ) return likeliest;
    if (!may_defer || !defer(parser, readings)) {
        for (int i = 0; i < READINGS; i++)
            if (is_new_reading(readings, i) && can_read(parser, readings[i])) return readings[i];
        parser->unreadable += *likeliest != '\0';
    }
    return starts_with_order_name(parser, readings[BARE]) ? readings[BARE] : likeliest;
}

/* `written` and `decoded` are trimmed, or both NULL if they cannot be the order. */
static void read_order(Parser *parser, const char *written, const char *decoded, char *plain) {
    HmOrderFile *file = parser->file;
    size_t number = hm_paste_hash_number(plain);
    bool is_punctuated = number && plain[number] && strchr(".):", plain[number]);
    const char *unformatted = hm_paste_trim(plain + number + (number ? strspn(plain + number, ".):") : 0));
    if (!written) written = decoded = unformatted;
    size_t label = hm_paste_label(unformatted);
    hm_text_clear(&parser->unseparated);
    hm_paste_drop_separators(&parser->unseparated, unformatted);
    hm_text_append(&parser->unseparated, "", 1);
    size_t bare = parser->unseparated.length;
    hm_paste_drop_separators(&parser->unseparated, unformatted + label);
    if (parser->unseparated.failed) return;
    const char *unseparated = hm_text_string(&parser->unseparated);
    size_t deferral = file->deferred.length;
    const char *order = choose(
        parser, (const char *[]){written, decoded, unformatted, unseparated, unformatted + label, unseparated + bare},
        !number);
    if (!*order) return;
    Hashing hashing = NOT_HASHED;
    if (number) hashing = !is_punctuated && can_read(parser, order) ? HASHED_ORDER : HASHED_DOUBTFUL;
    parser->unreadable += hashing == HASHED_DOUBTFUL && !is_punctuated;
    hm_text_append(&file->text, order, strlen(order) + 1);
    hm_ints_push(&file->lines, parser->line);
    hm_ints_push(&parser->hashings, hashing);
    hm_ints_push(&parser->deferrals, file->deferred.length > deferral ? (int32_t)deferral : -1);
}

/* A line holds several orders if tags part them, as in a forum's list. `written` is NULL if any of it is struck out. */
static void read_line(Parser *parser, char *written, const char *decoded) {
    char *plain = parser->plain.chars;
    if (written && !*written && !strchr(plain, '#')) return;
    if (written && !strchr(plain, '\n'))
        read_order(parser, written, decoded, plain);
    else if (written && can_read(parser, written))
        read_order(parser, NULL, NULL, written);
    else
        while (plain) read_order(parser, NULL, NULL, hm_split(&plain, "\n"));
}

/* If none of the orders so far can be read, they will be refused, and so the rest need no reading. */
static bool is_wrong_file(const HmOrderFile *file) {
    HmOrder order;
    HmError error;
    const char *text = file->text.chars;
    if (!file->game || file->text.failed || file->deferred.length) return false;
    for (int i = 0; i < file->lines.count; i++, text += strlen(text) + 1)
        if (is_command(file, text) || hm_game_parse(file->game, file->seat, text, &order, &error) ||
            error.kind != HM_ERROR_INPUT)
            return false;
    return true;
}

static void read_lines(Parser *parser, char *written, char *decoded) {
    bool is_checked = false;
    for (HmPasteReader reader = {.at = decoded}; reader.at && written;) {
        if (parser->file->lines.count >= MOST_UNREADABLE && !is_checked) {
            if (is_wrong_file(parser->file)) return;
            is_checked = true;
        }
        parser->line++;
        hm_paste_next_line(&reader, &parser->plain);
        if (parser->plain.failed) return;
        if (reader.struck) hm_ints_push(&parser->file->struck, parser->line);
        char *as_written = hm_paste_trim(hm_split(&written, "\n"));
        const char *as_decoded = hm_paste_trim(hm_split(&decoded, "\n"));
        read_line(parser, reader.struck ? NULL : as_written, as_decoded);
    }
}

/* Doubtful lines are comments only where the player's orders are there, and none is numbered with '#'. */
static bool has_hashed_comments(const Parser *parser) {
    bool has_others = false;
    const char *order = parser->file->text.chars;
    for (int i = 0; i < parser->hashings.count; i++, order += strlen(order) + 1) {
        if (parser->hashings.items[i] == HASHED_ORDER) return false;
        has_others |= parser->hashings.items[i] == NOT_HASHED && !is_word(order, "end");
    }
    return has_others;
}

static bool list_orders(const Parser *parser) {
    HmOrderFile *file = parser->file;
    bool has_comments = has_hashed_comments(parser);
    const char *order = file->text.chars;
    file->orders = calloc((size_t)file->lines.count + 1, sizeof *file->orders);
    file->readings = calloc((size_t)file->lines.count + 1, sizeof *file->readings);
    if (!file->orders || !file->readings || parser->deferrals.failed || file->deferred.failed) return false;
    file->lines.count = 0;
    for (int i = 0; i < parser->hashings.count; i++, order += strlen(order) + 1) {
        if (has_comments && parser->hashings.items[i] == HASHED_DOUBTFUL) {
            hm_ints_push(&file->doubtful, file->lines.items[i]);
            continue;
        }
        file->orders[file->lines.count] = order;
        if (parser->deferrals.items[i] >= 0)
            file->readings[file->lines.count] = file->deferred.chars + parser->deferrals.items[i];
        file->lines.items[file->lines.count++] = file->lines.items[i];
    }
    return !file->doubtful.failed;
}

/* Some programs end lines with Unicode's own separators. */
static void replace_separators(HmText *text) {
    for (char *at = text->chars; (at = strstr(at, "\xE2\x80")); at++)
        if (at[2] == '\xA8' || at[2] == '\xA9') at[0] = at[1] = ' ', at[2] = '\n';
}

bool hm_order_file_parse(HmOrderFile *file, const char *bytes, size_t size, HmError *error) {
    Parser parser = {.file = file};
    HmText written = {0}, decoded = {0};
    hm_utf8_from_file(&written, bytes, size);
    if (!written.failed) replace_separators(&written);
    hm_paste_decode(&decoded, hm_text_string(&written));
    file->is_blank = strspn(hm_text_string(&decoded), " \n") == decoded.length;
    bool ok = !written.failed && !decoded.failed;
    if (ok) read_lines(&parser, written.chars, decoded.chars);
    ok = ok && !parser.plain.failed && !parser.unseparated.failed && !parser.hashings.failed && !file->text.failed &&
         !file->lines.failed && !file->struck.failed && list_orders(&parser);
    hm_text_free(&written);
    hm_text_free(&decoded);
    hm_text_free(&parser.plain);
    hm_text_free(&parser.unseparated);
    hm_ints_free(&parser.hashings);
    hm_ints_free(&parser.deferrals);
    return ok || hm_out_of_memory(error);
}

static bool read_all(FILE *stream, const char *path, HmText *bytes, HmError *error) {
    char chunk[16384];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        hm_text_append(bytes, chunk, length);
        if (bytes->failed) return hm_out_of_memory(error);
        if (bytes->length > HM_MAX_ORDER_FILE_BYTES)
            return hm_refuse(error, "%s is past the limit of %d MiB for orders", path, HM_MAX_ORDER_FILE_BYTES >> 20);
    }
    return !ferror(stream) || hm_refuse(error, "cannot read %s: %s", path, strerror(errno));
}

bool hm_order_file_read(HmOrderFile *file, const char *path, HmError *error) {
    FILE *stream = strcmp(path, "-") == 0 ? stdin : hm_fs_open_stream(path);
    if (!stream) return hm_refuse(error, "cannot open %s: %s", path, strerror(errno));
    HmText bytes = {0};
    bool ok =
        read_all(stream, path, &bytes, error) && hm_order_file_parse(file, hm_text_string(&bytes), bytes.length, error);
    if (stream != stdin) fclose(stream);
    hm_text_free(&bytes);
    return ok;
}

void hm_order_file_free(HmOrderFile *file) {
    free(file->orders);
    free(file->readings);
    hm_text_free(&file->deferred);
    hm_ints_free(&file->lines);
    hm_ints_free(&file->doubtful);
    hm_ints_free(&file->struck);
    hm_text_free(&file->text);
}

/* As programs write orders. */
static bool is_plain(const char *text) {
    if (!isalpha((unsigned char)*text)) return false;
    while (*text == ' ' || isalnum((unsigned char)*text)) text++;
    return !*text;
}

const char *hm_typed_order(HmGame *game, int seat, const char *typed, HmText *store) {
    if (is_plain(typed)) return typed;
    HmOrderFile file = {.game = game, .seat = seat};
    HmError ignored; /* the text then goes to the rules as it is */
    size_t length = strlen(typed);
    bool differs = length <= HM_MAX_ORDER_FILE_BYTES && hm_order_file_parse(&file, typed, length, &ignored) &&
                   file.lines.count == 1 && strcmp(file.orders[0], typed) != 0 &&
                   (file.struck.count || !can_read(&(Parser){.file = &file}, typed));
    hm_text_clear(store);
    if (differs) hm_text_add(store, file.orders[0]);
    hm_order_file_free(&file);
    return differs && !store->failed ? hm_text_string(store) : typed;
}
