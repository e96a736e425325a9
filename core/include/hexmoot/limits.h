/* The engine's stated limits. Past any of them the answer is a refusal that names the limit. */
#ifndef HEXMOOT_LIMITS_H
#define HEXMOOT_LIMITS_H

enum {
    HM_MAX_CELLS = 1048576,
    HM_MAX_UNITS = 1000000,       /* at one time */
    HM_MAX_UNITS_EVER = 16777215, /* over a whole game */
    HM_MAX_SEATS = 16,
    HM_MAX_ORDER_KINDS = 64,
    HM_MAX_ARGS = 8,            /* declared arguments of one order */
    HM_MAX_ORDER_VALUES = 1024, /* words after an order's name */
    HM_MAX_NAME_BYTES = 255,    /* a value of a `name` field */
    HM_MAX_GIVEN_DICE = 65536,
    HM_MAX_DECISIONS = 65536,
    HM_MAX_PILE = 4096, /* cards */
    HM_MAX_BUNDLE_CHOICES = 64,
    HM_MAX_REQUEST_BYTES = 64 << 20, /* a pipe request or a map file */
    HM_MAX_PACKAGE_BYTES = 64 << 20,
    HM_MAX_GAME_FILE_BYTES = 512 << 20,
};

#endif
