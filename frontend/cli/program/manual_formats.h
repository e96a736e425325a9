/* The table of commands as a man page, and as each shell's completion. All print on standard output. */
#ifndef HEXMOOT_MANUAL_FORMATS_H
#define HEXMOOT_MANUAL_FORMATS_H

void hm_print_man_page(void);
void hm_print_bash_completion(void);
void hm_print_zsh_completion(void);
void hm_print_fish_completion(void);

#endif
