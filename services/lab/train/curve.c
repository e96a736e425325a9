#include "lab/train/curve.h"

#include <stdbool.h>

enum { LEAST_RANGE = 100, MOST_RATING = 1000000 };

/* Keeps at most half of the points, evenly spread. */
static void thin(HmCurve *curve) {
    int64_t gap = 1 + (curve->points[curve->count - 1].games - curve->points->games) / (HM_CURVE_POINTS / 2);
    int kept = 1;
    for (int i = 1; i < curve->count; i++)
        if (curve->points[i].games - curve->points[kept - 1].games >= gap) curve->points[kept++] = curve->points[i];
    curve->count = kept;
}

void hm_curve_add(HmCurve *curve, HmCurvePoint point) {
    while (curve->count > 0 && curve->points[curve->count - 1].games >= point.games) curve->count--;
    if (curve->count == HM_CURVE_POINTS) thin(curve);
    if (point.rating > MOST_RATING) point.rating = MOST_RATING;
    if (point.rating < -MOST_RATING) point.rating = -MOST_RATING;
    curve->points[curve->count++] = point;
}

double hm_curve_at(const HmCurve *curve, double games) {
    const HmCurvePoint *after = curve->points;
    while (after < curve->points + curve->count - 1 && (double)after->games < games) after++;
    if (after == curve->points || (double)after->games <= games) return after->rating;
    const HmCurvePoint *before = after - 1;
    double share = (games - (double)before->games) / (double)(after->games - before->games);
    return before->rating + share * (after->rating - before->rating);
}

void hm_curve_range(const HmCurve *curve, int *least, int *most) {
    *least = 0;
    *most = LEAST_RANGE;
    for (const HmCurvePoint *point = curve->points; point < curve->points + curve->count; point++) {
        if (point->rating < *least) *least = point->rating;
        if (point->rating > *most) *most = point->rating;
    }
}

json_t *hm_curve_to_json(const HmCurve *curve) {
    json_t *list = json_array();
    for (const HmCurvePoint *point = curve->points; point < curve->points + curve->count; point++) {
        json_t *item = json_pack("{sI si}", "games", (json_int_t)point->games, "rating", point->rating);
        if (json_array_append_new(list, item) == 0) continue;
        json_decref(list);
        return NULL;
    }
    return list;
}

void hm_curve_read(HmCurve *curve, const json_t *json) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_int_t games = 0;
        int rating = 0;
        bool is_point = json_unpack(json_array_get(json, i), "{sI si}", "games", &games, "rating", &rating) == 0;
        if (is_point && games >= 0) hm_curve_add(curve, (HmCurvePoint){games, rating});
    }
}
