/* Builds a frame's description. Nodes keep their texts' memory from one frame to the next. */
#include "draw/description.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { MOST_NODES = 4000, MOST_NEWS_BYTES = 8192, SAME_LINE = 5, WORD_GAP = 24 };

void description_free(Description *description) {
    for (int i = 0; i < description->capacity; i++) {
        hm_text_free(&description->nodes[i].name);
        hm_text_free(&description->nodes[i].help);
        hm_text_free(&description->nodes[i].value);
    }
    free(description->nodes);
    hm_text_free(&description->news);
    hm_text_free(&description->urgent_news);
}

static void forget_nodes(Description *description) {
    description->count = description->lost_opens = 0;
    description->open = description->last = -1;
    description->takes_text = false;
}

void description_begin(Description *description) {
    forget_nodes(description);
    description->muted = 0;
    description->is_recording = true;
}

static bool make_room(Description *description) {
    int had = description->capacity;
    if (description->count >= MOST_NODES ||
        !hm_grow(&description->nodes, &description->capacity, description->count + 1, sizeof(Node)))
        return false;
    memset(description->nodes + had, 0, (size_t)(description->capacity - had) * sizeof(Node));
    return true;
}

static bool is_seen(Box box) { return box.w > 0 && box.h > 0; }

Node *describe(Canvas *canvas, Role role, Box box, const char *name) {
    Description *description = canvas->description;
    if (!is_describing(canvas)) return NULL;
    description->last = -1;
    description->takes_text = false;
    if (!make_room(description)) return NULL;
    Node *node = &description->nodes[description->count];
    *node = (Node){role, .parent = description->open, .name = node->name, .help = node->help, .value = node->value};
    node->box = box_intersect(box, canvas->clip);
    hm_text_clear(&node->name);
    hm_text_clear(&node->help);
    hm_text_clear(&node->value);
    if (name) hm_text_add(&node->name, name);
    description->last = description->count++;
    description->last_box = box;
    description->takes_text = !name;
    return node;
}

Node *describe_last(Canvas *canvas) {
    if (!is_describing(canvas) || canvas->description->last < 0) return NULL;
    return &canvas->description->nodes[canvas->description->last];
}

static Box box_union(Box a, Box b) {
    if (!is_seen(a) || !is_seen(b)) return is_seen(a) ? a : b;
    double left = fmin(a.x, b.x), top = fmin(a.y, b.y);
    return (Box){left, top, fmax(a.x + a.w, b.x + b.w) - left, fmax(a.y + a.h, b.y + b.h) - top};
}

/* A row's figure is often drawn before its label, which is to be read first. */
static void add_to_name(Description *description, Node *node, Box box, const char *text, size_t length) {
    bool comes_first = box.x + box.w <= description->text_x + 1 ||
                       (box.x <= description->text_x && box.y < description->last_box.y + SAME_LINE);
    HmText name = {0};
    if (!comes_first && node->name.length > 0) hm_text_format(&name, "%s, ", node->name.chars);
    hm_text_append(&name, text, length);
    if (comes_first && node->name.length > 0) hm_text_format(&name, ", %s", node->name.chars);
    if (comes_first || node->name.length == 0) description->text_x = box.x;
    hm_text_free(&node->name);
    node->name = name;
}

static bool is_label_of(Box label, Box figure) {
    return fabs(label.y - figure.y) < SAME_LINE && label.x < figure.x && label.x + label.w > figure.x - WORD_GAP;
}

/* Titles are large and bold, and captions small and bold. */
static bool is_heading(Pen pen) { return pen.face == FACE_BOLD && (pen.size >= 15 || pen.size <= 12); }

void describe_text(Canvas *canvas, Pen pen, Box box, const char *text, size_t length) {
    Description *description = canvas->description;
    if (!is_describing(canvas) || length == 0) return;
    Node *node = describe_last(canvas);
    bool lies_on_last = node && description->takes_text && box_holds(description->last_box, box_centre(box));
    bool labels_last = node && node->role <= ROLE_HEADING && is_label_of(box, description->last_box);
    const Node *parent = description->nodes && description->open >= 0 ? &description->nodes[description->open] : NULL;
    bool is_in_cell = parent && parent->role >= ROLE_COLUMN_HEADER;
    if (!lies_on_last && !labels_last) {
        node = describe(canvas, is_heading(pen) && !is_in_cell ? ROLE_HEADING : ROLE_TEXT, box, "");
        if (!node) return;
    }
    if (!lies_on_last) node->box = box_union(node->box, box_intersect(box, canvas->clip));
    add_to_name(description, node, box, text, length);
}

Node *describe_open(Canvas *canvas, Role role, const char *name) {
    Description *description = canvas->description;
    if (!description) return NULL;
    Node *node = description->lost_opens ? NULL : describe(canvas, role, (Box){0}, name);
    if (node)
        description->open = description->last;
    else
        description->lost_opens++;
    return node;
}

static void close_node(Description *description) {
    int index = description->open;
    Node *node = &description->nodes[index];
    for (int i = index + 1; i < description->count && node->role != ROLE_BOARD; i++)
        node->box = box_union(node->box, description->nodes[i].box);
    if (node->role == ROLE_COLUMN_HEADER && index == description->count - 1)
        node->role = ROLE_CELL; /* it heads nothing */
    bool is_left_out = index == description->count - 1 && node->role <= ROLE_REGION && !(node->states & NODE_CURRENT);
    if (is_left_out) description->count--;
    description->last = is_left_out ? -1 : index;
    description->open = node->parent;
    description->takes_text = false;
}

void describe_close(Canvas *canvas) {
    Description *description = canvas->description;
    if (!description) return;
    if (description->lost_opens > 0)
        description->lost_opens--;
    else if (description->is_recording && description->open >= 0 &&
             description->nodes[description->open].role != ROLE_DIALOG)
        close_node(description);
}

void describe_dialog(Canvas *canvas) {
    if (!is_describing(canvas)) return;
    forget_nodes(canvas->description);
    describe_open(canvas, ROLE_DIALOG, "");
}

void describe_dialog_name(Canvas *canvas, const char *name) {
    Description *description = canvas->description;
    if (is_describing(canvas) && description->count > 0 && description->nodes[0].role == ROLE_DIALOG)
        hm_text_add(&description->nodes[0].name, name);
}

void describe_role(Canvas *canvas, Role role, unsigned states) {
    Node *node = describe_last(canvas);
    if (node) node->role = role;
    describe_state(canvas, states);
}

void describe_state(Canvas *canvas, unsigned states) {
    Node *node = describe_last(canvas);
    if (node) node->states |= states;
}

void describe_name(Canvas *canvas, const char *name) {
    Node *node = describe_last(canvas);
    if (!node) return;
    hm_text_clear(&node->name);
    hm_text_add(&node->name, name);
    node->is_icon = false;
}

void describe_icon(Canvas *canvas, const char *name) {
    describe_name(canvas, name);
    Node *node = describe_last(canvas);
    if (node) node->is_icon = true;
}

void describe_help(Canvas *canvas, const char *help) {
    Node *node = describe_last(canvas);
    if (!node || !help || !help[0]) return;
    if (node->is_icon)
        describe_name(canvas, help);
    else
        hm_text_format(&node->help, "%s%s", node->help.length > 0 ? "\n" : "", help);
}

void describe_mute(Canvas *canvas, bool is_muted) {
    if (canvas->description) canvas->description->muted += is_muted ? 1 : -1;
}

static const Node *first_of_role(const Description *description, Role role) {
    for (int i = 0; i < description->count; i++)
        if (description->nodes[i].role == role) return &description->nodes[i];
    return NULL;
}

static void name_dialog(Description *description) {
    if (description->count == 0 || description->nodes[0].role != ROLE_DIALOG) return;
    const Node *title = first_of_role(description, ROLE_HEADING);
    if (!title) title = first_of_role(description, ROLE_TEXT);
    if (title && description->nodes[0].name.length == 0)
        hm_text_add(&description->nodes[0].name, hm_text_string(&title->name));
}

static const Node *find_among(const Node *nodes, int count, uint32_t id) {
    for (int i = 0; i < count; i++)
        if (nodes[i].id == id) return &nodes[i];
    return NULL;
}

const Node *description_find(const Description *description, uint32_t id) {
    return find_among(description->nodes, description->count, id);
}

/* Nodes that are alike are told apart by their order. */
static void identify(Node *nodes, int index) {
    Node *node = &nodes[index];
    uint32_t key[] = {node->parent < 0 ? 0 : nodes[node->parent].id, node->role, (uint32_t)node->part};
    node->id = XXH32(key, sizeof key, 0);
    if (!node->part && node->role != ROLE_DIALOG)
        node->id = XXH32(hm_text_string(&node->name), node->name.length, node->id);
    while (node->id == 0 || find_among(nodes, index, node->id)) node->id = XXH32(&node->id, sizeof node->id, 1);
}

void description_end(Description *description) {
    while (description->open >= 0) close_node(description);
    name_dialog(description);
    for (int i = 0; i < description->count; i++) {
        Node *node = &description->nodes[i];
        if (node->name.length == 0 && node->role <= ROLE_BUTTON) {
            hm_text_add(&node->name, hm_text_string(&node->help));
            hm_text_clear(&node->help);
        }
        identify(description->nodes, i);
    }
    description->is_recording = false;
}

void announce(Canvas *canvas, const char *text, bool is_urgent) {
    if (!canvas || !canvas->description || !text[0]) return;
    HmText *news = is_urgent ? &canvas->description->urgent_news : &canvas->description->news;
    if (news->length < MOST_NEWS_BYTES) hm_text_format(news, "%s\n", text);
}

void announce_change(Canvas *canvas, Topic topic, const char *text, uint32_t occasion) {
    if (!canvas || !canvas->description) return;
    uint32_t hash = XXH32(text, strlen(text), occasion);
    if (canvas->description->said[topic] != hash) announce(canvas, text, false);
    canvas->description->said[topic] = hash;
}
