/* How threads talk: any thread may post entries, and one takes them, in order. */
#ifndef HEXMOOT_ONLINE_MAILBOX_H
#define HEXMOOT_ONLINE_MAILBOX_H

#include <jansson.h>

#include "hexmoot/buffer.h"
#include "platform/thread.h"
#include "platform/wakeup.h"

/* It owns its `json` and `text`. */
typedef struct HmMailboxEntry {
    int kind;
    int64_t subject;
    json_t *json;
    HmText text;
    struct HmMailboxEntry *next;
} HmMailboxEntry;

typedef struct {
    HmWakeup wakeup; /* signalled while there may be entries */
    HmMutex lock;
    HmMailboxEntry *first, *last;
} HmMailbox;

bool hm_mailbox_open(HmMailbox *box, HmError *error);

/* Takes a zeroed one too. */
void hm_mailbox_close(HmMailbox *box);

/* Takes the entry's contents over. If memory has run out, the program ends: a lost entry would be a silent hang. */
void hm_mailbox_post(HmMailbox *box, HmMailboxEntry entry);

/* Has the taker wake up, without an entry. Its argument is a mailbox. */
void hm_mailbox_wake(void *box);

/* Until it is woken, or for that long; a negative time is for ever. */
void hm_mailbox_wait(HmMailbox *box, double seconds);

/* All the entries, as a list; or NULL. Freeing one gives the next. */
HmMailboxEntry *hm_mailbox_take(HmMailbox *box);
HmMailboxEntry *hm_mailbox_entry_free(HmMailboxEntry *entry);

/* Starts the thread that will take a mailbox's entries. */
bool hm_mailbox_start_thread(HmThread *thread, void (*run)(void *), void *argument, HmError *error);

#endif
