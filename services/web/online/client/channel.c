/* A page has no transport, so no channel opens. */
#include "online/client/channel.h"

HmChannel *hm_channel_open(const HmLink *link, HmConnectionListener listener, void (*wake)(void *), void *waker,
                           HmError *error) {
    (void)link, (void)listener, (void)wake, (void)waker;
    hm_refuse(error, "this page cannot play online: join with the hexmoot program");
    return NULL;
}

void hm_channel_close(HmChannel *channel) { (void)channel; }

void hm_channel_send(HmChannel *channel, json_t *request) {
    (void)channel;
    json_decref(request);
}

void hm_channel_deliver(HmChannel *channel) { (void)channel; }
void hm_channel_wait(HmChannel *channel, double seconds) { (void)channel, (void)seconds; }
