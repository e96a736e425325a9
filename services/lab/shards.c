/* Reads shards, checks that they belong together, and adds them up. */
#include "lab/shards.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "lab/results.h"
#include "platform/file.h"
#include "private/json_read.h"
#include "private/strings.h"

enum { MISSING_SHARDS_NAMED = 12 };

bool hm_read_shard(const char *text, int *shard, int *shards) {
    const char *slash = strchr(text, '/');
    int64_t part = 0, whole = 0;
    if (!slash || !hm_read_number(text, slash - text, &part) || !hm_read_number(slash + 1, strlen(slash + 1), &whole) ||
        part < 1 || part > whole || whole > INT32_MAX)
        return false;
    *shard = (int)part;
    *shards = (int)whole;
    return true;
}

typedef struct {
    const char *key, *words;
} Member;

static const char *find_difference(const json_t *a, const json_t *b, const Member *members) {
    for (; members->key; members++) {
        const json_t *this = json_object_get(a, members->key), *that = json_object_get(b, members->key);
        if ((this || that) && !json_equal(this, that)) return members->words;
    }
    return NULL;
}

/* How two designs that are not equal differ. */
static const char *describe_difference(const json_t *a, const json_t *b) {
    static const Member OF_RUN[] = {
        {"rules", "other rules"},
        {"program", "another version of Hexmoot"},
        {"seed", "another --seed"},
        {"games", "another number of --games"},
        {"seats", "other --seats"},
        {"programs", "another --program"},
        {"rotate", "another choice of --rotate"},
        {"max_turns", "another --max-turns"},
        {"heat_map", "another choice of --heat-map"},
        {0},
    };
    static const Member OF_VARIANT[] = {
        {"packages", "other rules: a mod or a file differs"},
        {"settings", "other settings"},
        {"start", "another map or position"},
        {0},
    };
    const char *words = find_difference(a, b, OF_RUN);
    const json_t *these = json_object_get(a, "variants"), *those = json_object_get(b, "variants");
    for (size_t i = 0; !words && i < json_array_size(these) && i < json_array_size(those); i++)
        words = find_difference(json_array_get(these, i), json_array_get(those, i), OF_VARIANT);
    return words ? words : "another --compare or --sweep";
}

static bool check_alone(const json_t *report, const char *source, int *shards, HmError *error) {
    int shard = 0;
    size_t variants = json_array_size(json_object_get(report, "variants"));
    if (!hm_read_shard(hm_text_of(report, "shard"), &shard, shards) || variants < 1 || variants > HM_MOST_VARIANTS)
        return hm_refuse(error, "%s is not a report of 'hexmoot sim --json'", source);
    json_t *check = hm_results_check(report);
    bool is_intact = json_equal(check, json_object_get(report, "check"));
    json_decref(check);
    if (!is_intact)
        return hm_refuse(error, "%s has been altered or damaged: run shard %d/%d again", source, shard, *shards);
    return *shards == 1 || !json_is_true(json_object_get(report, "interrupted")) ||
           hm_refuse(error, "%s was interrupted: run shard %d/%d again", source, shard, *shards);
}

static bool check_fit(const HmMerge *merge, const json_t *report, const char *source, int shards, HmError *error) {
    const json_t *design = json_object_get(report, "design"), *wanted = json_object_get(merge->results, "design");
    const char *shard = hm_text_of(report, "shard");
    if (!json_equal(design, wanted)) {
        return hm_refuse(error, "%s is not of the same run as %s: it has %s", source, merge->first_source,
                         describe_difference(design, wanted));
    }
    if (shards != merge->shards) {
        return hm_refuse(error, "%s is one of %d shards, but %s is one of %d", source, shards, merge->first_source,
                         merge->shards);
    }
    return !json_object_get(merge->sources, shard) || hm_refuse(error, "shard %s is there twice: in %s and in %s",
                                                                shard, hm_text_of(merge->sources, shard), source);
}

/* Seconds add up to the time that one machine would have taken. */
static bool add_times(json_t *sum, const json_t *report) {
    double seconds =
        json_number_value(json_object_get(sum, "seconds")) + json_number_value(json_object_get(report, "seconds"));
    int64_t threads = hm_count(hm_count(sum, "threads") > hm_count(report, "threads") ? sum : report, "threads");
    return json_object_set_new(sum, "seconds", json_real(seconds)) == 0 &&
           json_object_set_new(sum, "threads", json_integer(threads)) == 0;
}

static bool add_report(HmMerge *merge, json_t *report, const char *source, HmError *error) {
    int shards = 0;
    if (!check_alone(report, source, &shards, error)) return false;
    if (!merge->results) {
        *merge = (HmMerge){json_incref(report), json_object(), source, shards};
    } else if (!check_fit(merge, report, source, shards, error) ||
               !hm_results_add(json_object_get(merge->results, "variants"), json_object_get(report, "variants"),
                               error) ||
               !(add_times(merge->results, report) || hm_out_of_memory(error))) {
        return false;
    }
    char name[256];
    hm_utf8_copy(name, sizeof name, source);
    hm_put(&merge->sources, hm_text_of(report, "shard"), json_string(name));
    return merge->sources || hm_out_of_memory(error);
}

static bool add_reports(HmMerge *merge, const HmText *text, const char *source, HmError *error) {
    static const char BLANKS[] = " \t\n";
    const char *start = hm_text_string(text);
    size_t at = strspn(start, BLANKS);
    if (at == text->length) return hm_refuse(error, "%s is empty: its shard has not finished", source);
    while (at < text->length) {
        json_error_t fault;
        json_t *report = hm_json_parse(start + at, text->length - at, JSON_DISABLE_EOF_CHECK, &fault);
        bool added = report
                         ? add_report(merge, report, source, error)
                         : hm_refuse(error, "%s is not a whole report of 'hexmoot sim --json': %s", source, fault.text);
        json_decref(report);
        if (!added) return false;
        at += fault.position;
        at += strspn(start + at, BLANKS);
    }
    return true;
}

static bool read_all(FILE *file, const char *source, HmText *text, HmError *error) {
    HmText bytes = {0};
    char chunk[1 << 16];
    for (size_t size; bytes.length <= HM_MAX_GAME_FILE_BYTES && (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        hm_text_append(&bytes, chunk, size);
    bool ok = (!ferror(file) || hm_refuse(error, "cannot read %s: %s", source, strerror(errno))) &&
              (bytes.length <= HM_MAX_GAME_FILE_BYTES || hm_refuse(error, "%s is past the limit of 512 MiB", source));
    if (ok) hm_utf8_from_file(text, hm_text_string(&bytes), bytes.length);
    if (ok && (bytes.failed || text->failed)) ok = hm_out_of_memory(error);
    hm_text_free(&bytes);
    return ok;
}

bool hm_merge_add(HmMerge *merge, const char *path, HmError *error) {
    bool is_input = strcmp(path, "-") == 0;
    const char *source = is_input ? "the standard input" : path;
    FILE *file = is_input ? stdin : hm_fs_open_stream(path);
    if (!file) return hm_refuse(error, "cannot open %s: %s", path, strerror(errno));
    HmText text = {0};
    bool ok = read_all(file, source, &text, error) && add_reports(merge, &text, source, error);
    hm_text_free(&text);
    if (!is_input) fclose(file);
    return ok;
}

bool hm_merge_finish(HmMerge *merge, HmError *error) {
    int missing = merge->shards - (int)json_object_size(merge->sources);
    if (missing == 0)
        return json_object_set_new(merge->results, "shard", json_string("1/1")) == 0 || hm_out_of_memory(error);
    hm_refuse(error, "%d of the %d shards %s missing:", missing, merge->shards, missing == 1 ? "is" : "are");
    for (int shard = 1, named = 0; named < missing && named < MISSING_SHARDS_NAMED; shard++) {
        char name[32];
        snprintf(name, sizeof name, "%d/%d", shard, merge->shards);
        if (!json_object_get(merge->sources, name)) hm_error_append(error, "%s %s", named++ ? "," : "", name);
    }
    return missing > MISSING_SHARDS_NAMED && hm_error_append(error, " and more");
}

void hm_merge_free(HmMerge *merge) {
    json_decref(merge->results);
    json_decref(merge->sources);
}
