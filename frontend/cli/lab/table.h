/* An analysis as tables and paragraphs, for the terminal. */
#ifndef HEXMOOT_CLI_LAB_TABLE_H
#define HEXMOOT_CLI_LAB_TABLE_H

#include "lab/analysis.h"

void hm_analysis_print_table(const HmAnalysis *analysis);

#endif
