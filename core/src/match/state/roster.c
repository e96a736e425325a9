/* Who plays each seat. */
#include "match/state/roster.h"

#include <string.h>

#include "store/values.h"

HmSeats hm_roster_bots(const HmRoster *roster, int seats) {
    HmSeats bots = 0;
    for (int seat = 1; seat <= seats; seat++)
        if (roster->players[seat] != HM_HUMAN) bots |= hm_seat_bit(seat);
    return bots;
}

void hm_roster_count_action(HmRoster *roster, int seat) {
    roster->actions[seat] = roster->actions[seat] % INT32_MAX + 1;
}

void hm_roster_set_away(HmRoster *roster, int seat, bool away) {
    roster->away &= ~hm_seat_bit(seat);
    if (away) roster->away |= hm_seat_bit(seat);
}

void hm_roster_hand_over(HmRoster *roster, int seat) {
    roster->newcomers[seat]++;
    roster->players[seat] = HM_HUMAN;
    hm_roster_set_away(roster, seat, false);
}

void hm_roster_clear_attendance(HmRoster *roster) {
    roster->away = 0;
    memset(roster->newcomers, 0, sizeof roster->newcomers);
}

void hm_roster_copy_people(HmRoster *roster, const HmRoster *from) {
    HmRoster copy = *from;
    memcpy(copy.actions, roster->actions, sizeof copy.actions);
    *roster = copy;
}

static json_t *write_counts(const int32_t *counts, int seats) {
    json_t *list = json_array();
    for (int seat = 1; seat <= seats; seat++) hm_json_push(&list, json_integer(counts[seat]));
    return list;
}

static bool read_counts(int32_t *counts, int seats, const json_t *list, int32_t most, HmError *error) {
    for (int seat = 1; seat <= seats; seat++)
        if (!hm_json_read_int(json_array_get(list, (size_t)seat - 1), 0, most, &counts[seat], error)) return false;
    return true;
}

void hm_roster_put_players(const HmRoster *roster, int seats, json_t **object) {
    json_t *players = json_array();
    for (int seat = 1; seat <= seats; seat++)
        hm_json_push(&players, json_string(hm_player_kind_names[roster->players[seat]]));
    hm_json_put(object, "seats", players);
}

void hm_roster_put_actions(const HmRoster *roster, int seats, json_t **object) {
    hm_json_put(object, "actions", write_counts(roster->actions, seats));
}

void hm_roster_put_attendance(const HmRoster *roster, int seats, json_t **object) {
    hm_json_put(object, "away", hm_seats_write(roster->away));
    hm_json_put(object, "newcomers", write_counts(roster->newcomers, seats));
}

bool hm_roster_read_players(HmRoster *roster, int seats, const json_t *object, HmError *error) {
    const json_t *players = json_object_get(object, "seats");
    for (int seat = 1; seat <= seats; seat++) {
        const char *name = hm_json_text(json_array_get(players, (size_t)seat - 1));
        if (!hm_player_kind_parse(name ? name : "", &roster->players[seat], error)) return hm_error_at(error, "seats");
    }
    return true;
}

bool hm_roster_read_actions(HmRoster *roster, int seats, const json_t *object, HmError *error) {
    return read_counts(roster->actions, seats, json_object_get(object, "actions"), INT32_MAX, error) ||
           hm_error_at(error, "actions");
}

bool hm_roster_read_attendance(HmRoster *roster, int seats, const json_t *object, HmError *error) {
    return hm_seats_read(json_object_get(object, "away"), seats, &roster->away, error) &&
           read_counts(roster->newcomers, seats, json_object_get(object, "newcomers"), INT32_MAX / 2, error);
}
