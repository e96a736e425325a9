/* Applies the server's messages. */
#include "online/client/replica.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/referee.h"
#include "hexmoot/utf8.h"
#include "online/protocol.h"
#include "private/voice.h"

enum { MOST_PACKAGES = 1024, MOST_CHAT_LINES = 2000, MOST_FRAMES = 512 };

/* 0 unless it is a number from 0 to `max`. */
static int64_t number_of(const json_t *object, const char *key, int64_t max) {
    json_int_t number = json_integer_value(json_object_get(object, key));
    return number >= 0 && number <= max ? number : 0;
}

static HmRules *load_rules(const HmReplica *replica, const json_t *list, HmError *error) {
    size_t count = json_array_size(list);
    HmPackageSet *packages = hm_package_set_new();
    bool ok = (packages || hm_out_of_memory(error)) &&
              ((count >= 1 && count <= MOST_PACKAGES) || hm_refuse(error, "the list of packages is damaged"));
    for (size_t i = 0; ok && i < count; i++) ok = hm_package_from_json(packages, json_array_get(list, i), error);
    HmRules *rules = ok ? replica->loader.load(replica->loader.options, packages, error) : NULL;
    hm_package_set_release(packages);
    if (rules) hm_voice_set(rules, HM_VOICE_IDLE); /* its steps are only predictions */
    return rules;
}

static HmGame *restore_view(const HmReplica *replica, HmRules *rules, const json_t *snapshot, HmError *error) {
    HmGame *game = rules ? hm_snapshot_restore(rules, snapshot, NULL, error) : NULL;
    if (!game) return NULL;
    const HmState *view = hm_game_state(game);
    if (view->viewer == replica->seat && (!replica->game || view->seats == hm_game_state(replica->game)->seats))
        return game;
    hm_game_free(game);
    hm_refuse(error, "it is not this seat's view");
    return NULL;
}

static bool is_same_shape(const HmState *a, const HmState *b) {
    const HmBoard *one = a->board, *other = b->board;
    return one->cols == other->cols && one->rows == other->rows && one->hex_count == other->hex_count &&
           (one->hex_count == one->size || memcmp(one->holes, other->holes, (size_t)one->size) == 0);
}

/* Old events cannot point off a board that has shrunk. */
static void fit_log(HmLog *log, const HmBoard *board) {
    hm_log_drop_frames(log);
    for (HmEvent *event = log->events; event < log->events + log->count; event++) {
        if (!hm_board_has(board, event->from)) event->from = HM_NO_HEX;
        if (!hm_board_has(board, event->at)) event->at = HM_NO_HEX;
        for (int i = 0; i < event->row_count; i++)
            if (event->rows[i].at != HM_NO_HEX && !hm_board_has(board, event->rows[i].at)) event->row_count = 0;
    }
}

static bool make_room_to_retire(HmReplica *replica, HmError *error) {
    return hm_grow(&replica->retired, &replica->retired_capacity, replica->retired_count + 1,
                   sizeof *replica->retired) ||
           hm_out_of_memory(error);
}

bool hm_replica_restore_view(HmReplica *replica, HmError *error) {
    HmGame *game =
        make_room_to_retire(replica, error) ? restore_view(replica, replica->rules, replica->view, error) : NULL;
    if (!game) return false;
    replica->retired[replica->retired_count++] = (struct HmRetired){replica->game, NULL};
    replica->game = game;
    replica->version++;
    return true;
}

static bool take_view(HmReplica *replica, const json_t *update, HmError *error) {
    const json_t *packages = json_object_get(update, "packages");
    if (!packages && !replica->rules) return hm_refuse(error, "the game came without its packages");
    if (!make_room_to_retire(replica, error)) return false;
    HmRules *rules = packages ? load_rules(replica, packages, error) : replica->rules;
    HmGame *game = restore_view(replica, rules, json_object_get(update, "view"), error);
    if (!game && packages && rules) hm_rules_free(rules);
    if (!game) return false;
    if (packages || !is_same_shape(hm_game_state(game), hm_game_state(replica->game)))
        fit_log(&replica->log, hm_game_state(game)->board);
    replica->retired[replica->retired_count++] = (struct HmRetired){replica->game, packages ? replica->rules : NULL};
    replica->game = game;
    replica->rules = rules;
    json_decref(replica->view);
    replica->view = json_incref(json_object_get(update, "view"));
    replica->rules_version += packages != NULL;
    hm_utf8_copy(replica->go.text, sizeof replica->go.text, hm_message_text(update, "go"));
    json_decref(replica->standings);
    replica->standings = json_incref(json_object_get(update, "standings"));
    return true;
}

static HmHex hex_of(const HmBoard *board, const json_t *event, const char *key) {
    const char *name = hm_message_text(event, key);
    HmHex hex = HM_NO_HEX;
    HmError ignored;
    return name[0] && hm_hex_parse(board, name, strlen(name), &hex, &ignored) ? hex : HM_NO_HEX;
}

static int read_rows(const HmState *view, const json_t *list, HmEventRow rows[HM_MAX_EVENT_ROWS]) {
    int count = 0;
    for (const json_t *json; count < HM_MAX_EVENT_ROWS && (json = json_array_get(list, (size_t)count));)
        rows[count++] = (HmEventRow){hm_message_text(json, "text"), hm_message_text(json, "value"),
                                     (int)number_of(json, "player", view->seats), hex_of(view->board, json, "at"),
                                     json_is_true(json_object_get(json, "bold"))};
    return count;
}

static bool take_event(HmReplica *replica, const json_t *json, HmError *error) {
    HmState *view = hm_game_state(replica->game);
    HmLog *log = &replica->log;
    HmEvent event = hm_event(hm_message_text(json, "kind"));
    event.text = hm_message_text(json, "text");
    event.seat = (int)number_of(json, "player", view->seats);
    event.from = hex_of(view->board, json, "from");
    event.at = hex_of(view->board, json, "at");
    event.amount = (int32_t)json_integer_value(json_object_get(json, "amount"));
    event.given = json_is_true(json_object_get(json, "given"));
    HmEventRow rows[HM_MAX_EVENT_ROWS];
    event.row_count = read_rows(view, json_object_get(json, "rows"), rows);
    event.rows = event.row_count > 0 ? rows : NULL;
    log->beat = (int)number_of(json, "beat", INT32_MAX);
    view->log = log;
    hm_emit(view, event);
    view->log = NULL;
    hm_ints_push(&replica->numbers, (int32_t)number_of(json, "n", INT32_MAX));
    if (view->failed || replica->numbers.failed) return hm_out_of_memory(error);
    log->events[log->count - 1].turn = (int)number_of(json, "turn", INT32_MAX);
    return true;
}

/* Frames only serve animation, so one that cannot be read is left out. */
static void take_frame(HmReplica *replica, const json_t *json) {
    HmLog *log = &replica->log;
    HmError ignored;
    if (log->frame_count >= MOST_FRAMES ||
        !hm_grow(&log->frames, &log->frame_capacity, log->frame_count + 1, sizeof *log->frames))
        return;
    HmGame *game = restore_view(replica, replica->rules, json_object_get(json, "view"), &ignored);
    bool fits = game && is_same_shape(hm_game_state(game), hm_game_state(replica->game));
    HmState *frame = fits ? hm_state_clone(hm_game_state(game), &ignored) : NULL;
    if (frame) log->frames[log->frame_count++] = (HmFrame){(int)number_of(json, "beat", INT32_MAX), frame};
    hm_game_free(game);
}

static bool take_events(HmReplica *replica, const json_t *update, HmError *error) {
    const json_t *events = json_object_get(update, "events");
    const json_t *frames = json_object_get(update, "frames");
    int64_t keep = json_object_get(update, "keep") ? number_of(update, "keep", INT32_MAX) : INT32_MAX;
    for (int i = replica->log.count - 1; i >= 0 && replica->numbers.items[i] > keep; i--)
        replica->log.events[i].undone = true;
    for (size_t i = 0; i < json_array_size(events); i++)
        if (!take_event(replica, json_array_get(events, i), error)) return false;
    for (size_t i = 0; i < json_array_size(frames); i++) take_frame(replica, json_array_get(frames, i));
    if (json_object_get(update, "heard")) replica->heard = (int)number_of(update, "heard", INT32_MAX);
    return true;
}

static void take_table(HmReplica *replica, const json_t *table) {
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) {
        const json_t *json = json_array_get(json_object_get(table, "seats"), (size_t)seat - 1);
        HmPresence *presence = &replica->seats[seat];
        HmError ignored;
        *presence = (HmPresence){HM_HUMAN, json_is_true(json_object_get(json, "connected")),
                                 json_is_true(json_object_get(json, "away"))};
        if (json) hm_player_kind_parse(hm_message_text(json, "player"), &presence->player, &ignored);
    }
    replica->spectators = (int)number_of(table, "spectators", INT32_MAX);
    replica->deadline = number_of(table, "deadline", HM_LATEST_TIME);
    replica->is_paused = json_is_true(json_object_get(table, "paused"));
    replica->seconds_kept = json_is_integer(json_object_get(table, "seconds_kept"))
                                ? number_of(table, "seconds_kept", HM_LATEST_TIME)
                                : HM_NO_DEADLINE;
    const json_t *agreed = json_object_get(table, "draw");
    replica->draw = 0;
    for (size_t i = 0; i < json_array_size(agreed); i++) {
        json_int_t seat = json_integer_value(json_array_get(agreed, i));
        if (seat >= 1 && seat <= hm_game_state(replica->game)->seats) replica->draw |= hm_seat_bit((int)seat);
    }
}

static void copy_name(json_t *to, const json_t *from, const char *key) {
    char name[HM_MAX_NAME_BYTES + 1];
    hm_utf8_copy(name, sizeof name, hm_message_text(from, key));
    if (json_object_get(from, key)) json_object_set_new(to, key, json_string(name));
}

static void take_chat(HmReplica *replica, const json_t *lines) {
    int seats = hm_game_state(replica->game)->seats;
    if (!replica->chat) replica->chat = json_array();
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        int from = (int)number_of(line, "from", seats);
        char text[HM_MAX_CHAT_BYTES + 1];
        hm_utf8_copy(text, sizeof text, hm_message_text(line, "text"));
        int spectator = replica->seat || from ? 0 : (int)number_of(line, "spectator", INT32_MAX);
        if (!from && !spectator) continue;
        replica->chat_count++;
        if (json_array_size(replica->chat) == MOST_CHAT_LINES) json_array_remove(replica->chat, 0);
        json_t *kept = json_pack("{si si sI ss}", "from", from, "to", (int)number_of(line, "to", seats), "time",
                                 (json_int_t)number_of(line, "time", HM_LATEST_TIME), "text", text);
        if (spectator) json_object_set_new(kept, "spectator", json_integer(spectator));
        copy_name(kept, line, "from_former");
        copy_name(kept, line, "to_former");
        json_array_append_new(replica->chat, kept);
    }
}

/* Even if a seat has changed hands between the two. */
static bool is_same_line(const json_t *one, const json_t *other) {
    static const char *const keys[] = {"from", "to", "time", "text"};
    for (int i = 0; i < HM_COUNT(keys); i++)
        if (!json_equal(json_object_get(one, keys[i]), json_object_get(other, keys[i]))) return false;
    return true;
}

/* Only the lines after the last that was known count as new. */
static void replace_chat(HmReplica *replica, const json_t *lines) {
    json_t *known = json_incref(json_array_get(replica->chat, json_array_size(replica->chat) - 1));
    int64_t count = replica->chat_count;
    json_array_clear(replica->chat);
    take_chat(replica, lines);
    for (size_t i = json_array_size(replica->chat); i > 0 && !is_same_line(json_array_get(replica->chat, i - 1), known);
         i--)
        count++;
    replica->chat_count = count;
    json_decref(known);
}

const char *hm_chat_former_name(const json_t *line, const char *key, HmFormerName *name) {
    const char *old = json_string_value(json_object_get(line, key));
    int spectator = (int)json_integer_value(json_object_get(line, "spectator"));
    if (spectator && strcmp(key, "from_former") == 0) {
        snprintf(name->text, sizeof name->text, "Spectator %d", spectator);
        return name->text;
    }
    if (!old) return NULL;
    snprintf(name->text, sizeof name->text, *old ? "%s (former player)" : "%sA former player", old);
    return name->text;
}

static bool take_update(HmReplica *replica, const json_t *update, HmError *error) {
    static const char *const of_the_game[] = {"view", "events", "keep", "can_undo"};
    if ((json_object_get(update, "view") || !replica->game) && !take_view(replica, update, error)) return false;
    for (int i = 0; i < HM_COUNT(of_the_game); i++) replica->version += json_object_get(update, of_the_game[i]) != NULL;
    if (!take_events(replica, update, error)) return false;
    if (json_object_get(update, "can_undo")) replica->can_undo = json_is_true(json_object_get(update, "can_undo"));
    if (json_object_get(update, "table")) take_table(replica, json_object_get(update, "table"));
    if (json_object_get(update, "chat")) replace_chat(replica, json_object_get(update, "chat"));
    take_chat(replica, json_object_get(update, "more_chat"));
    return true;
}

bool hm_replica_apply(HmReplica *replica, const json_t *message, HmError *error) {
    const char *kind = hm_message_text(message, "kind");
    bool is_welcome = strcmp(kind, "welcome") == 0;
    if (is_welcome)
        replica->takes_leaving = json_is_true(json_object_get(json_object_get(message, "takes"), "leaving"));
    if (is_welcome && !replica->game) replica->seat = (int)number_of(message, "seat", HM_MAX_SEATS);
    return strcmp(kind, "update") != 0 || take_update(replica, message, error) ||
           hm_error_prefix(error, "the server's game cannot be loaded: ");
}

void hm_replica_free_old(HmReplica *replica) {
    for (int i = 0; i < replica->retired_count; i++) {
        hm_game_free(replica->retired[i].game);
        if (replica->retired[i].rules) hm_rules_free(replica->retired[i].rules);
    }
    replica->retired_count = 0;
}

void hm_replica_free(HmReplica *replica) {
    hm_replica_free_old(replica);
    free(replica->retired);
    hm_game_free(replica->game);
    hm_log_free(&replica->log);
    if (replica->rules) hm_rules_free(replica->rules);
    hm_ints_free(&replica->numbers);
    json_decref(replica->chat);
    json_decref(replica->view);
    json_decref(replica->standings);
}

const char *hm_replica_activity(const HmReplica *replica, int seat) {
    const HmState *view = hm_game_state(replica->game);
    HmSeats bit = hm_seat_bit(seat);
    if (hm_scalar(view, HM_OVER)) return (HmSeats)hm_scalar(view, HM_WINNERS) & bit ? "won" : "finished";
    if (hm_is_out(view, seat) && !(hm_can_act(view) & bit)) return "out";
    if (replica->seats[seat].away) return "away";
    if (hm_to_act(view) & bit) return "thinking";
    return (HmSeats)hm_scalar(view, HM_ENDED) & bit ? "ready" : "waiting";
}

bool hm_replica_is_ready(const HmReplica *replica) {
    const HmState *view = hm_game_state(replica->game);
    return !hm_scalar(view, HM_OVER) && hm_current_phase(view)->mode == HM_MODE_SEALED &&
           ((HmSeats)hm_scalar(view, HM_ENDED) & hm_seat_bit(replica->seat));
}
