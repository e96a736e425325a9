/* A list under a lock, and a wake-up. */
#include "online/mailbox.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool hm_mailbox_open(HmMailbox *box, HmError *error) {
    *box = (HmMailbox){0};
    if (!hm_wakeup_open(&box->wakeup))
        return hm_fail(error, HM_ERROR_SYSTEM, "cannot make a queue for messages: %s", strerror(errno));
    hm_mutex_init(&box->lock);
    return true;
}

void hm_mailbox_close(HmMailbox *box) {
    for (HmMailboxEntry *entry = box->first; entry;) entry = hm_mailbox_entry_free(entry);
    if (box->wakeup.is_open) hm_mutex_destroy(&box->lock);
    hm_wakeup_close(&box->wakeup);
    *box = (HmMailbox){0};
}

void hm_mailbox_wake(void *box) { hm_wakeup_signal(&((HmMailbox *)box)->wakeup); }

void hm_mailbox_post(HmMailbox *box, HmMailboxEntry entry) {
    HmMailboxEntry *copy = malloc(sizeof *copy);
    if (!copy) abort();
    *copy = entry;
    hm_mutex_lock(&box->lock);
    *(box->last ? &box->last->next : &box->first) = copy;
    box->last = copy;
    hm_mutex_unlock(&box->lock);
    hm_mailbox_wake(box);
}

void hm_mailbox_wait(HmMailbox *box, double seconds) { hm_wakeup_wait(&box->wakeup, seconds); }

HmMailboxEntry *hm_mailbox_take(HmMailbox *box) {
    hm_wakeup_clear(&box->wakeup);
    hm_mutex_lock(&box->lock);
    HmMailboxEntry *first = box->first;
    box->first = box->last = NULL;
    hm_mutex_unlock(&box->lock);
    return first;
}

HmMailboxEntry *hm_mailbox_entry_free(HmMailboxEntry *entry) {
    HmMailboxEntry *next = entry->next;
    json_decref(entry->json);
    hm_text_free(&entry->text);
    free(entry);
    return next;
}

bool hm_mailbox_start_thread(HmThread *thread, void (*run)(void *), void *argument, HmError *error) {
    return hm_thread_start(thread, run, argument) ||
           hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread: %s", strerror(errno));
}
