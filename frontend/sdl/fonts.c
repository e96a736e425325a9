/* Shapes each run of a line with SDL_ttf, sets them side by side, and caches the result. */
#include "sdl/fonts.h"

#include <stdlib.h>
#include <string.h>

#include "sdl/text_runs.h"

enum { CACHED_STRINGS = 8192, MAX_PIXELS = 400 };

#define PICTURE_HEIGHT 1.15 /* of an emoji, to the size of the text */

typedef struct {
    char *text;
    size_t length;
    Face face;
    int pixels;
    bool drawn;
    Lettering lettering;
} Entry;

typedef struct {
    Fonts base;
    FontFiles files;
    TextRuns runs; /* of the line in hand */
    HmText piece;  /* the run in hand */
    Entry entries[CACHED_STRINGS];
} SystemFonts;

static int measure(Fonts *fonts, Face face, int pixels, const char *text, size_t length);

Fonts *fonts_new(HmError *error) {
    if (TTF_Init() != 0) {
        hm_fail(error, HM_ERROR_SYSTEM, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    SystemFonts *self = calloc(1, sizeof *self);
    if (!self) {
        TTF_Quit();
        hm_out_of_memory(error);
        return NULL;
    }
    self->base.measure = measure;
    font_files_find(&self->files);
    if (font_files_open(&self->files, FACE_REGULAR, 14)) return &self->base;
    fonts_free(&self->base);
    hm_fail(error, HM_ERROR_SYSTEM, "%s", FONT_SEARCH_FAILURE);
    return NULL;
}

static void forget(Entry *entry) {
    free(entry->text);
    free(entry->lettering.coverage);
    free(entry->lettering.colours);
    *entry = (Entry){0};
}

void fonts_free(Fonts *fonts) {
    SystemFonts *self = (SystemFonts *)fonts;
    if (!self) return;
    for (int i = 0; i < CACHED_STRINGS; i++) forget(&self->entries[i]);
    font_files_free(&self->files);
    free(self->runs.items);
    hm_text_free(&self->piece);
    free(self);
    TTF_Quit();
}

/* A run, ready to be drawn. A font of pictures has only one size, so they are scaled. */
typedef struct {
    TTF_Font *font; /* or NULL */
    const char *text;
    bool is_coloured;
    int width, height;
} Piece;

static Piece take_run(SystemFonts *self, const Entry *entry, const TextRun *run) {
    hm_text_clear(&self->piece);
    hm_text_append(&self->piece, entry->text + run->start, (size_t)run->length);
    Piece piece = {.font = font_files_open(&self->files, run->file, entry->pixels),
                   .text = hm_text_string(&self->piece),
                   .is_coloured = self->files.files[run->file].is_coloured};
    if (!piece.font) return piece;
    TTF_SetFontDirection(piece.font, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(piece.font, run->script[0] ? run->script : "Latn");
    TTF_SizeUTF8(piece.font, piece.text, &piece.width, &piece.height);
    if (!piece.is_coloured || piece.height <= 0) return piece;
    int height = (int)(entry->pixels * PICTURE_HEIGHT);
    piece.width = piece.width * height / piece.height;
    piece.height = height;
    return piece;
}

/* The string's entry, measured. Each string has one place in the cache, and evicts what was there. */
static Entry *find_entry(SystemFonts *self, Face face, int pixels, const char *text, size_t length) {
    pixels = pixels < 1 ? 1 : pixels > MAX_PIXELS ? MAX_PIXELS : pixels;
    uint32_t hash = 2166136261U ^ (uint32_t)(pixels * FACES + (int)face) * 2654435761U;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    Entry *entry = &self->entries[(hash ^ hash >> 16) % CACHED_STRINGS];
    if (entry->text && entry->face == face && entry->pixels == pixels && entry->length == length &&
        memcmp(entry->text, text, length) == 0)
        return entry;

    forget(entry);
    *entry = (Entry){.text = calloc(length + 1, 1), .length = length, .face = face, .pixels = pixels};
    if (!entry->text) return entry;
    memcpy(entry->text, text, length);
    text_runs_find(&self->runs, &self->files, face, entry->text);
    for (int i = 0; i < self->runs.count; i++)
        entry->lettering.width += take_run(self, entry, &self->runs.items[i]).width;
    return entry;
}

static int measure(Fonts *fonts, Face face, int pixels, const char *text, size_t length) {
    return find_entry((SystemFonts *)fonts, face, pixels, text, length)->lettering.width;
}

static void set_letters(Lettering *lettering, Piece piece, int left, int baseline) {
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(piece.font, piece.text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface) return;
    int top = baseline - TTF_FontAscent(piece.font), width = SDL_min(surface->w, lettering->width - left);
    for (int y = SDL_max(0, -top); width > 0 && y < surface->h && top + y < lettering->height; y++)
        memcpy(lettering->coverage + (top + y) * lettering->width + left,
               (uint8_t *)surface->pixels + y * surface->pitch, width);
    SDL_FreeSurface(surface);
}

/* The mean of the pixels in a box, as 0xAARRGGBB. */
static uint32_t mean_of(const SDL_Surface *surface, SDL_Rect box) {
    uint32_t opacity = 0, sums[3] = {0};
    for (int i = 0; i < box.w * box.h; i++) {
        uint32_t pixel =
            ((const uint32_t *)surface->pixels)[(box.y + i / box.w) * (surface->pitch / 4) + box.x + i % box.w];
        opacity += pixel >> 24;
        for (int channel = 0; channel < 3; channel++) sums[channel] += (pixel >> 24) * (pixel >> 8 * channel & 0xFF);
    }
    if (opacity == 0) return 0;
    return opacity / (uint32_t)(box.w * box.h) << 24 | sums[2] / opacity << 16 | sums[1] / opacity << 8 |
           sums[0] / opacity;
}

static void set_pictures(Lettering *lettering, Piece piece, int left) {
    if (!lettering->colours)
        lettering->colours = calloc((size_t)lettering->width * lettering->height, sizeof(uint32_t));
    SDL_Surface *surface = TTF_RenderUTF8_Blended(piece.font, piece.text, (SDL_Color){255, 255, 255, 255});
    int top = lettering->middle - piece.height / 2, width = SDL_min(piece.width, lettering->width - left);
    for (int i = 0; surface && lettering->colours && i < width * piece.height; i++) {
        int x = i % width, y = i / width, place = (top + y) * lettering->width + left + x;
        SDL_Rect box = {x * surface->w / piece.width, y * surface->h / piece.height,
                        SDL_max(1, surface->w / piece.width), SDL_max(1, surface->h / piece.height)};
        lettering->colours[place] = mean_of(surface, box);
        lettering->coverage[place] = (uint8_t)(lettering->colours[place] >> 24);
    }
    SDL_FreeSurface(surface);
}

/* The line is twice as high as the text's size, which has room for the tallest scripts. */
static void rasterise(SystemFonts *self, Entry *entry) {
    Lettering *lettering = &entry->lettering;
    TTF_Font *font = font_files_open(&self->files, (int)entry->face, entry->pixels);
    int cap_height = entry->pixels * 7 / 10;
    if (font) TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &cap_height, NULL);
    lettering->middle = entry->pixels;
    lettering->height = 2 * entry->pixels;
    lettering->coverage = calloc(lettering->width, lettering->height);
    text_runs_find(&self->runs, &self->files, entry->face, entry->text);
    for (int i = 0, left = 0; lettering->coverage && i < self->runs.count; i++) {
        Piece piece = take_run(self, entry, &self->runs.items[i]);
        if (piece.width > 0 && piece.is_coloured) set_pictures(lettering, piece, left);
        if (piece.width > 0 && !piece.is_coloured)
            set_letters(lettering, piece, left, lettering->middle + cap_height / 2);
        left += piece.width;
    }
}

const Lettering *fonts_letter(Fonts *fonts, Face face, int pixels, const char *text, size_t length) {
    SystemFonts *self = (SystemFonts *)fonts;
    Entry *entry = find_entry(self, face, pixels, text, length);
    if (!entry->drawn && entry->lettering.width > 0) rasterise(self, entry);
    entry->drawn = true;
    return &entry->lettering;
}
