/* A command declares its operands and options, and from that come its parsing, its usage errors and its help. To add
 * one, write a file that defines an HmCommand, and name it in the table of program/commands.c. */
#ifndef HEXMOOT_COMMAND_H
#define HEXMOOT_COMMAND_H

#include <jansson.h>

#include "host/host.h"
#include "private/strings.h"

typedef struct {
    const char *name;  /* without its dashes; NULL ends a list */
    const char *value; /* what help calls its value; NULL for a switch */
    const char *help;
    char letter;      /* a short form, or 0 */
    int64_t min, max; /* if `max` is not 0, the value is a whole number in this range */
} HmOption;

typedef struct {
    const char *title; /* in help */
    const HmOption *options;
} HmOptionGroup;

typedef struct HmInvocation HmInvocation;

enum { HM_MAX_OPERANDS = 3, HM_MAX_OPTION_GROUPS = 4 };

typedef struct {
    const char *name;
    const char *operands[HM_MAX_OPERANDS]; /* what help calls them; "FILE..." repeats, and "[FILE]..." may be absent */
    const char *summary;                   /* a line, for the list of commands */
    const char *description;
    const char *examples;                              /* a line each */
    const HmOption *options;                           /* its own, or NULL */
    const HmOptionGroup *shared[HM_MAX_OPTION_GROUPS]; /* those that other commands have too */

    /* A failure is printed, and exits with 1; or with 2 after hm_misuse. */
    bool (*run)(HmInvocation *call, HmError *error);
} HmCommand;

/* --script-seconds, --script-memory and --print-all, which every command takes. */
extern const HmOptionGroup hm_limit_options;

/* The command's groups of options, from 0 until this gives false: its own, the shared ones, then the limits. */
bool hm_command_group(const HmCommand *command, int index, HmOptionGroup *group);

/* Whether an operand or a value may be a path, going by what help calls it. */
bool hm_takes_paths(const char *value);

typedef struct {
    const HmOption *option;
    const char *text;
    int64_t number;
} HmArgument;

struct HmInvocation {
    const HmCommand *command;
    const char *operands[HM_MAX_OPERANDS];
    HmArgument *arguments; /* in the order given */
    int argument_count;
    HmHost *host;
    bool misused;
};

/* Reads the words after the command's name. Free `arguments` with free(), whatever happens. */
bool hm_invocation_parse(HmInvocation *call, int count, char **words, HmError *error);

/* Of an option that is given twice, the later counts. */
bool hm_has_option(const HmInvocation *call, const char *name);
const char *hm_option_text(const HmInvocation *call, const char *name); /* or NULL */
int64_t hm_option_number(const HmInvocation *call, const char *name, int64_t otherwise);

/* Every value of an option in turn, then NULL. `*cursor` starts at 0. */
const char *hm_option_next(const HmInvocation *call, const char *name, int *cursor);

/* The same for the values of an operand that repeats. */
const char *hm_operand_next(const HmInvocation *call, int *cursor);

/* Every value of an option, or of an operand that repeats, in a list to free(). NULL means that memory ran out. */
const char **hm_option_list(const HmInvocation *call, const char *name, int *count);
const char **hm_operand_list(const HmInvocation *call, int *count);

/* Marks the failure as wrong usage: `return hm_refuse(...) || hm_misuse(call)`. Returns false. */
bool hm_misuse(HmInvocation *call);

/* Prints one line on standard output, and lets go of `value`. NULL means that memory ran out. */
bool hm_print_json(json_t *value, HmError *error);

#endif
