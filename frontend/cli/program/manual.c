/* `hexmoot manual`: the man page and the shells' completions, which the build installs. */
#include <string.h>

#include "cli/command.h"
#include "cli/program/manual_formats.h"

static const struct {
    const char *name;
    void (*print)(void);
} formats[] = {
    {"man", hm_print_man_page},
    {"bash", hm_print_bash_completion},
    {"zsh", hm_print_zsh_completion},
    {"fish", hm_print_fish_completion},
};

static bool run(HmInvocation *call, HmError *error) {
    HmHint hint = {.wrong = call->operands[0]};
    for (int i = 0; i < HM_COUNT(formats); i++) {
        hm_hint_offer(&hint, formats[i].name);
        if (strcmp(call->operands[0], formats[i].name) != 0) continue;
        formats[i].print();
        return true;
    }
    hm_refuse(error, "there is no format '%s'", call->operands[0]);
    return hm_hint_append(&hint, error) || hm_misuse(call);
}

const HmCommand hm_manual_command = {
    .name = "manual",
    .operands = {"man|bash|zsh|fish"},
    .summary = "Print the man page, or a shell's completion",
    .description = "Both are made from the same table as this help. An installed Hexmoot has them in\n"
                   "place already.",
    .examples = "hexmoot manual man | man -l -\n"
                "source <(hexmoot manual bash)",
    .run = run,
};
