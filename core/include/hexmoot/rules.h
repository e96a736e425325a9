/* What a ruleset has declared: fields, settings, phases, orders and hooks. The script layer fills it in, and it
 * does not change afterwards. Rules, and every state that uses them, belong to one thread at a time. */
#ifndef HEXMOOT_RULES_H
#define HEXMOOT_RULES_H

#include "hexmoot/arena.h"
#include "hexmoot/limits.h"
#include "hexmoot/package.h"
#include "hexmoot/script.h"

/* Seats count from 1. As a viewer, 0 is the public; as an owner, nobody. */
enum { HM_REFEREE = -1, HM_PUBLIC = 0, HM_NOBODY = 0, HM_NO_FIELD = -1 };

typedef uint32_t HmSeats; /* bit N is seat N; bit 0 is the public */

static inline HmSeats hm_seat_bit(int seat) { return (HmSeats)1 << seat; }

/* What a field belongs to, and so what indexes its column. */
typedef enum {
    HM_SCOPE_CELL,    /* a hex; or, if the field is `per_seat`, (seat - 1) * board size + hex */
    HM_SCOPE_SIDE,    /* see hm_side_between */
    HM_SCOPE_UNIT,    /* a unit's slot */
    HM_SCOPE_PLAYER,  /* a seat; index 0 is unused */
    HM_SCOPE_GAME,    /* 0 */
    HM_SCOPE_SETTING, /* 0 */
    HM_SCOPE_CORNER,  /* 6 * hex + which of its corners, for the first of the hexes that meet there */
    HM_SCOPES,
} HmScope;

/* Every value is an int32_t. */
typedef enum {
    HM_TYPE_INT,
    HM_TYPE_BOOL,
    HM_TYPE_ENUM, /* an index into the field's `choices` */
    HM_TYPE_NAME, /* short text: see hm_state_name */
    HM_TYPE_SEAT, /* or HM_NOBODY */
    HM_TYPE_HEX,  /* or HM_NO_HEX */
    HM_TYPE_UNIT, /* or HM_NO_UNIT; a unit that is gone counts as none */
    HM_TYPE_PILE, /* how many cards it has; they are kept apart, and only they can be hidden */
    HM_TYPES,
} HmType;

extern const char *const hm_scope_names[HM_SCOPES];
extern const char *const hm_type_names[HM_TYPES];

typedef enum {
    HM_VISIBLE_ALL,
    HM_VISIBLE_SIGHT,   /* to those who see its hex */
    HM_VISIBLE_OWNER,   /* to its owner's team */
    HM_VISIBLE_REFEREE, /* to no seat */
    HM_VISIBLE_HOOK,    /* where `visible_to(game, viewer, subject)` says so */
} HmVisibility;

typedef struct {
    const char **names;
    int count;
} HmChoices;

/* The index of a name, in any letter case, or -1. */
int hm_choice_find(const HmChoices *choices, const char *word, size_t length);

typedef struct {
    const char *name;
    const char *label; /* for people: "Max strength" */
    const char *help;  /* may be empty */
    const char *was;   /* the name that it had in earlier versions of the rules, or NULL */
    HmScope scope;
    HmType type;
    bool per_seat;
    int32_t initial;            /* the default */
    const int32_t *kind_values; /* a unit field's default for each kind, or NULL */
    HmHook initial_hook;        /* a setting's default, when it depends on the other settings */
    bool has_online;            /* a setting that takes the next value in a game that is served */
    int32_t online;
    int32_t min, max;                          /* of an int */
    HmChoices choices;                         /* of an enum */
    HmChoices former_choices;                  /* empty, or for each choice the name that it had before ("" if none) */
    HmChoices choice_labels, choice_summaries; /* for each choice of a setting, for people; a summary may be "" */
    HmVisibility visibility;
    HmHook visible_to;
    bool any_place; /* of type hex, it may also hold a side or a corner */
} HmField;

typedef enum {
    HM_ARG_HEX,
    HM_ARG_PATH,
    HM_ARG_UNIT,
    HM_ARG_NUMBER,
    HM_ARG_CHOICE,
    HM_ARG_PLAYER,
    HM_ARG_BUNDLE,
    HM_ARG_SIDE,
    HM_ARG_CORNER
} HmArgType;

/* Whose a hex or unit, or who a player, has to be. */
typedef enum {
    HM_OWNER_ANY,
    HM_OWNER_OWN,
    HM_OWNER_TEAM,
    HM_OWNER_ENEMY,
    HM_OWNER_NOBODY,
    HM_OWNER_OTHER, /* an enemy's or nobody's */
} HmOwnerFilter;

/* A field has to lie in a range, or, if there are `allowed` values, to be one of them. */
typedef struct {
    int field;
    int32_t min, max;
    const int32_t *allowed;
    int allowed_count;
} HmCondition;

static inline bool hm_condition_met(const HmCondition *condition, int32_t value) {
    if (!condition->allowed) return value >= condition->min && value <= condition->max;
    for (int i = 0; i < condition->allowed_count; i++)
        if (condition->allowed[i] == value) return true;
    return false;
}

/* A bound that is a constant, a field of the `from` argument's hex or unit, or a script's answer. */
typedef struct {
    int32_t constant;
    int field; /* or HM_NO_FIELD */
    HmHook hook;
} HmBound;

/* An argument takes one word; a path or a repeated argument, which comes last, takes all the rest. */
struct HmArg {
    const char *name;
    const char *help;    /* may be empty */
    const char *if_none; /* the reason when no value leads to a legal order; NULL or empty for the usual one */
    HmArgType type;
    bool optional, repeated;
    bool has_default;
    int32_t default_value; /* what a script gets when an optional argument is left out */
    HmChoices choices;
    bool directions; /* the choices are digits from 1 to 6: steps from the argument before, a hex or unit */
    HmOwnerFilter owner;
    bool empty; /* no unit stands there */
    const HmCondition *conditions;
    int condition_count;
    int from;         /* the earlier hex or unit argument that a path starts at or distance counts from; or -1 */
    HmBound min, max; /* of a number, of a path's length, or of the distance from `from` */
    HmHook values;    /* lists the candidates */
    HmHook check;     /* gives a reason against one */
    bool is_exact;    /* `values` lists just those that `check` accepts, so that one of the two is enough */

    /* A choice or a bundle may have to be in a pile: that field, and its card for each choice; or else NULL. */
    int pile;
    const int32_t *pile_cards;
};

static inline bool hm_arg_takes_many(const HmArg *arg) { return arg->repeated || arg->type == HM_ARG_PATH; }

typedef struct {
    const char *name;
    const char *label;
    const char *help;
    const HmArg *args;
    int arg_count;
    int key;          /* sealed: replaces a waiting order of this kind with the same first `key` values; -1: never */
    int cancels;      /* sealed: the kind whose waiting order it erases, given that order's key; or -1 */
    int limit;        /* sealed: how many of this kind may wait; 0: any number */
    bool resigns;     /* bots never pick it by chance */
    HmHook available; /* gives a reason why the seat cannot use this kind at all just now */
    HmHook check, plan, apply;
    HmHook preview; /* rows: what the order would do */
    bool confirms;  /* the window waits for a confirmation even when nothing can be added */
    bool is_eager;  /* the window gives it once it is complete, even when more could be added */
    bool narrated;  /* `apply` tells of it in events of its own */
    bool is_plain;  /* set by hm_rules_finish: a script gets each argument as one number */
    bool is_public; /* every seat hears its words, even where the rules have secrets */
} HmOrderKind;

typedef enum { HM_MODE_SEALED, HM_MODE_IN_TURN, HM_MODE_AUTO, HM_MODE_DECISION } HmPhaseMode;

typedef struct {
    const char *name;
    const char *label;
    const char *busy;      /* shown while its events are animated; may be empty */
    const char *end_label; /* on the button that ends it */
    HmPhaseMode mode;
    uint64_t order_kinds; /* a bit for each kind that it takes */
    int order_limit;      /* in turn, the go ends by itself after this many; sealed, no more may wait; 0: none */
    bool skip_idle;       /* passed over when no order is possible as it begins */
    HmHook when, seats, enter, can_end, resolve, timeout, prompt;
    HmHook deadline; /* the hours that seats have for it, in a game by post or online */

    /* Set by hm_rules_finish. */
    bool has_plans;
    bool has_bare_goes;    /* in turn, of a fixed number of orders, and no script has a say between two of them */
    const HmArg *sole_hex; /* if its one kind of order is open to any hex that passes the filters: that argument */

    /* Of a decision. */
    bool is_together;        /* it can be asked of several seats at once */
    HmChoices subject_parts; /* the keys of its subject; none if that is a number */
} HmPhase;

typedef enum {
    HM_ON_SETUP,    /* a new game, unless it starts from a position */
    HM_ON_POSITION, /* a position has been laid out */
    HM_ON_TURN_START,
    HM_ON_TURN_END,
    HM_ON_GAME_END,
    HM_MOMENTS,
} HmMoment;

typedef uint32_t HmColour; /* 0xRRGGBBAA; 0: none given */

/* A sheet that opens from a button. */
typedef struct {
    const char *name, *label, *help;
    bool opens; /* by itself, as a game begins */
    HmHook rows;
} HmChart;

/* How the game looks and reads: see look.h. */
typedef struct {
    HmColour seat_colours[HM_MAX_SEATS + 1];
    HmColour own_colour;        /* if given, the viewer's seat always wears it */
    const char *standing_label; /* what a seat's standing counts: "Strength" */
    const char *turn_label;     /* what a turn is called: "Round" */
    HmColour grid;              /* if given, hexes join into one map, ruled in this colour */
    bool borders;               /* round each seat's land */
    int edges[4];               /* whose colours the top, bottom, left and right wear */
    const HmChart *charts;
    int chart_count;
    HmHook cell, unit, side, marks, option, tooltip, panels, legend, standing, seat_name;
} HmLooks;

typedef struct HmRules {
    const char *id, *name, *summary;
    HmPackageSet *packages;
    int min_players, max_players, default_players;

    HmField *fields; /* settings too; in the order declared */
    int field_count;
    HmOrderKind *orders;
    int order_count;
    HmPhase *phases;
    int phase_count;

    HmHook handlers[HM_MOMENTS];
    HmHook sequence; /* none: every phase in order, and every seat in order within one that is in turn */
    HmHook sight;    /* none: everybody sees every hex and unit */
    HmHook parse;    /* turns players' shorthand into an order's text */
    HmHook score, suggest;
    int bot_effort;           /* how much bots search, in per cent of the usual; 0 is the usual */
    HmHook migrate;           /* says what becomes of a value that a reload cannot carry over */
    HmHook console, complete; /* the script layer's own: see console.h */
    HmLooks looks;

    /* Set by hm_rules_finish. The fields that the engine itself understands; the last five may be HM_NO_FIELD. */
    int cell_owner, player_out, player_team, unit_owner, unit_at, unit_kind, unit_name;
    int *fields_by_name; /* every field's index, sorted by scope and name */
    bool has_units, has_sides, has_secrets;
    bool has_bare_turns; /* there is one phase, and nothing happens between two turns */

    const char *unit_naming; /* the `name` field that orders call units by; NULL: by their hex */

    const HmScript *script;
    void *script_self;
    HmArena memory;  /* holds all of the above */
    HmArena scratch; /* for one step's work */

    bool has_piles; /* set by hm_rules_finish */
    int bot_win;    /* what a win is worth beside `score`; 0 is more than any score */

    int easy_effort, hard_effort; /* for those levels, in place of `bot_effort` unless they are 0 */
} HmRules;

/* Empty rules for a script layer to fill in, taking memory from `memory`. Retains `packages`. */
HmRules *hm_rules_new(HmPackageSet *packages);

/* Derives what can be derived, once all is declared. Needs the fields cell `owner` and player `out`. */
bool hm_rules_finish(HmRules *rules, HmError *error);
void hm_rules_free(HmRules *rules);

/* Restarts the scripts' time limit: once for each thing that is asked of the engine. */
static inline void hm_rules_begin_step(const HmRules *rules) {
    if (rules->script) rules->script->begin_step(rules->script_self);
}

/* Each finds an index by name, in any letter case, or gives -1 and an error that suggests what would work.
 * `error` may be NULL. */
int hm_rules_field(const HmRules *rules, HmScope scope, const char *name, HmError *error);
int hm_rules_phase(const HmRules *rules, const char *name, HmError *error);
int hm_rules_order(const HmRules *rules, const char *name, HmError *error);

/* Whether `value` suits an int, bool or enum field, and if not, what would. */
bool hm_field_accepts(const HmField *field, int64_t value, HmError *error);

#endif
