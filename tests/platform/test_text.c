#include <stdlib.h>

#include "platform/text.h"
#include "support/test.h"

TEST(widths_do_not_depend_on_the_programs_locale) {
    ck_assert_int_eq(hm_character_columns(0xE9), 1);
    ck_assert_int_eq(hm_character_columns(0x301), 0);
    ck_assert_int_eq(hm_character_columns(0x6F22), 2);
    ck_assert_int_eq(hm_character_columns(0x1F422), 2);
    ck_assert_int_eq(hm_character_columns(0x200D), 0);
    ck_assert_int_eq(hm_character_columns(0x2500), 1);
    ck_assert_int_eq(hm_character_columns('\a'), -1);
    ck_assert_uint_eq(MB_CUR_MAX, 1);
}

/* Text of few letters has many near misses. */
TEST(bytes_of_any_length_are_found_at_their_first_place) {
    char text[600];
    uint32_t random = 1;
    for (size_t i = 0; i < sizeof text; i++) text[i] = (random = random * 1664525 + 1013904223) >> 26 ? '\xFF' : '\0';
    for (size_t size = 0; size <= sizeof text; size += 15) {
        for (size_t start = 0; start + size <= sizeof text; start += 15) {
            const char *first = text;
            while (memcmp(first, text + start, size) != 0) first++;
            ck_assert_ptr_eq(hm_find_bytes(text, sizeof text, text + start, size), first);
            if (size) ck_assert_ptr_null(hm_find_bytes(text, (size_t)(first - text) + size - 1, text + start, size));
        }
    }
}
