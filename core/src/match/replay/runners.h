/* What each kind of line does to a match's state. A runner that fails changes nothing, or else sets `diverged`. */
#ifndef HEXMOOT_MATCH_REPLAY_RUNNERS_H
#define HEXMOOT_MATCH_REPLAY_RUNNERS_H

#include "match/state/match_state.h"

typedef bool HmLineRunner(HmMatchState *current, const json_t *line, HmError *error);

/* play_lines.c */
HmLineRunner hm_run_order_line, hm_run_end_line, hm_run_reopen_line, hm_run_ready_line, hm_run_withdraw_line,
    hm_run_undo_line, hm_run_dice_line, hm_run_shuffle_line, hm_run_attempt_line;

/* What an order's line does, once it has been read. */
bool hm_apply_order(HmMatchState *current, const HmOrder *order, HmError *error);

/* Reads and checks a line's `seat`. */
bool hm_line_seat(const HmMatchState *current, const json_t *line, int32_t *seat, HmError *error);

/* referee_lines.c */
HmLineRunner hm_run_player_line, hm_run_name_line, hm_run_away_line, hm_run_newcomer_line, hm_run_time_line,
    hm_run_deadline_line, hm_run_pause_line, hm_run_receipt_line, hm_run_advance_line, hm_run_rewind_line;

/* leaving_lines.c */
HmLineRunner hm_run_resign_line, hm_run_draw_line;

/* draw_upkeep.c. The offer of a draw lapses; or does so if there is one, and it is stale. */
void hm_lapse_draw_offer(HmMatchState *current);
void hm_review_draw_offer(HmMatchState *current);

/* After an undo, which takes back every later event: tells of an offer again, if need be. */
void hm_repeat_draw_offer(HmMatchState *current);

/* setup_lines.c */
HmLineRunner hm_run_setup_line, hm_run_online_line;

/* author_lines.c */
HmLineRunner hm_run_reload_line, hm_run_map_line, hm_run_console_line, hm_run_edit_line;

/* Gives any state the cells and sides of a `map` line. */
bool hm_map_line_lay(HmState *state, void *line, HmError *error);

#endif
