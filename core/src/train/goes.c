/* The learner's policy plays each go, without search, in the style of the seat's role. */
#include "bot/go.h"
#include "hexmoot/legal.h"
#include "private/stuck.h"
#include "train/worker.h"

enum { LONGEST_GO = 5000, BREADTH = 20, SHORT_GO_BREADTH = 160, TRIALS_A_GO = 12, PERCENT_OF_OFFERS_JUDGED = 90 };

static void note_choice(void *listener, const HmCandidates *candidates, int chosen) {
    HmWorker *worker = listener;
    worker->ran_out |= hm_experience_add_choice(&worker->experience, worker->model, candidates, chosen) < 0;
}

static void bias(void *listener, const HmOrder *start, HmCandidates *candidates) {
    const HmWorker *worker = listener;
    hm_role_bias(worker->role, worker->rules, worker->model, start, candidates);
}

static HmStyle take_role(HmWorker *worker, const HmGameSlot *slot, int seat) {
    const HmState *state = hm_game_state(slot->game);
    const HmRole *role = &slot->other.role;
    int turn = hm_scalar(state, HM_TURN);
    HmStyle style = (slot->others & hm_seat_bit(seat)) && turn >= role->first_turn && turn <= role->last_turn
                        ? role->style
                        : HM_STYLE_LEARNER;
    HmPolicy *policy = &worker->policy;
    policy->weights = style == HM_STYLE_PAST ? slot->past_weights : worker->weights;
    policy->breadth = hm_phase_is_short(hm_current_phase(state)) ? SHORT_GO_BREADTH : BREADTH;
    policy->sharpness = style == HM_STYLE_RANDOM   ? 0
                        : style == HM_STYLE_GREEDY ? 4 * HM_PLAIN_SHARPNESS
                                                   : HM_PLAIN_SHARPNESS;
    policy->bias = style >= HM_STYLE_GREEDY ? bias : NULL;
    worker->role = role;
    policy->listener = worker;
    hm_policy_begin_go(policy);
    return style;
}

static bool add_trial(HmWorker *worker, int seat, int moment, HmTrial trial) {
    HmGoRecord *go = &worker->goes[seat];
    HmExperience *experience = &worker->experience;
    trial.choice_count = experience->choice_count - trial.first_choice;
    for (int i = trial.first_choice; i < experience->choice_count; i++) {
        experience->choices[i].seat = seat;
        experience->choices[i].moment = moment;
        experience->choices[i].is_imitated = worker->imitates;
    }
    if (worker->ran_out || !hm_grow(&go->trials, &go->trial_capacity, go->trial_count + 1, sizeof trial))
        return hm_out_of_memory(worker->error);
    if (trial.choice_count && !worker->imitates) go->trials[go->trial_count++] = trial;
    return true;
}

/* Of a long go, only some drawings are learnt from, since each costs a replay. */
static HmDrawn draw(HmWorker *worker, HmGame *game, int seat, int moment, bool learns, HmOrder *order) {
    HmGoRecord *go = &worker->goes[seat];
    HmTrial trial = {.order = hm_orders_count(&go->orders), .first_choice = worker->experience.choice_count};
    learns = learns && (float)hm_random_below(&worker->random, 1000) * worker->usual_draws < 1000 * TRIALS_A_GO;
    worker->policy.on_choice = learns ? note_choice : NULL;
    HmDrawn drawn = hm_policy_draw(&worker->policy, game, seat, order, worker->error);
    if (drawn != HM_DRAWN_ORDER) trial.order = -1;
    if (drawn == HM_DRAWN_FAILURE || (learns && !add_trial(worker, seat, moment, trial))) return HM_DRAWN_FAILURE;
    if (drawn != HM_DRAWN_ORDER) return drawn;
    hm_orders_add(&go->orders, order);
    hm_policy_note_order(&worker->policy);
    if (hm_orders_failed(&go->orders)) hm_out_of_memory(worker->error);
    return !hm_orders_failed(&go->orders) && hm_game_submit_sampled(game, order, worker->error) ? drawn
                                                                                                : HM_DRAWN_FAILURE;
}

/* Gives orders until the seat would end its go, which `ends` then says, or something else has come first. */
static bool play_go(HmWorker *worker, HmGameSlot *slot, int seat, int moment, bool is_single, bool *ends) {
    const HmState *state = hm_game_state(slot->game);
    HmGo go = hm_go_of(state);
    HmStyle style = take_role(worker, slot, seat);
    worker->imitates = style != HM_STYLE_LEARNER && slot->other.credit >= HM_CREDIT_TO_TEACH && !is_single;
    bool learns = style == HM_STYLE_LEARNER || worker->imitates;
    HmDrawn drawn = HM_DRAWN_DECLINE;
    HmOrder order;
    int draws = 0;
    hm_orders_clear(&worker->goes[seat].orders);
    worker->goes[seat].trial_count = 0;
    for (;
         drawn == HM_DRAWN_DECLINE || (drawn == HM_DRAWN_ORDER && !is_single && hm_go_continues(go, state) &&
                                       !hm_scalar(state, HM_DECISION_COUNT) && (hm_can_act(state) & hm_seat_bit(seat)));
         draws++)
        drawn = draws < LONGEST_GO ? draw(worker, slot->game, seat, moment, learns, &order) : HM_DRAWN_NOTHING;
    slot->orders += hm_orders_count(&worker->goes[seat].orders);
    worker->usual_draws += 0.05F * ((float)draws - worker->usual_draws);
    *ends = drawn == HM_DRAWN_END;
    return drawn == HM_DRAWN_NOTHING ? hm_fail_stuck(slot->game, seat, worker->error) : drawn != HM_DRAWN_FAILURE;
}

static bool play_sealed(HmWorker *worker, HmGameSlot *slot, int moment) {
    HmState *state = hm_game_state(slot->game);
    HmSeats seats = hm_to_act(state);
    bool ends;
    for (HmSeats left = seats; left; left &= left - 1)
        if (!play_go(worker, slot, __builtin_ctz(left), moment, false, &ends)) return false;
    for (HmSeats left = seats; left; left &= left - 1) {
        int seat = __builtin_ctz(left);
        if (worker->goes[seat].trial_count &&
            !(hm_replay_begin(worker, state) && hm_weigh_differences(worker, state->seats, seat, false)))
            return false;
    }
    return hm_game_advance(slot->game, 0, seats, worker->error);
}

/* The other offers are left to the prior, so that the judge also sees what comes of a bad answer. */
static bool answer_offer(HmWorker *worker, HmGameSlot *slot, int seat, bool *is_answered) {
    HmOrder answer;
    *is_answered = false;
    if (!hm_offer_is_open(slot->game->state) || hm_random_below(&worker->random, 100) >= PERCENT_OF_OFFERS_JUDGED)
        return true;
    if (!hm_best_answer(&worker->answerer, slot->game->state, seat, &answer, is_answered, worker->error)) return false;
    slot->orders += *is_answered;
    return !*is_answered || hm_game_submit(slot->game, &answer, worker->error);
}

bool hm_play_moment(HmWorker *worker, HmGameSlot *slot, int moment) {
    HmState *state = hm_game_state(slot->game);
    const HmPhase *phase = hm_current_phase(state);
    if (!hm_to_act(state)) return hm_refuse(worker->error, "the phase '%s' waits for nobody", phase->name);
    if (phase->mode == HM_MODE_SEALED) return play_sealed(worker, slot, moment);

    int seat = __builtin_ctz(hm_first_to_act(state));
    bool is_single = phase->mode == HM_MODE_DECISION || hm_phase_is_short(phase), ends, is_answered;
    if (!answer_offer(worker, slot, seat, &is_answered)) return false;
    if (is_answered) return true;
    if ((!is_single && !hm_replay_begin(worker, state)) || !play_go(worker, slot, seat, moment, is_single, &ends))
        return false;
    if (!is_single && !hm_weigh_differences(worker, state->seats, seat, !ends && hm_scalar(state, HM_DECISION_COUNT)))
        return false;
    return !ends || hm_game_finish(slot->game, seat, worker->error);
}
