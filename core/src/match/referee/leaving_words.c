/* The line of a seat's list that resigns, or speaks of a draw. */
#include "match/referee/leaving_words.h"

#include <stdlib.h>

#include "match/actions.h"

/* A list, and the place in it of the line that is left out. */
typedef struct {
    const HmHandIn *list;
    int index;
} Gap;

static void remark(const HmHandIn *list, int index, HmOrderRemark kind, const char *reason) {
    if (list->remark) list->remark(list->listener, index, kind, reason);
}

static void remark_across_gap(void *listener, int index, HmOrderRemark kind, const char *reason) {
    const Gap *gap = listener;
    remark(gap->list, index + (index >= gap->index), kind, reason);
}

static bool refuse_line(const HmHandIn *list, int index, HmError *error) {
    if (error->kind != HM_ERROR_INPUT) return false;
    remark(list, index, HM_ORDER_BAD, error->message);
    return hm_refuse(error, "1 line was refused, so nothing was stored");
}

/* The index of the first such line from `start` on, or the list's count. */
static int find_words(HmGame *game, const HmHandIn *list, int start, HmLeaving *leaving) {
    while (start < list->count && !hm_leaving_read_for(game, list->seat, list->orders[start], leaving)) start++;
    return start;
}

static bool take_other_lines(HmMatchStep *step, Gap gap, const char *const *readings, HmOrdersTaker *take,
                             HmError *error) {
    HmHandIn others = *gap.list;
    const char **texts = calloc((size_t)others.count * 2, sizeof *texts);
    if (!texts) return hm_out_of_memory(error);
    const char **other_readings = texts + others.count--;
    for (int i = 0; i < others.count; i++) {
        texts[i] = gap.list->orders[i + (i >= gap.index)];
        other_readings[i] = readings ? readings[i + (i >= gap.index)] : NULL;
    }
    others.orders = texts;
    others.remark = remark_across_gap;
    others.listener = &gap;
    bool ok = take(step, &others, other_readings, error);
    free((void *)texts);
    return ok;
}

/* An offer may have gone while the message was on its way, and that is no reason to refuse its orders. */
static bool speak_of_draw(HmMatchStep *step, const HmHandIn *list, int index, HmLeaving leaving, HmError *error) {
    size_t length = step->match->record.length;
    if (hm_match_step_leave(step, list->seat, leaving, error)) return true;
    if (error->kind != HM_ERROR_INPUT || step->match->record.length != length) return false;
    remark(list, index, HM_ORDER_UNPLAYED, error->message);
    return true;
}

bool hm_hand_in_with_leaving_words(HmMatchStep *step, const HmHandIn *list, const char *const *readings,
                                   HmOrdersTaker *take, HmError *error) {
    HmLeaving leaving = HM_RESIGN, other = HM_RESIGN;
    int index = find_words(step->current->game, list, 0, &leaving);
    if (index == list->count) return take(step, list, readings, error);
    step->holds_sealed = true;
    if (list->count == 1) return hm_match_step_leave(step, list->seat, leaving, error) || refuse_line(list, 0, error);
    if (leaving == HM_RESIGN)
        return hm_refuse(error, "to resign, send that word and nothing else") || refuse_line(list, index, error);
    int second = find_words(step->current->game, list, index + 1, &other);
    if (second < list->count)
        return hm_refuse(error, "only one line may resign or speak of a draw") || refuse_line(list, second, error);
    bool was_over = hm_scalar(hm_game_state(step->current->game), HM_OVER);
    if (!speak_of_draw(step, list, index, leaving, error)) return false;
    bool has_ended = !was_over && hm_scalar(hm_game_state(step->current->game), HM_OVER);
    return has_ended || take_other_lines(step, (Gap){list, index}, readings, take, error);
}
