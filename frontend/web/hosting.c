/* In place of window/online/hosting*.c: a page cannot listen for players, so it never has a Hosting. */
#include "window/online/parts.h"

void online_host_again(const Stage *stage, const char *path) {
    (void)path;
    notices_toast(stage->notices, "A page cannot host a game: run hexmoot serve");
}

void online_host(const Stage *stage, const char *path, HmServerOptions options, const char *name) {
    (void)options, (void)name;
    online_host_again(stage, path);
}

void hosting_free(Hosting *hosting) { (void)hosting; }
void hosting_report(Hosting *hosting) { (void)hosting; }
void hosting_draw_sheet(Online *online) { (void)online; }
void hosting_draw_pause(Online *online, Box box) { (void)online, (void)box; }
