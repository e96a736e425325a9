/* A profile for the terminal. */
#ifndef HEXMOOT_CLI_PROFILE_TABLE_H
#define HEXMOOT_CLI_PROFILE_TABLE_H

#include <jansson.h>

/* `report` is one of lab/profile/profile.h. */
void hm_print_profile(const json_t *report);

#endif
