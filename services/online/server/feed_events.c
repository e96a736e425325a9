/* The events that reach a guest, and the views between them that a window animates. */
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/view.h"
#include "online/server/room_state.h"

enum { LONGEST_HISTORY = 5000, MOST_FRAME_BYTES = 8 << 20 };

/* An event keeps its number when it is undone. */
static bool is_counted(const HmEvent *event, int seat) { return event->audience & hm_seat_bit(seat); }

static void pass(HmLogCursor *cursor, const HmEvent *event, int seat) {
    cursor->index++;
    if (!is_counted(event, seat)) return;
    cursor->beats += !cursor->events || event->beat != cursor->last_beat;
    cursor->last_beat = event->beat;
    cursor->events++;
}

void hm_feed_skip_events(const HmLog *log, HmGuest *guest, int heard) {
    HmLogCursor *cursor = &guest->cursor;
    while (cursor->events < heard && cursor->index < log->count) pass(cursor, &log->events[cursor->index], guest->seat);
    guest->starts_over = cursor->events < heard;
}

/* Undoing always takes the end of the log, so it is enough to say how many events are left. */
static int count_standing(const HmLog *log, const HmGuest *guest) {
    int standing = guest->cursor.events;
    for (int i = guest->cursor.index - 1; i >= 0; i--) {
        if (!is_counted(&log->events[i], guest->seat)) continue;
        if (!log->events[i].undone) break;
        standing--;
    }
    return standing;
}

/* Somebody who has just come has nothing to animate. */
static bool is_sent(const HmEvent *event, const HmGuest *guest) {
    bool only_moves = !event->text[0] && (strcmp(event->kind, "move") == 0 || strcmp(event->kind, "marching") == 0);
    return hm_event_reaches(event, guest->seat) && !(guest->is_new && only_moves);
}

static int start_of_history(const HmLog *log, const HmGuest *guest) {
    int start = log->count;
    for (int wanted = LONGEST_HISTORY; start > guest->cursor.index && wanted > 0;)
        wanted -= is_sent(&log->events[--start], guest);
    return start;
}

typedef struct {
    const HmLog *log;
    json_t *list;
    int next;
    size_t bytes;
} Frames;

/* A frame is taken in the middle of a step, so it is sent without what a game could not stop at. */
static void add_frame(Frames *frames, const HmGuest *guest) {
    const HmLog *log = frames->log;
    while (frames->next < log->frame_count && log->frames[frames->next].beat < guest->cursor.last_beat) frames->next++;
    if (frames->next == log->frame_count || frames->bytes > MOST_FRAME_BYTES) return;
    if (log->frames[frames->next].beat != guest->cursor.last_beat) return;
    HmError ignored; /* there is just less to watch */
    HmState *view = hm_view_new(log->frames[frames->next++].state, guest->seat, &ignored);
    json_t *snapshot = view ? hm_feed_snapshot(view, &ignored) : NULL;
    frames->bytes += view ? hm_state_bytes(view) : 0;
    hm_state_free(view);
    if (!snapshot) return;
    json_object_update_new(snapshot, json_pack("{s[] s[] si}", "orders", "decisions", "stage", 0));
    json_array_append_new(frames->list, json_pack("{si so}", "beat", guest->cursor.beats, "view", snapshot));
}

static void set_unless_empty(json_t *update, const char *key, json_t *list) {
    if (json_array_size(list)) json_object_set(update, key, list);
    json_decref(list);
}

void hm_feed_events(HmMatch *match, HmGuest *guest, json_t *update) {
    const HmLog *log = hm_match_log(match);
    const HmBoard *board = hm_game_state(hm_match_game(match))->board;
    HmLogCursor *cursor = &guest->cursor;
    bool starts_over = guest->starts_over || cursor->index > log->count;
    if (starts_over) *cursor = (HmLogCursor){0};
    guest->starts_over = false;
    int standing = count_standing(log, guest);
    if (starts_over || standing < cursor->events) json_object_set_new(update, "keep", json_integer(standing));

    int heard = cursor->events;
    int start = guest->is_new ? start_of_history(log, guest) : 0;
    json_t *events = json_array();
    Frames frames = {.log = log, .list = json_array()};
    while (cursor->index < log->count) {
        const HmEvent *event = &log->events[cursor->index];
        pass(cursor, event, guest->seat);
        if (cursor->index <= start || !is_sent(event, guest)) continue;
        json_t *json = hm_event_to_json(board, event);
        json_object_set_new(json, "beat", json_integer(cursor->beats));
        json_object_set_new(json, "n", json_integer(cursor->events));
        json_array_append_new(events, json);
        if (guest->wants_frames && !guest->is_new) add_frame(&frames, guest);
    }
    set_unless_empty(update, "events", events);
    set_unless_empty(update, "frames", frames.list);
    if (starts_over || cursor->events != heard) json_object_set_new(update, "heard", json_integer(cursor->events));
}
