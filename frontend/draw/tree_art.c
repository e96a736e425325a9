/* Trees, which grow from left to right. Each leaf has a lane, and a node lies in the middle of its leaves' lanes. */
#include "draw/row_art.h"

#include "draw/description.h"
#include "draw/text.h"
#include "draw/theme.h"

enum { NODE_WIDTH = 216, BRANCH = 34, LANE_GAP = 14, PADDING = 11, HEAD = 24 };

typedef struct {
    int depth, lane, lanes, lanes_given;
} Place;

typedef struct {
    Place places[HM_MAX_TREE_NODES];
    int depths, lanes;
} Plan;

static void plan_tree(const HmPanelRow *tree, Plan *plan) {
    *plan = (Plan){0};
    for (int i = tree->part_count - 1; i >= 0; i--) {
        if (plan->places[i].lanes == 0) plan->places[i].lanes = 1;
        if (tree->parts[i].parent >= 0) plan->places[tree->parts[i].parent].lanes += plan->places[i].lanes;
    }
    Place ground = {.depth = -1};
    for (int i = 0; i < tree->part_count; i++) {
        Place *place = &plan->places[i];
        Place *parent = tree->parts[i].parent >= 0 ? &plan->places[tree->parts[i].parent] : &ground;
        place->depth = parent->depth + 1;
        place->lane = parent->lane + parent->lanes_given;
        parent->lanes_given += place->lanes;
        if (place->depth >= plan->depths) plan->depths = place->depth + 1;
    }
    plan->lanes = ground.lanes_given;
}

double tree_width(const HmPanelRow *tree) {
    Plan plan;
    plan_tree(tree, &plan);
    return plan.depths * (NODE_WIDTH + BRANCH) - BRANCH;
}

static Pen help_pen(HmColour colour) { return (Pen){FACE_REGULAR, 13, colour, ALIGN_LEFT}; }

static void draw_node(const RowArt *art, const HmItem *node, Box box) {
    Canvas *canvas = art->canvas;
    HmItem told = *node;
    told.help = ""; /* it is in plain sight */
    ItemTouch touch = item_place(art, &told, box);
    if (touch == ITEM_BARRED) touch = ITEM_STILL;
    bool is_done = node->state == HM_NODE_DONE, is_locked = node->state == HM_NODE_LOCKED;
    HmColour ground = is_done ? THEME_ACCENT : is_locked ? THEME_PAPER : THEME_WHITE;
    HmColour ink = is_done ? THEME_WHITE : is_locked ? THEME_INK_SOFT : THEME_INK;
    draw_round_box(canvas, box, 10, colour_mix(ground, THEME_ACCENT, touch == ITEM_HOVERED ? 0.14 : 0));
    if (!is_done) draw_round_frame(canvas, box, 10, touch ? 2 : 1, touch ? THEME_ACCENT : THEME_RULE);

    box = box_inset(box, PADDING, PADDING - 3);
    Box head = cut_top(&box, HEAD);
    item_draw_emblem(art, node, box_centre(cut_left(&head, item_emblem_width(node))));
    Pen pen = {FACE_MEDIUM, 13, touch ? THEME_ACCENT : ink, ALIGN_RIGHT};
    cut_right(&head, draw_text_in(canvas, pen, head, node->value) + 4);
    draw_text_in(canvas, (Pen){is_locked ? FACE_MEDIUM : FACE_BOLD, 15, ink, ALIGN_LEFT}, head, node->text);
    draw_paragraph(canvas, help_pen(colour_fade(ink, 0.8)), box, node->help);
    describe_help(canvas, is_done ? "Done" : is_locked ? "Locked" : "");
}

static Box node_box(const Place *place, Box first) {
    double lane = place->lane + (place->lanes - 1) / 2.0;
    return (Box){first.x + place->depth * (first.w + BRANCH), first.y + lane * (first.h + LANE_GAP), first.w, first.h};
}

static void draw_branch(Canvas *canvas, Box parent, Box child, HmColour colour) {
    Vec from = {parent.x + parent.w, box_centre(parent).y}, to = {child.x, box_centre(child).y};
    Vec middle = vec_lerp(from, to, 0.5);
    draw_curve(canvas, from, (Vec){middle.x, from.y}, middle, 3, colour);
    draw_curve(canvas, middle, (Vec){middle.x, to.y}, to, 3, colour);
}

void tree_draw(const RowArt *art, Box *box, const HmPanelRow *tree) {
    Plan plan;
    plan_tree(tree, &plan);
    if (plan.depths == 0) return;
    Box first = {box->x, box->y + 6, fmax(3 * PADDING, (box->w + BRANCH) / plan.depths - BRANCH), 0};
    for (int i = 0; i < tree->part_count; i++)
        first.h = fmax(first.h, paragraph_size(art->canvas, help_pen(0), first.w - 2 * PADDING, tree->parts[i].help).y);
    first.h = fmax(art->target, first.h + HEAD + 2 * (PADDING - 3));

    for (int i = 0; i < tree->part_count; i++) {
        int parent = tree->parts[i].parent;
        if (parent >= 0)
            draw_branch(art->canvas, node_box(&plan.places[parent], first), node_box(&plan.places[i], first),
                        tree->parts[i].state == HM_NODE_LOCKED ? THEME_RULE : THEME_ACCENT);
    }
    for (int i = 0; i < tree->part_count; i++) draw_node(art, &tree->parts[i], node_box(&plan.places[i], first));
    cut_top(box, plan.lanes * (first.h + LANE_GAP) + 4);
}
