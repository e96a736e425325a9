/* The hexmoot program. */
#include "cli/program/program.h"

int main(int count, char **words) { return hm_program_run(count, words); }
