/* Opens the window, and draws its frames. page/screen.js says when. */
#include "web/page.h"

#include <string.h>

#include "hexmoot/utf8.h"
#include "web/mirror.h"
#include "web/opening.h"
#include "web/page_canvas.h"
#include "web/page_fonts.h"
#include "web/page_speaker.h"
#include "window/ui/text_input.h"

void js_set_title(const char *title);
void js_toggle_full_screen(void);
void js_write_clipboard(const char *text);
bool js_layout_types(int character);
void js_wake(void);
void js_choose_file(void);
void js_download_file(const char *path);
void js_announce_turn(WhoseTurn whose, const char *where);

/* The offsets count bytes, and the sizes CSS pixels. */
void js_show_field(const char *text, int caret, int anchor, double x, double y, double width, double height, Face face,
                   double size, HmColour colour);
void js_hide_field(void);

static struct {
    Window *window;
    Canvas *canvas;
    int width, height;
    Vec css_size;
    double zoom;
} page;

Window *page_window(void) { return page.window; }
double page_zoom(void) { return page.zoom; }

static void set_title(void *unused, const char *title) {
    (void)unused;
    js_set_title(title);
}

static void announce_turn(void *unused, WhoseTurn whose, const char *where) {
    (void)unused;
    js_announce_turn(whose, where);
}

static void toggle_full_screen(void *unused) {
    (void)unused;
    js_toggle_full_screen();
}

static void wake(void *unused) {
    (void)unused;
    js_wake();
}

static void place_field(void) {
    const Ui *ui = window_ui(page.window);
    const TextInput *input = ui->focus;
    double zoom = page.zoom;
    if (input)
        js_show_field(input->text, input->caret, input->anchor, ui->caret.x * zoom, ui->caret.y * zoom,
                      ui->caret.w * zoom, ui->caret.h * zoom, input->pen.face, input->pen.size * zoom,
                      input->pen.colour);
    else
        js_hide_field();
}

const char *page_open(const char *game, const char *secret, const char *host_name, int port, char *ids) {
    static HmError error;
    HmLink link = {.address.port = port};
    hm_utf8_copy(link.address.host, sizeof link.address.host, host_name);
    hm_utf8_copy(link.game, sizeof link.game, game);
    hm_utf8_copy(link.secret, sizeof link.secret, secret);
    memset(link.fingerprint, '0', HM_FINGERPRINT_DIGITS); /* a browser pins nothing, but a link is remembered whole */
    WindowBackend backend = {.set_title = set_title,
                             .toggle_full_screen = toggle_full_screen,
                             .clipboard.write = js_write_clipboard,
                             .layout_types = js_layout_types,
                             .wake = wake,
                             .file_exchange = {js_choose_file, js_download_file},
                             .announce_turn = announce_turn,
                             .speaker = page_speaker(),
                             .restrictions = {.cannot_host = true, .cannot_join = true, .cannot_quit = true}};
    page.canvas = page_canvas_new(page_fonts(), &error);
    HmHost *host = page.canvas ? hm_host_new(&error) : NULL;
    if (!host) return error.message;
    HmStarts *starts = NULL;
    HmOpening opening =
        game[0] ? (HmOpening){.link = &link, .has_no_menu = true} : page_opening(host, ids, &starts, &error);
    page.window = window_new(host, backend, opening, &error);
    hm_starts_free(starts);
    return page.window ? NULL : error.message;
}

void page_resize(int width, int height, double css_width, double css_height) {
    page.width = width;
    page.height = height;
    page.css_size = (Vec){css_width, css_height};
}

void page_draw(void) {
    if (page.width > 0 && page.height > 0) {
        page.zoom = window_zoom(1, window_text_size(page.window), (int)page.css_size.x, (int)page.css_size.y);
        page_canvas_begin(page.canvas, page.width, page.height, page.zoom * page.width / page.css_size.x);
        mirror_begin_frame(page.canvas);
        window_draw(page.window, page.canvas);
        page_canvas_show(page.canvas);
    } else {
        window_draw(page.window, NULL);
    }
    place_field();
    mirror_end_frame(page.zoom);
}

double page_next_frame(void) { return window_next_frame(page.window); }

void page_handle(WindowEvent event) {
    if (window_needs_frame_for(page.window, &event)) page_draw();
    if (event.kind == WINDOW_POINTER)
        event.pointer.at =
            (Vec){event.pointer.at.x * page.canvas->bounds.w, event.pointer.at.y * page.canvas->bounds.h};
    window_handle(page.window, &event);
    place_field();
}

const Vec *page_find_hex(const char *name) {
    static Vec place;
    const Play *play = window_play(page.window);
    const HmState *view = play ? play->looks.view : NULL;
    HmHex hex;
    HmError ignored;
    if (!view || !hm_hex_parse(view->board, name, strlen(name), &hex, &ignored)) return NULL;
    Vec centre = camera_hex_centre(&play->camera, view->board, hex);
    place = vec_scale(centre, page.zoom);
    return box_holds(play->camera.frame, centre) ? &place : NULL;
}
