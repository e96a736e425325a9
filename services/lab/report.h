/* Reports of a study, in each of their forms. */
#ifndef HEXMOOT_SIM_REPORT_H
#define HEXMOOT_SIM_REPORT_H

#include "cli/command.h"
#include "lab/study.h"

/* --json, --csv and --html. */
extern const HmOptionGroup hm_sim_report_options;

/* Before any work is done: refuses options that clash, and a page that could not be written. */
bool hm_check_report_options(HmInvocation *call, HmError *error);

/* Prints and writes what the options ask for. Then, if games failed, it lists them on standard error and fails too. */
bool hm_report_results(const HmInvocation *call, json_t *results, HmError *error);

json_t *hm_study_to_json(const HmStudy *study);
void hm_study_print_table(const HmStudy *study);
void hm_study_print_csv(const HmStudy *study);
void hm_study_write_page(const HmStudy *study, HmText *page);

#endif
