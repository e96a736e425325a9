/* Moves a replay on, and to wherever on its timeline it is sent. */
#include <stdio.h>
#include <stdlib.h>

#include "window/session/parts.h"

#define PAUSE_SECONDS 0.45 /* between steps */
#define SEEK_SECONDS 0.04

static const HmState *referee(const Session *session) { return hm_game_state(hm_match_game(session->match)); }

static void spread_positions(Replay *replay) {
    const HmPosition *positions = replay->timeline.positions;
    for (int first = 0, end = 0; first < replay->timeline.count; first = end) {
        while (end < replay->timeline.count && positions[end].turn == positions[first].turn) end++;
        for (int i = first; i < end; i++) replay->turns[i] = positions[i].turn + (double)(i - first) / (end - first);
    }
}

bool replay_start(Session *session, HmError *error) {
    Replay *replay = &session->replay;
    if (!hm_timeline_read(&replay->timeline, session->match, error)) return false;
    replay->turns = calloc((size_t)replay->timeline.count, sizeof *replay->turns);
    if (!replay->turns) return hm_out_of_memory(error);
    spread_positions(replay);
    replay->first_turn = hm_scalar(referee(session), HM_TURN);
    replay->runs = true;
    replay->next_step = session->stage->ui->now + 2 * PAUSE_SECONDS;
    return true;
}

void replay_free(Replay *replay) {
    hm_timeline_free(&replay->timeline);
    free(replay->turns);
}

int replay_place(const Session *session) {
    const Replay *replay = &session->replay;
    return replay->is_seeking ? replay->sought : hm_timeline_place(&replay->timeline, session->match);
}

static void report_failure(Session *session, const HmError *error) {
    notices_error(session->stage->notices, "The replay cannot go on", error);
    session->replay.is_over = true;
}

/* Runs on until there is something new to see. */
static void step(Session *session) {
    Replay *replay = &session->replay;
    AnimationQueue *animations = session->play.animations;
    animations_skip(animations);
    int turn = hm_scalar(referee(session), HM_TURN);
    bool is_hidden = true;
    while (is_hidden && !replay->is_over) {
        HmError error;
        is_hidden = hm_current_phase(referee(session))->mode == HM_MODE_SEALED;
        if (!hm_match_replay_step(session->match, &replay->is_over, &error)) report_failure(session, &error);
        session_record(session);
        is_hidden &= !animations_are_playing(animations) && hm_scalar(referee(session), HM_TURN) == turn;
    }
    replay->runs &= !replay->is_over;
    ui_redraw(session->stage->ui);
}

static void finish_seeking(Session *session) {
    Replay *replay = &session->replay;
    if (!replay->is_seeking) return;
    replay->is_seeking = false;
    replay->next_seek = session->stage->ui->now + SEEK_SECONDS;
    session_forget_views(session);
    HmError error;
    if (!hm_timeline_seek(&replay->timeline, session->match, replay->sought, &replay->is_over, &error))
        report_failure(session, &error);
    session_record(session);
    play_sit(&session->play, session->players[HM_PUBLIC], session->play.animations);
    ui_redraw(session->stage->ui);
}

void replay_seek(void *target, int position) {
    Session *session = target;
    Replay *replay = &session->replay;
    position = (int)clamp(position, 0, replay->timeline.count - 1);
    replay->runs = false;
    if (position == replay_place(session)) return;
    replay->is_seeking = session->hides_ending = true;
    replay->sought = position;
}

void replay_step(void *target, int direction) {
    Session *session = target;
    session->replay.runs = false;
    if (direction < 0) {
        replay_seek(session, replay_place(session) - 1);
        return;
    }
    finish_seeking(session);
    step(session);
}

/* Back goes to the start of the turn in hand, unless it is there already. */
void replay_skip_turn(void *target, int direction) {
    Session *session = target;
    const HmTimeline *timeline = &session->replay.timeline;
    int place = replay_place(session) + direction;
    while (place > 0 && place < timeline->count &&
           timeline->positions[place].turn == timeline->positions[place - 1].turn)
        place += direction;
    replay_seek(session, place);
}

/* From its end, it starts again. */
void replay_toggle(void *target, int unused) {
    (void)unused;
    Session *session = target;
    Replay *replay = &session->replay;
    bool runs = !replay->runs;
    finish_seeking(session);
    replay->next_step = replay->is_over ? session->stage->ui->now + PAUSE_SECONDS : 0;
    if (runs && replay->is_over) replay_seek(session, 0);
    finish_seeking(session);
    replay->runs = runs && !replay->is_over;
    session->hides_ending &= !replay->runs;
}

void replay_pause(Session *session) {
    session->replay.runs = false;
    finish_seeking(session);
}

static void run(Session *session) {
    Replay *replay = &session->replay;
    Ui *ui = session->stage->ui;
    bool is_busy = play_is_busy(&session->play);
    bool is_due = ui->now >= replay->next_step && !is_busy;
    if (is_due) step(session);
    if (is_due || is_busy) replay->next_step = ui->now + PAUSE_SECONDS;
    ui_redraw_at(ui, replay->next_step);
}

void replay_update(Session *session) {
    Replay *replay = &session->replay;
    Ui *ui = session->stage->ui;
    if (!ui->is_pressed || ui->now >= replay->next_seek) finish_seeking(session);
    if (replay->is_seeking) ui_redraw_at(ui, replay->next_seek);
    if (replay->runs) run(session);
}

const char *replay_status(Session *session) {
    Replay *replay = &session->replay;
    const HmTimeline *timeline = &replay->timeline;
    int place = replay_place(session), last = timeline->count - 1;
    const Play *play = &session->play;
    if (place == last && replay->is_over && !play->is_animating) return "That is as far as the game has got";
    snprintf(replay->status, sizeof replay->status, "%s %d of %d", hm_match_rules(session->match)->looks.turn_label,
             hm_scalar(play->looks.view ? play->looks.view : referee(session), HM_TURN),
             replay->first_turn + timeline->positions[place < last ? last - 1 : last].turn);
    return replay->status;
}

bool replay_key(Session *session, int key) {
    switch (key) {
    case ' ': replay_toggle(session, 0); break;
    case '.': replay_step(session, 1); break;
    case ',': replay_step(session, -1); break;
    case ']': replay_skip_turn(session, 1); break;
    case '[': replay_skip_turn(session, -1); break;
    default: return false;
    }
    return true;
}
