/* A journal of the seats' memories. */
#include "match/state/memory_history.h"

enum { LENGTH = -1, WORDS_IN_A_CHANGE = 3 }; /* at the place LENGTH is how many words the memory had */

void hm_memory_history_free(HmMemoryHistory *history) {
    hm_ints_free(&history->changes);
    hm_ints_free(&history->at_move);
    hm_ints_free(&history->at_undo);
    *history = (HmMemoryHistory){0};
}

/* Makes `index` the last of the marks. */
static bool set_mark(HmInts *marks, int index, int mark) {
    if (marks->count > index) marks->count = index;
    while (marks->count <= index && !marks->failed) hm_ints_push(marks, mark);
    return !marks->failed;
}

static void settle(HmMemoryHistory *history, const HmGame *game, int moves) {
    history->settled = history->changes.count;
    history->is_on &= set_mark(&history->at_move, moves - history->first_move, history->settled) &&
                      set_mark(&history->at_undo, game->undo_count, history->settled);
}

void hm_memory_history_start(HmMemoryHistory *history, HmGame *game, int moves) {
    hm_memory_history_free(history);
    hm_memories_clear(&game->memories);
    history->is_on = true;
    history->first_move = moves;
    settle(history, game, moves);
}

static void note_change(HmMemoryHistory *history, int seat, int place, int32_t old) {
    hm_ints_append(&history->changes, (int32_t[]){seat, place, old}, WORDS_IN_A_CHANGE);
}

static HmInts copy_words(const HmGame *game, int seat) {
    HmInts copy = {0};
    hm_ints_append(&copy, game->memories.seats[seat].words.items, game->memories.seats[seat].words.count);
    return copy;
}

/* Frees `was`. */
static void note_differences(HmMemoryHistory *history, const HmGame *game, int seat, HmInts *was) {
    const HmInts *now = &game->memories.seats[seat].words;
    for (int place = 0; place < was->count; place++)
        if (place >= now->count || now->items[place] != was->items[place])
            note_change(history, seat, place, was->items[place]);
    if (now->count != was->count) note_change(history, seat, LENGTH, was->count);
    history->is_on &= !was->failed && !history->changes.failed;
    hm_ints_free(was);
}

void hm_memory_history_look(HmMemoryHistory *history, HmGame *game, int seat, HmLookTime time) {
    if (!history->is_on) return;
    HmInts was = copy_words(game, seat);
    HmError ignored;
    history->is_on = hm_game_remember(game, seat, time, &ignored);
    note_differences(history, game, seat, &was);
}

/* Makes the memories what they were when the journal had that length. */
static void restore(HmMemoryHistory *history, HmGame *game, int mark) {
    for (int at = history->changes.count - WORDS_IN_A_CHANGE; history->is_on && at >= mark; at -= WORDS_IN_A_CHANGE) {
        const int32_t *change = history->changes.items + at;
        HmInts *words = &game->memories.seats[change[0]].words;
        if (change[1] != LENGTH)
            words->items[change[1]] = change[2];
        else if (change[2] <= words->count || hm_ints_reserve(words, change[2] - words->count))
            words->count = change[2];
        else
            history->is_on = false;
    }
}

static void roll_back(HmMemoryHistory *history, HmGame *game, int mark) {
    restore(history, game, mark);
    history->changes.count = mark;
}

/* An undo is a change like any other, since a rewind can go to a point before it. */
void hm_memory_history_undo(HmMemoryHistory *history, HmGame *game) {
    if (!history->is_on || game->undo_count >= history->at_undo.count) return;
    HmInts was[HM_MAX_SEATS + 1];
    int seats = game->state->seats;
    for (int seat = 1; seat <= seats; seat++) was[seat] = copy_words(game, seat);
    restore(history, game, history->at_undo.items[game->undo_count]);
    for (int seat = 1; seat <= seats; seat++) note_differences(history, game, seat, &was[seat]);
}

void hm_memory_history_end_line(HmMemoryHistory *history, HmGame *game, bool ran, int moves) {
    if (!history->is_on) return;
    int index = moves - history->first_move;
    if (!ran) {
        roll_back(history, game, history->settled);
    } else if (index < 0 || index > history->at_move.count) {
        hm_memory_history_start(history, game, moves); /* the game has gone to a point that this never saw */
    } else {
        if (index < history->at_move.count - 1) roll_back(history, game, history->at_move.items[index]);
        settle(history, game, moves);
    }
}
