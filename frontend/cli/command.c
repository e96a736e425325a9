/* Reads a command's words against its declaration. */
#include "cli/command.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "platform/path.h"

const HmOptionGroup hm_limit_options = {
    "Scripts",
    (const HmOption[]){
        {"script-seconds", "N", "Time for one step (default 2)", .min = 1, .max = 1000000},
        {"script-memory", "MIB", "Memory, in MiB (default 256)", .min = 1, .max = 1 << 20},
        {.name = "print-all", .help = "Let them print even while bots think"},
        {0},
    },
};

bool hm_command_group(const HmCommand *command, int index, HmOptionGroup *group) {
    HmOptionGroup groups[HM_MAX_OPTION_GROUPS + 2];
    int count = 0;
    if (command->options) groups[count++] = (HmOptionGroup){"Options", command->options};
    for (int i = 0; i < HM_MAX_OPTION_GROUPS && command->shared[i]; i++) groups[count++] = *command->shared[i];
    groups[count++] = hm_limit_options;
    if (index < count) *group = groups[index];
    return index < count;
}

bool hm_misuse(HmInvocation *call) {
    call->misused = true;
    return false;
}

/* `spelling` is "--name" or "-n". */
static const HmOption *find_option(const HmCommand *command, const char *spelling, HmError *error) {
    HmHint hint = {.wrong = spelling};
    HmOptionGroup group;
    for (int i = 0; hm_command_group(command, i, &group); i++) {
        for (const HmOption *option = group.options; option->name; option++) {
            char name[64];
            snprintf(name, sizeof name, "--%s", option->name);
            if (strcmp(spelling, name) == 0) return option;
            if (option->letter && spelling[1] == option->letter && spelling[2] == '\0') return option;
            hm_hint_offer(&hint, name);
        }
    }
    hm_refuse(error, "there is no option '%s'", spelling);
    hm_hint_append(&hint, error);
    return NULL;
}

static bool check_value(HmArgument *argument, HmError *error) {
    const HmOption *option = argument->option;
    const char *text = argument->text;
    if (!option->value) return !text || hm_refuse(error, "--%s takes no value", option->name);
    if (!text || !text[0])
        return hm_refuse(error, "--%s needs a value: --%s %s", option->name, option->name, option->value);
    if (option->max == 0) return true;
    bool is_number = hm_read_number(text, strlen(text), &argument->number);
    if (is_number && argument->number >= option->min && argument->number <= option->max) return true;
    hm_refuse(error, "--%s takes a whole number from %" PRId64, option->name, option->min);
    if (option->max != INT32_MAX || (is_number && argument->number > option->max)) {
        hm_error_append(error, " to %" PRId64, option->max);
    }
    return hm_error_append(error, ", not '%s'", text);
}

bool hm_takes_paths(const char *value) {
    static const char *const PATHS[] = {"RULES", "MOD", "PACKAGE", "GAME", "FILE", "DIR", "FOLDER"};
    for (int i = 0; value && i < HM_COUNT(PATHS); i++)
        if (strstr(value, PATHS[i])) return true;
    return false;
}

/* Reads the option at `*at`, and moves on to its value if that is the next word. */
static bool parse_option(HmInvocation *call, int count, char **words, int *at, HmError *error) {
    const char *word = words[*at];
    char *equals = strchr(word, '=');
    char spelling[64];
    snprintf(spelling, sizeof spelling, "%.*s", (int)strcspn(word, "="), word);
    HmArgument argument = {find_option(call->command, spelling, error), equals ? equals + 1 : NULL, 0};
    if (!argument.option) return false;
    bool value_follows = *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0;
    if (argument.option->value && !equals && value_follows) argument.text = words[++*at];
    if (!check_value(&argument, error)) return false;
    if (hm_takes_paths(argument.option->value)) hm_fs_use_slashes(equals ? equals : words[*at]);
    call->arguments[call->argument_count++] = argument;
    return true;
}

static const char *operand_name(const HmCommand *command, int index) {
    return index < HM_MAX_OPERANDS ? command->operands[index] : NULL;
}

/* The values of an operand that repeats are kept as those of an option without a name. */
static const HmOption REPEATED = {.name = ""};

static bool repeats(const char *operand) { return operand && strstr(operand, "..."); }

bool hm_invocation_parse(HmInvocation *call, int count, char **words, HmError *error) {
    call->arguments = calloc(count + 1, sizeof *call->arguments);
    if (!call->arguments) return hm_out_of_memory(error);
    int operands = 0;
    bool takes_options = true;
    for (int at = 0; at < count; at++) {
        char *word = words[at];
        if (word[0] != '-' && hm_takes_paths(operand_name(call->command, operands))) hm_fs_use_slashes(word);
        if (takes_options && strcmp(word, "--") == 0) {
            takes_options = false;
        } else if (takes_options && word[0] == '-' && word[1]) {
            if (!parse_option(call, count, words, &at, error)) return hm_misuse(call);
        } else if (repeats(operand_name(call->command, operands))) {
            call->operands[operands] = word;
            call->arguments[call->argument_count++] = (HmArgument){&REPEATED, word, 0};
        } else if (operand_name(call->command, operands)) {
            call->operands[operands++] = word;
        } else {
            return hm_refuse(error, "'%s' is one word too many", word) || hm_misuse(call);
        }
    }
    const char *missing = operand_name(call->command, operands);
    if (!missing || missing[0] == '[') return true;
    return call->operands[operands] || hm_refuse(error, "%s is missing", missing) || hm_misuse(call);
}

static const HmArgument *last_argument(const HmInvocation *call, const char *name) {
    for (int i = call->argument_count - 1; i >= 0; i--) {
        if (strcmp(call->arguments[i].option->name, name) == 0) return &call->arguments[i];
    }
    return NULL;
}

bool hm_has_option(const HmInvocation *call, const char *name) { return last_argument(call, name) != NULL; }

const char *hm_option_text(const HmInvocation *call, const char *name) {
    const HmArgument *argument = last_argument(call, name);
    return argument ? argument->text : NULL;
}

int64_t hm_option_number(const HmInvocation *call, const char *name, int64_t otherwise) {
    const HmArgument *argument = last_argument(call, name);
    return argument ? argument->number : otherwise;
}

const char *hm_option_next(const HmInvocation *call, const char *name, int *cursor) {
    while (*cursor < call->argument_count) {
        const HmArgument *argument = &call->arguments[(*cursor)++];
        if (strcmp(argument->option->name, name) == 0) return argument->text;
    }
    return NULL;
}

const char **hm_option_list(const HmInvocation *call, const char *name, int *count) {
    const char **values = calloc(call->argument_count + 1, sizeof *values);
    *count = 0;
    for (int cursor = 0; values && (values[*count] = hm_option_next(call, name, &cursor));) ++*count;
    return values;
}

const char *hm_operand_next(const HmInvocation *call, int *cursor) {
    return hm_option_next(call, REPEATED.name, cursor);
}

const char **hm_operand_list(const HmInvocation *call, int *count) {
    return hm_option_list(call, REPEATED.name, count);
}

bool hm_print_json(json_t *value, HmError *error) {
    if (!value) return hm_out_of_memory(error);
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(value);
    putchar('\n');
    return true;
}
