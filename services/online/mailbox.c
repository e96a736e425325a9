/* A list under a lock, and an eventfd. */
#include "online/mailbox.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

bool hm_mailbox_open(HmMailbox *box, HmError *error) {
    *box = (HmMailbox){.bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), .lock = PTHREAD_MUTEX_INITIALIZER};
    return box->bell >= 0 || hm_fail(error, HM_ERROR_SYSTEM, "cannot make an eventfd: %s", strerror(errno));
}

void hm_mailbox_close(HmMailbox *box) {
    for (HmLetter *letter = box->first; letter;) letter = hm_letter_free(letter);
    if (box->bell > 0) close(box->bell);
    *box = (HmMailbox){0};
}

void hm_mailbox_ring(void *box) { eventfd_write(((HmMailbox *)box)->bell, 1); }

void hm_mailbox_post(HmMailbox *box, HmLetter letter) {
    HmLetter *copy = malloc(sizeof *copy);
    if (!copy) abort();
    *copy = letter;
    pthread_mutex_lock(&box->lock);
    *(box->last ? &box->last->next : &box->first) = copy;
    box->last = copy;
    pthread_mutex_unlock(&box->lock);
    hm_mailbox_ring(box);
}

void hm_mailbox_wait(HmMailbox *box, double seconds) {
    poll(&(struct pollfd){.fd = box->bell, .events = POLLIN}, 1, seconds < 0 ? -1 : (int)ceil(seconds * 1000));
}

HmLetter *hm_mailbox_take(HmMailbox *box) {
    eventfd_t rings;
    eventfd_read(box->bell, &rings);
    pthread_mutex_lock(&box->lock);
    HmLetter *first = box->first;
    box->first = box->last = NULL;
    pthread_mutex_unlock(&box->lock);
    return first;
}

HmLetter *hm_letter_free(HmLetter *letter) {
    HmLetter *next = letter->next;
    json_decref(letter->json);
    hm_text_free(&letter->text);
    free(letter);
    return next;
}

bool hm_thread_start(pthread_t *thread, void *(*run)(void *), void *argument, HmError *error) {
    sigset_t blocked;
    sigset_t usual;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, &usual);
    int problem = pthread_create(thread, NULL, run, argument);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return problem == 0 || hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread: %s", strerror(problem));
}
