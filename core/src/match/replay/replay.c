/* Runs a record: all of it, from a snapshot, or a stretch at a time. */
#include "match/replay/replay.h"

#include <string.h>

#include "match/replay/lines.h"
#include "match/replay/runners.h"
#include "match/state/checkpoint.h"

bool hm_replay_init(HmReplay *replay, HmLoader loader, const HmText *record, HmOpenMode mode, HmError *error) {
    *replay = (HmReplay){.record = record, .mode = mode};
    return hm_match_state_init(&replay->current, loader, record, error);
}

void hm_replay_free(HmReplay *replay) { hm_match_state_free(&replay->current); }

void hm_replay_relocate(HmReplay *replay, const HmText *record) {
    replay->record = replay->current.source.store.record = record;
    hm_game_state(replay->current.game)->log = &replay->current.log;
}

static bool name_line(const HmReplay *replay, HmLine place, HmError *error) {
    return hm_error_prefix(error, "%s:%d: ", replay->path ? replay->path : "the game's record",
                           hm_record_line_number(replay->record, place.start));
}

static bool run_line(HmReplay *replay, const json_t *line, HmError *error) {
    if (!hm_run_line(&replay->current, line, error)) return false;
    return replay->mode != HM_OPEN_VERIFY || strcmp(hm_line_kind(line), "snapshot") != 0 ||
           hm_checkpoint_verify(replay->current.rules, line, error);
}

static bool run_parsed(HmReplay *replay, const json_t *line, HmError *error) {
    bool started = replay->current.started;
    json_int_t turn = json_integer_value(json_object_get(line, "turn"));
    if (!turn && started) turn = hm_scalar(hm_game_state(replay->current.game), HM_TURN);
    if (run_line(replay, line, error)) return true;
    if (!replay->current.started) return false;
    if (!started) turn = hm_scalar(hm_game_state(replay->current.game), HM_TURN);
    return hm_error_prefix(error, "turn %lld differs from the record%s: ", (long long)turn,
                           started ? "" : " as it is set up");
}

/* A package's line is parsed only when it is needed, unless the whole file is being verified. */
static bool run_place(HmReplay *replay, HmLine place, HmError *error) {
    if (replay->mode != HM_OPEN_VERIFY && hm_record_line_is(replay->record, place, "package"))
        return hm_package_store_add(&replay->current.source.store, place, error);
    json_t *line = hm_record_parse(replay->record, place, error);
    bool ok = line && (strcmp(hm_line_kind(line), "package") == 0
                           ? hm_package_store_add(&replay->current.source.store, place, error)
                           : run_parsed(replay, line, error));
    json_decref(line);
    return ok;
}

bool hm_replay_run_to(HmReplay *replay, size_t end, HmError *error) {
    for (HmLine place; hm_record_next(replay->record, replay->read, &place) && place.start < end;) {
        if (!run_place(replay, place, error)) return name_line(replay, place, error);
        replay->read = place.end;
    }
    return true;
}

static bool read_setup(HmMatchState *current, const json_t *line, HmError *error) {
    return hm_stored_setup_read(&current->setup, line, error);
}

static bool parse_for(HmReplay *replay, HmLine place, HmLineRunner *run, HmError *error) {
    json_t *line = hm_record_parse(replay->record, place, error);
    bool ok = line && run(&replay->current, line, error);
    json_decref(line);
    return ok;
}

/* Of the lines before the snapshot at `origin`, only the packages and the set-up matter. */
static bool skip_to_origin(HmReplay *replay, HmError *error) {
    const HmText *record = replay->record;
    for (HmLine place; replay->read <= replay->origin && hm_record_next(record, replay->read, &place);) {
        bool ok = true;
        if (place.start == replay->origin)
            ok = parse_for(replay, place, hm_checkpoint_restore, error);
        else if (hm_record_line_is(record, place, "package"))
            ok = hm_package_store_add(&replay->current.source.store, place, error);
        else if (hm_record_line_is(record, place, "setup"))
            ok = parse_for(replay, place, read_setup, error);
        if (!ok) return name_line(replay, place, error);
        replay->read = place.end;
    }
    return true;
}

bool hm_replay_rerun(HmReplay *replay, size_t end, HmError *error) {
    HmLine header = {0};
    hm_record_next(replay->record, 0, &header);
    replay->read = header.end;
    hm_match_state_reset(&replay->current);
    replay->current.standings.kept = replay->mode != HM_OPEN_QUICK && !replay->origin;

    bool keeps_frames = replay->current.log.keeps_frames;
    replay->current.log.keeps_frames = false;
    bool ok = skip_to_origin(replay, error) && hm_replay_run_to(replay, end, error);
    replay->current.log.keeps_frames = keeps_frames;
    return ok;
}
