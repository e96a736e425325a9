#include "text/package_id.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

int hm_package_id_from_path(const char *path, char id[static HM_LONGEST_MADE_ID + 1]) {
    const char *slash = strrchr(path, '/');
    int length = 0;
    for (const char *at = slash ? slash + 1 : path; *at && length < HM_LONGEST_MADE_ID; at++) {
        bool is_plain = (unsigned char)*at < 128 && (isalnum((unsigned char)*at) || (*at == '_' && length > 0));
        if (is_plain || (length > 0 && id[length - 1] != '-'))
            id[length++] = (char)(is_plain ? tolower((unsigned char)*at) : '-');
    }
    if (length > 0 && id[length - 1] == '-') length--;
    id[length] = '\0';
    return length > 0 ? length : snprintf(id, HM_LONGEST_MADE_ID + 1, "untitled");
}
