#include "private/strings.h"

#include <stdint.h>
#include <string.h>

static int fold(char letter) { return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter); }

int hm_ncasecmp(const char *a, const char *b, size_t most) {
    size_t at = 0;
    while (at < most && a[at] && fold(a[at]) == fold(b[at])) at++;
    return at < most ? fold(a[at]) - fold(b[at]) : 0;
}

int hm_casecmp(const char *a, const char *b) { return hm_ncasecmp(a, b, SIZE_MAX); }

const char *hm_casestr(const char *text, const char *part) {
    size_t length = strlen(part);
    for (; hm_ncasecmp(text, part, length) != 0; text++)
        if (!*text) return NULL;
    return text;
}

char *hm_split(char **rest, const char *separators) {
    char *start = *rest;
    if (!start) return NULL;
    char *end = start + strcspn(start, separators);
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return start;
}

bool hm_read_number(const char *text, size_t length, int64_t *number) {
    *number = 0;
    for (size_t i = 0; i < length; i++) {
        int digit = text[i] - '0';
        if (digit < 0 || digit > 9 || *number > (INT64_MAX - digit) / 10) return false;
        *number = *number * 10 + digit;
    }
    return length > 0;
}

char *hm_next_token(char **rest, const char *separators) {
    char *part;
    while ((part = hm_split(rest, separators)) && !*part) continue;
    return part;
}

const char *hm_find_last_byte(const char *bytes, char wanted, size_t size) {
    while (size > 0)
        if (bytes[--size] == wanted) return bytes + size;
    return NULL;
}

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

int hm_compare_numbered(const char *a, const char *b) {
    size_t at = 0, run = 0; /* where they differ, and where the digits before that start */
    for (; a[at] && a[at] == b[at]; at++)
        if (!is_digit(a[at])) run = at + 1;
    size_t a_digits = strspn(a + run, "0123456789"), b_digits = strspn(b + run, "0123456789");
    bool are_whole = a_digits && b_digits && a[run] != '0' && b[run] != '0';
    if (are_whole && a_digits != b_digits) return a_digits < b_digits ? -1 : 1;
    bool follows_zeros = at > run && strspn(a + run, "0") >= at - run;
    if (follows_zeros && is_digit(a[at]) != is_digit(b[at])) return is_digit(a[at]) ? -1 : 1;
    return (unsigned char)a[at] - (unsigned char)b[at];
}
