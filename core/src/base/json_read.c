/* Stands in front of Jansson's allocator. Once an allocation has failed during a parse, so do all the rest, and the
 * damaged word never becomes a value. That allocator takes no context, so this file has the core's only globals. */
#include "private/json_read.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

static json_malloc_t next_malloc;
static json_free_t next_free;
static _Thread_local enum { IDLE, PARSING, ON_RESERVE, FAILED } stage;

/* Jansson aborts if it has no room for the byte after a number, so a small first failure is met from here. */
static _Thread_local _Alignas(max_align_t) char reserve[64];

static void release(void *block) {
    if (block != reserve) next_free(block);
}

static void *allocate(size_t size) {
    void *block = stage == FAILED ? NULL : next_malloc(size);
    if (block || stage == IDLE) return block;
    stage = stage == PARSING && size <= sizeof reserve ? ON_RESERVE : FAILED;
    return stage == ON_RESERVE ? reserve : NULL;
}

/* Before main, since Jansson's allocator cannot be changed once there are threads. */
__attribute__((constructor)) static void watch_allocations(void) {
    json_get_alloc_funcs(&next_malloc, &next_free);
    json_set_alloc_funcs(allocate, release);
}

static json_t *finish(json_t *json, json_error_t *problem) {
    bool failed = stage != PARSING;
    stage = IDLE;
    if (!failed) return json;
    json_decref(json);
    if (problem) *problem = (json_error_t){.line = problem->line, .text = "out of memory"};
    if (problem) problem->text[JSON_ERROR_TEXT_LENGTH - 1] = json_error_out_of_memory; /* see json_error_code */
    return NULL;
}

json_t *hm_json_parse(const char *bytes, size_t size, size_t flags, json_error_t *problem) {
    stage = PARSING;
    return finish(json_loadb(bytes, size, flags, problem), problem);
}

json_t *hm_json_parse_string(const char *text, size_t flags, json_error_t *problem) {
    return hm_json_parse(text, text ? strlen(text) : 0, flags, problem);
}

json_t *hm_json_parse_stream(FILE *stream, size_t flags, json_error_t *problem) {
    stage = PARSING;
    return finish(json_loadf(stream, flags, problem), problem);
}
