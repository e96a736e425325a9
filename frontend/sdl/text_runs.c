/* FriBidi gives each character its direction, and HarfBuzz its script. */
#include "sdl/text_runs.h"

#include <fribidi/fribidi.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"

enum { ZERO_WIDTH_JOINER = 0x200D, FIRST_SKIN_TONE = 0x1F3FB, LAST_SKIN_TONE = 0x1F3FF };

static void add_run(TextRuns *runs, TextRun run) {
    if (hm_grow(&runs->items, &runs->capacity, runs->count + 1, sizeof run)) runs->items[runs->count++] = run;
}

/* One for each character, or NULL. */
static FriBidiLevel *find_levels(const char *text, size_t length) {
    FriBidiCharType *types = calloc(length, sizeof *types);
    FriBidiLevel *levels = types ? calloc(length, sizeof *levels) : NULL;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    int count = 0;
    for (const char *at = text; levels && at < text + length; count++) {
        types[count] = fribidi_get_bidi_type(hm_utf8_next(&at, text + length));
        if (types[count] == FRIBIDI_TYPE_LTR) direction = FRIBIDI_PAR_LTR;
    }
    if (levels && !fribidi_get_par_embedding_levels_ex(types, NULL, count, &direction, levels))
        memset(levels, 0, length);
    free(types);
    return levels;
}

/* Marks, joiners and what is joined stay with the character before them. */
static bool clings(uint32_t code, uint32_t before, hb_script_t script) {
    return script == HB_SCRIPT_INHERITED || before == ZERO_WIDTH_JOINER ||
           (code >= FIRST_SKIN_TONE && code <= LAST_SKIN_TONE);
}

static void add_character(TextRuns *runs, TextRun run, bool is_clinging) {
    TextRun *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    bool is_alike = last && last->file == run.file && last->level == run.level &&
                    (!run.script[0] || !last->script[0] || strcmp(run.script, last->script) == 0);
    if (!is_alike && !(last && is_clinging)) {
        add_run(runs, run);
        return;
    }
    last->length += run.length;
    if (!last->script[0]) memcpy(last->script, run.script, sizeof run.script);
}

static void reverse(TextRun *first, TextRun *last) {
    for (; first < last; first++, last--) {
        TextRun swapped = *first;
        *first = *last;
        *last = swapped;
    }
}

/* From the deepest level out, each stretch that lies at least that deep is turned round. */
static void put_in_visual_order(TextRuns *runs) {
    int deepest = 0;
    for (int i = 0; i < runs->count; i++) deepest = SDL_max(deepest, runs->items[i].level);
    for (int level = deepest; level > 0; level--) {
        for (int first = 0, end = 0; first < runs->count; first = ++end) {
            while (end < runs->count && runs->items[end].level >= level) end++;
            if (end > first) reverse(&runs->items[first], &runs->items[end - 1]);
        }
    }
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

void text_runs_find(TextRuns *runs, FontFiles *files, Face face, const char *text) {
    size_t length = strlen(text);
    FriBidiLevel *levels = length == 0 || is_ascii(text) ? NULL : find_levels(text, length);
    runs->count = 0;
    if (!levels) {
        add_run(runs, (TextRun){0, (int)length, (int)face, "Latn", 0});
        return;
    }
    uint32_t before = 0;
    int index = 0;
    for (const char *at = text; at < text + length; index++) {
        TextRun run = {.start = (int)(at - text), .level = levels[index]};
        uint32_t code = hm_utf8_next(&at, text + length);
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
        bool is_clinging = clings(code, before, script);
        run.length = (int)(at - text) - run.start;
        run.file = is_clinging ? (int)face : font_files_choose(files, face, code);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED)
            hb_tag_to_string(hb_script_to_iso15924_tag(script), run.script);
        add_character(runs, run, is_clinging);
        before = code;
    }
    free(levels);
    put_in_visual_order(runs);
}
