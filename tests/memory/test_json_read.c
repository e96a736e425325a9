/* Whichever allocation fails, JSON is read exactly or not at all. */
#include "hexmoot/buffer.h"
#include "memory/failing.h"
#include "private/json_read.h"
#include "support/test.h"

/* Jansson's room for a word doubles from 16 bytes. So it grows within a number, at a closing quote, and in a string. */
static const char *const TEXTS[] = {
    "[1234567890123456789]", "[\"abcdefghijklmn\"]",
    "{\"text\":\"the quick brown fox jumps over the lazy dog, and then over the cat\"}"};

TEST_EACH(a_failed_allocation_drops_no_byte, HM_COUNT(TEXTS)) {
    failing_start(FAIL_ONE, INT32_MAX);
    json_t *whole = hm_json_parse_string(TEXTS[_i], 0, NULL);
    long asked = failing_stop();
    ck_assert(whole && asked > 2);
    for (long granted = 0; granted < asked; granted++) {
        json_error_t problem;
        failing_start(FAIL_ONE, granted);
        json_t *json = hm_json_parse_string(TEXTS[_i], 0, &problem);
        failing_stop();
        ck_assert_msg(!json && json_error_code(&problem) == json_error_out_of_memory, "after %ld", granted);
    }
    json_decref(whole);
}
