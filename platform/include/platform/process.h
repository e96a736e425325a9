/* This process, and others of the same program. What fails sets errno. */
#ifndef HEXMOOT_PLATFORM_PROCESS_H
#define HEXMOOT_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For a program's main() to call first, with its argv[0]. A file that may grow no more then fails like a full disk. */
void hm_process_begin(const char *called_as);

/* main()'s words in UTF-8, and their count. They last for good. */
char **hm_process_words(int *count, char **words);

/* The absolute path of the program's own file. */
bool hm_program_path(char *path, size_t size);

/* For a server: as many open files and sockets as the system allows. */
void hm_process_raise_file_limit(void);

/* Bytes that nobody can foresee: up to 256. */
bool hm_system_random(void *bytes, size_t size);

/* Until it is released, Ctrl-C or being told to end is only noted, and sets `*flag` if there is one. A second such
 * request, over a second later, ends the process at once. */
void hm_stop_catch(_Atomic bool *flag);
void hm_stop_release(void);

/* Sleeps until a request has been caught. */
void hm_stop_wait(void);

/* If there has been a request, ends the process as it would have done. */
void hm_stop_obey(void);

typedef struct {
    intptr_t id, output;
} HmChild;

/* Starts this program afresh. `words` begin with its name and end with NULL. What it says of errors is dropped. */
bool hm_child_start(HmChild *child, char *const *words);

/* Waits for some of its standard output. Gives 0 at the end. */
size_t hm_child_read(HmChild *child, char *bytes, size_t size);

/* Waits for it to end, after killing it if `kills`. */
void hm_child_finish(HmChild *child, bool kills);

#endif
