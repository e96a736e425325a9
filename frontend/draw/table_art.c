/* Tables. Where one is too wide, its letters get smaller, unless it may overflow, and then its widest columns
 * wrap. */
#include "draw/row_art.h"

#include "draw/description.h"
#include "draw/text.h"
#include "draw/theme.h"

enum { MOST_COLUMNS = 48, WIDEST_COLUMN = 420, PROSE = 110, NARROWEST_WRAPPED = 150, TIGHT = 3 };

typedef struct {
    double size, padding;
    int columns;
    double widths[MOST_COLUMNS], total;
    bool is_prose[MOST_COLUMNS]; /* so set to the left */
} Grid;

static Pen cell_pen(const Grid *grid, const HmPanelRow *table, int index) {
    Pen pen = item_pen(&table->parts[index], grid->size);
    if (index < table->columns) pen.face = FACE_BOLD;
    return pen;
}

static Grid measure(const RowArt *art, const HmPanelRow *table, double size, double padding) {
    Grid grid = {.size = size, .padding = padding, .columns = (int)fmin(table->columns, MOST_COLUMNS)};
    for (int i = 0; i < table->part_count; i++) {
        const HmItem *cell = &table->parts[i];
        int column = i % table->columns;
        if (column >= grid.columns) continue;
        double text = paragraph_size(art->canvas, cell_pen(&grid, table, i), WIDEST_COLUMN, cell->text).x;
        double margins = !cell->text[0] && padding <= TIGHT ? 0 : 2 * padding; /* an emblem has a gap of its own */
        grid.widths[column] = fmax(grid.widths[column], ceil(text) + item_emblem_width(cell) + margins);
        grid.widths[column] = fmax(grid.widths[column], item_target(art, cell));
        grid.is_prose[column] |= i >= table->columns && (text > PROSE || item_emblem_width(cell) > 0);
    }
    for (int column = 0; column < grid.columns; column++) grid.total += grid.widths[column];
    return grid;
}

double table_width(const RowArt *art, const HmPanelRow *table) { return measure(art, table, 14, 12).total; }

static double width_capped(const Grid *grid, double cap) {
    double total = 0;
    for (int column = 0; column < grid->columns; column++) total += fmin(cap, grid->widths[column]);
    return total;
}

double table_least_width(const RowArt *art, const HmPanelRow *table) {
    Grid grid = measure(art, table, 13, 6);
    return width_capped(&grid, NARROWEST_WRAPPED + 2);
}

static Grid fit(const RowArt *art, const HmPanelRow *table, double width) {
    Grid grid = measure(art, table, 14, 12);
    if (grid.total > width) grid = measure(art, table, 13, 6);
    bool shrinks = width < WIDEST_COLUMN && art->target == 0;
    if (grid.total > width && shrinks) grid = measure(art, table, 12, TIGHT);
    for (int size = 11; size >= 10 && grid.total > width && shrinks; size--) {
        Grid smaller = measure(art, table, size, 2);
        if (smaller.total <= width) grid = smaller;
    }
    double cap = 2.0 * WIDEST_COLUMN;
    while (cap > 4 && width_capped(&grid, cap) > width) cap -= 2;
    double spare = (width - width_capped(&grid, cap)) / grid.columns;
    for (int column = 0; column < grid.columns; column++) grid.widths[column] = fmin(cap, grid.widths[column]) + spare;
    return grid;
}

static double words_width(const Grid *grid, const HmItem *cell, int column) {
    return fmax(1, grid->widths[column] - 2 * grid->padding - item_emblem_width(cell));
}

static double line_height(const RowArt *art, const Grid *grid, const HmPanelRow *table, int line) {
    double height = grid->size * 1.45;
    for (int column = 0; column < grid->columns; column++) {
        int index = line * table->columns + column;
        const HmItem *cell = &table->parts[index];
        Vec size =
            paragraph_size(art->canvas, cell_pen(grid, table, index), words_width(grid, cell, column), cell->text);
        height = fmax(height, fmax(size.y, fmax(item_emblem_width(cell) - 10, item_target(art, cell) - 6)));
    }
    return round(height + 3 + grid->padding * 0.6);
}

static void draw_cell(const RowArt *art, const Grid *grid, const HmPanelRow *table, int index, Box box) {
    Canvas *canvas = art->canvas;
    const HmItem *cell = &table->parts[index];
    int line = index / table->columns, column = index % table->columns;
    bool in_row = table->row == line + 1, in_column = table->column == column + 1;
    Pen pen = cell_pen(grid, table, index);
    Vec size = paragraph_size(canvas, pen, words_width(grid, cell, column), cell->text);

    describe_open(canvas, line == 0 ? ROLE_COLUMN_HEADER : ROLE_CELL, "");
    if ((in_row && in_column) || cell->current) describe_state(canvas, NODE_CURRENT);
    if (cell->fill) canvas_block(canvas, box, cell->fill);
    if (in_row || in_column || cell->current) canvas_block(canvas, box, colour_fade(THEME_SELECTED, 0.36));
    if (item_place(art, cell, box) == ITEM_HOVERED) canvas_block(canvas, box, colour_fade(THEME_ACCENT, 0.14));
    if (in_row && in_column) draw_round_frame(canvas, box, 4, 2, THEME_INK);

    box = box_inset(box, grid->padding, 0);
    /* A centred text keeps its emblem beside it. */
    double slack = box.w - item_emblem_width(cell) - ceil(size.x) - 1;
    if (!grid->is_prose[column] && item_emblem_width(cell) > 0 && slack > 0) box = box_inset(box, slack / 2, 0);
    item_draw_emblem(art, cell, box_centre(cut_left(&box, item_emblem_width(cell))));
    pen.align = grid->is_prose[column] ? ALIGN_LEFT : ALIGN_CENTRE;
    draw_paragraph(canvas, pen, box_around(box_centre(box), fmax(1, box.w), size.y), cell->text);
    describe_close(canvas);
}

void table_draw(const RowArt *art, Box *box, const HmPanelRow *table) {
    if (table->part_count == 0) return;
    Grid grid = fit(art, table, box->w);
    cut_top(box, 4);
    describe_open(art->canvas, ROLE_TABLE, table->item.text);
    for (int line = 0; line < table->part_count / table->columns; line++) {
        Box strip = cut_top(box, line_height(art, &grid, table, line)), rest = strip;
        describe_open(art->canvas, ROLE_ROW, "");
        if (line == 0) canvas_block(art->canvas, strip, THEME_WELL);
        for (int column = 0; column < grid.columns; column++)
            draw_cell(art, &grid, table, line * table->columns + column, cut_left(&rest, grid.widths[column]));
        canvas_block(art->canvas, cut_bottom(&strip, 1), colour_fade(THEME_INK, 0.12));
        describe_close(art->canvas);
    }
    describe_close(art->canvas);
    cut_top(box, 8);
}
