/* Wraps each script of a set, and adds the adapter to each package. */
#include "online/server/older_clients.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/embedded.h"
#include "hexmoot/utf8.h"
#include "platform/folder.h"
#include "private/package_sharing.h"

extern const HmEmbeddedFile hm_older_client_files[];

/* A script's lines keep their numbers, and as the body of a function it has room for as many locals as before. */
#define ADAPTER "require(\"hexmoot-0-1-0\")"
#define OPENING "local hm = " ADAPTER ".hm; return " ADAPTER ".%s(function(...) "
static const char CLOSING[] = "\nend, ...)\n";

static bool adapt_script(HmFile *file, bool needs_newer) {
    HmText source = {0};
    HmText adapted = {0};
    hm_utf8_from_file(&source, file->bytes, file->size);
    const char *text = hm_text_string(&source);
    size_t skipped = strncmp(text, "#!", 2) == 0 ? strcspn(text, "\n") : 0;
    hm_text_format(&adapted, OPENING, needs_newer ? "run_if_newer" : "run");
    hm_text_append(&adapted, text + skipped, source.length - skipped);
    hm_text_add(&adapted, CLOSING);
    bool ok = !source.failed && !adapted.failed;
    hm_text_free(&source);
    if (!ok) {
        hm_text_free(&adapted);
        return false;
    }
    free(file->bytes);
    file->bytes = adapted.chars;
    file->size = adapted.length;
    return true;
}

static bool adapt_package(HmPackage *package, bool needs_newer, HmError *error) {
    for (HmFile *file = package->files; file < package->files + package->file_count; file++)
        if (hm_fs_name_matches("*.lua", file->name) && strcmp(file->name, "mod.lua") != 0 &&
            !adapt_script(file, needs_newer))
            return hm_out_of_memory(error);
    for (const HmEmbeddedFile *file = hm_older_client_files; file->name; file++)
        if (!hm_package_add_file(package, file->name, file->text, strlen(file->text), error)) return false;
    return true;
}

HmPackageSet *hm_packages_for_clients(const HmPackageSet *set, bool needs_newer, HmError *error) {
    HmPackageSet *shared = hm_package_set_to_share(set, error);
    for (int i = 0; shared && i < shared->count; i++) {
        if (adapt_package(&shared->packages[i], needs_newer, error)) continue;
        hm_package_set_release(shared);
        return NULL;
    }
    return shared;
}
