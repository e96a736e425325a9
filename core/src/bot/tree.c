/* Monte Carlo tree search, for goes of an order or two.
 *
 * A node stands for a line of orders and not for a state, and each walk down the tree has new dice, so chance needs no
 * nodes of its own. A move also gets credit when its seat plays it later in the game (RAVE), which counts for less as
 * the move's own results come in. With weights there are no random games: the prior leads, and the judgement scores. */
#include <math.h>
#include <stdlib.h>

#include "bot/mind.h"
#include "bot/moves.h"

enum {
    MOST_CHILDREN = 700,
    MOST_NODES = 1 << 20,
    MOST_DEPTH = 64,
    VISITS_TO_EXPAND = 8,
    VISITS_TO_EXPAND_BY_PRIOR = 2,
    END = HM_MOST_MOVES, /* the move that ends the phase */
};

static const double EXPLORATION = 0.05, TRUST_IN_PRIOR = 0.8, DOUBT_OF_UNTRIED = 0.05;
static const double LATER_PLAYS_TRUSTED = 600; /* a move's own visits count as much as later plays at about this many */

typedef struct {
    int move;
    int seat; /* who chooses among the children; 0 until there are any */
    int first_child, child_count;
    float prior;                    /* the learnt chance of the move */
    float visits, wins;             /* for the seat that made the move */
    float later_visits, later_wins; /* of the games in which it made the move at any time from here on */
} Node;

typedef struct {
    HmMind *mind;
    Node *nodes;
    int node_count, node_capacity;
    HmOrders suggestions;

    int path[MOST_DEPTH + 1]; /* of this walk, from the root */
    int depth;
    int64_t clock, walk_began; /* the clock ticks with every move played */
    HmMoves moves;
    int64_t played_at[HM_MOST_MOVES + 1]; /* when a move was last played */
    int child_of[HM_MOST_MOVES + 1];      /* the last node that it was made a child of, plus 1 */

    double first_scores[HM_MAX_SEATS + 1];
    double total_swing, swings; /* how far scores have been from those */
} Tree;

/* Says whether the move is new to that parent, whose children are the last nodes. */
static bool add_child(Tree *tree, int parent, int move, float head_start, double prior) {
    if (move < 0 || tree->child_of[move] == parent + 1) return false;
    if (!hm_grow(&tree->nodes, &tree->node_capacity, tree->node_count + 1, sizeof(Node)))
        return hm_mind_check(tree->mind, hm_out_of_memory(tree->mind->error));
    tree->child_of[move] = parent + 1;
    tree->nodes[tree->node_count++] =
        (Node){.move = move, .prior = (float)prior, .later_visits = 2 + head_start, .later_wins = 1 + head_start};
    tree->nodes[parent].child_count++;
    return true;
}

static void add_suggested_children(Tree *tree, int parent, int seat) {
    HmOrder order;
    hm_orders_clear(&tree->suggestions);
    hm_mind_suggestions(tree->mind, seat, 0, &tree->suggestions);
    for (int i = 0; i < hm_orders_count(&tree->suggestions) && i < MOST_CHILDREN / 2; i++) {
        hm_orders_get(&tree->suggestions, i, &order);
        add_child(tree, parent, hm_moves_add(&tree->moves, &order), 16.0F / (float)(i + 1), 0.3 / (i + 1));
    }
}

/* Finds the moves by sampling until no new one turns up, which works for any shape and number of orders. */
static void add_sampled_children(Tree *tree, int parent, int seat) {
    HmMind *mind = tree->mind;
    HmOrder order;
    int patience = parent == 0 ? 12 : 3, found = 0;
    int64_t most = 2 + mind->effort / mind->evaluation_cost * patience;
    if (most > MOST_CHILDREN) most = MOST_CHILDREN;
    for (int in_vain = 0; in_vain < patience * (found + 4) && found < most; in_vain++) {
        HmPick pick = hm_mind_sample(mind, seat, &order);
        if (pick == HM_PICK_NOTHING) break;
        if (!add_child(tree, parent, pick == HM_PICK_END ? END : hm_moves_add(&tree->moves, &order), 0, 0)) continue;
        found++;
        in_vain = 0;
    }
}

static void add_likely_child(void *listener, const HmOrder *order, double chance) {
    Tree *tree = listener;
    int parent = tree->path[tree->depth];
    if (tree->nodes[parent].child_count < MOST_CHILDREN)
        add_child(tree, parent, hm_moves_add(&tree->moves, order), 0, chance);
}

static void add_likely_children(Tree *tree, int parent, int seat) {
    HmMind *mind = tree->mind;
    hm_mind_list_likely(mind, seat, parent == 0 ? 0.0005 : 0.01, add_likely_child, tree);
    if (hm_mind_can_end(mind, seat)) add_child(tree, parent, END, 0, 0.1);
    Node *children = tree->nodes + tree->nodes[parent].first_child;
    int count = tree->nodes[parent].child_count;
    float total = 0;
    for (int i = 0; i < count; i++) total += children[i].prior;
    for (int i = 0; i < count; i++) children[i].prior = 0.95F * children[i].prior / total + 0.05F / (float)count;
}

static void expand(Tree *tree, int parent, int seat) {
    tree->nodes[parent].seat = seat;
    tree->nodes[parent].first_child = tree->node_count;
    add_suggested_children(tree, parent, seat);
    if (tree->mind->learnt) add_likely_children(tree, parent, seat);
    if (!tree->mind->learnt || !tree->nodes[parent].child_count) add_sampled_children(tree, parent, seat);
}

/* By the prior at first, and more and more by results (PUCT). A move not yet tried is taken to be a little worse than
 * those that have been. */
static int likeliest_child(const Tree *tree, const Node *parent) {
    const Node *first = tree->nodes + parent->first_child, *end = first + parent->child_count, *best = NULL;
    double visits = 1, wins = 0.5, best_value = -1;
    for (const Node *child = first; child < end; child++) {
        visits += child->visits;
        wins += child->wins;
    }
    double exploration = TRUST_IN_PRIOR * sqrt(visits), untried = wins / visits - DOUBT_OF_UNTRIED;
    for (const Node *child = first; child < end; child++) {
        double value = (child->visits > 0 ? child->wins / child->visits : untried) +
                       exploration * child->prior / (1 + child->visits);
        if (child->move < 0 || value <= best_value) continue;
        best_value = value;
        best = child;
    }
    return best ? (int)(best - tree->nodes) : -1;
}

static int most_promising_child(const Tree *tree, const Node *parent) {
    if (tree->mind->learnt) return likeliest_child(tree, parent);
    bool scored = tree->mind->score != 0; /* with no playouts, there are few later plays to learn from */
    double exploration = (scored ? 4 : 1) * EXPLORATION * sqrt(sqrt((double)parent->visits + 1)), best_value = -1;
    int best = -1;
    for (int i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
        const Node *child = &tree->nodes[i];
        if (child->move < 0) continue;
        double later = child->later_visits / (1 + child->later_visits / LATER_PLAYS_TRUSTED);
        double value = (child->wins + later * child->later_wins / child->later_visits) / (child->visits + later) +
                       exploration / sqrt((double)child->visits + 1);
        if (value <= best_value) continue;
        best_value = value;
        best = i;
    }
    return best;
}

static bool play_move(Tree *tree, int seat, int move) {
    if (move == END) return hm_mind_end(tree->mind, seat);
    HmOrder order;
    hm_orders_get(&tree->moves.orders, move, &order);
    return hm_mind_submit(tree->mind, &order);
}

/* Plays the most promising line for as long as the tree has one. */
static void descend(Tree *tree) {
    HmMind *mind = tree->mind;
    for (tree->depth = 0; tree->depth < MOST_DEPTH;) {
        int at = tree->path[tree->depth], seat = at == 0 ? mind->seat : hm_mind_next_seat(mind);
        if (mind->failed || !seat || hm_current_phase(mind->state)->mode == HM_MODE_SEALED) return;
        bool is_ripe =
            at == 0 || tree->nodes[at].visits >= (mind->learnt ? VISITS_TO_EXPAND_BY_PRIOR : VISITS_TO_EXPAND);
        if (!tree->nodes[at].seat && is_ripe && tree->node_count < MOST_NODES) expand(tree, at, seat);

        int child = tree->nodes[at].seat == seat ? most_promising_child(tree, &tree->nodes[at]) : -1;
        if (child < 0 || mind->failed) return;
        if (play_move(tree, seat, tree->nodes[child].move) || mind->failed) {
            tree->played_at[tree->nodes[child].move] = ++tree->clock;
            tree->path[++tree->depth] = child;
        } else if (at == 0 || !tree->nodes[child].visits) {
            tree->nodes[child].move = -1; /* an illegal suggestion */
        } else {
            return; /* the dice have gone another way */
        }
    }
}

static void note_played(void *listener, const HmOrder *order) {
    Tree *tree = listener;
    int move = hm_moves_find(&tree->moves, order);
    if (move >= 0) tree->played_at[move] = ++tree->clock;
}

/* From 0 to 1. In a game that is not over, it is how the score has moved, against how far scores usually do. A line
 * that has failed is worth nothing to anybody, so the search turns elsewhere. */
static double share_of(Tree *tree, int seat) {
    double share;
    if (!tree->mind->failed && hm_mind_outcome(tree->mind, seat, &share)) return share;
    double score = hm_mind_score(tree->mind, seat), swing = score - tree->first_scores[seat];
    if (tree->mind->failed) return 0;
    if (hm_mind_judges_by_weights(tree->mind)) return 0.5 + score / (2 * HM_LEARNT_WIN);
    tree->total_swing += fabs(swing);
    tree->swings++;
    return swing == 0 ? 0.5 : 0.5 + 0.45 * swing / (fabs(swing) + tree->total_swing / tree->swings);
}

/* Fills in the share of each seat that has chosen on this walk. Between two seats, one learnt judgement does for both.
 */
static void judge(Tree *tree, float *shares) {
    const HmMind *mind = tree->mind;
    bool is_duel = hm_mind_judges_by_weights(mind) && mind->state->seats == 2 && !hm_allied(mind->state, 1, 2);
    HmSeats judged = 0;
    for (int depth = 0; depth < tree->depth; depth++) {
        int seat = tree->nodes[tree->path[depth]].seat;
        if (judged & hm_seat_bit(seat)) continue;
        shares[seat] = is_duel && judged && !mind->failed ? 1 - shares[3 - seat] : (float)share_of(tree, seat);
        judged |= hm_seat_bit(seat);
    }
}

static void learn(Tree *tree, const float *shares) {
    tree->nodes[0].visits++;
    for (int depth = 0; depth < tree->depth; depth++) {
        const Node *parent = &tree->nodes[tree->path[depth]];
        Node *chosen = &tree->nodes[tree->path[depth + 1]];
        chosen->visits++;
        chosen->wins += shares[parent->seat];
        for (int i = 0; i < parent->child_count && !tree->mind->learnt; i++) {
            Node *child = &tree->nodes[parent->first_child + i];
            if (child->move < 0) continue;
            float played = tree->played_at[child->move] > tree->walk_began + depth;
            child->later_visits += played;
            child->later_wins += played * shares[parent->seat];
        }
    }
}

/* Says whether the search is settled, because its first move has won the game without dice or guesswork. */
static bool walk(Tree *tree) {
    HmMind *mind = tree->mind;
    double share;
    hm_mind_load(mind, hm_mind_world(mind, (int)tree->nodes[0].visits), hm_random_next(mind->random));
    tree->walk_began = tree->clock;
    descend(tree);
    bool has_won = !mind->failed && tree->depth == 1 && hm_mind_outcome(mind, mind->seat, &share) && share == 1 &&
                   !hm_scalar(mind->state, HM_DRAWS_LOW) && mind->world_count == 1;
    if (!mind->score && !mind->learnt) hm_mind_play_out(mind, note_played, tree);
    float shares[HM_MAX_SEATS + 1] = {0};
    judge(tree, shares);
    learn(tree, shares);
    hm_mind_count_evaluation(mind);
    return has_won;
}

static int most_visited_child(const Tree *tree) {
    int best = -1;
    for (int i = 1; i <= tree->nodes[0].child_count; i++) {
        const Node *child = &tree->nodes[i];
        if (child->move < 0 || !child->visits) continue;
        if (best < 0 || child->visits + child->wins > tree->nodes[best].visits + tree->nodes[best].wins) best = i;
    }
    return best;
}

/* The move to play, or -1 if there is none. */
static int search(Tree *tree) {
    HmMind *mind = tree->mind;
    hm_mind_load(mind, mind->guess, 0);
    for (int seat = 1; seat <= mind->state->seats; seat++)
        if (!hm_is_out(mind->state, seat)) tree->first_scores[seat] = hm_mind_score(mind, seat);
    do {
        if (walk(tree)) return tree->nodes[tree->path[1]].move;
    } while (hm_mind_has_time(mind) && tree->nodes[0].child_count > 1);
    int best = most_visited_child(tree);
    return best < 0 ? -1 : tree->nodes[best].move;
}

void hm_tree_search(HmMind *mind, HmOrders *orders, bool *ends) {
    Tree *tree = calloc(1, sizeof *tree);
    if (!tree || !hm_grow(&tree->nodes, &tree->node_capacity, 1, sizeof(Node))) {
        hm_mind_check(mind, hm_out_of_memory(mind->error));
        free(tree);
        return;
    }
    tree->mind = mind;
    tree->node_count = 1;
    int move = search(tree);
    *ends = move == END;
    if (hm_orders_failed(&tree->moves.orders)) hm_mind_check(mind, hm_out_of_memory(mind->error));
    if (move >= 0 && move != END) {
        HmOrder order;
        hm_orders_get(&tree->moves.orders, move, &order);
        hm_orders_add(orders, &order);
    }
    hm_orders_free(&tree->moves.orders);
    hm_orders_free(&tree->suggestions);
    free(tree->nodes);
    free(tree);
}
