/* Tiled's custom properties, as plain values by name. */
#include <math.h>
#include <string.h>

#include "store/values.h"
#include "tiled/reading.h"

static bool has_type(const json_t *property, const char *type) {
    return strcmp(hm_tiled_text(property, "type"), type) == 0;
}

static json_t *plain_value(const json_t *property);

static json_t *plain_list(const json_t *items) {
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(items); i++) hm_json_push(&list, plain_value(json_array_get(items, i)));
    return list;
}

/* Of a property, or of an item of a list. One that names another object keeps that fact, as {"object": ID}. */
static json_t *plain_value(const json_t *property) {
    json_t *value = json_object_get(property, "value");
    if (!json_is_object(property)) return json_deep_copy(property);
    if (has_type(property, "list") || json_is_array(value)) return plain_list(value);
    if (value && has_type(property, "object")) return json_pack("{sO}", "object", value);
    double number = has_type(property, "float") ? hm_tiled_number(property, "value") : NAN;
    if (number == floor(number) && fabs(number) <= INT32_MAX) return json_integer((json_int_t)number);
    return value ? json_incref(value) : json_null();
}

static void add_members(json_t *object, json_t *members) {
    const char *name;
    json_t *value;
    json_object_foreach(members, name, value) {
        if (json_is_object(value))
            add_members(object, value);
        else
            json_object_set_new(object, name, json_is_array(value) ? plain_list(value) : json_incref(value));
    }
}

void hm_tiled_add_properties(HmReading *reading, json_t *object, const json_t *thing) {
    json_t *properties = json_object_get(thing, "properties");
    add_members(object, properties); /* before Tiled 1.2, they were an object */
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        const char *name = hm_tiled_text(property, "name");
        if (reading->grid.is_legacy && has_type(property, "list")) continue;
        if (has_type(property, "class")) {
            add_members(object, json_object_get(property, "value"));
            hm_tiled_add_properties(reading, object, property);
        } else if (json_object_get(property, "value")) {
            json_object_set_new(object, name, plain_value(property));
        }
        if (has_type(property, "int") && hm_tiled_text(property, "propertytype")[0])
            json_object_set(reading->numbered, name, json_object_get(property, "propertytype"));
    }
}
