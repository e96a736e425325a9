/* Names in any script. DejaVu Sans, which the build installs, has Georgian, Hebrew and Arabic, and Inter has not. */
#include "sdl/text_runs.h"
#include "support/test.h"

static uint64_t ink_of(Fonts *fonts, const char *text) {
    const Lettering *lettering = fonts_letter(fonts, FACE_MEDIUM, 30, text, strlen(text));
    uint64_t ink = 0;
    for (int i = 0; lettering->coverage && i < lettering->width * lettering->height; i++) ink += lettering->coverage[i];
    return ink;
}

TEST(letters_that_a_face_lacks_come_from_another_font) {
    Fonts *fonts = fonts_new(&test_error);
    ASSERT_OK(fonts);
    uint64_t latin = ink_of(fonts, "Ann");
    ck_assert_uint_gt(ink_of(fonts, "Ann \U000E1234"), 0); /* no font has it */
    ck_assert_uint_ne(ink_of(fonts, "ა"), ink_of(fonts, "ლ"));
    ck_assert_uint_eq(ink_of(fonts, "Ann"), latin);
    fonts_free(fonts);
}

static const char *runs_of(const char *text) {
    static HmText told;
    static TextRuns runs;
    Fonts *fonts = fonts_new(&test_error);
    FontFiles files = {0};
    font_files_find(&files);
    text_runs_find(&runs, &files, FACE_REGULAR, text);
    hm_text_clear(&told);
    for (const TextRun *run = runs.items; run < runs.items + runs.count; run++)
        if (text[run->start] != ' ' || run->length > 1)
            hm_text_format(&told, "%c%s", run->level % 2 ? '<' : '>', run->script[0] ? run->script : "?");
    font_files_free(&files);
    fonts_free(fonts);
    return hm_text_string(&told);
}

TEST(a_line_is_set_in_runs_from_left_to_right) {
    ck_assert_str_eq(runs_of("שרה won"), "<Hebr>Latn");
    ck_assert_str_eq(runs_of("שרה ليلى"), "<Arab<Hebr");
    ck_assert_str_eq(runs_of("שרה 12"), ">?<Hebr");
    ck_assert_str_eq(runs_of("Zoe\u0308 and Ия"), ">Latn>Cyrl");
}

TEST(hebrew_starts_at_the_right_and_arabic_joins_up) {
    Fonts *fonts = fonts_new(&test_error);
    const Lettering *word = fonts_letter(fonts, FACE_REGULAR, 40, "לי", strlen("לי"));
    int tallest = 0; /* lamed, the first letter, rises above all others */
    while (word->coverage[tallest] < 128) tallest++;
    ck_assert_int_gt(tallest % word->width, word->width / 4);
    ck_assert_int_lt(fonts_measure(fonts, FACE_REGULAR, 40, "ببب", strlen("ببب")),
                     2 * fonts_measure(fonts, FACE_REGULAR, 40, "ب", strlen("ب")));
    fonts_free(fonts);
}
