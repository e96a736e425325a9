/* Computer players, for any rules. A bot sees only its seat's view. Its effort is a count of evaluations, never
 * seconds, so the same view and seed always give the same orders. */
#ifndef HEXMOOT_BOT_H
#define HEXMOOT_BOT_H

#include "hexmoot/game.h"

typedef enum { HM_HUMAN, HM_BOT_RANDOM, HM_BOT_EASY, HM_BOT_NORMAL, HM_BOT_HARD, HM_PLAYER_KINDS } HmPlayerKind;

/* "human", "random", "easy", "bot", "hard". */
extern const char *const hm_player_kind_names[HM_PLAYER_KINDS];

bool hm_player_kind_parse(const char *name, HmPlayerKind *kind, HmError *error);

/* What a bot will do next. It stops after an order whose outcome it has to see. Free `orders` with hm_text_free. */
typedef struct {
    HmText orders; /* a line each */
    bool ends;     /* it then ends its phase */
} HmBotPlan;

typedef struct {
    HmPlayerKind level;
    int seat;
    uint64_t seed;
    const _Atomic bool *stop; /* or NULL; once another thread sets it, the bot fails soon */
    bool ignores_hooks;       /* it plays as if the rules had no `score`, `suggest` or `bots { effort }` */
    bool ignores_weights;     /* it plays as if nothing had been learnt */
} HmBotTask;

/* Thinks, leaving `game` as it was. The game may be the referee's, or one restored from the seat's view. */
bool hm_bot_plan(HmGame *game, const HmBotTask *task, HmBotPlan *plan, HmError *error);

/* What bots have done. A zeroed one only counts. */
typedef struct {
    int64_t orders[HM_MAX_ORDER_KINDS]; /* how many of each kind they have given */

    /* Either may be NULL. The first comes before a bot thinks: hm_bot_play with that task does the same again. The
     * second comes before each order, and with NULL before a seat finishes its phase. */
    void (*on_task)(void *listener, const HmBotTask *task);
    void (*on_step)(void *listener, int seat, const HmOrder *order);
    void *listener;
} HmBotWatch;

/* Thinks and acts, without text, until the seat has ended its phase or must wait. `watch` may be NULL. */
bool hm_bot_play(HmGame *game, const HmBotTask *task, HmBotWatch *watch, HmError *error);

typedef struct {
    HmPlayerKind players[HM_MAX_SEATS]; /* seat 1 first */
    uint64_t seed;
    int last_turn;
    const _Atomic bool *stop;               /* as in a task */
    HmSeats ignores_hooks, ignores_weights; /* the seats that do */
} HmPlayOut;

/* Bots play every seat, until the game is over or `last_turn` is. */
bool hm_bot_play_out(HmGame *game, const HmPlayOut *play, HmBotWatch *watch, HmError *error);

#endif
