#include "terminal/places.h"

#include <jansson.h>
#include <string.h>

#include "private/fog.h"
#include "private/place_state.h"

enum { MOST_LISTED = 300 };

static bool has_news(const HmState *view, HmPlaceId place) {
    for (int field = 0; field < view->rules->field_count; field++) {
        const HmField *declared = &view->rules->fields[field];
        if (declared->scope == hm_place_scope(place) && hm_get(view, field, hm_place_index(place)) != declared->initial)
            return true;
    }
    return hm_next_unit_on(view, place, HM_NO_UNIT) != HM_NO_UNIT || hm_fog_has_unit(view, place);
}

/* `groups` has the names of places, by what they have to tell. */
static bool add_to_group(json_t *groups, HmState *view, HmPlaceId place, HmError *error) {
    HmText facts = {0};
    bool sound = hm_look_tooltip(view, place, &facts, error);
    const char *earlier = json_string_value(json_object_get(groups, hm_text_string(&facts)));
    json_object_set_new(groups, hm_text_string(&facts),
                        json_sprintf("%s %s", earlier ? earlier : "", hm_place_name(view->board, place).text));
    hm_text_free(&facts);
    return sound;
}

static void write_group(HmPage *page, const char *facts, const char *names) {
    while (*facts) {
        int length = (int)strcspn(facts, "\n");
        hm_page_format(page, HM_PLAIN, "%.*s%s", length, facts, facts[length] ? ", " : " ");
        facts += length + (facts[length] != '\0');
    }
    hm_page_format(page, HM_BOLD, "at%s\n", names);
}

static bool write_scope(HmPage *page, HmState *view, HmScope scope, HmError *error) {
    json_t *groups = json_object(), *names;
    const char *facts;
    bool sound = true;
    int count = 0;
    for (int index = 0; index < hm_place_indexes(view->board, scope); index++) {
        HmPlaceId place = hm_place_of(scope, index);
        if (hm_board_has_place(view->board, place) && has_news(view, place) && count++ < MOST_LISTED)
            sound = add_to_group(groups, view, place, error) && sound;
    }
    json_object_foreach(groups, facts, names) write_group(page, facts, json_string_value(names));
    if (count > MOST_LISTED)
        hm_page_format(page, HM_FAINT, "(%d more %ss)\n", count - MOST_LISTED, hm_place_noun(scope));
    json_decref(groups);
    return sound;
}

bool hm_write_places(HmPage *page, HmState *view, HmError *error) {
    if (!hm_has_places(view->rules)) return true;
    bool sound = write_scope(page, view, HM_SCOPE_CORNER, error);
    return write_scope(page, view, HM_SCOPE_SIDE, error) && sound;
}
