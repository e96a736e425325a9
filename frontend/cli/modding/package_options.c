/* Finds the package that a command is about, and for a mod its ruleset. */
#include "cli/modding/package_options.h"

#include <string.h>

const HmOptionGroup hm_package_options = {
    "Package options",
    (const HmOption[]){
        {.name = "rules", "RULES", "The ruleset under a mod (default: the first that it is for)"},
        {.name = "json", .help = "Print one JSON object"},
        {0},
    },
};

HmPackageSet *hm_gather_subject(HmInvocation *call, int *subject, HmError *error) {
    return hm_library_gather_for(&call->host->library, call->operands[0], hm_option_text(call, "rules"),
                                 HEXMOOT_DEFAULT_RULES, subject, error);
}

void hm_print_indented(const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        printf("    %.*s\n", (int)length, text);
        text += length + (text[length] == '\n');
    }
}
