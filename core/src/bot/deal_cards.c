/* Dealing the cards that a seat cannot see. They are those that the set-up makes, less those that are in view: so a bot
 * counts cards as far as the rules keep them in piles. Any more that are needed are drawn evenly from the choices. */
#include "bot/deal.h"
#include "private/piles.h"

/* Pairs of a field and one of its cards. */
typedef HmInts Stock;

static void fill_stock(Stock *stock, const HmState *start) {
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(start, &place);) {
        HmPile pile = hm_pile(start, place.field, place.index);
        for (int i = 0; i < pile.size; i++) hm_ints_append(stock, (int32_t[]){place.field, pile.cards[i]}, 2);
    }
}

/* Takes out the first that a pile of the field could hold, and that is `*card` unless that is unseen. */
static bool take(Stock *stock, const HmRules *rules, int field, int32_t *card) {
    for (int at = 0; at < stock->count; at += 2) {
        int32_t found = stock->items[at + 1];
        if (stock->items[at] == HM_NO_FIELD ||
            !hm_card_convert(&rules->fields[stock->items[at]], &rules->fields[field], &found) ||
            (*card != HM_UNSEEN_CARD && found != *card))
            continue;
        stock->items[at] = HM_NO_FIELD;
        *card = found;
        return true;
    }
    return false;
}

static void take_out_seen(Stock *stock, const HmState *view) {
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(view, &place);) {
        HmPile pile = hm_pile(view, place.field, place.index);
        for (int i = 0; i < pile.size; i++)
            if (pile.cards[i] != HM_UNSEEN_CARD) take(stock, view->rules, place.field, &(int32_t){pile.cards[i]});
    }
}

static void shuffle(Stock *stock, HmRandom *random) {
    for (int last = stock->count - 2; last > 0; last -= 2) {
        int other = 2 * hm_random_below(random, last / 2 + 1);
        for (int i = 0; i < 2; i++) {
            int32_t kept = stock->items[last + i];
            stock->items[last + i] = stock->items[other + i];
            stock->items[other + i] = kept;
        }
    }
}

static void deal_pile(const HmDeal *deal, Stock *stock, HmState *world, HmPilePlace place) {
    HmPile seen = hm_pile(deal->view, place.field, place.index);
    int32_t *cards = hm_pile_cards(world, place.field, place.index);
    int choices = world->rules->fields[place.field].choices.count;
    for (int i = 0; i < seen.size; i++) {
        cards[i] = seen.cards[i];
        if (cards[i] == HM_UNSEEN_CARD && !take(stock, world->rules, place.field, &cards[i]))
            cards[i] = hm_random_below(deal->random, choices);
    }
}

bool hm_deal_cards(const HmDeal *deal, HmState *world) {
    Stock stock = {0};
    if (deal->start) fill_stock(&stock, deal->start);
    if (!stock.failed) {
        take_out_seen(&stock, deal->view);
        shuffle(&stock, deal->random);
        for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(world, &place);) deal_pile(deal, &stock, world, place);
    }
    bool ok = !stock.failed || hm_out_of_memory(deal->error);
    hm_ints_free(&stock);
    return ok;
}

void hm_mend_piles(const HmState *view, HmState *world, int field) {
    HmError ignored; /* the world then still differs from the view */
    for (int index = 0; index < hm_field_length(view, field); index++) {
        HmPile seen = hm_pile(view, field, index);
        if (!hm_pile_count(seen, HM_UNSEEN_CARD)) hm_pile_set(world, field, index, seen.cards, seen.size, &ignored);
    }
}
