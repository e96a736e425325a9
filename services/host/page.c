/* Looks for the built page. */
#include "host/page.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/path.h"

static bool try_folder(const char *base, const char *below, HmText *folder) {
    char index[PATH_MAX];
    int length = snprintf(index, sizeof index, "%s%s/index.html", base, below);
    if (length >= (int)sizeof index || !hm_fs_exists(index)) return false;
    hm_text_clear(folder);
    hm_text_format(folder, "%s%s", base, below);
    return !folder->failed;
}

bool hm_page_find(const HmHost *host, HmText *folder, HmError *error) {
    const char *chosen = getenv("HEXMOOT_PAGE");
    if (chosen && chosen[0])
        return try_folder(chosen, "", folder) ||
               hm_refuse(error, "HEXMOOT_PAGE names %s, which has no index.html: scripts/build-web builds the page",
                         chosen);
    const char *bundled = hm_text_string(&host->bundled);
    return try_folder(bundled, "/page", folder) || try_folder(bundled, "/build-web/page", folder) ||
           hm_refuse(error, "the page for browsers has not been built: run scripts/build-web");
}
