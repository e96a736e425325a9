/* The file is a JSON list, with an object for each seat that has standing orders. */
#include "batch/standing_file.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/files.h"
#include "platform/file.h"
#include "private/json_read.h"
#include "user_files/saves.h"

#define SEAT_FORMAT "{si s[iiii] sb si so}"
#define ORDER_FORMAT "{si si si sb si si si sb sb sb}"

void hm_standing_file_free(HmStandingFile *file) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) hm_standing_free(&file->seats[seat]);
    hm_text_free(&file->path);
    hm_text_free(&file->written);
}

static json_t *write_seat(const HmStandingOrders *standing, int seat) {
    json_t *orders = json_array();
    for (int i = 0; i < standing->count; i++) {
        const HmStandingOrder *order = &standing->items[i];
        json_array_append_new(orders, json_pack(ORDER_FORMAT, "unit", order->mover.unit, "at", order->mover.at, "goal",
                                                order->goal, "rally", order->is_rally, "from", order->from, "closest",
                                                order->closest, "turn", order->turn, "due", order->is_due, "held",
                                                order->is_held, "overruled", order->is_overruled));
    }
    const HmGoId *go = &standing->go;
    return json_pack(SEAT_FORMAT, "seat", seat, "go", go->turn, go->phase, go->step, go->active, "sealed",
                     standing->is_sealed, "newest", standing->newest, "orders", orders);
}

static void write_text(const HmStandingFile *file, HmText *text) {
    json_t *seats = json_array();
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++)
        if (file->seats[seat].count > 0) json_array_append_new(seats, write_seat(&file->seats[seat], seat));
    char *chars = json_array_size(seats) > 0 ? json_dumps(seats, JSON_COMPACT) : NULL;
    if (chars) hm_text_format(text, "%s\n", chars);
    free(chars);
    json_decref(seats);
}

static void read_order(json_t *json, HmStandingOrders *standing) {
    HmStandingOrder order = {0};
    int is_rally, is_due, is_held, is_overruled;
    if (json_unpack(json, ORDER_FORMAT, "unit", &order.mover.unit, "at", &order.mover.at, "goal", &order.goal, "rally",
                    &is_rally, "from", &order.from, "closest", &order.closest, "turn", &order.turn, "due", &is_due,
                    "held", &is_held, "overruled", &is_overruled) != 0 ||
        !hm_grow(&standing->items, &standing->capacity, standing->count + 1, sizeof order))
        return;
    order.is_rally = is_rally;
    order.is_due = is_due;
    order.is_held = is_held;
    order.is_overruled = is_overruled;
    standing->items[standing->count++] = order;
}

static void read_seat(json_t *json, HmStandingFile *file) {
    HmStandingOrders standing = {0};
    HmGoId *go = &standing.go;
    json_t *orders;
    int seat, is_sealed;
    if (json_unpack(json, SEAT_FORMAT, "seat", &seat, "go", &go->turn, &go->phase, &go->step, &go->active, "sealed",
                    &is_sealed, "newest", &standing.newest, "orders", &orders) != 0 ||
        seat < 1 || seat > HM_MAX_SEATS)
        return;
    standing.is_sealed = is_sealed;
    for (size_t i = 0; i < json_array_size(orders) && i < HM_MOST_STANDING; i++)
        read_order(json_array_get(orders, i), &standing);
    hm_standing_free(&file->seats[seat]);
    file->seats[seat] = standing;
}

void hm_standing_file_open(HmStandingFile *file, const char *game_path) {
    hm_standing_file_free(file);
    hm_text_format(&file->path, "%s" HM_STANDING_SUFFIX, game_path);
    FILE *stream = file->path.failed ? NULL : hm_fs_open_stream(file->path.chars);
    if (!stream) return;
    json_t *seats = hm_json_parse_stream(stream, 0, NULL);
    fclose(stream);
    for (size_t i = 0; i < json_array_size(seats); i++) read_seat(json_array_get(seats, i), file);
    json_decref(seats);
    write_text(file, &file->written);
}

void hm_standing_file_open_online(HmStandingFile *file, const char *game_id, int seat) {
    HmText path = {0};
    if (hm_saves_folder(&path, &(HmError){0})) {
        hm_text_format(&path, "/joined-%s-%d", game_id, seat);
        if (!path.failed) hm_standing_file_open(file, path.chars);
    }
    hm_text_free(&path);
}

bool hm_standing_file_save(HmStandingFile *file, HmError *error) {
    if (file->path.length == 0 || file->path.failed) return true;
    HmText text = {0};
    write_text(file, &text);
    bool has_changed = !text.failed && strcmp(hm_text_string(&text), hm_text_string(&file->written)) != 0;
    hm_text_free(has_changed ? &file->written : &text);
    if (!has_changed) return true;
    file->written = text;
    if (text.length == 0) hm_fs_remove(file->path.chars);
    return text.length == 0 || (hm_make_private_folders_above(file->path.chars, error) &&
                                hm_file_replace(file->path.chars, text.chars, text.length, error));
}
