/* The reports of `sim` and `merge`. */
#ifndef HEXMOOT_CLI_LAB_REPORT_H
#define HEXMOOT_CLI_LAB_REPORT_H

#include "cli/command.h"

/* --json, --csv and --html. */
extern const HmOptionGroup hm_sim_report_options;

/* Before any work is done: refuses options that clash, and a page that could not be written. */
bool hm_check_report_options(HmInvocation *call, HmError *error);

/* Prints and writes what the options ask for. Then, if games failed, it lists them on standard error and fails too. */
bool hm_report_results(const HmInvocation *call, json_t *results, HmError *error);

#endif
