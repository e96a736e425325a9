/* What differs between two versions of a game's files and rules. Fields and settings are left to the migration. */
#include "reload/changes.h"

#include <string.h>

#include "hexmoot/order.h"
#include "private/fog.h"
#include "private/strings.h"
#include "private/training.h"

enum { MOST_FILES_NAMED = 6 };

typedef struct {
    HmText *notes;
    int count;
    bool has_data;
} FileList;

static bool could_be_map(const char *name) {
    static const char *const others[] = {".lua", ".md", ".svg", ".png"};
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < HM_COUNT(others); i++)
        if (hm_casecmp(extension, others[i]) == 0) return false;
    return strcmp(name, HM_WEIGHTS_FILE) != 0;
}

static const HmFile *file_in(const HmPackageSet *set, const char *id, const char *name) {
    for (int i = 0; i < set->count; i++)
        if (strcmp(set->packages[i].id, id) == 0) return hm_package_file(&set->packages[i], name);
    return NULL;
}

/* Lists the files of `set` that `other` lacks, with `if_absent`; and, unless `if_different` is NULL, those that differ.
 */
static void list_files(FileList *list, const HmPackageSet *set, const HmPackageSet *other, const char *if_absent,
                       const char *if_different) {
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++) {
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
            const HmFile *twin = file_in(other, package->id, file->name);
            if (twin && (!if_different || (twin->size == file->size && !memcmp(twin->bytes, file->bytes, file->size))))
                continue;
            list->has_data |= could_be_map(file->name);
            if (list->count++ < MOST_FILES_NAMED)
                hm_text_format(list->notes, "%s/%s %s\n", package->id, file->name, twin ? if_different : if_absent);
        }
    }
}

bool hm_note_changed_files(const HmPackageSet *old, const HmPackageSet *now, HmText *notes) {
    FileList list = {.notes = notes};
    list_files(&list, now, old, "is new", "has changed");
    list_files(&list, old, now, "is gone", NULL);
    if (list.count > MOST_FILES_NAMED) hm_text_format(notes, "and %d more files\n", list.count - MOST_FILES_NAMED);
    return list.has_data;
}

/* An outline maps what a thing is called to a phrase that describes it, which may be empty. Under "" it maps the
 * former names of values to their present ones. */
static void add_fact(json_t *outline, const char *sort, const char *name, const char *phrase) {
    json_t *key = json_sprintf("%s '%s'", sort, name);
    json_object_set_new(outline, json_string_value(key), json_string(phrase));
    json_decref(key);
}

static void outline_field(json_t *outline, const HmField *field) {
    for (int i = 0; field->type == HM_TYPE_ENUM && i < field->choices.count; i++)
        add_fact(outline, field->name, field->choices.names[i], "");
    for (int i = 0; i < field->former_choices.count; i++)
        if (field->former_choices.names[i][0])
            add_fact(json_object_get(outline, ""), field->name, field->former_choices.names[i],
                     field->choices.names[i]);
}

json_t *hm_rules_outline(const HmRules *rules) {
    static const char *const modes[] = {"sealed", "in turn", "automatic", "a decision"};
    json_t *outline = json_pack("{s{}}", "");
    HmText syntax = {0};
    for (const HmOrderKind *kind = rules->orders; kind < rules->orders + rules->order_count; kind++) {
        hm_text_clear(&syntax);
        hm_order_format_syntax(kind, &syntax);
        add_fact(outline, "order", kind->name, hm_text_string(&syntax));
    }
    hm_text_free(&syntax);
    for (const HmPhase *phase = rules->phases; phase < rules->phases + rules->phase_count; phase++)
        add_fact(outline, "phase", phase->name, modes[phase->mode]);
    for (int field = 0; field < rules->field_count; field++)
        if (!hm_field_is_fog_copy(&rules->fields[field])) outline_field(outline, &rules->fields[field]);
    return outline;
}

/* Gives the old outline the new names. */
static void note_renames(json_t *old_outline, json_t *outline, HmText *notes) {
    const char *former;
    json_t *name;
    json_object_foreach(json_object_get(outline, ""), former, name) {
        if (json_object_get(outline, former) || json_object_del(old_outline, former) != 0) continue;
        hm_text_format(notes, "%s is now called '%s'\n", former, json_string_value(name));
        json_t *sort = json_stringn(former, strcspn(former, " "));
        add_fact(old_outline, json_string_value(sort), json_string_value(name), "");
        json_decref(sort);
    }
}

void hm_note_changed_rules(json_t *old_outline, json_t *outline, HmText *notes) {
    const char *name;
    json_t *phrase;
    note_renames(old_outline, outline, notes);
    json_object_foreach(outline, name, phrase) {
        const json_t *was = json_object_get(old_outline, name);
        if (!name[0]) continue;
        if (!was) hm_text_format(notes, "new %s\n", name);
        if (was && !json_equal(was, phrase)) hm_text_format(notes, "%s is now %s\n", name, json_string_value(phrase));
    }
    json_object_foreach(old_outline, name, phrase) {
        if (!json_object_get(outline, name)) hm_text_format(notes, "%s is gone\n", name);
    }
}
