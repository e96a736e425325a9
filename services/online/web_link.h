/* Links for browsers: the page's URL, and then #GAME/SECRET, which a browser never sends. */
#ifndef HEXMOOT_ONLINE_WEB_LINK_H
#define HEXMOOT_ONLINE_WEB_LINK_H

#include "online/link.h"

/* Zeroed, there is none. */
typedef struct {
    bool is_secure;
    HmAddress address; /* in lower case, and always with a port */
    char path[200];    /* starts and ends with '/' */
} HmWebUrl;

typedef struct {
    char text[480];
} HmWebUrlText;

static inline bool hm_web_url_exists(const HmWebUrl *url) { return url->address.host[0]; }

/* "http[s]://HOST[:PORT][/FOLDER]" */
bool hm_web_url_parse(const char *text, HmWebUrl *url, HmError *error);

/* "" if there is none. */
HmWebUrlText hm_web_url_text(const HmWebUrl *url);

bool hm_web_url_same_origin(const HmWebUrl *a, const HmWebUrl *b);

void hm_web_link_format(const HmWebUrl *url, const HmLink *link, HmText *text);

#endif
