/* Moves a match on: bots, and hand-overs between humans. */
#include "window/session/session.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/referee.h"
#include "player/source.h"
#include "private/match_origin.h"
#include "window/session/parts.h"

static const HmState *referee(const Session *session) { return hm_game_state(hm_match_game(session->match)); }
static int seated(const Session *session) { return session->play.controller.seat; }

void session_forget_views(Session *session) {
    play_forget(&session->play);
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) animations_free(&session->animations[seat]);
}

/* A step can bring other rules with it: a reload in a replay, or one that another program has made. */
void session_record(Session *session) {
    if (session->rules != hm_match_rules(session->match)) session_forget_views(session);
    session->rules = hm_match_rules(session->match);
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++)
        if (session->watchers & hm_seat_bit(seat))
            animations_record(&session->animations[seat], session->players[seat]);
    hm_match_log(session->match)->keeps_frames = true;
}

static bool has_secrets(const HmRules *rules) {
    for (int phase = 0; phase < rules->phase_count; phase++)
        if (rules->phases[phase].mode == HM_MODE_SEALED) return true;
    return rules->has_secrets || rules->sight;
}

static void describe_seats(Session *session) {
    static const char *const captions[HM_PLAYER_KINDS] = {NULL, "random bot", "easy bot", "bot", "hard bot"};
    PlayOwner *owner = &session->play.owner;
    for (int seat = 1; seat <= referee(session)->seats; seat++) {
        /* In a file to plot in, bots only stand in for the others. */
        const HmStartRun *run = session->challenge.run;
        bool is_scripted = run && (run->start->scripted & hm_seat_bit(seat));
        HmPlayerKind player = owner->is_by_post || is_scripted ? HM_HUMAN : hm_match_player(session->match, seat);
        owner->captions[seat] = seat == seated(session) ? "you" : captions[player];
    }
}

static void take_seat(void *target, int seat) {
    Session *session = target;
    session->curtain_is_down = session->play.owner.is_shared && has_secrets(hm_match_rules(session->match));
    if (!session->curtain_is_down) { /* they have watched over a shoulder */
        animations_skip(&session->animations[seat]);
        animations_hear_all(&session->animations[seat], session->players[seat]);
    }
    session->stage->notices->toast[0] = '\0';
    play_sit(&session->play, session->players[seat], &session->animations[seat]);
    describe_seats(session);
    ui_redraw(session->stage->ui);
}

static int first_of(HmSeats seats) { return __builtin_ctz(seats); }

/* Partners go before the seat that would end their go. */
static HmSeats awaited_among(const Session *session, HmSeats seats) {
    HmSeats first = hm_first_to_act(referee(session)) & seats;
    return first ? first : hm_to_act(referee(session)) & seats;
}

/* Whoever is seated stays until they have nothing left to do or to watch. */
static void hand_over(Session *session) {
    HmSeats mine = hm_seat_bit(seated(session)), humans = session->watchers & ~hm_seat_bit(HM_PUBLIC);
    HmSeats able = hm_can_act(referee(session)) & humans, waited_for = awaited_among(session, humans);
    if (!play_is_busy(&session->play) && !(able & mine) && waited_for) take_seat(session, first_of(waited_for));
    session->play.owner.pickable = able & ~hm_seat_bit(seated(session));
}

static void start_views_afresh(void *session, int unused) {
    (void)unused;
    session_forget_views(session);
    session_record(session);
}

/* Bots wait while the screen is catching up, so that nobody misses a move. */
static void drive_bots(Session *session) {
    session->bots_are_stuck &= session->stage->notices->has_error;
    if (session->bots_are_stuck) return;
    bool is_behind = animations_are_playing(session->play.animations) && !session->curtain_is_down;
    if (is_behind && hm_bot_worker_seat(session->bots) != HM_NOBODY) return;
    HmError error;
    int acted = HM_NOBODY;
    if (!hm_bot_worker_drive(session->bots, session->match, &acted, &error)) {
        session->bots_are_stuck = true;
        notices_error(session->stage->notices, "A bot could not play", &error);
        if (!session->challenge.run) workshop_note_bot_failure(session->workshop);
    }
    session_record(session);
    if (acted != HM_NOBODY || session->bots_are_stuck) ui_redraw(session->stage->ui);
}

static void update_play(Session *session) {
    session_record(session);
    if (!session->curtain_is_down) play_update(&session->play);
}

static bool is_lone_player_out(const Session *session) {
    return seated(session) != HM_PUBLIC && !session->play.owner.is_shared && !session->play.owner.is_by_post &&
           !hm_scalar(referee(session), HM_OVER) && hm_is_out(referee(session), seated(session));
}

bool session_rests_on_defeat(const Session *session) { return is_lone_player_out(session) && !session->watches_on; }

void session_update(Session *session) {
    update_play(session);
    session->watches_on &= is_lone_player_out(session);
    if (session->is_replay) {
        replay_update(session);
    } else if (session->challenge.run) {
        if (challenge_update(&session->challenge)) drive_bots(session);
    } else if (!session->play.owner.is_by_post) {
        workshop_update(session->workshop);
        if (!workshop_holds_game(session->workshop) && !session_rests_on_defeat(session)) drive_bots(session);
        if (!workshop_holds_game(session->workshop) && !session->curtain_is_down) hand_over(session);
    }
    update_play(session);
}

static HmSeats humans_of(const Session *session) {
    HmSeats humans = 0;
    for (int seat = 1; seat <= referee(session)->seats && !session->is_replay; seat++)
        if (hm_match_player(session->match, seat) == HM_HUMAN) humans |= hm_seat_bit(seat);
    return humans;
}

Turn session_turn(const Session *session) {
    return turn_in(referee(session), session->play.owner.is_by_post ? 0 : humans_of(session));
}

static bool start_threads(Session *session, HmError *error) {
    const Stage *stage = session->stage;
    session->bots = hm_bot_worker_new(stage->host->bot_loader, stage->wake, NULL, error);
    if (!session->bots) return false;
    session->play.hint = (Hint){.loader = stage->host->bot_loader, .wake = stage->wake};
    session->workshop = workshop_new(
        (WorkshopOwner){stage->host, session->match, &session->play, stage->wake, {start_views_afresh, session, 0}});
    return session->workshop || hm_out_of_memory(error);
}

static bool make_players(Session *session, HmError *error) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        session->players[seat] = hm_player_at_match(session->match, seat, error);
        if (!session->players[seat]) return false;
    }
    return true;
}

static void release(Session *session) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) hm_player_free(session->players[seat]);
    hm_match_free(session->match);
    free(session);
}

Session *session_new(const Stage *stage, HmMatch *match, bool is_replay, HmError *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        hm_match_free(match);
        hm_out_of_memory(error);
        return NULL;
    }
    session->stage = stage;
    session->match = match;
    if (!make_players(session, error)) {
        release(session);
        return NULL;
    }
    session->is_replay = is_replay;
    HmSeats humans = humans_of(session), waited_for = awaited_among(session, humans);
    session->watchers = humans ? humans : hm_seat_bit(HM_PUBLIC);
    session->play.ui = stage->ui;
    session->play.notices = stage->notices;
    session->play.owner = (PlayOwner){.leave = {stage->go_to_menu, stage->window, 0},
                                      .pick_seat = {take_seat, session, 0},
                                      .is_shared = (humans & (humans - 1)) != 0};
    if (!is_replay && hm_match_origin(match))
        hm_standing_file_open(&session->play.batches.selector.file, hm_match_origin(match));
    session_record(session);
    take_seat(session, first_of(waited_for ? waited_for : session->watchers));
    if ((is_replay ? replay_start : start_threads)(session, error)) return session;
    session_free(session);
    return NULL;
}

/* Without a workshop, whose console and edit mode would make a result mean nothing. */
Session *session_new_run(const Stage *stage, HmStartRun *run, HmError *error) {
    Session *session = session_new(stage, run->match, false, error);
    HmPlayer *player = session ? hm_start_run_player(run, error) : NULL;
    if (!player) {
        session_free(session);
        hm_start_run_free(run);
        return NULL;
    }
    workshop_free(session->workshop);
    session->workshop = NULL;
    int seat = run->start->seat;
    hm_player_free(session->players[seat]);
    session->players[seat] = player;
    session->challenge.run = run;
    take_seat(session, seat);
    challenge_begin(&session->challenge, stage, &session->play, run);
    return session;
}

/* Orders that were handed in earlier cannot be undone. Given again, one by one, they can. */
static void give_orders_afresh(Session *session, int seat) {
    Controller *controller = &session->play.controller;
    HmText orders = {0};
    HmError error;
    bool sound = controller_write_waiting(controller, &orders) > 0 && !orders.failed &&
                 controller_check(controller,
                                  hm_match_hand_in(session->match, &(HmHandIn){.seat = seat}, &error) &&
                                      hm_match_reopen(session->match, seat, &error),
                                  &error);
    for (char *line = orders.chars, *end; sound && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        controller_check(controller, hm_player_submit_canonical(controller->player, line, &error), &error);
    }
    hm_text_free(&orders);
}

void session_plot_by_post(Session *session, int seat) {
    workshop_free(session->workshop);
    session->workshop = NULL;
    session->watchers = hm_seat_bit(seat);
    session->play.owner = (PlayOwner){.leave = session->play.owner.leave, .is_by_post = true};
    session_record(session);
    take_seat(session, seat);
    give_orders_afresh(session, seat);
}

void session_free(Session *session) {
    if (!session) return;
    workshop_free(session->workshop);
    hm_bot_worker_free(session->bots);
    plotter_finish(&session->play.plotter);
    session_forget_views(session);
    play_free(&session->play);
    replay_free(&session->replay);
    challenge_free(&session->challenge);
    release(session);
}
