/* Every command. Only this folder knows them all, and no command depends on it. */
#ifndef HEXMOOT_PROGRAM_COMMANDS_H
#define HEXMOOT_PROGRAM_COMMANDS_H

#include "cli/command.h"

extern const HmCommand *const hm_commands[];
extern const int hm_command_count;

/* What runs when no command is named. */
extern const HmCommand hm_menu_command;

#endif
