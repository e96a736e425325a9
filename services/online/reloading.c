/* Takes the scripts on disk, and nothing else. */
#include "online/reloading.h"

#include "online/link.h"

/* Scripts and guides go to every client, so an invitation that has been pasted into one would too. */
static bool check_no_links(const HmPackageSet *packages, HmError *error) {
    for (const HmPackage *package = packages->packages; package < packages->packages + packages->count; package++) {
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
            HmLink link;
            if (hm_link_parse(file->bytes, &link, error) || hm_holds_web_link(file->bytes))
                return hm_refuse(error, "%s/%s holds a link, and every player would be sent it: take it out",
                                 package->origin, file->name);
        }
    }
    return true;
}

bool hm_reload_in_place(const HmHost *host, HmMatch *match, HmText *notes, bool *changed, HmError *error) {
    HmPackageSet *packages = hm_library_reread(&host->library, hm_match_rules(match)->packages, error);
    bool ok = packages && check_no_links(packages, error) && hm_match_reload(match, packages, notes, error);
    *changed = ok && hm_match_rules(match)->packages == packages;
    hm_package_set_release(packages);
    return ok;
}
