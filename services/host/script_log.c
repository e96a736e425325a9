/* A ring of lines behind a lock. */
#include "host/script_log.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/thread.h"
#include "private/rules.h"

enum { KEPT_LINES = 256, MOST_LINES_AT_ONCE = 1000, LINE_BYTES = 1024, KEPT_WARNINGS = 64 };

struct HmScriptLog {
    HmMutex lock;
    FILE *echo;
    _Atomic bool hears_trials;
    int64_t count; /* ever */
    char lines[KEPT_LINES][LINE_BYTES];
    int32_t warnings[KEPT_WARNINGS]; /* their keys */
    int warning_count;
};

HmScriptLog *hm_script_log_new(void) {
    HmScriptLog *log = calloc(1, sizeof *log);
    if (log) hm_mutex_init(&log->lock);
    return log;
}

void hm_script_log_free(HmScriptLog *log) {
    if (!log) return;
    hm_mutex_destroy(&log->lock);
    free(log);
}

void hm_script_log_echo(HmScriptLog *log, FILE *stream) {
    hm_mutex_lock(&log->lock);
    log->echo = stream;
    hm_mutex_unlock(&log->lock);
}

void hm_script_log_hear_trials(HmScriptLog *log, bool hears) { log->hears_trials = hears; }
bool hm_script_log_hears_trials(const HmScriptLog *log) { return log->hears_trials; }

/* Each thread has rules of its own, and each of those would give the same warning. */
static bool is_repeated_warning(HmScriptLog *log, const char *line) {
    if (strncmp(line, HM_WARNING_PREFIX, strlen(HM_WARNING_PREFIX)) != 0) return false;
    int32_t key = hm_warning_key(line + strlen(HM_WARNING_PREFIX));
    for (int i = 0; i < log->warning_count; i++)
        if (log->warnings[i] == key) return true;
    if (log->warning_count < KEPT_WARNINGS) log->warnings[log->warning_count++] = key;
    return false;
}

static void add_lines(HmScriptLog *log, const char *text) {
    for (int count = 0; count < MOST_LINES_AT_ONCE; count++) {
        size_t length = strcspn(text, "\n");
        char *kept = log->lines[log->count++ % KEPT_LINES];
        hm_utf8_copy(kept, LINE_BYTES, text);
        kept[strcspn(kept, "\n")] = '\0';
        if (log->echo) fprintf(log->echo, "%s\n", kept);
        if (!text[length]) return;
        text += length + 1;
    }
}

void hm_script_log_add(HmScriptLog *log, const char *line) {
    hm_mutex_lock(&log->lock);
    if (!is_repeated_warning(log, line)) add_lines(log, line);
    hm_mutex_unlock(&log->lock);
}

int hm_script_log_read(HmScriptLog *log, int64_t *cursor, HmText *lines) {
    hm_mutex_lock(&log->lock);
    if (*cursor < log->count - KEPT_LINES) *cursor = log->count - KEPT_LINES;
    int count = (int)(log->count - *cursor);
    for (; *cursor < log->count; ++*cursor) hm_text_format(lines, "%s\n", log->lines[*cursor % KEPT_LINES]);
    hm_mutex_unlock(&log->lock);
    return count;
}
