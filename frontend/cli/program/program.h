/* The command line, from its words to the exit status. */
#ifndef HEXMOOT_PROGRAM_H
#define HEXMOOT_PROGRAM_H

enum { HM_EXIT_DONE, HM_EXIT_FAULT, HM_EXIT_USAGE };

int hm_program_run(int count, char **words);

#endif
