/* Makes the pictures, one after another. */
#include "window/menu/game_list.h"

#include <stdlib.h>
#include <string.h>

#define SHARE_OF_TIME_LIMIT 0.5
#define REDRAW_SECONDS 0.2

static void add_cards(GameList *list, bool default_ones) {
    for (int i = 0; i < list->packages->count; i++) {
        const HmManifest *package = &list->packages->items[i];
        if (package->is_ruleset && (strcmp(package->id, HEXMOOT_DEFAULT_RULES) == 0) == default_ones)
            list->cards[list->count++].package = i;
    }
}

void game_list_open(GameList *list, const Stage *stage, const HmManifests *packages) {
    const HmLuaOptions *usual = &stage->host->lua;
    double seconds = usual->time_limit > 0 ? usual->time_limit : HM_LUA_DEFAULT_SECONDS;
    *list = (GameList){stage,
                       packages,
                       {usual->memory_limit, .time_limit = seconds * SHARE_OF_TIME_LIMIT},
                       .cards = calloc((size_t)packages->count + 1, sizeof *list->cards)};
    if (!list->cards) return;
    add_cards(list, true);
    add_cards(list, false);
}

void game_list_rest(GameList *list) {
    hm_bot_worker_free(list->bots);
    list->bots = NULL;
    list->playing = NULL;
}

void game_list_free(GameList *list) {
    game_list_rest(list);
    for (int i = 0; i < list->count; i++) {
        thumbnail_free(&list->cards[i].picture);
        hm_starts_free(list->cards[i].starts);
    }
    free(list->cards);
    *list = (GameList){0};
}

static bool start_picture(GameList *list, GameCard *card, HmPackageSet *packages) {
    HmLoader loader = hm_lua_loader(&list->limits);
    HmError ignored;
    HmStarts *starts = card->starts = hm_starts_load(&list->limits, packages, HM_ALL_START_SORTS, &ignored);
    const HmStart *preset = starts ? hm_first_preset(starts) : NULL;
    return (preset && thumbnail_show_start(&card->picture, list->stage->host, loader, starts, preset, &ignored)) ||
           thumbnail_start(&card->picture, loader, packages, (HmSetup){0}, &ignored);
}

void game_list_read(GameList *list, GameCard *card) {
    HmError ignored;
    const char *id = list->packages->items[card->package].id;
    HmPackageSet *packages = hm_library_gather(&list->stage->host->library, id, NULL, 0, &ignored);
    card->state = packages && start_picture(list, card, packages) ? CARD_PLAYING : CARD_BROKEN;
    card->picture.is_close_up = true;
    hm_package_set_release(packages);
}

static GameCard *next_to_play(const GameList *list) {
    for (int i = 0; i < list->count; i++)
        if (list->cards[i].state == CARD_PLAYING) return &list->cards[i];
    return NULL;
}

void game_list_play(GameList *list) {
    HmError ignored;
    while (list->playing || (list->playing = next_to_play(list))) {
        Ui *ui = list->stage->ui;
        GameCard *card = list->playing;
        int steps = card->picture.steps;
        if (!list->bots)
            list->bots = hm_bot_worker_new(hm_lua_hasty_loader(&list->limits), list->stage->wake, NULL, &ignored);
        bool goes_on = list->bots && thumbnail_play(&card->picture, list->bots);
        if (!goes_on || (card->picture.steps > steps && !ui->preferences.reduces_motion))
            ui_redraw_at(ui, ui->now + REDRAW_SECONDS);
        if (goes_on) return;
        if (list->bots) hm_bot_worker_cancel(list->bots);
        card->state = CARD_READY;
        list->playing = NULL;
    }
    game_list_rest(list);
}
