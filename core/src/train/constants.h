/* The numbers that steer learning. They were chosen by short trainings of the bundled games, and are the same for all.
 */
#ifndef HEXMOOT_TRAIN_CONSTANTS_H
#define HEXMOOT_TRAIN_CONSTANTS_H

/* Of the judge's targets. */
#define HM_LAMBDA 0.9F    /* how much of the next moment's target stands in for its value */
#define HM_PATIENCE 0.94F /* what is left of a target after a turn; the rest is the forecast */
#define HM_MARGIN_SHARE                                                                                                \
    0.4F /* of a result's worth that is the margin, without which a side that always loses is lost */
#define HM_FORECAST_TRUST 0.5F /* of the forecast that the judge starts from */

/* Of a choice's advantage in a long go: the shares of its difference, and of the surprise after the go. */
#define HM_DIFFERENCE_SHARE 0.35F
#define HM_SURPRISE_SHARE 0.4F
#define HM_FUTILE_OFFER 0.02F /* is taken off the difference of an offer that nobody would take */
#define HM_STEP_REWARD 0.006F /* is added to it for each step that an army advances */
#define HM_IMITATION 0.3F     /* in place of the advantage, for a challenger's choice */

/* What keeps the choosers exploring: a reward for entropy, and a pull towards stopping, declining and going on equally,
 * which does not fade as one of them becomes rare. */
#define HM_ENTROPY_REWARD 0.025F
#define HM_SHORT_GO_ENTROPY_REWARD 0.12F /* a tree search needs a broad prior, and a judge that has seen bad moves */
#define HM_EVEN_PULL 0.04F

/* Adam's step, which shrinks as the rounds go by; and the decay of weights, in steps. Few games teach the judge, so it
 * is held closer to 0: the choosers follow its slopes, noise and all. */
#define HM_JUDGE_RATE 4e-4F
#define HM_CHOOSER_RATE 1.5e-3F
#define HM_ROUNDS_TO_SLOW 150.0F
#define HM_JUDGE_DECAY 0.2F
#define HM_CHOOSER_DECAY 0.03F

#endif
