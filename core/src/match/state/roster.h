/* Who plays each seat. Their names are in the game's state: see people.h. */
#ifndef HEXMOOT_MATCH_STATE_ROSTER_H
#define HEXMOOT_MATCH_STATE_ROSTER_H

#include <jansson.h>

#include "hexmoot/bot.h"

/* Indexed by seat. */
typedef struct {
    HmPlayerKind players[HM_MAX_SEATS + 1];
    int32_t actions[HM_MAX_SEATS + 1]; /* how many orders and ends the seat has given: for bots' seeds */

    /* Attendance. */
    HmSeats away;
    int32_t newcomers[HM_MAX_SEATS + 1]; /* how many times the seat has been handed over */
} HmRoster;

HmSeats hm_roster_bots(const HmRoster *roster, int seats);
void hm_roster_count_action(HmRoster *roster, int seat);
void hm_roster_set_away(HmRoster *roster, int seat, bool away);
void hm_roster_hand_over(HmRoster *roster, int seat);
void hm_roster_clear_attendance(HmRoster *roster);

/* Copies all but the counts of actions, which belong with the position. */
void hm_roster_copy_people(HmRoster *roster, const HmRoster *from);

/* Each `put` adds members to a JSON object, as hm_json_put does, and each `read` reads them from one. */
void hm_roster_put_players(const HmRoster *roster, int seats, json_t **object);
void hm_roster_put_actions(const HmRoster *roster, int seats, json_t **object);
void hm_roster_put_attendance(const HmRoster *roster, int seats, json_t **object);
bool hm_roster_read_players(HmRoster *roster, int seats, const json_t *object, HmError *error);
bool hm_roster_read_actions(HmRoster *roster, int seats, const json_t *object, HmError *error);
bool hm_roster_read_attendance(HmRoster *roster, int seats, const json_t *object, HmError *error);

#endif
