/* How an analysis reads: the words that the table and the page share. */
#ifndef HEXMOOT_LAB_WORDS_H
#define HEXMOOT_LAB_WORDS_H

#include "lab/analysis.h"

/* Copies text from the rules or from a file as one line, which can do nothing to a terminal. */
void hm_copy_line(char *to, size_t size, const char *from);

typedef struct {
    char text[64];
} HmPhrase;

HmPhrase hm_phrase(const char *format, ...) HM_PRINTF(1, 2);

/* "52.3%", "49.2% to 55.4%", "-3.1" (in points or turns), "-5.0 to -1.2", and "p = 0.012". */
HmPhrase hm_value_phrase(const HmFigure *figure);
HmPhrase hm_interval_phrase(const HmFigure *figure);
HmPhrase hm_change_phrase(const HmFigure *figure);
HmPhrase hm_change_interval_phrase(const HmFigure *figure);
HmPhrase hm_p_phrase(double p);

/* "+190", and "+62 to +319" or "+234 or more". */
HmPhrase hm_elo_phrase(HmEstimate elo);
HmPhrase hm_elo_interval_phrase(HmEstimate elo);

/* How many of an order are given in a game, on average. */
double hm_per_game(const HmVariantAnalysis *variant, const HmFigure *figure);

/* That for an order, and the share for any other figure. */
HmPhrase hm_use_phrase(const HmVariantAnalysis *variant, const HmFigure *figure);

/* In a sweep, the setting's value alone. */
const char *hm_short_label(const HmAnalysis *analysis, const HmVariantAnalysis *variant);

/* These append. Who played: "random in every seat". How far the run got, if not to its end; else nothing. */
void hm_say_players(const HmAnalysis *analysis, HmText *text);
void hm_say_shortfall(const HmAnalysis *analysis, HmText *text);

/* The verdicts: whether the variant differs from the first, and whether it favours a seat. Each appends a sentence or
 * two, or nothing if it does not apply, and returns whether it found anything real. */
bool hm_say_difference(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *text);
bool hm_say_fairness(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *text);

#endif
