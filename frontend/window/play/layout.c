/* The board takes what the bars leave. */
#include "window/play/layout.h"

#include "window/ui/finger.h"

enum { MARGIN = 14, BETWEEN = 10 };

PlayLayout play_layout(Box window) {
    PlayLayout layout = {0};
    Box rest = box_inset(window, MARGIN, 0);
    double side = round(clamp(window.w * 0.21, window.w < 760 ? 212 : 236, 320));

    layout.header = box_inset(cut_top(&rest, 56), 0, 11);
    layout.tools = cut_right(&layout.header, side);
    cut_right(&layout.header, BETWEEN);
    layout.checkbox = cut_right(&layout.header, 122);

    layout.tabs = cut_bottom(&rest, 44);
    cut_bottom(&rest, BETWEEN);
    layout.message = cut_bottom(&rest, 48);
    layout.end_button = cut_right(&layout.message, side);
    cut_right(&layout.message, BETWEEN);
    cut_bottom(&rest, BETWEEN);

    layout.sidebar = cut_right(&rest, side);
    cut_right(&rest, BETWEEN);
    layout.board = rest;
    return layout;
}

PlayLayout play_layout_compact(Box window, bool is_landscape, bool has_tools) {
    PlayLayout layout = {0};
    Box column = is_landscape ? cut_right(&window, round(clamp(window.w * 0.35, 260, 320))) : window;
    layout.header = cut_top(&column, 48);
    layout.footer = cut_bottom(&column, is_landscape ? 56 : 64);
    layout.end_button =
        (Box){layout.footer.x + BETWEEN, layout.footer.y + 2, layout.footer.w - 2 * BETWEEN, is_landscape ? 48 : 52};
    if (has_tools) {
        layout.tools = cut_left(&layout.end_button, round(clamp(layout.end_button.w * 0.42, 108, 220)));
        cut_left(&layout.end_button, 8);
    }
    layout.dock = column;
    layout.message = cut_bottom(&column, is_landscape ? 48 : 54);
    layout.tabs = cut_bottom(&column, is_landscape ? FINGER_TARGET : DRAWER_TABS_HEIGHT);
    layout.board = is_landscape ? window : column;
    layout.sidebar = is_landscape ? layout.dock : cut_bottom(&column, round(column.h / 2));
    return layout;
}

void layout_set_message_height(PlayLayout *layout, double height) {
    double growth = height - layout->message.h;
    cut_top(&layout->message, -growth);
    cut_top(&layout->end_button, -growth);
    cut_bottom(&layout->board, growth);
    cut_bottom(&layout->sidebar, growth);
}

void layout_add_task_card(PlayLayout *layout, double height, bool is_compact) {
    bool is_under_dock = is_compact && layout->dock.x == layout->board.x;
    layout->task_card = cut_top(&layout->board, round(fmin(height, layout->board.h * 0.4)));
    if (is_under_dock) cut_top(&layout->dock, layout->task_card.h);
    if (!is_compact) cut_top(&layout->board, BETWEEN);
}

void layout_add_journal(PlayLayout *layout, const HmBoard *board) {
    Box rest = layout->board, journal = cut_left(&rest, round(layout->sidebar.w * 0.9));
    cut_left(&rest, BETWEEN);
    if (camera_fitting(board, rest).radius < camera_fitting(board, layout->board).radius * 0.96) return;
    layout->journal = journal;
    layout->board = rest;
}
