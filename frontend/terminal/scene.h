/* A view of a game in words and a map. If one of the rules' looks fails, these write what they can and then fail. */
#ifndef HEXMOOT_SCENE_H
#define HEXMOOT_SCENE_H

#include "hexmoot/panels.h"
#include "player/player.h"
#include "terminal/page.h"

/* The turn and phase, the map, the standings, the rules' panels, and the result if there is one. */
bool hm_write_scene(HmPage *page, HmState *view, HmHex focus, HmError *error);

/* One row of a chart. A table that is wider than the terminal becomes a list. */
void hm_write_row(HmPage *page, const HmPanelRow *row);

/* The sealed orders that the view shows. */
void hm_write_waiting_orders(HmPage *page, HmState *view);

/* The seat's name, in its colour. */
void hm_write_seat(HmPage *page, HmState *view, int seat);

/* The sentences that reach `viewer`, from `*cursor` on, which moves to the end. With more than `most`, only the latest
 * are written. Returns how many there were. */
int hm_write_events(HmPage *page, const HmPlayer *player, int *cursor, int most);

#endif
