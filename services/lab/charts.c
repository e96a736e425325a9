/* What the charts share: colours. */
#include "lab/charts.h"

#include <stdlib.h>

static const HmColour GREY = 0x999A96FF;

HmColour hm_analysis_colour(const HmAnalysis *analysis, int seat) {
    const char *colour =
        hm_text_of(json_array_get(json_object_get(analysis->variants->design, "seats"), seat - 1), "colour");
    return colour[0] == '#' ? (HmColour)strtoul(colour + 1, NULL, 16) << 8 | 0xFF : GREY;
}

HmPhrase hm_css_colour(HmColour colour) { return hm_phrase("#%06x", colour >> 8); }

void hm_chart_seat_legend(const HmAnalysis *analysis, int count, HmText *page) {
    hm_text_add(page, "<p class=legend>");
    for (const HmFigure *figure = analysis->variants->figures; figure < analysis->variants->figures + count; figure++) {
        hm_text_format(page, "<span><i style='background:%s'></i>",
                       hm_css_colour(hm_analysis_colour(analysis, figure->seat)).text);
        hm_html(page, "", figure->name, "</span>");
    }
    hm_text_add(page, "</p>");
}
