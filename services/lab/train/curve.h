/* A strength curve: the rating, against the number of games played in all the runs so far. */
#ifndef HEXMOOT_LAB_TRAIN_CURVE_H
#define HEXMOOT_LAB_TRAIN_CURVE_H

#include <jansson.h>
#include <stdint.h>

enum { HM_CURVE_POINTS = 128 };

typedef struct {
    int64_t games;
    int rating;
} HmCurvePoint;

/* A zeroed one is empty. The points are in order, and thinned out as they grow many. */
typedef struct {
    HmCurvePoint points[HM_CURVE_POINTS];
    int count;
} HmCurve;

/* It becomes the last point: any with as many games, or more, are dropped. */
void hm_curve_add(HmCurve *curve, HmCurvePoint point);

/* The rating after so many games, between the nearest points. The curve has at least one. */
double hm_curve_at(const HmCurve *curve, double games);

/* The least and the greatest rating, with 0 between them. They differ. */
void hm_curve_range(const HmCurve *curve, int *least, int *most);

/* A list of `games` and `rating`. Reading passes over whatever is not that. */
json_t *hm_curve_to_json(const HmCurve *curve);
void hm_curve_read(HmCurve *curve, const json_t *json);

#endif
