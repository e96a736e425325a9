/* The page's one description. */
#include "web/mirror.h"

#include "draw/description.h"
#include "web/page.h"

bool js_mirror_wants_frame(void);
void js_mirror_node(uint32_t id, int parent, Role role, unsigned states, uint32_t job, const char *name,
                    const char *help, const char *value, double x, double y, double width, double height);
void js_mirror_show(const char *news, const char *urgent_news);

static Description description;
static bool is_wanted;

void mirror_begin_frame(Canvas *canvas) {
    canvas->description = &description;
    is_wanted = js_mirror_wants_frame();
    if (is_wanted) description_begin(&description);
}

void mirror_end_frame(double zoom) {
    if (!is_wanted) return;
    is_wanted = false;
    for (int i = 0; i < description.count; i++) {
        const Node *node = &description.nodes[i];
        js_mirror_node(node->id, node->parent, node->role, node->states, node->job, hm_text_string(&node->name),
                       hm_text_string(&node->help), hm_text_string(&node->value), node->box.x * zoom,
                       node->box.y * zoom, node->box.w * zoom, node->box.h * zoom);
    }
    js_mirror_show(hm_text_string(&description.news), hm_text_string(&description.urgent_news));
    hm_text_clear(&description.news);
    hm_text_clear(&description.urgent_news);
}

void page_use_node(uint32_t id, bool activates) { page_handle((WindowEvent){WINDOW_NODE, .node = {id, activates}}); }
