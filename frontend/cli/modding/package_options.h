/* What the commands that try out one package share. */
#ifndef HEXMOOT_PACKAGE_OPTIONS_H
#define HEXMOOT_PACKAGE_OPTIONS_H

#include "cli/command.h"

extern const HmOptionGroup hm_package_options;

/* Reads the package that is the first operand, with all that it needs, and sets `*subject` to its index. */
HmPackageSet *hm_gather_subject(HmInvocation *call, int *subject, HmError *error);

/* Prints each line of `text` on standard output, indented. */
void hm_print_indented(const char *text);

#endif
