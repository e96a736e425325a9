/* The inspector takes the sidebar's place, and the pointer on the board: pointing shows a hex, and a click pins it. */
#include "window/play/parts.h"
#include "window/workshop/parts.h"

enum { CLICK_SLOP = 7 };

static void pin(Workshop *workshop, HmHex hex) {
    workshop->pinned = hex == workshop->pinned ? HM_NO_HEX : hex;
    workshop->sheet.has_open_row = false;
}

bool inspector_handle_board(void *target, const PointerEvent *event) {
    Workshop *workshop = target;
    Play *play = workshop->owner.play;
    const HmBoard *board = hm_game_state(hm_match_game(workshop->owner.match))->board;
    HmHex was = workshop->pointed, hex = camera_hex_at(&play->camera, board, event->at);
    if (hex != HM_NO_HEX) workshop->pointed = hex;
    bool is_click = vec_distance(event->at, workshop->pressed_at) <= CLICK_SLOP;
    switch (event->kind) {
    case POINTER_HOVER: return workshop->pointed != was;
    case POINTER_PRESS: workshop->pressed_at = event->at; break;
    case POINTER_DRAG:
        if (!is_click && play->camera_is_free) camera_pan(&play->camera, board, event->moved);
        break;
    case POINTER_RELEASE:
        if (is_click) pin(workshop, hex);
        break;
    case POINTER_WHEEL: return play_handle_board(play, event);
    }
    return true;
}

static HmHex shown_hex(const Workshop *workshop, const HmBoard *board) {
    if (hm_board_has(board, workshop->pinned)) return workshop->pinned;
    return hm_board_has(board, workshop->pointed) ? workshop->pointed : HM_NO_HEX;
}

void inspector_draw_marks(Workshop *workshop, const BoardArt *art) {
    HmHex hex = shown_hex(workshop, art_board(art));
    if (hex == HM_NO_HEX) return;
    Hexagon tile = art_tile(art, hex);
    double width = fmax(1.5, tile.radius * 0.1);
    draw_hexagon_frame(art->canvas, tile, width + 1.5, colour_fade(THEME_TABLE, 0.6));
    draw_hexagon_frame(art->canvas, tile, width, hex == workshop->pinned ? THEME_SELECTED : THEME_WHITE);
}

void inspector_draw_sheet(Workshop *workshop, Box box) {
    HmState *state = workshop_state(workshop);
    if (!state) return;
    HmHex hex = shown_hex(workshop, state->board);
    const char *help = hex == workshop->pinned && hex != HM_NO_HEX ? "Click a value to change it."
                                                                   : "Point at a hex. Click to pin it.";
    if (hex == workshop->pinned && !workshop_is_referee(workshop)) help = "This is your own view.";
    draw_text_in(workshop->ui->canvas, PEN_NOTE, cut_top(&box, 22), help);
    sheet_draw(workshop, box, state, hex);
}

/* The buttons that lie on the board stay as they are. */
static void take_over_board(Workshop *workshop) {
    Ui *ui = workshop->ui;
    for (Hotspot *spot = ui->hotspots; spot < ui->hotspots + ui->hotspot_count; spot++)
        if (spot->handler == play_handle_board)
            *spot = (Hotspot){spot->box, {.target = workshop}, inspector_handle_board, .takes_double_click = true};
}

void inspector_draw(Workshop *workshop) {
    Ui *ui = workshop->ui;
    Play *play = workshop->owner.play;
    if (!play_view(play)) return;
    take_over_board(workshop);
    Box clip = canvas_clip(ui->canvas, play->layout.board);
    inspector_draw_marks(workshop, &(BoardArt){.canvas = ui->canvas, .camera = &play->camera, .looks = &play->looks});
    ui->canvas->clip = clip;

    Box box = play->layout.sidebar;
    ui_card(ui, box, false);
    box = box_inset(box, 16, 10);
    Box heading = cut_top(&box, 30);
    heading.w += 8;
    ui_sign_button(ui, cut_right(&heading, 30), SIGN_CROSS, BUTTON_QUIET,
                   (Action){workshop_toggle_inspector, workshop, 0});
    ui_hint(ui, "Close (F3)");
    if (hm_host_guards_secrets(workshop->owner.match)) {
        ui_checkbox(ui, cut_right(&heading, 88), "Referee", workshop->sees_all,
                    (Action){workshop_see_all, workshop, 0});
        ui_hint(ui, "See everybody's secrets, and change the game");
    }
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, heading, "Inspector");
    inspector_draw_sheet(workshop, box);
}
