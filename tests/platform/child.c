/* The parts that this program plays when a test starts it. They run before main(), and so outside Check. */
#include <stdlib.h>

#include "core/toy.h"
#include "platform/terminal.h"
#include "platform/tools.h"
#include "platform/wakeup.h"

/* Each word, in brackets. */
static bool echo(char **words) {
    for (; *words; words++) printf("[%s]", *words);
    return true;
}

/* Copies its input to its output, up to a full stop. A signal comes before any input. */
static bool copy(char **words) {
    (void)words;
    HmWakeup wakeup;
    char bytes[1000];
    if (!hm_wakeup_open(&wakeup)) return false;
    hm_wakeup_signal(&wakeup);
    if (hm_wakeup_wait_for_input(&wakeup) || hm_wakeup_wait(&wakeup, 0) || puts("ready") < 0) return false;
    for (size_t size = 1; size && fflush(stdout) == 0;) {
        if (!hm_wakeup_wait_for_input(&wakeup)) continue;
        size = hm_input_read(bytes, sizeof bytes);
        if (fwrite(bytes, 1, size, stdout) != size || memchr(bytes, '.', size)) break;
    }
    return false;
}

/* GAME SEAT FIRST COUNT: claims that many hexes, from the one of that number. It prints a dot when each step counts,
 * and saves the whole game after every third. */
static bool claim(char **words) {
    HmMatch *match = hm_match_open(toy_loader, words[0], HM_OPEN_QUICK, &test_error);
    int seat = (int)strtol(words[1], NULL, 10), first = (int)strtol(words[2], NULL, 10);
    bool ok = match && hm_match_attach(match, &test_error);
    for (int hex = first; ok && hex < first + strtol(words[3], NULL, 10); hex++) {
        char order[32];
        snprintf(order, sizeof order, "claim %c%d", 'A' + hex % 20, 1 + hex / 20);
        ok = hm_match_order(match, seat, order, &test_error) && putchar('.') > 0 && fflush(stdout) == 0 &&
             (hex % 3 || hm_match_save(match, words[0], false, &test_error));
    }
    if (!ok) fputs(test_error.message, stdout);
    return ok;
}

__attribute__((constructor)) static void play_part(int count, char **words) {
    static const struct {
        const char *name;
        bool (*play)(char **words);
    } PARTS[] = {{"echo", echo}, {"copy", copy}, {"claim", claim}};
    words = hm_process_words(&count, words);
    if (count < 3 || strcmp(words[1], "--part") != 0) return;
    hm_process_begin(words[0]);
    bool ok = false;
    for (int i = 0; i < HM_COUNT(PARTS); i++)
        if (strcmp(words[2], PARTS[i].name) == 0) ok = PARTS[i].play(words + 3);
    _Exit(fflush(stdout) == 0 && ok ? 0 : 7);
}

HmChild start_child(char *const *words) {
    HmChild child;
    hm_process_begin(TEST_PLATFORM_PROGRAM);
    ck_assert_msg(hm_child_start(&child, words), "cannot start a child: %s", strerror(errno));
    return child;
}

const char *finish_child(HmChild *child) {
    static char text[4096];
    size_t size = 0;
    for (size_t more; (more = hm_child_read(child, text + size, sizeof text - 1 - size)) > 0;) size += more;
    text[size] = '\0';
    hm_child_finish(child, false);
    return text;
}
