/* What moves a served game on besides its players: bots, absences, deadlines and saved scripts. */
#include <math.h>
#include <string.h>

#include "online/reloading.h"
#include "online/server/room_state.h"
#include "platform/clock.h"
#include "text/times.h"

/* The clock is looked at again after this long, in case it was set or the computer slept. */
enum { LONGEST_WAIT = 60, RETRY_SECONDS = 60 };

static const HmState *state_of(const HmRoom *room) { return hm_game_state(hm_match_game(room->match)); }

static void reload(HmRoom *room) {
    HmError error;
    HmText notes = {0};
    bool changed = false;
    if (!hm_reload_in_place(room->context->host, room->match, &notes, &changed, &error))
        hm_room_report(room, "not reloaded, so the old rules go on", &error);
    if (notes.length) notes.chars[--notes.length] = '\0';
    if (changed) {
        hm_server_log(room->context, false, "%s: reloaded the scripts%s%s", room->name, notes.length ? "\n" : "",
                      hm_text_string(&notes));
        hm_watcher_add(room->scripts, hm_match_rules(room->match)->packages);
    }
    hm_text_free(&notes);
}

static HmSeats present_humans(const HmRoom *room) {
    HmSeats humans = 0;
    for (int seat = 1; seat <= state_of(room)->seats; seat++)
        if (hm_match_player(room->match, seat) == HM_HUMAN) humans |= hm_seat_bit(seat);
    return humans & hm_seats_in_play(state_of(room)) & ~hm_match_away(room->match);
}

/* With everybody away, the game waits rather than play itself out. */
static bool awaits_nobody(const HmRoom *room) {
    return !hm_match_missing(room->match) && hm_bot_to_act(room->match) == HM_NOBODY && present_humans(room) &&
           strcmp(room->held.text, hm_go_name(state_of(room)).text) != 0;
}

static bool drive_bots(HmRoom *room, HmError *error) {
    if (!room->bots && hm_bot_to_act(room->match) == HM_NOBODY) return true;
    if (!room->bots)
        room->bots = hm_bot_worker_new(room->context->host->bot_loader, hm_mailbox_wake, &room->mailbox, error);
    int acted;
    return room->bots && hm_bot_worker_drive(room->bots, room->match, &acted, error);
}

/* Takes one step at most, so that players are answered in between. */
static bool move_on(HmRoom *room, double *wait, HmError *error) {
    int64_t version = hm_match_version(room->match);
    int64_t due = HM_NO_DEADLINE;
    if (!hm_match_began(room->match)) return hm_match_start_clock(room->match, error);
    if (!drive_bots(room, error) || !hm_match_deadline(room->match, &due, error)) return false;
    if (version != hm_match_version(room->match)) return true;
    if (awaits_nobody(room)) return hm_match_advance(room->match, false, NULL, error);
    if (due == HM_NO_DEADLINE) return true;
    if (due <= hm_now()) {
        hm_server_log(room->context, false, "%s: the deadline has passed", room->name);
        return hm_match_advance(room->match, true, NULL, error);
    }
    *wait = fmin(LONGEST_WAIT, (double)(due - hm_now()) - 0.75);
    return true;
}

double hm_room_tick(HmRoom *room) {
    if (room->scripts && hm_watcher_take(room->scripts)) reload(room);
    if (hm_scalar(state_of(room), HM_OVER)) {
        hm_bot_worker_free(room->bots);
        room->bots = NULL;
        return -1;
    }
    int64_t version = hm_match_version(room->match);
    double wait = room->retry_at - hm_clock_steady();
    if (version == room->stuck_version && wait > 0) return wait;
    wait = -1;
    HmError error;
    int moves = hm_match_moves(room->match);
    if (move_on(room, &wait, &error)) return version == hm_match_version(room->match) ? wait : 0;
    if (moves != hm_match_moves(room->match)) return 0; /* another program was first */
    hm_room_report(room, "the game cannot move on", &error);
    room->stuck_version = hm_match_version(room->match);
    room->retry_at = hm_clock_steady() + RETRY_SECONDS;
    return RETRY_SECONDS;
}
