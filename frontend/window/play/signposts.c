/* Notes where other seats act, and points to those places while they are out of sight. */
#include <stdio.h>
#include <string.h>

#include "window/play/parts.h"

enum { DIRECTIONS = 8, RADIUS = 16, INSET_X = 60, INSET_Y = 48 };

static void note(Play *play, HmHex hex, int seat) {
    Signposts *posts = &play->signposts;
    if (hex == HM_NO_HEX || seat == HM_NOBODY || seat == play->controller.seat) return;
    if (posts->count == MOST_UNSEEN) memmove(posts->unseen, posts->unseen + 1, --posts->count * sizeof *posts->unseen);
    posts->unseen[posts->count++] = (Unseen){hex, seat};
}

static void read_events(Play *play) {
    Signposts *posts = &play->signposts;
    int cursor = hm_player_resume_log(play->controller.player, posts->cursor), end = cursor;
    int turn = hm_scalar(play_view(play), HM_TURN);
    for (const HmEvent *event; (event = hm_player_next_event(play->controller.player, &cursor)); end = cursor) {
        if (cursor <= posts->cursor || event->turn < turn - 1) continue;
        if (event->seat == play->controller.seat && strcmp(event->kind, "order") == 0) posts->count = 0;
        note(play, event->at, event->seat);
    }
    posts->cursor = end;
}

void signposts_update(Play *play) {
    int64_t version = hm_player_version(play->controller.player) + 1;
    if (!play_view(play) || play->signposts.version == version) return;
    play->signposts.version = version;
    read_events(play);
}

/* Rules need not tell of a move in an event. */
void signposts_note_moves(Play *play, const HmState *after, const HmInts *units) {
    for (int i = 0; i < units->count; i++)
        note(play, hm_unit_hex(after, units->items[i]), hm_unit_get(after, units->items[i], after->rules->unit_owner));
}

static void forget_what_shows(Play *play) {
    Signposts *posts = &play->signposts;
    const HmState *view = play_view(play);
    int kept = 0;
    for (int i = 0; i < posts->count; i++) {
        Unseen place = posts->unseen[i];
        if (hm_board_has(view->board, place.hex) && place.seat <= view->seats &&
            !box_holds(play->camera.frame, camera_hex_centre(&play->camera, view->board, place.hex)))
            posts->unseen[kept++] = place;
    }
    posts->count = kept;
}

static void look_at(void *target, int hex) {
    Play *play = target;
    if (!play_view(play) || !hm_board_has(play_view(play)->board, hex)) return;
    HmPoint centre = hm_hex_centre(play_view(play)->board, hex);
    play->camera.focus = (Vec){centre.x, centre.y};
    camera_settle(&play->camera, play_view(play)->board);
}

/* `way` leads from the middle of the frame to the place. */
static void draw_signpost(Play *play, Unseen place, Vec way) {
    Canvas *canvas = play->ui->canvas;
    Box room = box_inset(play->camera.frame, INSET_X, INSET_Y);
    double share = fmin(room.w / 2 / fmax(fabs(way.x), 1), room.h / 2 / fmax(fabs(way.y), 1));
    Vec at = vec_add(box_centre(room), vec_scale(way, share)), half = vec_towards((Vec){0, 0}, way, RADIUS * 0.6);
    Box minimap = box_inset(play->minimap.box, -RADIUS - GAP, -RADIUS - GAP);
    if (play->minimap.box.w > 0 && box_holds(minimap, at)) at.y = minimap.y;
    HmColour colour = looks_seat_colour(&play->looks, place.seat);
    double side = ui_target(play->ui, 2 * RADIUS);
    Touch touch = ui_clickable(play->ui, box_around(at, side, side), (Action){look_at, play, place.hex});
    char hint[128];
    snprintf(hint, sizeof hint, "See what %s did over there", play->facts.names[place.seat]);
    ui_hint(play->ui, hint);
    draw_disc(canvas, at, RADIUS + 4, colour_fade(THEME_BLACK, 0.45));
    draw_disc(canvas, at, RADIUS + (touch ? 3 : 2), THEME_WHITE);
    draw_disc(canvas, at, RADIUS, colour);
    draw_arrow(canvas, vec_sub(at, half), vec_add(at, half), 3.5, 0, colour_ink(colour));
}

/* One for each direction, to the latest place that lies that way. */
void signposts_draw(Play *play) {
    forget_what_shows(play);
    bool is_posted[DIRECTIONS] = {false};
    for (int i = play->signposts.count - 1; i >= 0; i--) {
        Unseen place = play->signposts.unseen[i];
        Vec way = vec_sub(camera_hex_centre(&play->camera, play_view(play)->board, place.hex),
                          box_centre(play->camera.frame));
        long direction = (lround(atan2(way.y, way.x) / (2 * M_PI) * DIRECTIONS) + DIRECTIONS) % DIRECTIONS;
        if (!is_posted[direction]) draw_signpost(play, place, way);
        is_posted[direction] = true;
    }
}
