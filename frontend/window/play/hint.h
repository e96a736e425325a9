/* The hint: what `bot` would do in this seat, thought out on a thread of its own. */
#ifndef HEXMOOT_HINT_H
#define HEXMOOT_HINT_H

#include "bots/bot_worker.h"
#include "draw/order_art.h"
#include "window/ui/widgets.h"

#define HINT_COLOUR 0x5CE1FFFFU

typedef enum { HINT_NONE, HINT_THINKING, HINT_SHOWN } HintStage;

/* One order of the plan. */
typedef struct {
    size_t words, why; /* where they start in the hint's `words` */
    int first_leg, leg_count;
} HintLine;

/* Zeroed, it is not on offer. Set `loader` and `wake`, as for hm_bot_worker_new, to offer it. */
typedef struct {
    HmLoader loader;
    void (*wake)(void *listener);
    HmBotWorker *worker; /* made when it is first wanted */

    HintStage stage;
    uint64_t fingerprint; /* of the view that it is for */
    int64_t version;      /* the seat's, when that was last compared */
    HmBotPlan plan;
    uint64_t followed; /* the fingerprint that taking a whole plan led to: there, nothing is left to advise */

    HmText why;   /* of the plan as a whole */
    HmText words; /* each line's end in a 0 */
    HintLine *lines;
    int line_count, line_capacity;
    Leg *legs;
    int leg_count, leg_capacity;
    int pointed_at; /* the line under the pointer, plus 1 */
    Scroll scroll;
} Hint;

#endif
