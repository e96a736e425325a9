/* The log of events, and the frames that a window animates. */
#include "hexmoot/events.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/script_guard.h"

enum { MOST_FRAME_BYTES = 256 << 20, MOST_FRAMES = 2048, MOST_EVENTS = 1 << 24 };

void hm_log_drop_frames(HmLog *log) {
    while (log->frame_count > 0) hm_state_free(log->frames[--log->frame_count].state);
}

void hm_log_clear(HmLog *log) {
    hm_log_drop_frames(log);
    hm_arena_release(&log->texts, (HmArenaMark){0});
    log->count = 0;
}

void hm_log_free(HmLog *log) {
    hm_log_drop_frames(log);
    hm_arena_free(&log->texts);
    free(log->events);
    free(log->frames);
    *log = (HmLog){0};
}

HmEvent hm_event(const char *kind) {
    return (HmEvent){.kind = kind, .text = "", .audience = HM_EVERYBODY, .from = HM_NO_HEX, .at = HM_NO_HEX};
}

static const char *keep(HmLog *log, const char *text) {
    if (!*text) return "";
    size_t size = strlen(text) + 1;
    char *kept = hm_arena_take(&log->texts, size, 1);
    if (kept) hm_utf8_copy(kept, size, text);
    return kept;
}

static bool keep_rows(HmLog *log, HmEvent *event) {
    if (event->row_count == 0) return true;
    HmEventRow *rows = hm_arena_take(&log->texts, (size_t)event->row_count, sizeof *rows);
    for (int i = 0; rows && i < event->row_count; i++) {
        rows[i] = event->rows[i];
        rows[i].text = keep(log, rows[i].text);
        rows[i].value = keep(log, rows[i].value);
        if (!rows[i].text || !rows[i].value) return false;
    }
    event->rows = rows;
    return rows != NULL;
}

static size_t bytes_of(const HmEvent *event) {
    size_t bytes = sizeof *event + strlen(event->kind) + strlen(event->text);
    for (int i = 0; i < event->row_count; i++)
        bytes += sizeof *event->rows + strlen(event->rows[i].text) + strlen(event->rows[i].value);
    return bytes;
}

void hm_emit(HmState *state, HmEvent event) {
    HmLog *log = state->log;
    if (!log) return;
    if (!hm_guard_allows_event(state, bytes_of(&event))) {
        state->failed = true;
        return;
    }
    const HmEvent *last = log->count ? &log->events[log->count - 1] : NULL;
    event.kind = last && strcmp(last->kind, event.kind) == 0 ? last->kind : keep(log, event.kind);
    event.text = keep(log, event.text);
    event.turn = hm_scalar(state, HM_TURN);
    event.beat = log->beat;
    if (event.kind && event.text && keep_rows(log, &event) && log->count < MOST_EVENTS &&
        hm_grow(&log->events, &log->capacity, log->count + 1, sizeof event))
        log->events[log->count++] = event;
    else
        state->failed = true;
}

/* Frames only serve animation, so past a budget, or without memory, they are simply left out. */
static void keep_frame(HmLog *log, const HmState *state) {
    if (log->frame_count == MOST_FRAMES) return;
    size_t bytes = hm_state_bytes(state) * (size_t)log->frame_count;
    if (bytes > MOST_FRAME_BYTES || !hm_guard_has_room(state, bytes)) return;
    if (!hm_grow(&log->frames, &log->frame_capacity, log->frame_count + 1, sizeof *log->frames)) return;
    HmError ignored;
    HmState *frame = hm_state_clone(state, &ignored);
    if (frame) log->frames[log->frame_count++] = (HmFrame){log->beat, frame};
}

void hm_beat(HmState *state) {
    HmLog *log = state->log;
    if (!log) return;
    if (log->keeps_frames && state->board) keep_frame(log, state);
    log->beat++;
}
