/* Shortcuts on other keyboard layouts. */
#include <wchar.h>

#include "support/test.h"
#include "window/shortcuts.h"

static const wchar_t us[] = L"`1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";
static const wchar_t russian[] = L"ё1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.";
static const wchar_t greek[] = L"`1234567890-=;ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./";
static const wchar_t french[] = L"²1234567890)=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
static const wchar_t german[] = L"^1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
static const wchar_t turkish[] = L"\"1234567890*-qwertyuıopğüasdfghjklşizxcvbnmöç.";
static const wchar_t *layout;

static bool layout_types(int character) { return wcschr(layout, character); }

static int press(const wchar_t *on, wchar_t character, bool means_digit) {
    layout = on;
    return shortcut_for((LayoutKey){character, us[wcschr(on, character) - on], means_digit, layout_types});
}

TEST(a_layout_without_latin_letters_has_them_in_their_us_places) {
    ck_assert_int_eq(press(russian, L'й', false), 'q');
    ck_assert_int_eq(press(russian, L'я', false), 'z');
    ck_assert_int_eq(press(russian, L'ё', false), '`');
    ck_assert_int_eq(press(greek, L';', false), 'q');
}

TEST(a_shortcut_follows_its_character_and_leaves_no_copy_behind) {
    ck_assert_int_eq(press(french, L'a', false), 'a');
    ck_assert_int_eq(press(german, L'z', false), 'z');
    ck_assert_int_eq(press(german, L'ß', false), L'ß');
    ck_assert_int_eq(press(turkish, L'-', false), '-');
    for (const wchar_t *key = us; *key; key++) ck_assert_int_eq(press(us, *key, false), *key);
}

TEST(the_french_six_is_a_minus_unless_a_digit_is_meant) {
    ck_assert_int_eq(press(french, L'6', false), '-');
    ck_assert_int_eq(press(french, L'6', true), '6');
}
