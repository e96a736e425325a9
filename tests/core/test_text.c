#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "support/test.h"

static void check_file(const char *bytes, size_t length, const char *expected) {
    HmText text = {0};
    hm_utf8_from_file(&text, bytes, length);
    ck_assert_str_eq(hm_text_string(&text), expected);
    hm_text_free(&text);
}

#define CHECK_FILE(bytes, expected) check_file(bytes, sizeof(bytes) - 1, expected)

TEST(files_read_the_same_however_they_were_saved) {
    CHECK_FILE("\xEF\xBB\xBFx\r\n\xC3\xA9\ry\n", "x\n\xC3\xA9\ny\n");
    CHECK_FILE("\xFF\xFEx\0\r\0\n\0\xE9\0", "x\n\xC3\xA9");
    CHECK_FILE("\xFE\xFF\0x\xD8\x3D\xDE\x00", "x\xF0\x9F\x98\x80");
    CHECK_FILE("x\0y\0", "xy");
    CHECK_FILE("x\xE9", "x\xC3\xA9");
}

TEST(words_are_split_at_every_kind_of_space) {
    const char *at = " \tmove\xC2\xA0Z3\xE2\x80\x8B\r\n";
    const char *word;
    size_t length = hm_next_word(&at, &word);
    ck_assert(hm_word_is(word, length, "MOVE"));
    length = hm_next_word(&at, &word);
    ck_assert(hm_word_is(word, length, "z3"));
    ck_assert_uint_eq(hm_next_word(&at, &word), 0);
}

TEST(a_copy_is_whole_characters_without_control_codes) {
    char copy[7];
    hm_utf8_copy(copy, sizeof copy, "\x1B[\xFFxy\xC3\xA9");
    ck_assert_str_eq(copy, "?[?xy");
}

TEST(a_hint_names_the_closest_or_lists_them_all) {
    HmHint near = {.wrong = "incme"};
    HmHint far = {.wrong = "zzz"};
    static const char *const names[] = {"bank", "income"};
    for (int i = 0; i < HM_COUNT(names); i++) {
        hm_hint_offer(&near, names[i]);
        hm_hint_offer(&far, names[i]);
    }
    hm_refuse(&test_error, "no");
    ASSERT_FAILS(hm_hint_append(&near, &test_error), "no (did you mean 'income'?)");
    ASSERT_FAILS(hm_hint_append(&far, &test_error), "(try bank, income)");
}

TEST(digits_within_names_are_ordered_as_numbers) {
    static const char *const names[] = {"000", "00", "01", "010", "09",   "0",   "1",
                                        "9",   "10", "rc", "rc9", "rc9a", "rc10"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        ck_assert_int_eq(hm_compare_numbered(names[i], names[i]), 0);
        for (size_t j = 0; j < i; j++)
            ck_assert(hm_compare_numbered(names[j], names[i]) < 0 && hm_compare_numbered(names[i], names[j]) > 0);
    }
}
