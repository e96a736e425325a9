/* Chooses the reports, and tells of games that failed. */
#include "cli/lab/report.h"

#include <inttypes.h>
#include <string.h>

#include "cli/lab/table.h"
#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "lab/report.h"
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

static bool write_page(const HmAnalysis *analysis, const char *path, HmError *error) {
    HmText page = {0};
    hm_analysis_write_page(analysis, &page);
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
static void print_failures(const HmAnalysis *analysis, const HmVariantAnalysis *variant) {
    const char *last = "";
    size_t index;
    json_t *failure;
    json_array_foreach(variant->failures, index, failure) {
        fprintf(stderr, "game %" PRId64 "%s%s", hm_count(failure, "game"), analysis->variant_count > 1 ? " of " : "",
                analysis->variant_count > 1 ? variant->label : "");
        print_member(": ", failure, "error");
        if (strcmp(last, hm_text_of(failure, "error")) != 0) print_member("", failure, "detail");
        print_member("  saved as ", failure, "file");
        print_member("  not saved: ", failure, "unsaved");
        last = hm_text_of(failure, "error");
    }
}

static bool check_failures(const HmAnalysis *analysis, HmError *error) {
    double failed = 0, listed = 0;
    fflush(stdout);
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        print_failures(analysis, variant);
        failed += (double)variant->failed;
        listed += (double)json_array_size(variant->failures);
    }
    if (failed == 0) return true;
    hm_refuse(error, "%.0f game%s failed", failed, failed == 1 ? "" : "s");
    if (listed < failed) hm_error_append(error, ", of which %.0f are listed", listed);
    return hm_error_append(error, ". 'hexmoot replay FILE --verify' runs a saved one again, and into any script error");
}

static bool print_csv(const HmAnalysis *analysis, HmError *error) {
    HmText csv = {0};
    hm_analysis_write_csv(analysis, &csv);
    bool is_whole = !csv.failed;
    if (is_whole) fputs(hm_text_string(&csv), stdout);
    hm_text_free(&csv);
    return is_whole || hm_out_of_memory(error);
}

static bool print_report(const HmInvocation *call, const HmAnalysis *analysis, HmError *error) {
    if (hm_has_option(call, "json")) return hm_print_json(hm_analysis_to_json(analysis), error);
    if (hm_has_option(call, "csv")) return print_csv(analysis, error);
    hm_analysis_print_table(analysis);
    return true;
}

bool hm_report_results(const HmInvocation *call, json_t *results, HmError *error) {
    const char *page = hm_option_text(call, "html");
    HmAnalysis analysis;
    bool ok = hm_analysis_open(&analysis, results, error) && print_report(call, &analysis, error) &&
              (!page || write_page(&analysis, page, error)) && check_failures(&analysis, error);
    hm_analysis_close(&analysis);
    return ok;
}
