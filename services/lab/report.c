/* Chooses the reports, and tells of games that failed. */
#include "lab/report.h"

#include <inttypes.h>
#include <string.h>

#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "lab/words.h"
#include "private/output.h"

const HmOptionGroup hm_sim_report_options = {
    "Reports (default: a table)",
    (const HmOption[]){
        {.name = "json", .help = "Print one JSON object"},
        {.name = "csv", .help = "Print a row for each figure"},
        {.name = "html", "FILE", "Also write a page with charts and heat maps"},
        {0},
    },
};

bool hm_check_report_options(HmInvocation *call, HmError *error) {
    if (hm_has_option(call, "json") && hm_has_option(call, "csv"))
        return hm_refuse(error, "give --json or --csv, not both") || hm_misuse(call);
    const char *path = hm_option_text(call, "html");
    return !path || hm_output_check(path, (HmOutputOptions){0}, error);
}

static bool write_page(const HmStudy *study, const char *path, HmError *error) {
    HmText page = {0};
    hm_study_write_page(study, &page);
    fflush(stdout); /* the page may be going there too */
    bool written = page.failed ? hm_out_of_memory(error) : hm_write_file(path, page.chars, page.length, error);
    hm_text_free(&page);
    return written;
}

static void print_member(const char *before, const json_t *failure, const char *key) {
    char text[sizeof(HmError)];
    hm_utf8_copy(text, sizeof text, hm_text_of(failure, key));
    if (text[0]) fprintf(stderr, "%s%s%s", before, text, text[strlen(text) - 1] == '\n' ? "" : "\n");
}

/* An error that is the same as the one before has its traceback left out. */
static void print_failures(const HmStudy *study, const HmArm *arm) {
    const char *last = "";
    size_t index;
    json_t *failure;
    json_array_foreach(arm->failures, index, failure) {
        fprintf(stderr, "game %" PRId64 "%s%s", hm_count(failure, "game"), study->arm_count > 1 ? " of " : "",
                study->arm_count > 1 ? arm->label : "");
        print_member(": ", failure, "error");
        if (strcmp(last, hm_text_of(failure, "error")) != 0) print_member("", failure, "detail");
        print_member("  saved as ", failure, "file");
        print_member("  not saved: ", failure, "unsaved");
        last = hm_text_of(failure, "error");
    }
}

static bool check_failures(const HmStudy *study, HmError *error) {
    double failed = 0, listed = 0;
    fflush(stdout);
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
        print_failures(study, arm);
        failed += (double)arm->failed;
        listed += (double)json_array_size(arm->failures);
    }
    if (failed == 0) return true;
    hm_refuse(error, "%.0f game%s failed", failed, failed == 1 ? "" : "s");
    if (listed < failed) hm_error_append(error, ", of which %.0f are listed", listed);
    return hm_error_append(error, ". 'hexmoot replay FILE --verify' runs a saved one again, and into any script error");
}

static bool print_report(const HmInvocation *call, const HmStudy *study, HmError *error) {
    if (hm_has_option(call, "json")) return hm_print_json(hm_study_to_json(study), error);
    (hm_has_option(call, "csv") ? hm_study_print_csv : hm_study_print_table)(study);
    return true;
}

bool hm_report_results(const HmInvocation *call, json_t *results, HmError *error) {
    const char *page = hm_option_text(call, "html");
    HmStudy study;
    bool ok = hm_study_open(&study, results, error) && print_report(call, &study, error) &&
              (!page || write_page(&study, page, error)) && check_failures(&study, error);
    hm_study_close(&study);
    return ok;
}
