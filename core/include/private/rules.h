/* What the engine keeps with rules besides HmRules, whose layout is fixed. This folder's headers are not installed. */
#ifndef HEXMOOT_PRIVATE_RULES_H
#define HEXMOOT_PRIVATE_RULES_H

#include "hexmoot/rules.h"
#include "private/fog.h"
#include "private/script_guard.h"

/* Starts the line on which a warning is printed. */
#define HM_WARNING_PREFIX "warning for the author: "

struct HmEventLook;
struct HmWarnings;

/* See private/place_state.h. */
typedef struct {
    bool exist;
    int side_owner, corner_owner, unit_place; /* fields, or HM_NO_FIELD */
    HmHook corner_look, corner_tooltip, side_tooltip;
} HmPlaceRules;

/* What of the scripts' printing is heard: see private/voice.h. */
typedef enum {
    HM_VOICE_USUAL,  /* looks, and whatever runs on a whole game */
    HM_VOICE_ALOUD,  /* everything */
    HM_VOICE_IDLE,   /* only looks: these are a match's rules, between its steps */
    HM_VOICE_HUSHED, /* nothing */
} HmVoice;

typedef struct {
    HmRules rules;
    HmHook shortlists[HM_MAX_ORDER_KINDS][HM_MAX_ARGS]; /* each argument's `shortlist` */
    uint64_t drawn_kinds;                               /* a bit for each kind of order that random play may pick */
    int click_priorities[HM_MAX_ORDER_KINDS];           /* a click that could mean several kinds means the highest */
    HmHook stalemate; /* runs when a go in turn is open, and no seat in play has an order to give */
    HmHook card_look; /* gets the names of a pile and of a card, with a space between */
    HmHook guess;     /* changes what is hidden in a world that a bot has dealt */
    HmFog fog;
    bool has_work_after_steps; /* a `stalemate` hook, or fog that remembers */

    /* The look of private/warnings.h, and the script layer's entry for it, which HmScript has no room for. */
    struct {
        HmHook hook;
        bool (*ask)(void *self, const HmCall *call, struct HmWarnings *warnings, HmError *error);
    } warnings;

    /* The same for private/event_look.h. */
    struct {
        HmHook hook;
        bool (*ask)(void *self, const HmCall *call, struct HmEventLook *look, HmError *error);
    } event_look;

    bool has_stacks; /* see private/stacks.h */
    int unit_depth;  /* then, the field */

    bool is_played_by_pointing; /* in a window, so that scripts leave out the codes in which orders are written */
    HmHook resign;              /* says what becomes of what a seat had, once it has resigned */

    /* Hears of faults that the game has survived; or NULL. One of kind HM_ERROR_SCRIPT is an error in a script. */
    void (*warn)(void *listener, const HmError *warning);
    void *warn_listener;
    HmInts warned; /* the key of each so far */

    /* What the `parse` hook made of the last line that hm_game_try_parse could read, until an order is given. */
    struct {
        int turn, phase;
        int seat; /* 0 if there is none */
        HmText typed, canonical;
    } tried;

    /* See setup/map_cache.h. */
    struct {
        HmText file;
        HmState *state; /* or NULL */
    } last_map;

    struct HmWeights *weights; /* what bots have learnt, once one has asked; or NULL */
    void (*free_weights)(struct HmWeights *weights);

    HmPlaceRules places;

    HmScriptGuard guard;
    HmVoice voice;
    bool reads_legacy_maps; /* set only while a game that release 0.1.0 began is being set up */
} HmPrivateRules;

/* For rules that hm_rules_new has made. */
static inline HmPrivateRules *hm_private_rules(HmRules *rules) { return (HmPrivateRules *)rules; }

static inline HmScriptGuard *hm_script_guard(HmRules *rules) { return &hm_private_rules(rules)->guard; }

/* Passes on a warning, unless there has been one with the same key. */
void hm_rules_warn(HmRules *rules, const HmError *warning);

/* The same for two messages that start with the same "file.lua:LINE:" or, having no place, are equal. */
int32_t hm_warning_key(const char *message);

/* Whether a script was stopped by the limit on time; or by that on time or memory. */
bool hm_error_is_time_out(const HmError *error);
bool hm_error_is_limit(const HmError *error);

#endif
