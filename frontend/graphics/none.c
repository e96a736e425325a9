/* Stands in for sdl/ in a build with HEXMOOT_WINDOW off. */
#include "graphics/pictures.h"
#include "graphics/window.h"

bool hm_can_draw(HmError *error) {
    return hm_refuse(error, "this hexmoot was built without the window and pictures: for those, build it with "
                            "-DHEXMOOT_WINDOW=ON (see docs/install.md)");
}

bool hm_picture_write(const HmPicture *picture, const char *path, HmError *error) {
    (void)picture, (void)path;
    return hm_can_draw(error);
}

bool hm_tileset_draw(const Palette *palette, HmText *png, HmError *error) {
    (void)palette, (void)png;
    return hm_can_draw(error);
}

bool hm_window_available(void) { return false; }

bool hm_window_run(HmHost *host, HmOpening opening, HmError *error) {
    (void)host;
    hm_match_free(opening.match);
    return hm_can_draw(error);
}
