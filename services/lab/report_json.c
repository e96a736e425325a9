/* An analysis for programs. It holds the whole of the results, so it serves as a shard too. */
#include <math.h>
#include <stdlib.h>

#include "lab/report.h"
#include "lab/results.h"
#include "lab/words.h"

static json_t *number(double value) { return isfinite(value) ? json_real(value) : json_null(); }

static json_t *estimate_to_json(HmEstimate estimate) {
    return json_pack("{so so so}", "value", number(estimate.value), "low", number(estimate.low), "high",
                     number(estimate.high));
}

static json_t *figure_to_json(const HmFigure *figure) {
    json_t *json = json_pack("{ss ss sI}", "measure", hm_measure_names[figure->measure], "name", figure->name, "games",
                             (json_int_t)figure->games);
    if (figure->seat) hm_put(&json, "seat", json_integer(figure->seat));
    if (figure->measure == HM_LENGTH || figure->measure == HM_ORDER_USE)
        hm_put(&json, "total", json_integer(figure->total));
    hm_put(&json, "estimate", estimate_to_json(figure->estimate));
    if (!figure->is_tested) return json;
    hm_put(&json, "change", estimate_to_json(figure->test.change));
    hm_put(&json, "p", number(figure->test.p));
    hm_put(&json, "real", json_boolean(figure->is_real));
    return json;
}

static json_t *elo_to_json(const HmAnalysis *analysis, const HmVariantAnalysis *variant) {
    json_t *ratings = json_object();
    for (int i = 0; i < analysis->contestant_count; i++)
        hm_put(&ratings, analysis->contestants[i].name, estimate_to_json(variant->elo[i]));
    return ratings;
}

static json_t *verdict_to_json(const HmAnalysis *analysis, const HmVariantAnalysis *variant,
                               bool (*say)(const HmAnalysis *, const HmVariantAnalysis *, HmText *)) {
    HmText text = {0};
    bool is_real = say(analysis, variant, &text);
    json_t *verdict = text.length ? json_pack("{sb ss}", "real", is_real, "text", text.chars) : json_null();
    hm_text_free(&text);
    return verdict;
}

static json_t *variant_to_json(const HmAnalysis *analysis, const HmVariantAnalysis *variant) {
    json_t *figures = json_array();
    for (int i = 0; i < variant->figure_count; i++) hm_push(&figures, figure_to_json(&variant->figures[i]));
    return json_pack("{ss so so so so ss sO* sO*}", "label", variant->label, "difference",
                     verdict_to_json(analysis, variant, hm_say_difference), "favoured_seat",
                     verdict_to_json(analysis, variant, hm_say_fairness), "figures", figures, "elo",
                     elo_to_json(analysis, variant), "signature", variant->signature, "failures", variant->failures,
                     "counts", variant->counts);
}

static void copy_members(json_t **to, const json_t *from, const char *const *keys) {
    for (; *keys; keys++) {
        json_t *value = json_object_get(from, *keys);
        hm_put(to, *keys, value ? json_incref(value) : json_null());
    }
}

json_t *hm_analysis_to_json(const HmAnalysis *analysis) {
    json_t *variants = json_array();
    for (int i = 0; i < analysis->variant_count; i++)
        hm_push(&variants, variant_to_json(analysis, &analysis->variants[i]));
    json_t *report =
        json_pack("{ss sI}", "rules", analysis->rules, "seed", strtoll(hm_text_of(analysis->design, "seed"), NULL, 10));
    copy_members(&report, analysis->design, (const char *[]){"seats", NULL});
    copy_members(&report, analysis->variants->counts,
                 (const char *[]){"games", "wins", "bot_wins", "draws", "failed", "turns", "orders", NULL});
    hm_put(&report, "elo", elo_to_json(analysis, analysis->variants));
    hm_put(&report, "signature", json_string(analysis->variants->signature));
    copy_members(&report, analysis->results, (const char *[]){"shard", "interrupted", "threads", "seconds", NULL});
    hm_put(&report, "variants", variants);
    hm_put(&report, "design", json_incref(analysis->design));
    hm_put(&report, "check", hm_results_check(analysis->results));
    return report;
}
