/* A row of weights is a word: a digit for its scale, and one for each lane. A row of zeros is an empty word. */
#include "learn/weights.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/json_read.h"
#include "private/rules.h"
#include "private/training.h"

enum { FORMAT = 1, BASE = 64, MIDDLE = 31, NEGLIGIBLE = HM_WEIGHT_ONE / 64 };

static const char DIGITS[BASE + 1] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/* The largest weight in a row of that scale. */
static int limit_of(int scale) {
    return (int)((int64_t)HM_MOST_WEIGHT * (scale + 9) * (scale + 9) * (scale + 9) / (72 * 72 * 72));
}

static void write_row(HmText *text, const HmModel *model, const int16_t *values, const HmNet *net, int row) {
    int largest = 0, scale = 0;
    for (int lane = 0; lane < net->lanes; lane++)
        if (abs(values[hm_weight_index(model, net, row, lane)]) > largest)
            largest = abs(values[hm_weight_index(model, net, row, lane)]);
    if (largest < NEGLIGIBLE) return;
    while (scale < BASE - 1 && limit_of(scale) < largest) scale++;
    hm_text_append(text, &DIGITS[scale], 1);
    for (int lane = 0, limit = limit_of(scale); lane < net->lanes; lane++)
        hm_text_append(
            text, &DIGITS[((values[hm_weight_index(model, net, row, lane)] + limit) * MIDDLE + limit / 2) / limit], 1);
}

/* The rows that have names, in order, and then the head. */
static json_t *write_net(const HmModel *model, const int16_t *values, const HmNet *net, const HmInts *rows) {
    HmText text = {0};
    json_t *tags = json_object();
    for (int tag = 0; tag < net->tag_count; tag++) {
        hm_text_clear(&text);
        write_row(&text, model, values, net, hm_tag_row(model, tag));
        hm_text_add(&text, " ");
        write_row(&text, model, values, net, hm_tag_row(model, tag) + 1);
        text.failed |= json_object_set_new(tags, net->tags[tag], json_string(hm_text_string(&text))) != 0;
        if (text.failed) break;
    }
    if (!text.failed) hm_text_clear(&text);
    for (int i = 0; i < rows->count; i++) {
        write_row(&text, model, values, net, rows->items[i]);
        hm_text_add(&text, " ");
    }
    write_row(&text, model, values, net, hm_head_row(model));
    json_t *json = json_pack("{s:s?, s:o}", "rows", hm_text_string(&text), "tags", tags);
    if (text.failed) json_decref(json);
    json = text.failed ? NULL : json;
    hm_text_free(&text);
    return json;
}

static bool counts_anywhere(const HmModel *model, const int16_t *values, int row) {
    for (const HmNet *net = model->nets; net < model->nets + model->net_count; net++)
        for (int lane = 0; lane < net->lanes; lane++)
            if (abs(values[hm_weight_index(model, net, row, lane)]) >= NEGLIGIBLE) return true;
    return false;
}

static bool write_fixed_kinds(const HmModel *model, json_t *file) {
    if (!model->fixed_kinds) return true;
    json_t *names = json_array();
    bool ok = json_object_set_new(file, "fixed", names) == 0;
    for (HmKinds left = model->fixed_kinds; ok && left; left &= left - 1)
        ok = json_array_append_new(names, json_string(model->kinds.names[__builtin_ctz(left)])) == 0;
    return ok;
}

json_t *hm_weights_to_json(const HmModel *model, const int16_t *values, const char *rules_id) {
    const int16_t *leads = values + model->first_lead;
    json_t *planes = json_array(), *inputs = json_array(), *nets = json_object();
    json_t *file = json_pack("{s:i, s:s, s:[iii], s:o, s:o, s:o}", "format", FORMAT, "rules", rules_id, "leads",
                             leads[0], leads[1], leads[2], "planes", planes, "inputs", inputs, "networks", nets);
    char name[HM_INPUT_NAME_SIZE];
    HmInts rows = {0};
    bool ok = file && write_fixed_kinds(model, file);
    for (int i = 0; ok && i < model->planes.count; i++)
        ok = json_array_append_new(planes, json_string(model->planes.names[model->planes.used[i]])) == 0;
    for (int row = 0; ok && row < hm_head_row(model); row++) {
        if (!hm_input_name(model, row, name) || !counts_anywhere(model, values, row)) continue;
        hm_ints_push(&rows, row);
        ok = !rows.failed && json_array_append_new(inputs, json_string(name)) == 0;
    }
    for (const HmNet *net = model->nets; ok && net < model->nets + model->net_count; net++)
        ok = json_object_set_new(nets, net->name, write_net(model, values, net, &rows)) == 0;
    hm_ints_free(&rows);
    if (!ok) json_decref(file);
    return ok ? file : NULL;
}

static bool refuse_damage(HmError *error, const char *name, const char *what) {
    return hm_refuse(error, "%s is damaged (%s): restore it, or make it anew with 'hexmoot train'", name, what);
}

static bool is_list_of_strings(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_string(json_array_get(list, i))) return false;
    return json_is_array(list);
}

static bool check_frame(const json_t *file, const char *name, HmError *error) {
    json_int_t format = json_integer_value(json_object_get(file, "format"));
    if (format > FORMAT)
        return hm_refuse(error, "%s is of format %lld, and this Hexmoot reads up to %d: update Hexmoot, or train again",
                         name, (long long)format, FORMAT);
    bool is_whole = format == FORMAT && is_list_of_strings(json_object_get(file, "planes")) &&
                    is_list_of_strings(json_object_get(file, "inputs")) &&
                    json_is_object(json_object_get(file, "networks"));
    return is_whole || refuse_damage(error, name, "it needs 'format', 'planes', 'inputs' and 'networks'");
}

json_t *hm_weights_parse(const char *bytes, size_t size, const char *name, HmError *error) {
    HmText text = {0};
    json_error_t problem;
    hm_utf8_from_file(&text, bytes, size);
    json_t *file = text.failed ? NULL : hm_json_parse(hm_text_string(&text), text.length, 0, &problem);
    if (text.failed || (!file && json_error_code(&problem) == json_error_out_of_memory)) {
        hm_out_of_memory(error);
    } else if (!file) {
        hm_refuse(error, "%s:%d: the file is damaged (%.80s): restore it, or make it anew with 'hexmoot train'", name,
                  problem.line, problem.text);
    } else if (!check_frame(file, name, error)) {
        json_decref(file);
        file = NULL;
    }
    hm_text_free(&text);
    return file;
}

void hm_weights_use_planes(const json_t *file, HmModel *model, const HmRules *rules) {
    const json_t *names = json_object_get(file, "planes");
    for (size_t i = 0; i < json_array_size(names) && i < HM_MOST_PLANES; i++)
        for (int plane = 0; plane < model->planes.possible_count; plane++)
            if (strcmp(model->planes.names[plane], json_string_value(json_array_get(names, i))) == 0)
                hm_planes_use(&model->planes, rules, plane);
    const json_t *fixed = json_object_get(file, "fixed");
    for (size_t i = 0; i < json_array_size(fixed); i++) {
        const char *name = json_string_value(json_array_get(fixed, i));
        if (name) model->fixed_kinds |= hm_kind_bit(hm_choice_find(&model->kinds, name, strlen(name)));
    }
}

enum { NO_ROW = -1 };

static int digit_of(char letter) {
    const char *found = letter ? strchr(DIGITS, letter) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

/* Reads `count` words into those rows. */
static bool read_rows(const char *text, const int32_t *rows, int count, const HmModel *model, const HmNet *net,
                      int16_t *values) {
    for (int i = 0; text && i < count; i++) {
        int length = (int)strcspn(text, " "), scale = length ? digit_of(text[0]) : 0;
        if ((length && length != 1 + net->lanes) || scale < 0 || (text[length] == '\0') != (i == count - 1))
            return false;
        for (int lane = 0; lane < net->lanes; lane++) {
            int digit = length ? digit_of(text[1 + lane]) : MIDDLE;
            if (digit < 0 || digit > 2 * MIDDLE) return false;
            if (rows[i] != NO_ROW)
                values[hm_weight_index(model, net, rows[i], lane)] =
                    (int16_t)((digit - MIDDLE) * limit_of(scale) / MIDDLE);
        }
        text += length + 1;
    }
    return text != NULL;
}

static bool read_net(const json_t *json, const HmInts *rows, const HmModel *model, const HmNet *net, int16_t *values) {
    bool ok = read_rows(json_string_value(json_object_get(json, "rows")), rows->items, rows->count, model, net, values);
    for (int tag = 0; ok && tag < net->tag_count; tag++) {
        const json_t *words = json_object_get(json_object_get(json, "tags"), net->tags[tag]);
        const int32_t pair[] = {hm_tag_row(model, tag), hm_tag_row(model, tag) + 1};
        ok = !words || read_rows(json_string_value(words), pair, HM_COUNT(pair), model, net, values);
    }
    return ok;
}

/* The model's row for each of the file's inputs, and then its head. */
static bool match_rows(const json_t *inputs, const HmModel *model, HmInts *rows) {
    json_t *row_of = json_object();
    char name[HM_INPUT_NAME_SIZE];
    bool ok = row_of != NULL;
    for (int row = 0; ok && row < hm_head_row(model); row++)
        ok = !hm_input_name(model, row, name) || json_object_set_new_nocheck(row_of, name, json_integer(row)) == 0;
    for (size_t i = 0; ok && i < json_array_size(inputs); i++) {
        const json_t *row = json_object_get(row_of, json_string_value(json_array_get(inputs, i)));
        hm_ints_push(rows, row ? (int32_t)json_integer_value(row) : NO_ROW);
    }
    hm_ints_push(rows, hm_head_row(model));
    json_decref(row_of);
    return ok && !rows->failed;
}

bool hm_weights_read(const json_t *file, const char *name, const HmModel *model, int16_t *values, HmError *error) {
    HmInts rows = {0};
    bool ok = match_rows(json_object_get(file, "inputs"), model, &rows) || hm_out_of_memory(error),
         knows_an_order = false;
    for (int i = 0; ok && i < model->net_count; i++) {
        const json_t *net = json_object_get(json_object_get(file, "networks"), model->nets[i].name);
        ok = !net || read_net(net, &rows, model, &model->nets[i], values) ||
             refuse_damage(error, name, model->nets[i].name);
        knows_an_order |= net && i > HM_NET_KINDS;
    }
    hm_ints_free(&rows);
    for (size_t i = 0; ok && i < HM_PLAIN_LEADS; i++) {
        json_int_t weight = json_integer_value(json_array_get(json_object_get(file, "leads"), i));
        ok = (weight >= -HM_MOST_WEIGHT && weight <= HM_MOST_WEIGHT) || refuse_damage(error, name, "leads");
        values[(size_t)model->first_lead + i] = (int16_t)weight;
    }
    if (!ok || knows_an_order || model->net_count == HM_NET_KINDS + 1) return ok;
    const char *rules = json_string_value(json_object_get(file, "rules"));
    return hm_refuse(error,
                     "%s was learnt for '%.60s', and knows none of these rules' orders: run 'hexmoot train' again",
                     name, rules ? rules : "other rules");
}

static void free_weights(HmWeights *weights) {
    if (!weights) return;
    hm_model_free(weights->model);
    free(weights->values);
    free(weights);
}

static HmWeights *load(const json_t *file, const char *name, const HmRules *rules, HmError *error) {
    HmWeights *weights = calloc(1, sizeof *weights);
    HmModel *model = weights ? weights->model = hm_model_new(rules) : NULL;
    if (model) hm_weights_use_planes(file, model, rules);
    if (model && hm_model_lay_out(model, rules)) weights->values = calloc((size_t)model->weight_count, sizeof(int16_t));
    if (model && weights->values ? hm_weights_read(file, name, model, weights->values, error) : hm_out_of_memory(error))
        return weights;
    free_weights(weights);
    return NULL;
}

bool hm_rules_weights(HmRules *rules, const HmWeights **weights, HmError *error) {
    HmPrivateRules *whole = hm_private_rules(rules);
    for (int i = rules->packages ? rules->packages->count - 1 : -1; i >= 0 && !whole->weights; i--) {
        const HmPackage *package = &rules->packages->packages[i];
        const HmFile *found = hm_package_file(package, HM_WEIGHTS_FILE);
        if (!found) continue;
        char name[HM_INPUT_NAME_SIZE];
        snprintf(name, sizeof name, "%.200s/%s", package->id, HM_WEIGHTS_FILE);
        json_t *file = hm_weights_parse(found->bytes, found->size, name, error);
        whole->weights = file ? load(file, name, rules, error) : NULL;
        whole->free_weights = free_weights;
        json_decref(file);
        if (!whole->weights) return false;
    }
    *weights = whole->weights;
    return true;
}
