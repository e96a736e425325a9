/* A connection on a thread of its own: requests go one way, and the server's messages the other. */
#include "online/client/channel.h"

#include <stdlib.h>

#include "online/client/native/tls_transport.h"
#include "online/mailbox.h"

/* A state's subject is the HmConnectionState, and its text the reason. */
enum { ENTRY_JSON, ENTRY_STATE, ENTRY_STOP };

struct HmChannel {
    HmConnectionListener listener;
    void (*wake)(void *waker);
    void *waker;
    HmMailbox inbox, outbox;
    HmThread thread;
    bool is_running;

    /* The thread's own. */
    struct event_base *base;
    struct event *outbox_event;
    HmTlsTransport *transport;
};

static void post_in(HmChannel *channel, HmMailboxEntry entry) {
    hm_mailbox_post(&channel->inbox, entry);
    if (channel->wake) channel->wake(channel->waker);
}

static void on_message(void *channel, json_t *message) {
    post_in(channel, (HmMailboxEntry){.kind = ENTRY_JSON, .json = json_incref(message)});
}

static void on_state(void *channel, HmConnectionState state, const char *why) {
    HmMailboxEntry entry = {.kind = ENTRY_STATE, .subject = state};
    hm_text_add(&entry.text, why);
    post_in(channel, entry);
}

static void read_outbox(evutil_socket_t wakeup, short what, void *self) {
    (void)wakeup, (void)what;
    HmChannel *channel = self;
    for (HmMailboxEntry *entry = hm_mailbox_take(&channel->outbox); entry; entry = hm_mailbox_entry_free(entry)) {
        if (entry->kind == ENTRY_STOP)
            event_base_loopbreak(channel->base);
        else
            hm_connection_send(hm_tls_transport_connection(channel->transport), json_incref(entry->json));
    }
}

static void run(void *self) {
    HmChannel *channel = self;
    event_base_dispatch(channel->base);
    hm_tls_transport_free(channel->transport);
    channel->transport = NULL;
    event_del(channel->outbox_event);
    event_base_loop(channel->base, EVLOOP_NONBLOCK); /* which closes the socket */
}

static bool start(HmChannel *channel, const HmLink *link, HmError *error) {
    if (!hm_mailbox_open(&channel->inbox, error) || !hm_mailbox_open(&channel->outbox, error)) return false;
    channel->base = event_base_new();
    if (channel->base)
        channel->outbox_event = event_new(channel->base, (evutil_socket_t)channel->outbox.wakeup.readable,
                                          EV_READ | EV_PERSIST, read_outbox, channel);
    if (!channel->outbox_event || event_add(channel->outbox_event, NULL) != 0) return hm_out_of_memory(error);
    HmConnectionListener relay = {on_message, on_state, channel, channel->listener.wants_frames};
    channel->transport = hm_tls_transport_new(channel->base, link, relay, error);
    channel->is_running = channel->transport && hm_mailbox_start_thread(&channel->thread, run, channel, error);
    return channel->is_running;
}

HmChannel *hm_channel_open(const HmLink *link, HmConnectionListener listener, void (*wake)(void *), void *waker,
                           HmError *error) {
    HmChannel *channel = malloc(sizeof *channel);
    if (!channel) {
        hm_out_of_memory(error);
        return NULL;
    }
    *channel = (HmChannel){.listener = listener, .wake = wake, .waker = waker};
    if (start(channel, link, error)) return channel;
    hm_channel_close(channel);
    return NULL;
}

void hm_channel_close(HmChannel *channel) {
    if (!channel) return;
    if (channel->is_running) {
        hm_mailbox_post(&channel->outbox, (HmMailboxEntry){.kind = ENTRY_STOP});
        hm_thread_join(&channel->thread);
    }
    hm_tls_transport_free(channel->transport);
    if (channel->outbox_event) event_free(channel->outbox_event);
    if (channel->base) event_base_free(channel->base);
    hm_mailbox_close(&channel->inbox);
    hm_mailbox_close(&channel->outbox);
    free(channel);
}

void hm_channel_send(HmChannel *channel, json_t *request) {
    hm_mailbox_post(&channel->outbox, (HmMailboxEntry){.kind = ENTRY_JSON, .json = request});
}

void hm_channel_deliver(HmChannel *channel) {
    const HmConnectionListener *listener = &channel->listener;
    for (HmMailboxEntry *entry = hm_mailbox_take(&channel->inbox); entry; entry = hm_mailbox_entry_free(entry)) {
        if (entry->kind == ENTRY_STATE)
            listener->on_state(listener->self, (HmConnectionState)entry->subject, hm_text_string(&entry->text));
        else
            listener->on_message(listener->self, entry->json);
    }
}

void hm_channel_wait(HmChannel *channel, double seconds) { hm_mailbox_wait(&channel->inbox, seconds); }
