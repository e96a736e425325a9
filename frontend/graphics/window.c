/* The ways of opening the window. */
#include "graphics/window.h"

bool hm_window_menu(HmHost *host, HmError *error) { return hm_window_run(host, (HmOpening){0}, error); }

void hm_window_show_failure(HmHost *host, const HmError *failure) {
    HmError ignored;
    hm_window_run(host, (HmOpening){.failure = failure}, &ignored);
}

bool hm_window_play(HmHost *host, HmMatch *match, HmError *error) {
    return hm_window_run(host, (HmOpening){.match = match}, error);
}

bool hm_window_plot(HmHost *host, HmMatch *match, int seat, HmError *error) {
    return hm_window_run(host, (HmOpening){match, .post_seat = seat}, error);
}

bool hm_window_join(HmHost *host, const HmLink *link, const char *name, HmError *error) {
    return hm_window_run(host, (HmOpening){.link = link, .name = name ? name : ""}, error);
}

bool hm_window_replay(HmHost *host, const char *path, HmError *error) {
    host->is_played_by_pointing = true;
    HmMatch *match = hm_match_open(host->loader, path, HM_OPEN_START, error);
    return match && hm_window_run(host, (HmOpening){match, .is_replay = true}, error);
}
