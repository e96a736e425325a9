/* Lays the measurements out by order, hook and line. */
#include "lab/profile/findings.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"

double hm_findings_seconds(const HmFindings *findings) {
    double sum = 0;
    for (int i = 0; i < findings->times->hook_count; i++) sum += findings->times->hooks[i].cost.seconds;
    return sum;
}

int64_t hm_findings_orders(const HmFindings *findings) {
    int64_t sum = 0;
    for (int i = 0; i < findings->rules->order_count; i++) sum += findings->orders[i];
    return sum;
}

typedef struct {
    json_t *row;
    double seconds;
    size_t place;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->seconds != b->seconds) return a->seconds > b->seconds ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

bool hm_sort_by_seconds(json_t *list) {
    size_t count = json_array_size(list);
    Ranked *ranked = calloc(count + 1, sizeof *ranked);
    if (!ranked) return false;
    for (size_t i = 0; i < count; i++) {
        json_t *row = json_incref(json_array_get(list, i));
        ranked[i] = (Ranked){row, json_number_value(json_object_get(row, "seconds")), i};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < count; i++) json_array_set_new(list, i, ranked[i].row);
    free(ranked);
    return true;
}

/* Adds the cost to `row`, and that to the list, which takes it. */
static bool add_row(json_t *list, json_t *row, HmCost cost) {
    json_t *figures = json_pack("{sf sI sI sI}", "seconds", cost.seconds, "calls", (json_int_t)cost.calls,
                                "allocations", (json_int_t)cost.allocations, "bytes", (json_int_t)cost.bytes);
    bool ok = json_object_update_new(row, figures) == 0;
    return json_array_append_new(list, row) == 0 && ok;
}

static HmCost cost_of_hook(const HmFindings *findings, HmHook hook) {
    HmCost cost = findings->counts->hooks[hook].cost;
    cost.seconds = findings->times->hooks[hook].cost.seconds;
    return cost;
}

static HmCost cost_of_order(const HmFindings *findings, int kind) {
    HmCost sum = {0};
    for (HmHook hook = 1; hook < findings->counts->hook_count; hook++) {
        if (findings->counts->hooks[hook].order != kind) continue;
        HmCost cost = cost_of_hook(findings, hook);
        sum = (HmCost){sum.calls + cost.calls, sum.allocations + cost.allocations, sum.bytes + cost.bytes,
                       sum.seconds + cost.seconds};
    }
    return sum;
}

static bool list_orders(const HmFindings *findings, json_t *list) {
    for (int kind = 0; kind < findings->rules->order_count; kind++) {
        HmCost cost = cost_of_order(findings, kind);
        json_int_t given = findings->orders[kind];
        if ((cost.calls || given) &&
            !add_row(list, json_pack("{ss sI}", "name", findings->rules->orders[kind].name, "given", given), cost))
            return false;
    }
    return true;
}

static bool list_hooks(const HmFindings *findings, json_t *list) {
    for (HmHook number = 1; number < findings->counts->hook_count; number++) {
        const HmHookProfile *hook = &findings->counts->hooks[number];
        if (hook->cost.calls &&
            !add_row(list,
                     json_pack("{ss ss? sI}", "name", hook->name, "where", hook->where[0] ? hook->where : NULL,
                               "refusals", (json_int_t)hook->refusals),
                     cost_of_hook(findings, number)))
            return false;
    }
    return true;
}

/* What the lines' times have to be multiplied by, to agree with the more exact times of the hooks. */
static double line_scale(const HmFindings *findings) {
    double lines = 0, hooks = hm_findings_seconds(findings) - findings->times->hooks[0].cost.seconds;
    for (int i = 0; i < findings->counts->file_count; i++)
        for (int line = 0; line < findings->counts->files[i].line_count; line++)
            lines += findings->counts->files[i].lines[line].seconds;
    return lines > 0 && hooks > 0 ? hooks / lines : 0;
}

static json_t *describe_line(const HmFileProfile *file, int number, const char *start) {
    char name[HM_PROFILE_TEXT_SIZE], text[HM_PROFILE_TEXT_SIZE];
    hm_utf8_copy(name, sizeof name, file->name);
    hm_utf8_copy(text, sizeof text, start + strspn(start, " \t"));
    text[strcspn(text, "\r\n")] = '\0';
    return json_pack("{so ss}", "where", json_sprintf("%s:%d", name, number), "text", text);
}

static bool list_lines(const HmFindings *findings, json_t *list) {
    double scale = line_scale(findings);
    for (int i = 0; i < findings->counts->file_count; i++) {
        const HmFileProfile *file = &findings->counts->files[i];
        const char *start = file->text;
        for (int number = 1; number < file->line_count; number++) {
            HmCost cost = file->lines[number];
            cost.seconds *= scale;
            if (cost.calls && !add_row(list, describe_line(file, number, start), cost)) return false;
            start += strcspn(start, "\n");
            start += *start != '\0';
        }
    }
    return true;
}

static json_t *sorted_list(const HmFindings *findings, bool (*fill)(const HmFindings *findings, json_t *list)) {
    json_t *list = json_array();
    if (list && fill(findings, list) && hm_sort_by_seconds(list)) return list;
    json_decref(list);
    return NULL;
}

json_t *hm_findings_report(const HmFindings *findings) {
    json_t *lines = sorted_list(findings, list_lines), *advice = hm_findings_advice(findings, lines);
    return json_pack("{sI sf sf so so so so}", "orders", (json_int_t)hm_findings_orders(findings), "seconds",
                     hm_findings_seconds(findings), "engine_seconds", findings->times->hooks[0].cost.seconds,
                     "by_order", sorted_list(findings, list_orders), "by_hook", sorted_list(findings, list_hooks),
                     "by_line", lines, "advice", advice);
}
