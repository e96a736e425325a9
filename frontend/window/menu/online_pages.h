/* What the menu's pages for hosting and joining keep. */
#ifndef HEXMOOT_ONLINE_PAGES_H
#define HEXMOOT_ONLINE_PAGES_H

#include "online/client/joined.h"
#include "window/ui/text_input.h"

/* A zeroed one is ready. */
typedef struct {
    TextInput name, link, port, address;
    bool is_public, allows_plain_http;
    char saved_path[4096]; /* the saved game to host; "" for a new one */
    HmJoined joined;
} OnlinePages;

#endif
