/* The pipe's requests. Each declares its fields, which are checked before it runs. */
#ifndef HEXMOOT_REQUESTS_H
#define HEXMOOT_REQUESTS_H

#include <jansson.h>

#include "hexmoot/console.h"
#include "host/host.h"
#include "private/leaving.h"

typedef struct HmRequest HmRequest;

typedef struct {
    const HmRequest *requests; /* those that it takes */
    int request_count;

    /* The referee's. */
    HmHost *host;
    HmMatch *match; /* NULL until a `new` or a `load` */
    HmConsole console;

    /* Or one seat's, at a server. */
    struct HmPlayer *player;
    struct HmClient *client;
    int heard; /* its place in the log */
} HmPipe;

typedef enum {
    HM_FIELD_TEXT,
    HM_FIELD_NUMBER, /* whole, and not negative */
    HM_FIELD_SEAT,   /* of the game in play */
    HM_FIELD_VIEWER, /* a seat, or 0 */
    HM_FIELD_OBJECT,
    HM_FIELD_TEXTS,
    HM_FIELD_NUMBERS,
} HmFieldShape;

typedef struct {
    const char *name;
    HmFieldShape shape;
    bool required;
} HmRequestField;

enum { HM_MAX_REQUEST_FIELDS = 9 };

struct HmRequest {
    const char *name;
    /* Adds to `reply`, or fails and leaves the game as it was. A field that was null is absent from `fields`. */
    bool (*answer)(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error);
    HmRequestField fields[HM_MAX_REQUEST_FIELDS];
    bool starts_game; /* so it needs none */
};

/* The referee's. */
extern const HmRequest hm_requests[];
extern const int hm_request_count;

/* The lines that are not empty. */
json_t *hm_list_of_lines(const HmText *text);

/* Each adds to a reply: a member, whose value it takes over; a viewer's `state`; and the answer to `legal`. */
bool hm_reply_add(json_t *reply, const char *name, json_t *value, HmError *error);
bool hm_reply_view(json_t *reply, HmState *state, int viewer, HmError *error);
bool hm_reply_legal(json_t *reply, HmGame *game, int seat, const json_t *fields, HmError *error);

/* What a `draw` request asks for. */
bool hm_request_draw_action(const json_t *fields, HmLeaving *leaving, HmError *error);

/* Reads a line into a request and its sound fields, which the caller lets go of whatever happens. */
const HmRequest *hm_request_read(const HmPipe *pipe, const HmText *line, json_t **fields, HmError *error);

/* The value of a checked number, which may have been written as 2.0. */
int64_t hm_request_number(const json_t *value);

#endif
