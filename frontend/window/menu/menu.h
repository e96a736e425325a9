/* The menu: choose a game and how to play it, continue the last one, open a saved one, host or join one online, or
 * make one. */
#ifndef HEXMOOT_MENU_H
#define HEXMOOT_MENU_H

#include "user_files/saves.h"
#include "window/menu/game_list.h"
#include "window/menu/make_page.h"
#include "window/menu/online_pages.h"
#include "window/menu/sample.h"
#include "window/session/session.h"

/* The first five have a button. The list leads to a game's page, and that to the form. */
typedef enum { PAGE_GAME_LIST, PAGE_SAVED_GAMES, PAGE_HOST, PAGE_JOIN, PAGE_MAKE, PAGE_GAME, PAGE_CUSTOMISE } MenuPage;

typedef struct SavedRow SavedRow;

/* Zero it and set `stage`. */
typedef struct {
    const Stage *stage;
    MenuPage page;
    bool has_drawn_page;
    Scroll scroll;
    GameList games;
    NewGame new_game;
    Sample sample;
    json_t *results;             /* of lessons and challenges */
    const HmStart *chosen_start; /* the lesson or challenge that Play begins; NULL for `new_game` */
    Thumbnail start_picture;     /* of that */
    HmSavedGames saved;
    SavedRow *saved_rows; /* one for each; or NULL */
    int doomed;           /* the saved game that the player is being asked about deleting, plus 1 */
    bool has_deleted;     /* the list waits for the next frame, since the buttons of the last still refer to it */
    HmText last;          /* the path of the game to continue, or nothing */
    OnlinePages online;
    MakePage make;
} Menu;

/* Call each time that the menu comes up. After a lesson or a challenge, it comes up at that game's page. From the
 * page for making games it comes back there, and reads the packages afresh. */
void menu_enter(Menu *menu);
void menu_leave(Menu *menu);
void menu_free(Menu *menu);

/* It lists them again when it next comes up. */
void menu_forget_packages(Menu *menu);

/* Call after every event, a wake-up included. */
void menu_update(Menu *menu);
void menu_draw(Menu *menu);
void menu_key(Menu *menu, int key);

/* Cuts a page's title and its main button from the box. `button` may be NULL. */
void menu_draw_heading(Menu *menu, Box *page, const char *title, const char *button, Action action);

/* The next widget takes the keyboard's focus as its page comes up. */
void menu_main_is_next(Menu *menu);

void menu_turn_to(void *target, int page);

/* Shows why, unless `loaded`. */
void menu_report_loading(Menu *menu, bool loaded, const HmError *error);

/* The pages, for menu.c. */
void menu_draw_game_list(Menu *menu, Box frame);
void menu_open_game(void *target, int package);
void menu_return_to_game(Menu *menu);
void menu_draw_game(Menu *menu, Box frame);
void menu_play(void *target, int unused);
void menu_draw_new_game(Menu *menu, Box frame);
void menu_start(void *target, int unused);
void menu_draw_saved(Menu *menu, Box page);
void menu_forget_saved(Menu *menu);
void menu_list_saved(Menu *menu);

/* make_page.c */
void menu_turn_to_make(Menu *menu);
void menu_draw_make(Menu *menu, Box frame);
void menu_make(void *target, int unused);
void menu_free_make(Menu *menu);

/* online_pages.c. The page for hosting a new game is that for a new game, with `menu_draw_network` on top. */
void menu_enter_online(Menu *menu);
void menu_turn_online(Menu *menu);
void menu_seat_guest(Menu *menu);
void menu_draw_network(Menu *menu, Box *page);
void menu_draw_host_saved(Menu *menu, Box page);
void menu_draw_join(Menu *menu, Box page);
void menu_host(void *target, int unused);
void menu_host_saved(void *target, int index);
void menu_join(void *target, int unused);

#endif
