/* A site on disk: what may be replaced there, writing it, and clearing earlier content away. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "export/parts.h"
#include "hexmoot/files.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "private/output.h"

enum { MOST_DEPTH = 8, MOST_FILE_BYTES = 512 << 20 };

#define CONTENT_PREFIX "hexmoot-"

HmContentName hm_site_content_name(const HmPackage *content) {
    HmContentName name;
    snprintf(name.text, sizeof name.text, CONTENT_PREFIX "%016" PRIx64, hm_package_digest(content));
    return name;
}

/* What follows such a name at the start of `text`, or NULL if there is none. */
static const char *after_content_name(const char *text) {
    size_t prefix = strlen(CONTENT_PREFIX);
    bool matches = strncmp(text, CONTENT_PREFIX, prefix) == 0 && strspn(text + prefix, "0123456789abcdef") == 16;
    return matches ? text + prefix + 16 : NULL;
}

bool hm_site_is_in_content(const char *path) {
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1)
        if (after_content_name(path) == slash) return true;
    return false;
}

bool hm_site_add_text(HmPackage *files, const char *name, HmText *text, HmError *error) {
    bool added = text->failed ? hm_out_of_memory(error)
                              : hm_package_add_file(files, name, hm_text_string(text), text->length, error);
    hm_text_free(text);
    return added;
}

static bool join(char path[PATH_MAX], const char *folder, const char *name, HmError *error) {
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX ||
           hm_refuse(error, "the path %.200s/%s is too long", folder, name);
}

static bool cannot_read(const char *path, HmError *error) {
    return hm_refuse(error, "cannot read %s: %s", path, strerror(errno));
}

static bool read_file(const char *path, HmText *bytes, HmError *error) {
    HmFileHandle file;
    char chunk[16384];
    bool ok = hm_fs_open(&file, path, HM_ACCESS_READ);
    for (size_t got = sizeof chunk; ok && got == sizeof chunk && !bytes->failed;) {
        errno = EFBIG;
        ok = bytes->length < MOST_FILE_BYTES && hm_fs_read(&file, bytes->length, chunk, sizeof chunk, &got);
        if (ok) hm_text_append(bytes, chunk, got);
    }
    if (!ok) cannot_read(path, error);
    hm_fs_close(&file);
    return ok;
}

typedef struct {
    HmPackage *files;
    const char *folder;
    size_t root_length;
    int depth;
    HmError *error;
    bool failed;
} Walk;

static bool walk_folder(Walk walk);

static bool read_entry(const Walk *walk, const char *name) {
    char path[PATH_MAX];
    if (!join(path, walk->folder, name, walk->error)) return false;
    if (hm_fs_is_folder(path) && walk->depth < MOST_DEPTH)
        return walk_folder((Walk){walk->files, path, walk->root_length, walk->depth + 1, walk->error, false});
    HmText bytes = {0};
    bool added = read_file(path, &bytes, walk->error) &&
                 hm_site_add_text(walk->files, path + walk->root_length + 1, &bytes, walk->error);
    hm_text_free(&bytes);
    return added;
}

static bool visit_entry(void *self, const char *name) {
    Walk *walk = self;
    walk->failed = !read_entry(walk, name);
    return !walk->failed;
}

static bool walk_folder(Walk walk) {
    return hm_fs_list(walk.folder, visit_entry, &walk) || (!walk.failed && cannot_read(walk.folder, walk.error));
}

bool hm_site_read_folder(HmPackage *files, const char *folder, HmError *error) {
    return walk_folder((Walk){.files = files, .folder = folder, .root_length = strlen(folder), .error = error});
}

static bool check_replaceable(const char *folder, const char *name, HmError *error) {
    char path[PATH_MAX];
    if (!join(path, folder, name, error)) return false;
    if (!hm_fs_name_is_taken(path)) return true;
    HmFileFacts facts;
    HmText text = {0};
    bool is_plain = hm_fs_facts(path, &facts) && facts.kind == HM_FILE_PLAIN;
    bool ok = !is_plain || (hm_output_check(path, (HmOutputOptions){0}, error) && read_file(path, &text, error));
    bool is_marked = strstr(hm_text_string(&text), HM_SITE_MARK) != NULL;
    hm_text_free(&text);
    return ok &&
           (is_marked ||
            hm_refuse(error, "%s is not from an earlier export: choose another folder, or remove it first", path));
}

static bool stage_files(HmOutputs *outputs, const HmPackage *files, const char *folder, HmError *error) {
    for (const HmFile *file = files->files; file < files->files + files->file_count; file++) {
        char path[PATH_MAX];
        if (!join(path, folder, file->name, error) || !hm_make_folders_above(path, error) ||
            !hm_outputs_add(outputs, path, file->bytes, file->size, (HmOutputOptions){0}, error))
            return false;
    }
    return true;
}

/* The content comes first, so that the site works at every moment. */
static bool write_files(const HmSite *site, const char *folder, const char *content, HmError *error) {
    for (int i = 0; i < site->entry->file_count; i++)
        if (!check_replaceable(folder, site->entry->files[i].name, error)) return false;
    bool is_new = !hm_fs_name_is_taken(content);
    HmOutputs outputs = {0};
    bool staged =
        stage_files(&outputs, site->content, content, error) && stage_files(&outputs, site->entry, folder, error);
    bool written = hm_outputs_finish(&outputs, staged, error);
    if (!staged && is_new) hm_fs_remove_tree(content);
    return written;
}

typedef struct {
    const char *folder, *current;
} Sweep;

/* Only if its name is still the digest of all that is in it: otherwise somebody has put work there. */
static bool remove_if_earlier_content(void *self, const char *name) {
    const Sweep *sweep = self;
    char path[PATH_MAX];
    HmError ignored;
    if (!after_content_name(name) || strcmp(name, sweep->current) == 0 || !join(path, sweep->folder, name, &ignored))
        return true;
    HmPackageSet *holder = hm_package_set_new();
    HmPackage *files = holder ? hm_package_set_add(holder, "content", "", "") : NULL;
    if (files && hm_site_read_folder(files, path, &ignored) && strcmp(hm_site_content_name(files).text, name) == 0)
        hm_fs_remove_tree(path);
    hm_package_set_release(holder);
    return true;
}

/* Cuts `path` to the first folder on it that is not there. False if they all are. */
static bool cut_to_missing_folder(char *path) {
    for (char *slash = strchr(path + hm_fs_root_length(path), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!hm_fs_name_is_taken(path)) return true;
        *slash = '/';
    }
    return false;
}

bool hm_site_write(const HmSite *site, const char *folder, HmError *error) {
    HmContentName name = hm_site_content_name(site->content);
    char content[PATH_MAX], made[PATH_MAX];
    if (hm_fs_exists(folder) && !hm_fs_is_folder(folder))
        return hm_refuse(error, "%s is a file, and a site needs a folder: choose another name", folder);
    if (!join(content, folder, name.text, error) || !join(made, folder, "", error)) return false;
    bool makes_folder = cut_to_missing_folder(made);
    if (hm_make_folders_above(content, error) && write_files(site, folder, content, error)) {
        hm_fs_list(folder, remove_if_earlier_content, &(Sweep){folder, name.text});
        return true;
    }
    if (makes_folder) hm_fs_remove_tree(made);
    return false;
}
