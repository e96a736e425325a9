/* Makes each variant from the game that the game options describe, and a list of changes. */
#include "lab/variants.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/path.h"
#include "private/strings.h"

static bool miswritten(HmVariantBuilder *builder) {
    builder->is_miswritten = true;
    return false;
}

static char *trim(char *text) {
    while (isspace((unsigned char)*text)) text++;
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);) text[--length] = '\0';
    return text;
}

static HmVariant *add_variant(HmVariantBuilder *builder, HmError *error) {
    HmExperiment *experiment = builder->experiment;
    if (experiment->variant_count == HM_MOST_VARIANTS) {
        hm_refuse(error, "that is past the limit of %d variants in a run", HM_MOST_VARIANTS);
        miswritten(builder);
        return NULL;
    }
    HmVariant *variant = &experiment->variants[experiment->variant_count++];
    variant->packages = hm_package_set_retain(builder->game->packages);
    variant->settings = json_deep_copy(builder->game->setup.settings);
    return variant->settings || hm_out_of_memory(error) ? variant : NULL;
}

static void add_to_label(HmVariant *variant, const char *name, const char *value) {
    HmText label = {0};
    hm_text_format(&label, "%s%s%s%s%s", variant->label, variant->label[0] ? ", " : "", name, value ? "=" : "",
                   value ? value : "");
    hm_utf8_copy(variant->label, sizeof variant->label, hm_text_string(&label));
    hm_text_free(&label);
}

/* It takes the place of a --set of that name, in any letter case. */
static bool change_setting(HmVariant *variant, const char *name, const char *value, HmError *error) {
    const char *key;
    json_t *old;
    void *next;
    json_object_foreach_safe(variant->settings, next, key, old) {
        if (hm_casecmp(key, name) == 0) json_object_del(variant->settings, key);
    }
    add_to_label(variant, name, value);
    return json_object_set_new(variant->settings, name, json_string(value)) == 0 ||
           hm_refuse(error, "the setting '%s' is not valid text", variant->label);
}

static bool has_package(const HmPackageSet *packages, const HmPackage *package) {
    for (int i = 0; i < packages->count; i++) {
        if (hm_package_digest(&packages->packages[i]) == hm_package_digest(package)) return true;
    }
    return false;
}

/* The label gets ids, which are the same wherever the folders are. */
static bool change_mods(HmVariantBuilder *builder, HmVariant *variant, const char **mods, int count, HmError *error) {
    for (int i = 0; i < builder->mod_count; i++) mods[count++] = builder->mods[i];
    HmPackageSet *packages = hm_library_gather(builder->library, builder->rules, mods, count, error);
    if (!packages) return false;
    for (int i = 0; i < packages->count; i++) {
        if (!has_package(variant->packages, &packages->packages[i]))
            add_to_label(variant, packages->packages[i].id, NULL);
    }
    hm_package_set_release(variant->packages);
    variant->packages = packages;
    return variant->label[0] ||
           hm_refuse(error, "--compare %s changes nothing: the game has that mod already", mods[0]);
}

/* `mods` has room for every change and each of the game's mods. */
static bool apply_changes(HmVariantBuilder *builder, HmVariant *variant, char *changes, const char **mods,
                          HmError *error) {
    int mod_count = 0;
    while (changes) {
        char *change = trim(hm_split(&changes, ","));
        char *equals = hm_fs_exists(change) ? NULL : strchr(change, '=');
        if (!change[0] || equals == change) {
            return hm_refuse(error, "--compare takes mods and NAME=VALUE, with commas between") || miswritten(builder);
        }
        if (equals) *equals = '\0';
        if (!equals) mods[mod_count++] = change;
        if (equals && !change_setting(variant, trim(change), trim(equals + 1), error)) return false;
    }
    return mod_count == 0 || change_mods(builder, variant, mods, mod_count, error);
}

bool hm_variants_add_comparison(HmVariantBuilder *builder, const char *text, HmError *error) {
    HmVariant *variant = add_variant(builder, error);
    char *changes = strdup(text);
    const char **mods = calloc(strlen(text) + builder->mod_count + 1, sizeof *mods);
    bool ok =
        variant && (changes && mods ? apply_changes(builder, variant, changes, mods, error) : hm_out_of_memory(error));
    free(mods);
    free(changes);
    return ok;
}

static bool add_value(HmVariantBuilder *builder, const char *name, const char *value, HmError *error) {
    HmVariant *variant = add_variant(builder, error);
    return variant && change_setting(variant, name, value, error);
}

static bool read_integer(char *text, int64_t *number) {
    text = trim(text);
    bool is_negative = text[0] == '-';
    if (!hm_read_number(text + is_negative, strlen(text + is_negative), number) || *number > INT32_MAX) return false;
    if (is_negative) *number = -*number;
    return true;
}

/* FROM..TO or FROM..TO:STEP, up or down. */
static bool add_range(HmVariantBuilder *builder, const char *name, char *range, HmError *error) {
    char *rest = strstr(range, "..");
    *rest = '\0';
    rest += strlen("..");
    char *last = hm_split(&rest, ":");
    int64_t from = 0, to = 0, step = 1;
    if (!read_integer(range, &from) || !read_integer(last, &to) || (rest && !read_integer(rest, &step)) || step < 1) {
        return hm_refuse(error, "--sweep takes a range as FROM..TO or FROM..TO:STEP, such as %s=2..10:2", name) ||
               miswritten(builder);
    }
    for (int64_t offset = 0; offset <= llabs(to - from); offset += step) {
        char value[32];
        snprintf(value, sizeof value, "%" PRId64, from < to ? from + offset : from - offset);
        if (!add_value(builder, name, value, error)) return false;
    }
    return true;
}

static bool add_values(HmVariantBuilder *builder, char *values, HmError *error) {
    const char *name = trim(hm_split(&values, "="));
    while (name[0] && values) {
        char *value = trim(hm_split(&values, ","));
        if (value[0] &&
            !(strstr(value, "..") ? add_range(builder, name, value, error) : add_value(builder, name, value, error)))
            return false;
    }
    return builder->experiment->variant_count > 1 ||
           hm_refuse(error, "--sweep takes a setting and two or more values, such as size=5,7,9 or size=5..9") ||
           miswritten(builder);
}

bool hm_variants_add_sweep(HmVariantBuilder *builder, const char *text, HmError *error) {
    builder->experiment->is_sweep = true;
    char *values = strdup(text);
    bool ok = values ? add_values(builder, values, error) : hm_out_of_memory(error);
    free(values);
    return ok;
}

bool hm_variants_add_baseline(HmVariantBuilder *builder, HmError *error) {
    HmVariant *baseline = add_variant(builder, error);
    if (baseline) add_to_label(baseline, "baseline", NULL);
    return baseline != NULL;
}

void hm_variants_free(HmExperiment *experiment) {
    for (int i = 0; i < experiment->variant_count; i++) {
        hm_package_set_release(experiment->variants[i].packages);
        json_decref(experiment->variants[i].settings);
    }
}
