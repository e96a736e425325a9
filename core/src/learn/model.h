/* The shape of what can be learnt about some rules: the inputs, and a small network for judging positions, one for
 * choosing a kind of order, and one for each argument. Everything in it has a name, by which weights are kept.
 *
 * A network scores one candidate at a time, in a context that all the candidates share. Its one hidden layer has
 * `lanes` sums, the first of them linear, and its head weighs those. A tag says what sort of candidate it is, and adds
 * a row to the sums and one to the head. */
#ifndef HEXMOOT_LEARN_MODEL_H
#define HEXMOOT_LEARN_MODEL_H

#include "learn/globals.h"
#include "learn/kernels.h"
#include "learn/patterns.h"

enum {
    HM_MOST_WEIGHT = 8 * HM_WEIGHT_ONE,
    HM_MOST_LANES = 32,
    HM_LARGEST_LEARNT_BOARD = 65536,
    HM_INPUT_NAME_SIZE = 320,
};

/* The context has these blocks, each with an input for every plane; then the crossings' chunk, and the globals. */
typedef enum { HM_TOTALS, HM_LEADS, HM_AT_ORIGIN, HM_AROUND_ORIGIN, HM_CONTEXT_BLOCKS } HmContextBlock;

/* A candidate has these, and then the extras. For a number, the first two hold by how much it exceeds what is at the
 * order's last place: as it stands, and less the distance to there. */
typedef enum { HM_HERE, HM_ADJACENT, HM_AROUND, HM_NEAR, HM_TOWARDS, HM_BALANCE, HM_CANDIDATE_BLOCKS } HmCandidateBlock;

enum { HM_SEATS_WITH_BEARINGS = 6 };

typedef enum {
    HM_EXTRA_STEP,
    HM_EXTRA_REACH,
    HM_EXTRA_REVISIT,
    HM_EXTRA_LENGTH,
    HM_EXTRA_STEPS_LEFT,
    HM_EXTRA_CENTRE,
    HM_EXTRA_NUMBER,
    HM_EXTRA_SHARE,
    HM_EXTRA_LEAST,
    HM_EXTRA_MOST,
    HM_EXTRA_ALLY,
    HM_EXTRA_MIGHT,
    HM_EXTRA_BEARINGS,                                                   /* across and down, for each seat */
    HM_EXTRA_CROSSINGS = HM_EXTRA_BEARINGS + 2 * HM_SEATS_WITH_BEARINGS, /* for seat 1, and for the others */
    HM_EXTRAS = HM_EXTRA_CROSSINGS + 2 * HM_CROSSINGS,
} HmExtra;

/* In an argument's network; that of the kinds has them as its choices. */
typedef enum { HM_TAG_VALUE, HM_TAG_STOP, HM_TAG_DECLINE, HM_TAG_CHOICES } HmTag;

/* In the judge's, a place is tagged with the HmRelation of its holder. */
enum { HM_TAG_WHOLE = HM_OF_NOBODY };

typedef struct {
    const char *name; /* "move to" */
    int lanes;
    int choice_arg; /* the argument whose choices tag the candidates, or -1 */
    const char **tags;
    int tag_count;
    int first, size; /* of its weights: the dense inputs' lane by lane, then the patterns', the head and the tags' */
} HmNet;

typedef enum { HM_LEAD_HEXES, HM_LEAD_UNITS, HM_LEAD_STANDING, HM_PLAIN_LEADS } HmPlainLead;

/* A set of the kinds of unit that have planes. */
typedef uint32_t HmKinds;
static inline HmKinds hm_kind_bit(int32_t kind) { return kind >= 0 && kind < HM_MOST_PLANE_CHOICES ? 1U << kind : 0; }

enum { HM_NET_JUDGE, HM_NET_KINDS };

typedef struct {
    HmPlanes planes;
    HmGlobals globals;
    HmPatterns patterns; /* there are none where goes are long */
    HmChoices kinds;     /* of unit */
    HmKinds fixed_kinds; /* which never move, where bases are built and razed: see army.h */
    bool has_crossings;
    int context_width, candidate_width;

    HmNet *nets;
    int net_count;
    int first_net[HM_MAX_ORDER_KINDS];
    int first_lead, weight_count; /* the last chunk of weights has those of the plain leads */
    HmArena memory;
} HmModel;

/* Put the planes to use, and then lay the rest out. Both fail only if memory runs out. */
HmModel *hm_model_new(const HmRules *rules);
bool hm_model_lay_out(HmModel *model, const HmRules *rules);
void hm_model_free(HmModel *model);

/* Whether a go is an order or two, each of which can be judged alone. */
static inline bool hm_phase_is_short(const HmPhase *phase) {
    return phase->mode == HM_MODE_IN_TURN && phase->order_limit > 0 && phase->order_limit <= 3;
}

/* A network's rows are the dense inputs, the patterns, the head, and two for each tag. */
static inline int hm_dense_rows(const HmModel *model) { return model->context_width + model->candidate_width; }
static inline int hm_head_row(const HmModel *model) { return hm_dense_rows(model) + model->patterns.count; }
static inline int hm_tag_row(const HmModel *model, int tag) { return hm_head_row(model) + 1 + 2 * tag; }

static inline int hm_weight_index(const HmModel *model, const HmNet *net, int row, int lane) {
    int dense = hm_dense_rows(model);
    return net->first + (row < dense ? lane * dense + row : row * net->lanes + lane);
}

/* Of a row before the head. False if it is only padding. */
bool hm_input_name(const HmModel *model, int row, char name[HM_INPUT_NAME_SIZE]);

#endif
