#include "platform/text.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>

/* Each is made once, and kept. uselocale does nothing with one that could not be made. */
static locale_t plain, unicode;

static void make_plain(void) { plain = newlocale(LC_ALL_MASK, "C", (locale_t)0); }

static void make_unicode(void) {
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!unicode) unicode = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
}

int hm_character_columns(uint32_t code) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (code >= ' ' && code <= '~') return 1;
    pthread_once(&once, make_unicode);
    locale_t before = uselocale(unicode);
    int columns = wcwidth((wchar_t)code);
    uselocale(before);
    return columns;
}

HmLocale *hm_locale_plain(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_plain);
    return (HmLocale *)plain;
}

HmLocale *hm_locale_use(HmLocale *locale) { return (HmLocale *)uselocale((locale_t)locale); }

const char *hm_find_bytes(const char *bytes, size_t size, const char *wanted, size_t wanted_size) {
    return wanted_size ? memmem(bytes, size, wanted, wanted_size) : bytes;
}
