#include "export/site.h"

#include "export/parts.h"
#include "host/page.h"

static bool add_page(HmSite *site, const HmHost *host, HmError *error) {
    HmText folder = {0};
    bool added = hm_page_find(host, &folder, error) && hm_site_read_folder(site->content, folder.chars, error);
    hm_text_free(&folder);
    return added;
}

bool hm_site_export(const HmHost *host, const HmSiteChoices *choices, const char *folder, HmSiteReport *report,
                    HmError *error) {
    HmPackageSet *files = hm_package_set_new();
    if (!files || !hm_package_set_add(files, "content", "", "") || !hm_package_set_add(files, "entry", "", "")) {
        hm_package_set_release(files);
        return hm_out_of_memory(error);
    }
    HmSite site = {.content = &files->packages[0], .entry = &files->packages[1]};
    bool written = hm_site_add_games(&site, host, choices, report, error) && add_page(&site, host, error) &&
                   hm_site_make_entry(&site, error) && hm_site_write(&site, folder, error);
    hm_package_set_release(files);
    return written;
}

void hm_site_report_free(HmSiteReport *report) {
    hm_text_free(&report->rulesets);
    hm_text_free(&report->mods);
    hm_text_free(&report->left_out);
}
