/* Decides where episodes begin and end. If memory runs out, there is just less to look back on. */
#include "window/play/episodes.h"

#include <string.h>

enum { MOST_BYTES_KEPT = 48 << 20 };

static void episode_free(Episode *episode) {
    if (episode->start) hm_state_free(episode->start);
    animations_free(&episode->steps);
    *episode = (Episode){0};
}

void episodes_free(Episodes *episodes) {
    episode_free(&episodes->running);
    episode_free(&episodes->finished);
}

static bool has_go(const HmState *view) {
    int seat = view->viewer;
    if (seat <= HM_PUBLIC || hm_scalar(view, HM_OVER)) return false;
    bool joins_in = hm_current_phase(view)->mode == HM_MODE_SEALED || hm_allied(view, seat, hm_scalar(view, HM_ACTIVE));
    HmSeats acting = (HmSeats)(hm_scalar(view, HM_MUST_ACT) | (joins_in ? hm_scalar(view, HM_MAY_ACT) : 0));
    return acting & ~(HmSeats)hm_scalar(view, HM_ENDED) & hm_seat_bit(seat);
}

static bool is_same_go(const HmState *a, const HmState *b) {
    return hm_scalar(a, HM_TURN) == hm_scalar(b, HM_TURN) && hm_scalar(a, HM_PHASE) == hm_scalar(b, HM_PHASE) &&
           hm_scalar(a, HM_STEP) == hm_scalar(b, HM_STEP) && hm_scalar(a, HM_ACTIVE) == hm_scalar(b, HM_ACTIVE);
}

static bool is_out(const HmState *view) { return view->viewer > HM_PUBLIC && hm_is_out(view, view->viewer); }

/* What the latest step told of. */
typedef struct {
    bool has_undo;
    bool has_others; /* something that the seat did not do */
    bool has_rivals; /* something that another seat did */
} News;

static News read_news(const HmPlayer *player, int cursor) {
    News news = {0};
    for (const HmEvent *event; (event = hm_player_next_event(player, &cursor));) {
        news.has_undo |= strcmp(event->kind, "undo") == 0;
        if (!event->text[0] || event->seat == hm_player_seat(player) || strcmp(event->kind, "turn") == 0) continue;
        news.has_others = true;
        news.has_rivals |= event->seat != HM_NOBODY;
    }
    return news;
}

/* A draft shows orders as if they had been carried out, so it is no place to measure from. */
static void start_afresh(Episodes *episodes, const HmPlayer *player) {
    episodes_free(episodes);
    AnimationQueue *steps = &episodes->running.steps;
    animations_record_steps(steps, player);
    HmWaiting waiting = {0};
    if (!steps->before || !hm_waiting_next(steps->before, &waiting)) return;
    HmError ignored;
    HmGame *game = hm_player_copy_game(player, &ignored);
    HmState *bare = game ? hm_state_clone(hm_game_state(game), &ignored) : NULL;
    if (game) hm_game_free(game);
    if (!bare) return;
    hm_state_free(steps->before);
    steps->before = bare;
}

/* From the latest view. */
static void begin(Episode *episode) {
    HmError ignored;
    animations_skip(&episode->steps);
    if (episode->start) hm_state_free(episode->start);
    episode->start = hm_state_clone(episode->steps.before, &ignored);
    episode->first_event = episode->steps.cursor;
    episode->is_eventful = false;
}

static bool has_ended(const Episode *episode, const HmState *view) {
    if (hm_scalar(view, HM_OVER) || is_out(view) || has_go(view)) return true;
    return view->viewer == HM_PUBLIC && hm_scalar(view, HM_TURN) != hm_scalar(episode->start, HM_TURN);
}

/* One in which nothing happened, such as the step from one of the seat's phases to the next, leaves the last in place.
 */
static void finish(Episodes *episodes) {
    Episode *running = &episodes->running;
    HmError ignored;
    Episode next = {.steps = {.before = hm_state_clone(animations_last_view(&running->steps), &ignored),
                              .cursor = running->steps.cursor,
                              .version = running->steps.version}};
    episode_free(running->is_eventful ? &episodes->finished : running);
    if (running->is_eventful) episodes->finished = *running;
    *running = next;
}

static void carry_on(Episodes *episodes, const HmPlayer *player, const HmState *view, News news) {
    Episode *running = &episodes->running;
    AnimationQueue *steps = &running->steps;
    bool ends_own_go = !running->start && has_go(steps->before);
    if (!running->start) begin(running);
    animations_record_steps(steps, player);
    if (!running->start) return;
    while (steps->count * hm_state_bytes(view) > MOST_BYTES_KEPT) animations_advance(steps);

    running->is_eventful |= news.has_others || steps->count > 0 || hm_scalar(view, HM_OVER) || is_out(view) ||
                            hm_scalar(view, HM_TURN) != hm_scalar(running->start, HM_TURN);
    if (has_ended(running, view))
        finish(episodes);
    else if (ends_own_go && hm_current_phase(running->start)->mode == HM_MODE_IN_TURN && !news.has_rivals)
        begin(running); /* the seat's own last order is no news to it */
}

void episodes_record(Episodes *episodes, const HmPlayer *player, const HmState *view) {
    Episode *running = &episodes->running;
    const HmState *last = animations_last_view(&running->steps);
    if (!last || last->board->size != view->board->size || running->steps.cursor > hm_player_log_end(player)) {
        start_afresh(episodes, player);
        return;
    }
    News news = read_news(player, running->steps.cursor);
    bool has_gone_back = hm_scalar(view, HM_TURN) < hm_scalar(last, HM_TURN) ||
                         (news.has_undo && !is_same_go(last, view)) ||
                         hm_scalar(view, HM_OVER) < hm_scalar(last, HM_OVER);
    bool is_idle =
        hm_scalar(last, HM_OVER) || (is_out(last) && is_out(view)) || (has_go(view) && is_same_go(last, view));
    if (has_gone_back) {
        start_afresh(episodes, player);
    } else if (is_idle && !running->start) {
        animations_record_steps(&running->steps, player);
        animations_skip(&running->steps);
    } else {
        carry_on(episodes, player, view, news);
    }
}

const Episode *episodes_latest(const Episodes *episodes) {
    if (!episodes) return NULL;
    if (episodes->running.start && episodes->running.is_eventful) return &episodes->running;
    return episodes->finished.start ? &episodes->finished : NULL;
}

/* It opens on a still of the start, for the eye to find its place. */
void episode_watch(const Episode *episode, AnimationQueue *animations) {
    HmError ignored;
    HmState *present = animations->before, *start = hm_state_clone(episode->start, &ignored);
    if (!start) return;
    animations->before = start;
    animations->is_repeat = true;
    animations_add_copy(animations, &(Animation){.after = start});
    for (int i = 0; i < episode->steps.count; i++) animations_add_copy(animations, &episode->steps.items[i]);
    animations_add_copy(animations, &(Animation){.after = present});
    hm_state_free(present);
}
