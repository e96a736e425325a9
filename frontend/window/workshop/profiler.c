/* The profiler measures only while it is open, and only what it shows: again whenever that has changed. */
#include "hexmoot/reload.h"
#include "lab/profile/match_profile.h"
#include "window/workshop/parts.h"

void profiler_forget(void *target, int unused) {
    (void)unused;
    Profiler *profiler = &((Workshop *)target)->profiler;
    json_decref(profiler->report);
    profiler->report = NULL;
    profiler->is_measured = false;
    hm_text_free(&profiler->failure);
}

void profiler_toggle(void *target, int unused) {
    Profiler *profiler = &((Workshop *)target)->profiler;
    profiler->is_open = !profiler->is_open;
    ((Workshop *)target)->training.is_open = false;
    profiler_forget(target, unused);
}

void profiler_choose(void *target, int subject) {
    Profiler *profiler = &((Workshop *)target)->profiler;
    profiler->subject = (ProfileSubject)subject;
    profiler->scroll.offset = 0;
    profiler_forget(target, 0);
}

/* A turn's counts would tell of other players' orders. */
bool profiler_is_barred(const Workshop *workshop) {
    return workshop->profiler.subject == PROFILE_TURN && !workshop_is_referee(workshop);
}

/* What is on show is out of date when this changes, or when the game jumps. */
static int64_t occasion_of(const Workshop *workshop) {
    const HmMatch *match = workshop->owner.match;
    const HmState *state = hm_game_state(hm_match_game(match));
    if (workshop->profiler.subject == PROFILE_TURN)
        return 2 * (int64_t)hm_scalar(state, HM_TURN) + hm_scalar(state, HM_OVER);
    return hm_match_version(match) * (HM_MAX_SEATS + 1) + workshop->seat;
}

static void measure(Workshop *workshop) {
    Profiler *profiler = &workshop->profiler;
    const WorkshopOwner *owner = &workshop->owner;
    if (profiler->subject == PROFILE_TURN && !hm_match_can_redo_turn(owner->match)) {
        hm_text_add(&profiler->failure, "Finish a turn, and its figures appear here.");
        return;
    }
    HmError error;
    profiler->report = profiler->subject == PROFILE_TURN
                           ? hm_profile_last_turn(owner->match, owner->host->lua, &error)
                           : hm_profile_looks(hm_match_game(owner->match), workshop->seat, &error);
    if (!profiler->report) hm_text_format(&profiler->failure, "Nothing was measured: %s", error.message);
}

void profiler_update(Workshop *workshop) {
    Profiler *profiler = &workshop->profiler;
    bool is_barred = profiler_is_barred(workshop);
    if (is_barred || profiler->occasion != occasion_of(workshop)) profiler_forget(workshop, 0);
    if (is_barred || profiler->is_measured) return;

    measure(workshop);
    profiler->is_measured = true;
    profiler->occasion = occasion_of(workshop);
    ui_redraw(workshop->ui);
}
