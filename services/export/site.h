/* Writes a static site that plays games in a browser:
 *
 *     index.html, manifest.webmanifest, service-worker.js
 *     hexmoot-DIGEST/    the built page, and the games
 *
 * That folder is named after its contents, so no cache can mix the files of two exports. */
#ifndef HEXMOOT_EXPORT_SITE_H
#define HEXMOOT_EXPORT_SITE_H

#include "host/host.h"

/* Each is named by its id or its folder. No ruleset stands for the whole library, mods included. */
typedef struct {
    const char *const *rulesets;
    int ruleset_count;
    const char *const *mods;
    int mod_count;
} HmSiteChoices;

/* Starts zeroed, and has to be freed whatever happens. */
typedef struct {
    HmText rulesets, mods; /* their ids, with commas between */
    HmText left_out;       /* a line for each of the library's packages that does not load */
} HmSiteReport;

/* All or nothing. It replaces an earlier export in the folder, and nothing else. */
bool hm_site_export(const HmHost *host, const HmSiteChoices *choices, const char *folder, HmSiteReport *report,
                    HmError *error);

void hm_site_report_free(HmSiteReport *report);

#endif
