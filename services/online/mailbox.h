/* How threads talk: any thread may post letters, and one takes them, in order. */
#ifndef HEXMOOT_ONLINE_MAILBOX_H
#define HEXMOOT_ONLINE_MAILBOX_H

#include <jansson.h>

#include "hexmoot/buffer.h"
#include "platform/thread.h"
#include "platform/wakeup.h"

/* It owns its `json` and `text`. */
typedef struct HmLetter {
    int kind;
    int64_t subject;
    json_t *json;
    HmText text;
    struct HmLetter *next;
} HmLetter;

typedef struct {
    HmWakeup wakeup; /* signalled while there may be letters */
    HmMutex lock;
    HmLetter *first, *last;
} HmMailbox;

bool hm_mailbox_open(HmMailbox *box, HmError *error);

/* Takes a zeroed one too. */
void hm_mailbox_close(HmMailbox *box);

/* Takes the letter's contents over. If memory has run out, the program ends: a lost letter would be a silent hang. */
void hm_mailbox_post(HmMailbox *box, HmLetter letter);

/* Has the taker wake up, without a letter. Its argument is a mailbox. */
void hm_mailbox_ring(void *box);

/* Until it is woken, or for that long; a negative time is for ever. */
void hm_mailbox_wait(HmMailbox *box, double seconds);

/* All the letters, as a list; or NULL. Freeing one gives the next. */
HmLetter *hm_mailbox_take(HmMailbox *box);
HmLetter *hm_letter_free(HmLetter *letter);

/* Starts the thread that will take a mailbox's letters. */
bool hm_start_mail_thread(HmThread *thread, void (*run)(void *), void *argument, HmError *error);

#endif
