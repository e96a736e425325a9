/* Leaving a game before its rules end it: resigning, and agreeing to a draw. These are the engine's steps, not orders,
 * so a seat in play can take them at any time. */
#ifndef HEXMOOT_PRIVATE_LEAVING_H
#define HEXMOOT_PRIVATE_LEAVING_H

#include "hexmoot/online.h"

typedef enum { HM_RESIGN, HM_OFFER_DRAW, HM_ACCEPT_DRAW, HM_DECLINE_DRAW, HM_LEAVING_KINDS } HmLeaving;

/* "resign", "offer", "accept", "decline". */
extern const char *const hm_leaving_names[HM_LEAVING_KINDS];

/* Reads one of the last three. */
bool hm_draw_action_parse(const char *name, HmLeaving *leaving, HmError *error);

/* Whether a typed line is "resign", "offer draw", "accept draw" or "decline draw". Where the rules have an order with
 * the name of its first word, it is so only after a '/'. */
bool hm_leaving_read(const HmRules *rules, const char *typed, HmLeaving *leaving);

/* The same, but a line that the rules' `parse` hook makes an order of is that order. */
bool hm_leaving_read_for(HmGame *game, int seat, const char *typed, HmLeaving *leaving);

/* The seat is out for good, and its waiting orders go. The rules' `resign` hook runs, and the last side left wins.
 * A sealed phase that waited only for this seat resolves, unless it is `held` for the referee. */
bool hm_game_resign(HmGame *game, int seat, bool held, HmError *error);

/* Ends the game without a winner. */
bool hm_game_agree_draw(HmGame *game, HmError *error);

/* Refuses a seat that is out, and any seat once the game is over. */
bool hm_check_can_leave(const HmState *state, int seat, HmError *error);

/* A bot's answer to the offer of a draw. It judges from its seat's view, and leaves `game` as it was. */
bool hm_bot_accepts_draw(HmGame *game, int seat, uint64_t seed, bool *accepts, HmError *error);

/* A step of a match. An offer stands until the end of the next turn, until a seat declines it (its maker too), or until
 * the seats in play change. Offering while one stands accepts it. Bots answer in the step in which the last human
 * agrees. By post, a sealed phase is left for the referee to advance. */
bool hm_match_leave(HmMatch *match, int seat, HmLeaving leaving, HmError *error);
bool hm_match_leave_by_post(HmMatch *match, int seat, HmLeaving leaving, HmError *error);

/* As hm_match_run_errand, in any go. The request's `deed`, `text` and `go` are not read. */
bool hm_match_run_leaving_request(HmMatch *match, const HmErrand *request, HmLeaving leaving, HmError *error);

/* The seats that have agreed to the draw on offer; 0 if there is none. */
HmSeats hm_match_draw_offer(const HmMatch *match);

#endif
