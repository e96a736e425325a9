/* The latest lines that scripts have printed. Any thread may add to it or read it. */
#ifndef HEXMOOT_SCRIPT_LOG_H
#define HEXMOOT_SCRIPT_LOG_H

#include <stdio.h>

#include "hexmoot/buffer.h"

typedef struct HmScriptLog HmScriptLog;

/* NULL if memory has run out. */
HmScriptLog *hm_script_log_new(void);
void hm_script_log_free(HmScriptLog *log);

/* Also writes each line, as it arrives, to `stream`; NULL stops that. */
void hm_script_log_echo(HmScriptLog *log, FILE *stream);

/* Whether it is to get what is printed in runs that only try something out: at first, no. */
void hm_script_log_hear_trials(HmScriptLog *log, bool hears);
bool hm_script_log_hears_trials(const HmScriptLog *log);

/* Control codes are replaced. A very long line is cut, and so is a text of very many. */
void hm_script_log_add(HmScriptLog *log, const char *line);

/* Appends the lines since `*cursor`, which starts at 0, each with its '\n'. Returns how many. Only the latest few
 * hundred are kept. */
int hm_script_log_read(HmScriptLog *log, int64_t *cursor, HmText *lines);

#endif
