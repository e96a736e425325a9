/* Starts the program anew: a fork would share this process's addresses, from which Lua seeds its hashes. */
#include "check/twin.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void add_word(HmText *words, const char *start, const char *rest) {
    hm_text_format(words, "%s%s", start, rest);
    hm_text_append(words, "", 1);
}

/* Each is ended by a NUL. */
static void write_words(const HmInvocation *call, const char *extra, HmText *words) {
    add_word(words, "", "hexmoot");
    add_word(words, "", call->command->name);
    for (int i = 0; i < call->argument_count; i++) {
        add_word(words, "--", call->arguments[i].option->name);
        if (call->arguments[i].option->value) add_word(words, "", call->arguments[i].text);
    }
    add_word(words, "--", extra);
    add_word(words, "--", "");
    add_word(words, "", call->operands[0]);
}

bool hm_twin_start(HmTwin *twin, const HmInvocation *call, const char *extra, HmError *error) {
    HmText text = {0};
    write_words(call, extra, &text);
    char **words = text.failed ? NULL : calloc(text.length, sizeof *words);
    for (size_t at = 0, count = 0; words && at < text.length; at += strlen(text.chars + at) + 1)
        words[count++] = text.chars + at;
    int problem = words ? 0 : ENOMEM;
    if (words && !hm_child_start(&twin->child, words)) problem = errno;
    free(words);
    hm_text_free(&text);
    return !problem || hm_fail(error, HM_ERROR_SYSTEM, "cannot start a second process: %s", strerror(problem));
}

void hm_twin_finish(HmTwin *twin, HmText *output) {
    char chunk[4096];
    for (size_t size; output && (size = hm_child_read(&twin->child, chunk, sizeof chunk)) > 0;)
        hm_text_append(output, chunk, size);
    hm_child_finish(&twin->child, !output);
}
