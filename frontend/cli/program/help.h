/* Help, made from the commands' declarations. */
#ifndef HEXMOOT_HELP_H
#define HEXMOOT_HELP_H

#include "cli/command.h"

void hm_print_program_help(void);
void hm_print_command_help(const HmCommand *command);

/* "Usage: hexmoot show GAME [OPTIONS]" */
void hm_print_usage(FILE *stream, const HmCommand *command);

#endif
