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
    for (HmLetter *letter = box->first; letter;) letter = hm_letter_free(letter);
    if (box->wakeup.is_open) hm_mutex_destroy(&box->lock);
    hm_wakeup_close(&box->wakeup);
    *box = (HmMailbox){0};
}

void hm_mailbox_ring(void *box) { hm_wakeup_signal(&((HmMailbox *)box)->wakeup); }

void hm_mailbox_post(HmMailbox *box, HmLetter letter) {
    HmLetter *copy = malloc(sizeof *copy);
    if (!copy) abort();
    *copy = letter;
    hm_mutex_lock(&box->lock);
    *(box->last ? &box->last->next : &box->first) = copy;
    box->last = copy;
    hm_mutex_unlock(&box->lock);
    hm_mailbox_ring(box);
}

void hm_mailbox_wait(HmMailbox *box, double seconds) { hm_wakeup_wait(&box->wakeup, seconds); }

HmLetter *hm_mailbox_take(HmMailbox *box) {
    hm_wakeup_clear(&box->wakeup);
    hm_mutex_lock(&box->lock);
    HmLetter *first = box->first;
    box->first = box->last = NULL;
    hm_mutex_unlock(&box->lock);
    return first;
}

HmLetter *hm_letter_free(HmLetter *letter) {
    HmLetter *next = letter->next;
    json_decref(letter->json);
    hm_text_free(&letter->text);
    free(letter);
    return next;
}

bool hm_start_mail_thread(HmThread *thread, void (*run)(void *), void *argument, HmError *error) {
    return hm_thread_start(thread, run, argument) ||
           hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread: %s", strerror(errno));
}
