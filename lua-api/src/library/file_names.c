/* Finds the names in a package that would not survive a journey to another system. Windows forbids the most, and like
 * macOS ignores letter case. */
#include <jansson.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/package_copy.h"
#include "private/strings.h"

enum { LONGEST_NAME = 255 };

static bool is_port_number(const char *text, size_t length) {
    if (length == 1) return *text >= '0' && *text <= '9';
    return length == 2 && text[0] == '\xc2' && strchr("\xb9\xb2\xb3", text[1]); /* a raised 1, 2 or 3 */
}

/* Whatever follows the first dot, as in nul.tar.gz. */
static bool is_device(const char *name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    size_t length = strcspn(name, "./");
    while (length > 0 && name[length - 1] == ' ') length--;
    for (int i = 0; i < HM_COUNT(DEVICES); i++)
        if (hm_word_is(name, length, DEVICES[i])) return true;
    return length > 3 && (hm_word_is(name, 3, "com") || hm_word_is(name, 3, "lpt")) &&
           is_port_number(name + 3, length - 3);
}

/* For the part of a path that starts at `name`. */
static const char *why_unusable(const char *name, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)name[i] < ' ') return "Windows allows no control character in a name";
        if (strchr("<>:\"|?*", name[i])) return "Windows allows none of < > : \" | ? * in a name";
    }
    if (name[length - 1] == '.' || name[length - 1] == ' ') return "Windows drops a dot or a space that ends a name";
    if (is_device(name)) return "Windows keeps CON, PRN, AUX, NUL, COM1 to COM9 and LPT1 to LPT9 for devices";
    return length > LONGEST_NAME ? "Linux allows a name 255 bytes at most" : NULL;
}

/* For the alphabets that have two cases: Latin, Greek, Cyrillic and Armenian. */
static uint32_t lower_case(uint32_t code) {
    static const struct {
        uint32_t first, last, every;
        int to_lower;
    } CAPITALS[] = {
        {'A', 'Z', 1, 32},      {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
        {0x132, 0x136, 2, 1},   {0x139, 0x147, 2, 1},    {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
        {0x179, 0x17d, 2, 1},   {0x1a0, 0x1a4, 2, 1},    {0x1af, 0x1af, 1, 1},  {0x1cd, 0x1db, 2, 1},
        {0x1de, 0x1ee, 2, 1},   {0x1f8, 0x21e, 2, 1},    {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},
        {0x38c, 0x38c, 1, 64},  {0x38e, 0x38f, 1, 63},   {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},
        {0x400, 0x40f, 1, 80},  {0x410, 0x42f, 1, 32},   {0x460, 0x480, 2, 1},  {0x48a, 0x4be, 2, 1},
        {0x4c1, 0x4cd, 2, 1},   {0x4d0, 0x52e, 2, 1},    {0x531, 0x556, 1, 48}, {0x1e00, 0x1e94, 2, 1},
        {0x1ea0, 0x1efe, 2, 1}, {0xff21, 0xff3a, 1, 32},
    };
    for (int i = 0; i < HM_COUNT(CAPITALS) && code >= CAPITALS[i].first; i++)
        if (code <= CAPITALS[i].last && (code - CAPITALS[i].first) % CAPITALS[i].every == 0)
            return (uint32_t)((int)code + CAPITALS[i].to_lower);
    return code;
}

typedef struct {
    const char *id;
    json_t *seen; /* each path so far, in lower case, to how it was spelt: a folder's with its '/' */
    HmText lower;
    bool failed; /* memory ran out */
} Survey;

/* Looks at the file or folder that is `length` bytes at `name`, within `path`. */
static bool check_part(Survey *survey, const char *path, const char *name, size_t length, HmError *fault) {
    int whole = (int)(name + length - path), spelt = whole + (name[length] == '/');
    const char *why = why_unusable(name, length);
    if (why) return hm_refuse(fault, "%s: rename '%.*s', since %s", survey->id, whole, path, why);

    hm_text_add(&survey->lower, "/");
    for (const char *at = name; at < name + length;)
        hm_utf8_add(&survey->lower, lower_case(hm_utf8_next(&at, name + length)));
    const char *key = hm_text_string(&survey->lower), *twin = json_string_value(json_object_get(survey->seen, key));
    if (!twin) survey->failed |= json_object_set_new(survey->seen, key, json_stringn(path, (size_t)spelt)) != 0;
    survey->failed |= survey->lower.failed;
    if (!twin || survey->failed || (strncmp(twin, path, (size_t)spelt) == 0 && !twin[spelt])) return true;
    return hm_refuse(fault,
                     "%s: rename '%s' or '%.*s', since Windows and macOS ignore letter case and take them for one",
                     survey->id, twin, spelt, path);
}

static bool check_path(Survey *survey, const char *path, HmError *fault) {
    hm_text_clear(&survey->lower);
    for (const char *name = path;; name++) {
        size_t length = strcspn(name, "/");
        if (!check_part(survey, path, name, length, fault)) return false;
        name += length;
        if (!*name) return true;
    }
}

bool hm_find_name_faults(const HmPackage *package, void (*report)(void *listener, const HmError *fault),
                         void *listener) {
    Survey survey = {.id = package->id, .seen = json_object()};
    HmError fault;
    for (int i = 0; i < package->file_count && !survey.failed; i++)
        if (!check_path(&survey, package->files[i].name, &fault)) report(listener, &fault);
    json_decref(survey.seen);
    hm_text_free(&survey.lower);
    return !survey.failed;
}

static void keep_first(void *listener, const HmError *fault) {
    HmError *first = listener;
    if (!first->kind) *first = *fault;
}

bool hm_check_file_names(const HmPackage *package, HmError *error) {
    HmError first = {0};
    if (!hm_find_name_faults(package, keep_first, &first)) return hm_out_of_memory(error);
    if (first.kind) *error = first;
    return !first.kind;
}
