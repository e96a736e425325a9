/* Describes the stops, and does what a screen reader asks of them. */
#include "window/ui/access.h"

#include "window/ui/text_input.h"

static uint32_t job_of(Action action) {
    if (!action.run) return 0;
    return ((uint32_t)(uintptr_t)action.run * 0x9E3779B1 + (uint32_t)(uintptr_t)action.target) * 0x85EBCA6B +
           (uint32_t)action.value;
}

int access_list(Ui *ui, const Stop *stop) {
    if (stop->is_board) return 0;
    Role role = stop->input ? ROLE_TEXT_INPUT : stop->action.run ? ROLE_BUTTON : ROLE_TEXT;
    Node *node = describe(ui->canvas, role, stop->box, stop->input ? "Text" : NULL);
    if (!node) return 0;
    node->states = NODE_FOCUSABLE;
    node->job = stop->input ? (uint32_t)(uintptr_t)stop->input : job_of(stop->action);
    if (stop->input) hm_text_add(&node->value, stop->input->text);
    return ui->canvas->description->count;
}

void ui_describe_board(Ui *ui, Box box, Action visit, Action choose) {
    Keyboard *keyboard = &ui->keyboard;
    Node *node = describe_open(ui->canvas, ROLE_BOARD, "Board");
    if (!node) return;
    node->box = box;
    node->states = NODE_FOCUSABLE;
    keyboard->visit_part = visit;
    keyboard->choose_part = choose;
    for (int i = 0; i < keyboard->count; i++)
        if (keyboard->stops[i].is_board) keyboard->stops[i].node = ui->canvas->description->count;
}

/* In a board, the focus is on the part that is current. */
static Node *focused_node(Description *description, const Stop *stop) {
    if (!stop || stop->node <= 0 || stop->node > description->count) return NULL;
    for (int i = stop->node; stop->is_board && i < description->count && description->nodes[i].part; i++)
        if (description->nodes[i].states & NODE_CURRENT) return &description->nodes[i];
    return &description->nodes[stop->node - 1];
}

void access_end_frame(Ui *ui, const Stop *focus) {
    Description *description = ui->canvas->description;
    if (!description || !description->is_recording) return;
    Node *node = focused_node(description, focus);
    if (node) node->states |= NODE_FOCUSED;
    description_end(description);
}

static const Stop *stop_of(const Keyboard *keyboard, const Description *description, const Node *node) {
    while (node->part) node = &description->nodes[node->parent];
    for (int i = 0; i < keyboard->count; i++)
        if (keyboard->stops[i].node - 1 == node - description->nodes) return &keyboard->stops[i];
    return NULL;
}

void ui_use_node(Ui *ui, uint32_t id, bool activates) {
    const Description *description = ui->canvas ? ui->canvas->description : NULL;
    const Node *node = description ? description_find(description, id) : NULL;
    const Stop *stop = node ? stop_of(&ui->keyboard, description, node) : NULL;
    if (!stop) return;
    Action action = activates ? stop->action : (Action){0};
    if (node->part) {
        action = activates ? ui->keyboard.choose_part : ui->keyboard.visit_part;
        action.value = node->part;
    }
    keyboard_give_focus(ui, stop);
    action_run(action);
}
