/* Numbers and verdicts, for people. */
#include "lab/words.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "text/width.h"

void hm_copy_line(char *to, size_t size, const char *from) {
    HmText line = {0};
    for (const char *end = from + strlen(from); from < end;) {
        uint32_t code = hm_utf8_next(&from, end);
        hm_utf8_add(&line, code == '\n' || code == '\t' ? ' ' : hm_code_is_harmful(code) ? '?' : code);
    }
    hm_utf8_copy(to, size, hm_text_string(&line));
    hm_text_free(&line);
}

HmPhrase hm_phrase(const char *format, ...) {
    HmPhrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

static double scale_of(const HmFigure *figure) { return figure->measure == HM_LENGTH ? 1 : 100; }

/* A change that is known closely gets a second decimal. */
static int digits_of(const HmFigure *figure) {
    return scale_of(figure) * (figure->test.change.high - figure->test.change.low) < 0.5 ? 2 : 1;
}

HmPhrase hm_value_phrase(const HmFigure *figure) {
    return hm_phrase("%.1f%s", scale_of(figure) * figure->estimate.value, figure->measure == HM_LENGTH ? "" : "%");
}

HmPhrase hm_interval_phrase(const HmFigure *figure) {
    HmEstimate estimate = figure->estimate;
    if (!isfinite(estimate.high)) return hm_phrase("unknown");
    if (figure->measure == HM_LENGTH) return hm_phrase("%.1f to %.1f", fmax(0, estimate.low), estimate.high);
    return hm_phrase("%.1f%% to %.1f%%", 100 * estimate.low, 100 * estimate.high);
}

HmPhrase hm_change_phrase(const HmFigure *figure) {
    return hm_phrase("%+.*f", digits_of(figure), scale_of(figure) * figure->test.change.value);
}

HmPhrase hm_change_interval_phrase(const HmFigure *figure) {
    HmEstimate change = figure->test.change;
    if (!isfinite(change.high)) return hm_phrase("unknown");
    return hm_phrase("%+.*f to %+.*f", digits_of(figure), scale_of(figure) * change.low, digits_of(figure),
                     scale_of(figure) * change.high);
}

HmPhrase hm_p_phrase(double p) {
    return p < 0.001 ? hm_phrase("p < 0.001") : hm_phrase("p = %.*f", p < 0.1 ? 3 : 2, p);
}

HmPhrase hm_elo_phrase(HmEstimate elo) {
    if (!isfinite(elo.value)) return hm_phrase("unknown");
    return fabs(elo.value) <= 0.5 ? hm_phrase("0") : hm_phrase("%+.0f", elo.value);
}

HmPhrase hm_elo_interval_phrase(HmEstimate elo) {
    if (isfinite(elo.low) && isfinite(elo.high)) return hm_phrase("%+.0f to %+.0f", elo.low, elo.high);
    if (isfinite(elo.low)) return hm_phrase("%+.0f or more", elo.low);
    return isfinite(elo.high) ? hm_phrase("%+.0f or less", elo.high) : hm_phrase("unknown");
}

double hm_per_game(const HmVariantAnalysis *variant, const HmFigure *figure) {
    return variant->games > 0 ? (double)figure->total / (double)variant->games : 0;
}

HmPhrase hm_use_phrase(const HmVariantAnalysis *variant, const HmFigure *figure) {
    return figure->measure == HM_ORDER_USE ? hm_phrase("%.2f", hm_per_game(variant, figure)) : hm_value_phrase(figure);
}

const char *hm_short_label(const HmAnalysis *analysis, const HmVariantAnalysis *variant) {
    const char *equals = strchr(variant->label, '=');
    return equals && json_is_true(json_object_get(analysis->design, "sweep")) ? equals + 1 : variant->label;
}

void hm_say_players(const HmAnalysis *analysis, HmText *text) {
    bool all_alike = analysis->contestant_count == 1;
    for (int i = 0; i < (all_alike ? 1 : analysis->seats); i++) {
        const char *name = json_string_value(json_array_get(json_object_get(analysis->design, "seats"), i));
        char kind[sizeof(HmContestantName)];
        hm_copy_line(kind, sizeof kind, name ? name : "");
        hm_text_format(text, "%s%s", i > 0 ? ", " : "", kind);
    }
    hm_text_add(text, all_alike                   ? " in every seat"
                      : analysis->seats_are_alike ? ", moving one seat on with each game"
                                                  : ", always in those seats");
}

void hm_say_shortfall(const HmAnalysis *analysis, HmText *text) {
    double failed = 0;
    for (int i = 0; i < analysis->variant_count; i++) failed += (double)analysis->variants[i].failed;
    bool interrupted = json_is_true(json_object_get(analysis->results, "interrupted"));
    if (interrupted) hm_text_add(text, "The run was interrupted: these are the games that had finished.");
    if (failed == 0) return;
    hm_text_format(text, "%s%.0f %s left out, which may skew the figures.", interrupted ? " " : "", failed,
                   failed == 1 ? "game failed and is" : "games failed and are");
}

static void say_change(const HmFigure *figure, HmText *text) {
    double size = fabs(scale_of(figure) * figure->test.change.value);
    int digits = digits_of(figure);
    bool is_up = figure->test.change.value > 0;
    if (figure->measure == HM_LENGTH) {
        hm_text_format(text, "games are %.*f turns %s", digits, size, is_up ? "longer" : "shorter");
    } else if (figure->measure == HM_DRAWS) {
        hm_text_format(text, "draws %s by %.*f points", is_up ? "rise" : "fall", digits, size);
    } else {
        hm_text_format(text, "%s %s %.*f points of wins", figure->name, is_up ? "gains" : "loses", digits, size);
    }
}

bool hm_say_difference(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *text) {
    if (variant == analysis->variants || variant->pairs == 0) return false;
    int real = 0;
    bool moves_wins = false;
    double unseen = 0;
    for (const HmFigure *figure = variant->figures; figure < variant->figures + analysis->compared; figure++) {
        if (figure->seat) unseen = fmax(unseen, fmax(-figure->test.change.low, figure->test.change.high));
        if (!figure->is_real) continue;
        hm_text_format(text, real++ ? "; " : "A real difference from %s: ", analysis->variants->label);
        say_change(figure, text);
        moves_wins |= figure->seat > 0;
    }
    if (real == 0) hm_text_format(text, "No difference from %s is shown", analysis->variants->label);
    hm_text_add(text, ".");
    if (!moves_wins)
        hm_text_format(text, " A change of up to %.1f points in a seat's wins could have been missed.", 100 * unseen);
    return real > 0;
}

/* The best seat against the worst, allowing for every pair of seats in every variant that might have been those two.
 * Games that both win count as evidence of spread, which errs towards finding nothing. */
bool hm_say_fairness(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *text) {
    if (!analysis->seats_are_alike || analysis->seats < 2 || variant->games == 0) return false;
    const HmFigure *best = variant->figures, *worst = variant->figures + analysis->seats - 1;
    for (const HmFigure *figure = variant->figures; figure < variant->figures + analysis->seats; figure++) {
        if (figure->games > best->games) best = figure;
        if (figure->games < worst->games) worst = figure;
    }
    double tests = analysis->variant_count * analysis->seats * (analysis->seats - 1) / 2.0;
    HmTest test = hm_test_shares((double)variant->games, (double)best->games, (double)worst->games, HM_ALPHA / tests);
    double p = fmin(1, test.p * tests);
    if (p < HM_ALPHA) {
        hm_text_format(text, "%s is favoured: it wins %s of games, and %s wins %s (%s).", best->name,
                       hm_value_phrase(best).text, worst->name, hm_value_phrase(worst).text, hm_p_phrase(p).text);
    } else {
        hm_text_format(text, "No seat is shown to be favoured (%s). A gap of up to %.1f points could have been missed.",
                       hm_p_phrase(p).text, 100 * test.change.high);
    }
    return p < HM_ALPHA;
}
