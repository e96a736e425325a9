#include "packages/left_out.h"

#include "hexmoot/utf8.h"
#include "private/package_copy.h"

enum { MOST_NAMED = 10 };

bool hm_note_left_out(const HmPackage *whole, HmText *notes, HmError *error) {
    HmPackageSet *copy = hm_package_to_copy(whole, error);
    if (!copy) return false;
    int count = 0;
    for (const HmFile *file = whole->files; file < whole->files + whole->file_count; file++) {
        if (hm_package_file(&copy->packages[0], file->name)) continue;
        char name[HM_PATH_BYTES];
        hm_utf8_copy(name, sizeof name, file->name);
        if (count < MOST_NAMED)
            hm_text_format(notes, "%s%s", count ? ", " : "Left out, as no part of a package: ", name);
        count++;
    }
    if (count > MOST_NAMED) hm_text_format(notes, ", and %d more", count - MOST_NAMED);
    if (count) hm_text_add(notes, "\n");
    hm_package_set_release(copy);
    return true;
}
