/* What the referee's commands share. */
#ifndef HEXMOOT_CLI_REFEREE_COMMON_H
#define HEXMOOT_CLI_REFEREE_COMMON_H

#include "cli/command.h"
#include "referee/manage.h"
#include "referee/report.h"

extern const HmOptionGroup hm_json_option, hm_format_option, hm_supply_options;

typedef bool HmGameWork(HmInvocation *call, HmMatch *match, HmError *error);

/* Opens the game that is the first operand, and works on it. */
bool hm_work_on_game(HmInvocation *call, HmGameAccess access, HmGameWork *work, HmError *error);

/* --format; by default, text. */
bool hm_read_format(HmInvocation *call, HmFormat *format, HmError *error);

typedef struct {
    HmInts rolls, seats;
    HmSupply supply; /* points into those */
} HmGivenChance;

/* --dice and --order. Free `chance`, which starts zeroed, whatever happens. */
bool hm_read_chance(HmInvocation *call, HmMatch *match, HmGivenChance *chance, HmError *error);
void hm_chance_free(HmGivenChance *chance);

/* Prints the document if `ok`, for Discord with a line between its messages, and frees it. */
bool hm_print_markup(HmMarkup *markup, bool ok, HmError *error);

/* The whole status, as text or with --json. */
bool hm_print_status(HmInvocation *call, HmMatch *match, HmError *error);

/* The status with more members, as one JSON object. Takes over `more`. */
bool hm_print_status_json(HmMatch *match, json_t *more, HmError *error);

#endif
