/* A property sets the field of its name. A class is a value of an enum field, or the name of a bool field. */
#include "tiled/meaning.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/json_read.h"
#include "private/place_state.h"
#include "private/strings.h"
#include "store/values.h"
#include "tiled/document.h"

enum { MOST_LISTED = 1000 };

typedef struct {
    char text[80];
} Name;

/* "Deep Water" and "deep-water" are `deep_water`. */
static Name tidy_name(const char *text) {
    Name name = {0};
    size_t used = 0;
    const char *word;
    for (size_t length; (length = hm_next_word(&text, &word)) && used + length + 2 <= sizeof name.text;) {
        if (used) name.text[used++] = '_';
        for (size_t i = 0; i < length; i++) name.text[used++] = word[i] == '-' ? '_' : word[i];
    }
    return name;
}

static int find_choice(const HmField *field, const char *text) {
    Name name = tidy_name(text);
    for (int i = 0; name.text[0] && field->type == HM_TYPE_ENUM && i < field->choices.count; i++)
        if (hm_casecmp(tidy_name(field->choices.names[i]).text, name.text) == 0) return i;
    return -1;
}

static const HmField *find_field(const HmRules *rules, HmScope scope, const char *text) {
    Name name = tidy_name(text);
    for (int i = 0; i < rules->field_count; i++)
        if (rules->fields[i].scope == scope && hm_casecmp(rules->fields[i].name, name.text) == 0)
            return &rules->fields[i];
    return NULL;
}

/* An object without a class goes by its name. */
static const char *class_of(const json_t *thing) {
    const char *name = hm_tiled_text(thing, "class");
    return name[0] ? name : hm_tiled_text(thing, "name");
}

static bool has_class(const json_t *thing, const char *name) {
    return hm_casecmp(tidy_name(class_of(thing)).text, name) == 0;
}

static bool is_kind(const HmRules *rules, const char *name) {
    return name && rules->unit_kind != HM_NO_FIELD && find_choice(&rules->fields[rules->unit_kind], name) >= 0;
}

static const HmField *field_of_class(const HmRules *rules, HmScope scope, const char *name) {
    if (scope == HM_SCOPE_UNIT && is_kind(rules, name)) return &rules->fields[rules->unit_kind];
    const HmField *flag = find_field(rules, scope, name);
    for (int i = 0; i < rules->field_count; i++)
        if (rules->fields[i].scope == scope && find_choice(&rules->fields[i], name) >= 0) return &rules->fields[i];
    return flag && flag->type == HM_TYPE_BOOL ? flag : NULL;
}

bool hm_tiled_speaks_of(const HmMeanings *meanings, const json_t *thing, HmScope scope) {
    const char *name;
    json_t *value;
    json_object_foreach(json_object_get(thing, "properties"), name, value) {
        if (find_field(meanings->rules, scope, name)) return true;
    }
    return field_of_class(meanings->rules, scope, class_of(thing)) != NULL;
}

bool hm_tiled_is_start(const json_t *object) { return has_class(object, "start"); }

bool hm_tiled_is_unit(const HmMeanings *meanings, const json_t *object) {
    const HmRules *rules = meanings->rules;
    const char *given = hm_json_text(hm_json_member(json_object_get(object, "properties"), "kind"));
    return rules->has_units && (has_class(object, "unit") || is_kind(rules, class_of(object)) || is_kind(rules, given));
}

HmScope hm_tiled_place_scope(const HmMeanings *meanings, const json_t *object) {
    static const HmScope scopes[] = {HM_SCOPE_CELL, HM_SCOPE_CORNER, HM_SCOPE_SIDE};
    if (!hm_has_places(meanings->rules) || json_object_get(object, "line") || hm_tiled_is_start(object))
        return HM_SCOPE_CELL;
    for (int i = 0; i < HM_COUNT(scopes); i++)
        if (has_class(object, hm_place_noun(scopes[i])) || field_of_class(meanings->rules, scopes[i], class_of(object)))
            return scopes[i];
    for (int i = 0; i < HM_COUNT(scopes); i++)
        if (hm_tiled_speaks_of(meanings, object, scopes[i])) return scopes[i];
    return HM_SCOPE_CELL;
}

bool hm_tiled_is_stamp(const HmMeanings *meanings, const json_t *tile) {
    const HmRules *rules = meanings->rules;
    bool has_kind = hm_json_member(json_object_get(tile, "properties"), "kind");
    if (field_of_class(rules, HM_SCOPE_CELL, class_of(tile)) || (has_kind && find_field(rules, HM_SCOPE_CELL, "kind")))
        return false;
    return hm_tiled_is_start(tile) || hm_tiled_is_unit(meanings, tile);
}

#define SAVE_AS_STRING "in Tiled's Custom Types Editor, set Save As to String for '%.60s', and save the map again"

bool hm_tiled_check_numbered(HmMeanings *meanings, json_t *numbered, HmError *error) {
    const char *name;
    json_t *type;
    json_object_foreach(numbered, name, type) {
        const char *type_name = hm_tiled_text(numbered, name);
        for (HmScope scope = HM_SCOPE_CELL; scope < HM_SCOPES; scope++) {
            const HmField *field = hm_scope_is_on_map(scope) ? find_field(meanings->rules, scope, name) : NULL;
            if (field && field->type == HM_TYPE_ENUM)
                return hm_refuse(
                    error,
                    "property '%.60s' is saved as a number, which does not say which value it is: " SAVE_AS_STRING,
                    name, type_name);
            if (field)
                hm_tiled_remark(meanings,
                                "property '%.30s' is read as the number that its enum is saved as, from 0. For its "
                                "name, " SAVE_AS_STRING,
                                name, type_name);
        }
    }
    return true;
}

static json_t *unit_named_by(HmMeanings *meanings, const HmField *field, const json_t *value) {
    char id[32];
    (void)snprintf(id, sizeof id, "%.0f", hm_tiled_number(value, "object"));
    json_int_t unit = json_integer_value(json_object_get(meanings->units, id));
    if (!unit && hm_tiled_number(value, "object") != 0)
        hm_tiled_remark(meanings, "property '%s' names object %s, which is not a unit", field->name, id);
    return json_integer(unit);
}

/* A field that is per seat takes a list, or one as text: "[true, false]". */
static json_t *value_for(HmMeanings *meanings, const HmField *field, json_t *value) {
    const char *text = hm_json_text(value);
    if (text && !text[0] && field->type != HM_TYPE_NAME) return json_null();
    int choice = text ? find_choice(field, text) : -1;
    if (choice >= 0) return json_string(field->choices.names[choice]);
    json_t *list = text && text[0] == '[' && field->per_seat ? hm_json_parse_string(text, 0, NULL) : NULL;
    if (list) return list;
    if (json_is_object(value)) return unit_named_by(meanings, field, value);
    if (!json_is_array(value)) return json_incref(value);
    list = json_array();
    for (size_t i = 0; i < json_array_size(value); i++)
        hm_json_push(&list, value_for(meanings, field, json_array_get(value, i)));
    return list;
}

/* The properties that say where a unit or a start goes, and are no field's. */
static bool is_reserved(const json_t *thing, HmScope scope, const char *name) {
    if (scope == HM_SCOPE_UNIT) return hm_casecmp(name, "inside") == 0;
    return hm_tiled_is_start(thing) && hm_casecmp(name, "player") == 0;
}

static void add_properties(HmMeanings *meanings, const json_t *thing, const char *key, HmScope scope, json_t **fields) {
    const HmRules *rules = meanings->rules;
    const char *name;
    json_t *value;
    json_object_foreach(json_object_get(thing, key), name, value) {
        const HmField *field = find_field(rules, scope, name);
        if (!field && scope == HM_SCOPE_UNIT && hm_casecmp(name, "player") == 0)
            field = &rules->fields[rules->unit_owner];
        if (field)
            hm_json_put(fields, field->name, value_for(meanings, field, value));
        else if (!is_reserved(thing, scope, name))
            hm_tiled_tally(&meanings->idle_properties, name, 1);
    }
}

/* A layer's value holds wherever its tile gives none, or a blank one. */
static void add_inherited(HmMeanings *meanings, const json_t *thing, HmScope scope, json_t **fields) {
    if (!json_object_get(thing, "inherited")) return;
    json_t *inherited = json_object(), *value;
    const char *name;
    add_properties(meanings, thing, "inherited", scope, &inherited);
    json_object_foreach(inherited, name, value) {
        const json_t *own = json_object_get(*fields, name);
        if (!own || json_is_null(own)) hm_json_put(fields, name, json_incref(value));
    }
    json_decref(inherited);
}

static bool has_plain_class(const json_t *thing, HmScope scope) {
    if (hm_scope_is_place(scope) && has_class(thing, hm_place_noun(scope))) return true;
    return !hm_tiled_text(thing, "class")[0] || has_class(thing, "hex") || has_class(thing, "unit") ||
           hm_tiled_is_start(thing);
}

json_t *hm_tiled_fields(HmMeanings *meanings, const json_t *thing, HmScope scope) {
    const HmRules *rules = meanings->rules;
    json_t *fields = json_object();
    const HmField *classed = field_of_class(rules, scope, class_of(thing));
    if (classed)
        hm_json_put(&fields, classed->name,
                    classed->type == HM_TYPE_BOOL
                        ? json_true()
                        : json_string(classed->choices.names[find_choice(classed, class_of(thing))]));
    const HmField *field = find_field(rules, scope, "name");
    if (field && field->type == HM_TYPE_NAME && hm_tiled_text(thing, "name")[0] &&
        class_of(thing) != hm_tiled_text(thing, "name"))
        hm_json_put(&fields, field->name, json_string(hm_tiled_text(thing, "name")));
    add_properties(meanings, thing, "properties", scope, &fields);
    add_inherited(meanings, thing, scope, &fields);
    if (json_object_size(fields) && !classed && !has_plain_class(thing, scope))
        hm_tiled_tally(&meanings->idle_classes, class_of(thing), 1);
    return fields;
}

void hm_tiled_remark(HmMeanings *meanings, const char *format, ...) {
    char text[300];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hm_utf8_copy(text, sizeof text, text);
    hm_tiled_tally(&meanings->remarks, text, 1);
}

void hm_tiled_tally(json_t **counts, const char *name, int count) {
    if (!*counts) *counts = json_object();
    json_object_set_new(*counts, name, json_integer(json_integer_value(json_object_get(*counts, name)) + count));
}

static void list_counts(HmText *notes, json_t *counts, const char *unit, const char *units) {
    size_t listed = 0;
    const char *name;
    json_t *count;
    json_object_foreach(counts, name, count) {
        char clean[300];
        hm_utf8_copy(clean, sizeof clean, name);
        clean[strcspn(clean, "\n")] = '\0';
        long long number = json_integer_value(count);
        hm_text_format(notes, "  %s", clean);
        if (unit) hm_text_format(notes, ": %lld %s", number, number == 1 ? unit : units);
        hm_text_add(notes, "\n");
        if (++listed == MOST_LISTED && json_object_size(counts) > MOST_LISTED + 1) {
            hm_text_format(notes, "  and %zu more\n", json_object_size(counts) - listed);
            break;
        }
    }
}

static void list_fields(HmText *notes, const HmRules *rules, HmScope scope) {
    const char *joint = "";
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++) {
        if (field->scope != scope) continue;
        hm_text_format(notes, "%s%s", joint, field->name);
        joint = ", ";
    }
}

/* Returns whether there are any. */
static bool list_classes(HmText *notes, const HmRules *rules, HmScope scope, const char *lead) {
    const char *joint = lead;
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++) {
        if (field->scope != scope || (scope == HM_SCOPE_UNIT && field - rules->fields != rules->unit_kind)) continue;
        int count =
            field->type == HM_TYPE_ENUM ? field->choices.count : field->type == HM_TYPE_BOOL && !field->per_seat;
        for (int i = 0; i < count; i++, joint = ", ")
            hm_text_format(notes, "%s%s", joint, field->type == HM_TYPE_ENUM ? field->choices.names[i] : field->name);
    }
    return joint != lead;
}

static void note_tiles(const HmMeanings *meanings, const char *name, HmText *notes) {
    hm_text_format(notes, "%s: these tiles mean nothing to %s, so they only make hexes:\n", name, meanings->rules->id);
    list_counts(notes, meanings->idle_tiles, "hex", "hexes");
    hm_text_add(notes, "To map one, give it in Tiled a property that is named as a field (");
    list_fields(notes, meanings->rules, HM_SCOPE_CELL);
    hm_text_add(notes, ")");
    if (list_classes(notes, meanings->rules, HM_SCOPE_CELL, ", or a class ("))
        hm_text_add(notes, "); or give the map a property such as 'gid 7', with the class as its value");
    hm_text_add(notes, ".\n");
}

static void note_objects(const HmMeanings *meanings, const char *name, HmText *notes) {
    hm_text_format(notes, "%s: these objects mean nothing to %s, and are left out:\n", name, meanings->rules->id);
    list_counts(notes, meanings->idle_objects, "object", "objects");
    hm_text_format(notes, "To map one, give it a class: start%s", meanings->rules->has_units ? ", unit" : "");
    for (HmScope scope = HM_SCOPE_CELL; scope < HM_SCOPES; scope++)
        if (hm_scope_is_on_map(scope)) list_classes(notes, meanings->rules, scope, ", ");
    hm_text_add(notes, ".\n");
}

void hm_meanings_close(HmMeanings *meanings, const char *name, HmText *notes) {
    if (meanings->idle_tiles) note_tiles(meanings, name, notes);
    if (meanings->idle_objects) note_objects(meanings, name, notes);
    if (meanings->idle_properties)
        hm_text_format(notes, "%s: these properties name no field of %s:\n", name, meanings->rules->id);
    list_counts(notes, meanings->idle_properties, NULL, NULL);
    if (meanings->idle_classes)
        hm_text_format(notes, "%s: these classes mean nothing to %s where they are:\n", name, meanings->rules->id);
    list_counts(notes, meanings->idle_classes, NULL, NULL);
    if (meanings->remarks) hm_text_format(notes, "%s: these may not do what was meant:\n", name);
    list_counts(notes, meanings->remarks, NULL, NULL);
    if (meanings->strays) hm_text_format(notes, "%s: these objects are off the board, and are left out:\n", name);
    list_counts(notes, meanings->strays, NULL, NULL);
    json_t *trees[] = {meanings->idle_tiles,   meanings->idle_objects, meanings->idle_properties,
                       meanings->idle_classes, meanings->strays,       meanings->remarks,
                       meanings->units};
    for (int i = 0; i < HM_COUNT(trees); i++) json_decref(trees[i]);
}
