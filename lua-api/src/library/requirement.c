/* Ids, versions, and requirements such as "other >= 1.2". A version is numbers with dots between them, of which missing
 * ones count as 0, and may end in a label: 2.0-beta comes before 2.0. */
#include <stdlib.h>
#include <string.h>

#include "library/internal.h"
#include "private/strings.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SPACES " \t\r\n"

enum { VERSION_PARTS = 4, LONGEST_NUMBER = 9, LONGEST_LABEL = 31 };
enum { OLDER = 1, SAME = 2, NEWER = 4 };

typedef struct {
    long parts[VERSION_PARTS];
    char label[LONGEST_LABEL + 1];
} Version;

static const struct {
    const char *sign;
    int allows;
} COMPARISONS[] = {
    {">=", SAME | NEWER},  {"<=", OLDER | SAME}, {"==", SAME}, {"~=", OLDER | NEWER},
    {"!=", OLDER | NEWER}, {">", NEWER},         {"<", OLDER}, {"=", SAME},
};

static size_t id_length(const char *text) { return strspn(text, LETTERS DIGITS "_-"); }

static bool starts_with_id(const char *text) {
    return strspn(text, LETTERS DIGITS) > 0 && id_length(text) <= HM_LONGEST_ID;
}

bool hm_id_is_valid(const char *id) { return starts_with_id(id) && id[id_length(id)] == '\0'; }

/* Moves `*at` past it. */
static bool read_version(const char **at, Version *version) {
    *version = (Version){0};
    for (int part = 0;; part++, ++*at) {
        size_t digits = strspn(*at, DIGITS);
        if (digits == 0 || digits > LONGEST_NUMBER || part == VERSION_PARTS) return false;
        version->parts[part] = strtol(*at, NULL, 10);
        *at += digits;
        if (**at != '.') break;
    }
    if (**at != '-') return true;
    size_t length = strspn(++*at, LETTERS DIGITS ".-");
    if (length == 0 || length > LONGEST_LABEL) return false;
    memcpy(version->label, *at, length);
    *at += length;
    return true;
}

bool hm_version_is_valid(const char *version) { return read_version(&version, &(Version){0}) && *version == '\0'; }

/* How `a` stands to `b`. */
static int compare_versions(const Version *a, const Version *b) {
    for (int i = 0; i < VERSION_PARTS; i++)
        if (a->parts[i] != b->parts[i]) return a->parts[i] < b->parts[i] ? OLDER : NEWER;
    int order = a->label[0] && b->label[0] ? hm_compare_numbered(a->label, b->label) : !a->label[0] - !b->label[0];
    if (order == 0) return SAME;
    return order < 0 ? OLDER : NEWER;
}

/* Moves `*at` past it, and returns what it allows: nothing if there is none. */
static int read_sign(const char **at) {
    for (int i = 0; i < HM_COUNT(COMPARISONS); i++) {
        size_t length = strlen(COMPARISONS[i].sign);
        if (strncmp(*at, COMPARISONS[i].sign, length) != 0) continue;
        *at += length + strspn(*at + length, SPACES);
        return COMPARISONS[i].allows;
    }
    return 0;
}

/* Returns whether the requirement can be read, and clears `*fits` if it rules out `version`. */
static bool apply_comparisons(const char *requirement, const Version *version, bool *fits) {
    const char *at = requirement + id_length(requirement);
    while (*(at += strspn(at, SPACES ","))) {
        Version bound;
        int allows = read_sign(&at);
        if (!allows || !read_version(&at, &bound)) return false;
        if (!(allows & compare_versions(version, &bound))) *fits = false;
    }
    return true;
}

bool hm_requirement_is_valid(const char *requirement) {
    return starts_with_id(requirement) && apply_comparisons(requirement, &(Version){0}, &(bool){true});
}

void hm_requirement_id(const char *requirement, char id[HM_LONGEST_ID + 1]) {
    size_t length = id_length(requirement);
    memcpy(id, requirement, length);
    id[length] = '\0';
}

bool hm_requirement_names(const char *requirement, const HmManifest *manifest) {
    size_t length = id_length(requirement);
    return hm_ncasecmp(requirement, manifest->id, length) == 0 && manifest->id[length] == '\0';
}

bool hm_requirement_fits(const char *requirement, const HmManifest *manifest) {
    const char *text = manifest->version;
    Version version;
    bool fits = true;
    return hm_requirement_names(requirement, manifest) && read_version(&text, &version) &&
           apply_comparisons(requirement, &version, &fits) && fits;
}
