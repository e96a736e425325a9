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
