/* A ring of the latest errors, behind a lock. */
#include "host/look_errors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/thread.h"
#include "private/rules.h"

enum { KEPT = 32 };

struct HmLookErrors {
    HmMutex lock;
    bool held;
    int64_t count, written, taken; /* ever */
    HmError errors[KEPT];
};

void hm_print_error(const HmError *error) {
    fflush(stdout);
    size_t length = strlen(error->detail);
    fprintf(stderr, "hexmoot: %s\n%s%s", error->message, error->detail,
            length == 0 || error->detail[length - 1] == '\n' ? "" : "\n");
}

static int64_t oldest(const HmLookErrors *errors) { return errors->count > KEPT ? errors->count - KEPT : 0; }

static bool was_written(const HmLookErrors *errors, const HmError *error) {
    for (int64_t i = oldest(errors); i < errors->written; i++)
        if (strcmp(errors->errors[i % KEPT].message, error->message) == 0) return true;
    return false;
}

static void write_new(HmLookErrors *errors) {
    for (; errors->written < errors->count; errors->written++) {
        const HmError *error = &errors->errors[errors->written % KEPT];
        if (!was_written(errors, error)) hm_print_error(error);
    }
}

static void add(void *listener, const HmError *error) {
    HmLookErrors *errors = listener;
    hm_mutex_lock(&errors->lock);
    errors->errors[errors->count++ % KEPT] = *error;
    if (!errors->held || errors->count - errors->written == KEPT) write_new(errors);
    hm_mutex_unlock(&errors->lock);
}

HmLookErrors *hm_look_errors_new(void) {
    HmLookErrors *errors = calloc(1, sizeof *errors);
    if (errors) hm_mutex_init(&errors->lock);
    return errors;
}

void hm_look_errors_free(HmLookErrors *errors) {
    if (!errors) return;
    write_new(errors);
    hm_mutex_destroy(&errors->lock);
    free(errors);
}

void hm_look_errors_listen(HmLookErrors *errors, HmRules *rules) {
    hm_script_guard(rules)->on_look_error = add;
    hm_script_guard(rules)->listener = errors;
}

void hm_look_errors_hold(HmLookErrors *errors, bool held) {
    hm_mutex_lock(&errors->lock);
    errors->held = held;
    if (!held) write_new(errors);
    hm_mutex_unlock(&errors->lock);
}

bool hm_look_errors_told(HmLookErrors *errors, const HmError *error) {
    hm_mutex_lock(&errors->lock);
    bool told = was_written(errors, error);
    hm_mutex_unlock(&errors->lock);
    return told;
}

bool hm_look_errors_take(HmLookErrors *errors, HmError *error) {
    hm_mutex_lock(&errors->lock);
    if (errors->taken < oldest(errors)) errors->taken = oldest(errors);
    bool has_one = errors->taken < errors->count;
    if (has_one) *error = errors->errors[errors->taken++ % KEPT];
    hm_mutex_unlock(&errors->lock);
    return has_one;
}
