/* One seat's way into a game, here or on a server: all that a window or a terminal needs to play. It
 * is opaque, and no state or event that comes through it is hidden from the seat. Seat 0 is a spectator.
 * Whoever holds the game makes one: see player/source.h. */
#ifndef HEXMOOT_PLAYER_PLAYER_H
#define HEXMOOT_PLAYER_PLAYER_H

#include "hexmoot/legal.h"
#include "private/leaving.h"

typedef struct HmPlayer HmPlayer;

void hm_player_free(HmPlayer *player); /* takes NULL */

int hm_player_seat(const HmPlayer *player);

/* While this stays the same, so does all that the seat can see. */
int64_t hm_player_version(const HmPlayer *player);

/* These last while the version does. The view is the seat's draft: see hm_game_draft. */
HmState *hm_player_view(const HmPlayer *player, HmError *error);
const HmRules *hm_player_rules(const HmPlayer *player);
const HmBoard *hm_player_board(const HmPlayer *player);

/* A game made of the seat's view alone, for a bot or a parser. Free it before the rules can be replaced. */
HmGame *hm_player_copy_game(const HmPlayer *player, HmError *error);

/* As in legal.h. */
bool hm_player_legal_kinds(const HmPlayer *player, uint64_t *kinds, HmError *error);
bool hm_player_legal_next(const HmPlayer *player, const HmOrder *start, HmLegal *legal, HmError *error);
bool hm_player_candidates(const HmPlayer *player, const HmOrder *start, HmInts *values, HmError *error);
bool hm_player_legal_words(const HmPlayer *player, const char *prefix, HmText *words, bool *complete, HmError *error);
bool hm_player_explain(const HmPlayer *player, const HmOrder *start, HmError *error);

/* An order as values; as hm_order_format wrote it; or as somebody typed it. Only the last goes to the rules' `parse`
 * hook. */
bool hm_player_submit(HmPlayer *player, const HmOrder *order, HmError *error);
bool hm_player_submit_canonical(HmPlayer *player, const char *text, HmError *error);
bool hm_player_submit_typed(HmPlayer *player, const char *text, HmError *error);

/* Whether a step is on its way to a server, and the view cannot show how it turns out. */
bool hm_player_is_sending(const HmPlayer *player);

bool hm_player_can_end(const HmPlayer *player, HmError *error);
bool hm_player_end(HmPlayer *player, HmError *error);
bool hm_player_can_undo(const HmPlayer *player, HmError *error);
bool hm_player_undo(HmPlayer *player, HmError *error);

/* Resigns, or takes part in a draw; and the seats that have agreed to the draw on offer, or 0. */
bool hm_player_can_leave(const HmPlayer *player, HmError *error);
bool hm_player_leave(HmPlayer *player, HmLeaving leaving, HmError *error);
HmSeats hm_player_draw_offer(const HmPlayer *player);

/* A cursor is a place in the log, from 0 to its end. The end moves back if the log is made afresh. */
int hm_player_log_end(const HmPlayer *player);

/* The seat's next event at or after `*cursor`, or its last one before; or NULL. The cursor is moved over it. */
const HmEvent *hm_player_next_event(const HmPlayer *player, int *cursor);
const HmEvent *hm_player_previous_event(const HmPlayer *player, int *cursor);

/* `cursor`; or the start, if that is past the end. */
static inline int hm_player_resume_log(const HmPlayer *player, int cursor) {
    return cursor <= hm_player_log_end(player) ? cursor : 0;
}

/* The latest step's frames, if the log keeps them: how many, and the seat's view as each beat ended, which the caller
 * frees. */
int hm_player_frame_count(const HmPlayer *player);
HmState *hm_player_frame(const HmPlayer *player, int index, int *beat, HmError *error);

#endif
