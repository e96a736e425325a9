/* Keeps what is on screen in step with the run, notes results, and leads on to other games. */
#include <stdio.h>
#include <string.h>

#include "starts/campaign.h"
#include "window/challenge/parts.h"

#define OUTCOME_PAUSE_SECONDS 0.9 /* for a look at the final position */

const HmLessonStep *challenge_step(const Challenge *challenge) {
    const HmStart *start = challenge_start(challenge);
    return challenge->step < start->step_count && !challenge->outcome_at ? &start->steps[challenge->step] : NULL;
}

bool challenge_is_reading(const Challenge *challenge) {
    const HmLessonStep *step = challenge_step(challenge);
    return step && step->orders.count == 0 && challenge->is_current;
}

bool challenge_has_outcome(const Challenge *challenge) {
    return challenge->outcome_at > 0 && challenge->stage->ui->now >= challenge->outcome_at;
}

const HmStart *challenge_next(const Challenge *challenge) {
    const HmStarts *starts = challenge->run->starts;
    const HmStart *next = challenge_start(challenge) + 1;
    return next < starts->items + starts->count && strcmp(next->package, next[-1].package) == 0 ? next : NULL;
}

static void play_start(const Challenge *challenge, const HmStart *start) {
    stage_play_start(challenge->stage, challenge->run->starts->packages, start->package, start->id);
}

void challenge_try_again(void *target, int unused) {
    (void)unused;
    play_start(target, challenge_start(target));
}

void challenge_go_to_next(void *target, int unused) {
    (void)unused;
    play_start(target, challenge_next(target));
}

/* The package's first preset, or else the rules' own game against bots. */
void challenge_play_real_game(void *target, int unused) {
    (void)unused;
    const Challenge *challenge = target;
    const HmStarts *starts = challenge->run->starts;
    const HmStart *first = starts->items;
    while (strcmp(first->package, challenge_start(challenge)->package) != 0) first++;
    HmPlayerKind players[HM_MAX_SEATS] = {HM_HUMAN};
    for (int i = 1; i < HM_MAX_SEATS; i++) players[i] = HM_BOT_NORMAL;
    if (first->sort == HM_PRESET)
        play_start(challenge, first);
    else
        stage_start(challenge->stage, starts->packages, (HmSetup){0}, players);
}

void challenge_continue(void *target, int unused) {
    (void)unused;
    Challenge *challenge = target;
    if (challenge_is_reading(challenge) && challenge->step == challenge->run->place.step)
        hm_lesson_next(challenge->run);
}

static void note_result(const Challenge *challenge, int turns) {
    HmError error;
    bool hands_on = turns > 0 && challenge_start(challenge)->sort == HM_SCENARIO;
    if ((!hands_on || hm_scenario_note_win(challenge->run, &error)) &&
        hm_start_result_note(challenge_start(challenge), turns, &error))
        return;
    hm_error_prefix(&error, "Your result is not being kept: ");
    notices_toast(challenge->stage->notices, error.message);
}

void challenge_begin(Challenge *challenge, const Stage *stage, Play *play, HmStartRun *run) {
    *challenge = (Challenge){.stage = stage,
                             .play = play,
                             .run = run,
                             .step = run->place.step,
                             .turn = hm_start_run_turn(run),
                             .is_news = true};
    json_t *results = hm_start_results_read();
    challenge->earlier_best = hm_start_result(results, run->start).best_turns;
    json_decref(results);
    note_result(challenge, 0);
    play->owner.task_card = (TaskCard){task_card_height, lit_hexes_draw, .target = challenge};
    play->sheets.briefed = hm_seat_bit(run->start->seat);
    if (run->start->sort != HM_SCENARIO || run->start->has_condition || run->start->scripted)
        play->hint.wake = NULL; /* a bot knows neither the goal nor the opposition's script */
}

void challenge_free(Challenge *challenge) { hm_start_run_free(challenge->run); }

static HmSeats others_awaited(const Challenge *challenge) {
    const HmStartRun *run = challenge->run;
    if (run->goal != HM_GOAL_OPEN || hm_start_run_is_spent(run)) return 0;
    return hm_first_to_act(hm_start_run_state(run)) & ~hm_seat_bit(run->start->seat);
}

static bool is_behind(const Challenge *challenge) { return animations_are_playing(challenge->play->animations); }

/* A scripted seat waits for the screen, so that nobody misses a move. */
static bool move_on(Challenge *challenge, HmError *error) {
    HmStartRun *run = challenge->run;
    if (!hm_start_run_judge(run, error)) return false;
    int seat = hm_scripted_seat(run);
    if (seat == HM_NOBODY || is_behind(challenge)) return true;
    ui_redraw(challenge->stage->ui);
    return hm_scripted_seat_play(run, seat, error) && hm_start_run_judge(run, error);
}

static void catch_up(Challenge *challenge) {
    const HmStartRun *run = challenge->run;
    Ui *ui = challenge->stage->ui;
    if (challenge->step != run->place.step) {
        challenge->step = run->place.step;
        challenge->is_news = true;
        challenge->scroll = (Scroll){0};
        ui_redraw(ui);
    }
    challenge->turn = hm_start_run_turn(run);
    if (run->goal != HM_GOAL_OPEN && !challenge->outcome_at && !play_is_busy(challenge->play))
        challenge->outcome_at = ui->now + OUTCOME_PAUSE_SECONDS;
    if (challenge->outcome_at > ui->now) ui_redraw_at(ui, challenge->outcome_at);
}

bool challenge_update(Challenge *challenge) {
    HmStartRun *run = challenge->run;
    Notices *notices = challenge->stage->notices;
    if (challenge->nudges != run->nudges) notices->toast_is_refusal = false;
    challenge->nudges = run->nudges;

    bool was_current = challenge->is_current;
    int64_t version = hm_match_version(run->match);
    HmError error;
    if (!challenge->is_stuck && !move_on(challenge, &error)) {
        challenge->is_stuck = true;
        notices_error(notices, "A script failed", &error);
    }
    if (run->goal == HM_GOAL_MET && !challenge->is_noted) note_result(challenge, run->turns_used);
    challenge->is_noted = run->goal == HM_GOAL_MET;

    HmSeats others = others_awaited(challenge);
    challenge->is_current = !others && version == hm_match_version(run->match) && !is_behind(challenge);
    if (challenge->is_current) catch_up(challenge);
    if (challenge->is_current != was_current) ui_redraw(challenge->stage->ui);
    return others && !(others & run->start->scripted);
}

static void show_hint(void *target, int unused) {
    (void)unused;
    Challenge *challenge = target;
    const HmWords *orders = challenge_start(challenge)->solution;
    char words[160];
    snprintf(words, sizeof words, "A solution begins: %s", orders->count > 0 ? orders->items[0] : "wait a turn");
    notices_toast(challenge->stage->notices, words);
    challenge->shows_hint = challenge->is_news = true;
}

static bool offers_hint(const Challenge *challenge) {
    const HmStart *start = challenge_start(challenge);
    return start->sort == HM_CHALLENGE && start->solution_turns > 0 && challenge->turn == 1 && !challenge->outcome_at;
}

void challenge_lay_out(Challenge *challenge) {
    PlayOwner *owner = &challenge->play->owner;
    bool is_reading = challenge_is_reading(challenge);
    owner->task_card.hint = action_if(offers_hint(challenge), (Action){show_hint, challenge, 0});
    owner->replaces_end_button = is_reading || challenge->outcome_at > 0;
    const char *reading = challenge_start(challenge)->sort == HM_SCENARIO ? "Read the briefing, then press Continue"
                                                                          : "Read the lesson, then press Continue";
    owner->message = is_reading ? reading : NULL;
    if (challenge->outcome_at > 0)
        owner->message = challenge->run->goal == HM_GOAL_MET ? "You have met the goal" : "The goal is out of reach";
}

void challenge_draw(Challenge *challenge) {
    if (!challenge->play->looks.view) return;
    task_card_draw(challenge);
    if (challenge->is_news && (challenge_step(challenge) || challenge->shows_hint)) lit_hexes_move_drawer(challenge);
    if (challenge->is_news) lit_hexes_bring_into_sight(challenge);
    challenge->is_news = false;
    if (challenge->outcome_at > 0) outcome_draw(challenge);
}

bool challenge_key(Challenge *challenge, int key) {
    if (challenge->play->shows_guide || challenge->play->sheets.is_open) return false;
    if (challenge->outcome_at > 0) return outcome_key(challenge, key);
    if (key == 'h' && offers_hint(challenge))
        show_hint(challenge, 0);
    else if (key == KEY_ENTER && challenge_is_reading(challenge))
        challenge_continue(challenge, 0);
    else
        return false;
    return true;
}
