/* Reports of an analysis, in each of their forms. */
#ifndef HEXMOOT_LAB_REPORT_H
#define HEXMOOT_LAB_REPORT_H

#include "lab/analysis.h"

/* NULL if memory has run out. */
json_t *hm_analysis_to_json(const HmAnalysis *analysis);

/* These append. */
void hm_analysis_write_csv(const HmAnalysis *analysis, HmText *csv);
void hm_analysis_write_page(const HmAnalysis *analysis, HmText *page);

#endif
