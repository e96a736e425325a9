/* An analysis as one web page, which runs no script and fetches nothing. */
#include <inttypes.h>
#include <string.h>

#include "lab/charts.h"
#include "lab/report.h"

static const char STYLE[] =
    "*{box-sizing:border-box;print-color-adjust:exact}"
    "body{margin:0;background:#f2ede3;color:#1d232b;font:15px/1.5 Inter,system-ui,sans-serif;overflow-wrap:anywhere}"
    "header{background:#19222d;color:#fffdf8;padding:32px 0 28px}"
    "header>*,main,footer{max-width:1040px;margin:0 auto;padding:0 24px}"
    "header p{color:#a9b7c8}h1{font-size:32px;line-height:1.3;letter-spacing:-.02em}"
    ".kicker{font-size:12px;font-weight:600;letter-spacing:.12em;text-transform:uppercase}"
    "section,.verdict,.warning{background:#fffdf8;border:1px solid #e0d9c9;border-radius:10px}"
    "section{margin:16px 0;padding:20px 24px;overflow-x:auto;break-inside:avoid}"
    "h2{font-size:19px;margin:0}h2+p{margin:2px 0 14px;color:#5e646b;font-size:14px}"
    "h3{font-size:15px;margin:14px 0 4px}h4{font-size:13px;font-weight:500;color:#5e646b;margin:0 0 "
    "8px;text-align:center}"
    ".cards{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(290px,100%),1fr));gap:16px}"
    "main>.cards{margin-top:20px}.verdict{padding:14px 20px}.verdict h3{margin:0 0 4px;font-size:17px}"
    ".verdict p{margin:8px 0;padding-left:12px;border-left:4px solid #c9c2b1}.verdict p.real{border-color:#c9622b}"
    ".warning{margin:20px 0 0;padding:12px 20px;background:#fbe9e4;border-color:#e3b1a8;color:#8c2a20}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:14px}"
    "td,th{padding:4px 0 4px 16px;text-align:right;white-space:nowrap}"
    "thead th,.axis{font-size:12px;font-weight:500;color:#6f747a}tr.first>*{border-top:1px solid #ece6d8}"
    "tbody "
    "th{vertical-align:top;padding-left:0;text-align:left;font-weight:600;white-space:normal;overflow-wrap:normal}"
    ".label{text-align:left}.soft,.label{color:#5e646b}"
    ".plot{width:40%;min-width:140px}.axis{display:flex;justify-content:space-between;margin:0}"
    ".axis span{width:0;display:flex;justify-content:center}.axis :first-child{justify-content:start}"
    ".axis :last-child{justify-content:end}"
    ".plot div{position:relative;height:18px;border-radius:3px;background:#f2ede3}.plot i{position:absolute}"
    ".marked .plot div:after{content:'';position:absolute;left:var(--mark,50%);top:-4px;bottom:-4px;border-left:1px "
    "dashed "
    "#1d232b66}"
    ".bar{left:0;height:100%;border-radius:3px;background:#5b9c86}"
    ".whisker{top:5px;height:8px;border:solid #1d232b;border-width:0 1.5px;"
    "background:linear-gradient(#1d232b,#1d232b) center/100% 2px no-repeat}"
    ".dot{top:4px;width:10px;height:10px;margin-left:-5px;border-radius:50%;background:#fffdf8;border:2px solid "
    "#5e646b}"
    ".dot.real{background:#c9622b;border-color:#c9622b}"
    ".tag{padding:2px 9px;border-radius:10px;font-size:12px;background:#ece6d8;color:#5e646b}"
    ".tag.real{background:#b5521d;color:#fff;font-weight:600}"
    "figure{margin:0}figure h3+p,figure>.soft{margin:0 0 6px;font-size:14px}svg{display:block;width:100%}"
    "svg text{font-size:12px;fill:#6f747a}.grid{stroke:#ece6d8}.column{fill:#5b9c86}.column:hover{fill:#1f7a5a}"
    ".boards{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(260px,100%),1fr));gap:24px}"
    ".board{max-height:300px}.board path{stroke:#d8d0bf;stroke-width:.05}.board path:hover{opacity:.6}"
    ".legend,.scale{display:flex;flex-wrap:wrap;gap:2px 10px;justify-content:center;align-items:center;"
    "margin:8px 0 0;font-size:12px;color:#5e646b}"
    ".legend i{display:inline-block;width:10px;height:10px;margin-right:5px;border-radius:2px}"
    ".scale i{width:110px;height:10px;border-radius:2px}"
    "footer{padding-bottom:32px;font-size:12.5px;color:#5e646b}footer p{margin:4px 0}code{font-size:.95em}";

static void add_section(HmText *page, const char *style, const char *title, const char *note) {
    hm_text_format(page, "<section class='%s'><h2>%s</h2><p>%s</p>\n", style, title, note);
}

static void add_head(const HmAnalysis *analysis, HmText *page) {
    const char *name = hm_text_of(analysis->design, "name"), *shard = hm_text_of(analysis->results, "shard");
    hm_text_add(page,
                "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8>"
                "<meta name=viewport content='width=device-width,initial-scale=1'>"
                "<meta http-equiv=Content-Security-Policy content=\"default-src 'none';style-src 'unsafe-inline'\">\n");
    hm_html(page, "<title>", name, ": balance report</title>\n");
    hm_text_format(page, "<style>%s</style>\n<header><p class=kicker>Balance report</p>", STYLE);
    hm_html(page, "<h1>", name, "</h1>");
    hm_text_format(page, "<p>%" PRId64 " game%s", analysis->variants->games, analysis->variants->games == 1 ? "" : "s");
    if (analysis->variant_count > 1)
        hm_text_format(page, " of each of %d variants, on the same seeds", analysis->variant_count);
    if (strcmp(shard, "1/1") != 0) hm_html(page, " · shard ", shard, "");
    HmText text = {0};
    hm_say_players(analysis, &text);
    hm_html(page, " · ", hm_text_string(&text), "</p></header>\n<main>");
    hm_text_clear(&text);
    hm_say_shortfall(analysis, &text);
    if (text.length) hm_html(page, "<p class=warning>", text.chars, "</p>\n");
    hm_text_free(&text);
}

static void add_verdict(const HmAnalysis *analysis, const HmVariantAnalysis *variant,
                        bool (*say)(const HmAnalysis *, const HmVariantAnalysis *, HmText *), HmText *card) {
    HmText text = {0};
    bool is_real = say(analysis, variant, &text);
    if (text.length) hm_html(card, is_real ? "<p class=real>" : "<p>", text.chars, "</p>");
    hm_text_free(&text);
}

static void add_verdicts(const HmAnalysis *analysis, HmText *page) {
    hm_text_add(page, "<div class=cards>");
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        HmText card = {0};
        add_verdict(analysis, variant, hm_say_difference, &card);
        add_verdict(analysis, variant, hm_say_fairness, &card);
        if (card.length) {
            hm_html(page, "<div class=verdict><h3>", analysis->variant_count > 1 ? variant->label : "Is it fair?",
                    "</h3>");
            hm_text_format(page, "%s</div>\n", card.chars);
        }
        hm_text_free(&card);
    }
    hm_text_add(page, "</div>\n");
}

static void add_sweep(const HmAnalysis *analysis, HmText *page) {
    char setting[sizeof analysis->variants->label];
    snprintf(setting, sizeof setting, "%.*s", (int)strcspn(analysis->variants->label, "="), analysis->variants->label);
    hm_html(page, "<section><h2>Wins by ", setting, "</h2><p>The bands are 95% intervals.</p>");
    hm_chart_sweep(analysis, page);
    hm_chart_seat_legend(analysis, analysis->seats + 1, page);
    hm_text_add(page, "</section>\n");
}

static void add_wins(const HmAnalysis *analysis, HmText *page) {
    add_section(page, "marked", "Who wins",
                analysis->seats_are_alike
                    ? "The whiskers are 95% intervals. The dashed line is an even share for each seat."
                    : "The whiskers are 95% intervals. Each bot kept its seat: to tell a better "
                      "seat from a better bot, add <code>--rotate</code>.");
    hm_chart_shares(analysis, HM_SEAT_WINS, HM_BOT_WINS, page);
    hm_text_add(page, "</section>\n");
    if (analysis->variant_count == 1) return;
    hm_html(page, "<section class=marked><h2>What changed</h2><p>Against ", analysis->variants->label,
            ", seed by seed. ");
    hm_text_format(
        page,
        "Intervals and p allow for all %d tests: if nothing has changed, at most 1 run in 20 calls anything real.</p>",
        analysis->tests);
    hm_chart_changes(analysis, page);
    hm_text_add(page, "</section>\n");
}

static void add_elo(const HmAnalysis *analysis, HmText *page) {
    hm_html(page, "<section class=marked><h2>Ratings</h2><p>Against ", analysis->contestants[analysis->yardstick].name,
            ". Of two players, one who is 200 points ahead wins about three games in four.</p>");
    hm_chart_elo(analysis, page);
    hm_text_add(page, "</section>\n");
}

static void add_board(const HmAnalysis *analysis, HmText *page) {
    add_section(page, "", "The board",
                "Point at a hex for its figures. A hex that winners hold may be a prize of winning, and not a cause.");
    size_t before = page->length;
    for (int i = 0; i < analysis->variant_count; i++) hm_chart_heat(analysis, &analysis->variants[i], page);
    if (page->length == before) {
        hm_text_add(page, "<p class=soft>There are no counts by hex. They need <code>--heat-map</code> in every shard, "
                          "and a board of up to 10,000 cells.</p>");
    }
    hm_text_add(page, "</section>\n");
}

static void add_lengths(const HmAnalysis *analysis, HmText *page) {
    add_section(page, "", "How long games last", "The share of games, by their turns.");
    hm_text_add(page, "<div class=cards>");
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        const HmFigure *length = &variant->figures[analysis->compared - 1];
        hm_text_add(page, "<figure>");
        if (analysis->variant_count > 1) hm_html(page, "<h3>", variant->label, "</h3>");
        hm_text_format(page, "<p class=soft>Mean <b>%s</b> (%s) · median %d · from %d to %d</p>",
                       hm_value_phrase(length).text, hm_interval_phrase(length).text, variant->median,
                       variant->shortest, variant->longest);
        hm_chart_lengths(analysis, variant, page);
        hm_text_add(page, "</figure>\n");
    }
    hm_text_add(page, "</div></section>\n");
}

static void add_shares(const HmAnalysis *analysis, HmMeasure measure, const char *title, const char *note,
                       HmText *page) {
    add_section(page, "", title, note);
    hm_chart_shares(analysis, measure, measure, page);
    hm_text_add(page, "</section>\n");
}

static void add_failures(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *page) {
    if (json_array_size(variant->failures) == 0) return;
    add_section(page, "", "Games that failed",
                "<code>hexmoot replay FILE --verify</code> runs a saved one again, and into any script error.");
    if (analysis->variant_count > 1) hm_html(page, "<h3>", variant->label, "</h3>");
    size_t index;
    json_t *failure;
    json_array_foreach(variant->failures, index, failure) {
        hm_text_format(page, "<p><b>Game %" PRId64 "</b>: ", hm_count(failure, "game"));
        hm_html(page, "", hm_text_of(failure, "error"), "<br>");
        hm_html(page, "<code class=soft>", hm_text_of(failure, json_object_get(failure, "file") ? "file" : "unsaved"),
                "</code></p>\n");
    }
    hm_text_add(page, "</section>\n");
}

static void add_recipe(const HmVariantAnalysis *variant, HmText *page) {
    size_t index;
    const char *name;
    json_t *value;
    hm_html(page, "<p><b>", variant->label, "</b>: ");
    json_array_foreach(json_object_get(variant->design, "packages"), index, value) {
        hm_html(page, "", hm_text_of(value, "id"), " ");
        hm_html(page, "", hm_text_of(value, "version"), " · ");
    }
    json_t *settings = json_object_get(variant->design, "settings");
    json_object_foreach(settings, name, value) {
        hm_html(page, "", name, "=");
        hm_html(page, "", hm_text_of(settings, name), " · ");
    }
    hm_html(page, "signature <code>", variant->signature, "</code></p>\n");
}

void hm_analysis_write_page(const HmAnalysis *analysis, HmText *page) {
    add_head(analysis, page);
    if (json_is_true(json_object_get(analysis->design, "sweep"))) add_sweep(analysis, page);
    add_verdicts(analysis, page);
    add_wins(analysis, page);
    if (analysis->contestant_count > 1) add_elo(analysis, page);
    add_board(analysis, page);
    add_lengths(analysis, page);
    add_shares(analysis, HM_ENDINGS, "How games end", "In the words of the rules.", page);
    add_shares(analysis, HM_ORDER_USE, "Use of each order",
               "By all seats together. One that bots never give may be too weak, or out of their reach.", page);
    for (int i = 0; i < analysis->variant_count; i++) add_failures(analysis, &analysis->variants[i], page);
    hm_text_add(page, "</main>\n<footer>");
    for (int i = 0; i < analysis->variant_count; i++) add_recipe(&analysis->variants[i], page);
    hm_html(page, "<p>Seed ", hm_text_of(analysis->design, "seed"), " · ");
    hm_html(page, "Hexmoot ", hm_text_of(analysis->design, "program"),
            " · The figures describe these bots; people may play otherwise.</p></footer></html>\n");
}
