#include "text/html.h"

void hm_html(HmText *page, const char *before, const char *text, const char *after) {
    hm_text_add(page, before);
    for (; *text; text++) {
        switch (*text) {
        case '&': hm_text_add(page, "&amp;"); break;
        case '<': hm_text_add(page, "&lt;"); break;
        case '>': hm_text_add(page, "&gt;"); break;
        default: hm_text_append(page, text, 1);
        }
    }
    hm_text_add(page, after);
}
