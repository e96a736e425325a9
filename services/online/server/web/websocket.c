/* Drives wslay, which checks the frames and answers pings and closes. Messages are gathered here, under the limit. */
#include "online/server/web/websocket.h"

#include <stdlib.h>
#include <wslay/wslay.h>

struct HmWebSocket {
    wslay_event_context_ptr frames;
    struct evbuffer *output;
    HmReceiver receiver;
    HmText message;
    bool is_in_message, is_in_control_frame;
    uint64_t unframed;   /* bytes that have been read, past the last whole frame */
    uint64_t frame_size; /* of the one being read, with its header */

    /* While reading. */
    struct evbuffer *input;
    HmError *error;
    bool has_failed;
};

static ssize_t pull(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags, void *self) {
    (void)flags;
    HmWebSocket *socket = self;
    int size = evbuffer_remove(socket->input, bytes, room);
    if (size > 0) {
        socket->unframed += (uint64_t)size;
        return size;
    }
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t push(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags, void *self) {
    (void)flags;
    if (evbuffer_add(((HmWebSocket *)self)->output, bytes, size) == 0) return (ssize_t)size;
    wslay_event_set_error(frames, WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

static void stop_reading(HmWebSocket *socket) {
    socket->has_failed = true;
    wslay_event_shutdown_read(socket->frames);
}

static bool admit_frame(HmWebSocket *socket, uint8_t opcode, uint64_t size) {
    if (opcode == WSLAY_BINARY_FRAME) return hm_refuse(socket->error, "a message is malformed: each is text");
    if (!socket->is_in_control_frame && size > HM_MAX_CLIENT_MESSAGE - socket->message.length)
        return hm_refuse(socket->error, "a message is past the limit of %d KiB", HM_MAX_CLIENT_MESSAGE >> 10);
    return opcode == WSLAY_TEXT_FRAME || socket->receiver.count_frame(socket->receiver.self, socket->error);
}

/* wslay takes only masked frames, with their lengths in the shortest form. */
static uint64_t header_size(uint64_t payload) { return payload < 126 ? 6 : payload <= UINT16_MAX ? 8 : 14; }

static void on_frame(wslay_event_context_ptr frames, const struct wslay_event_on_frame_recv_start_arg *frame,
                     void *self) {
    (void)frames;
    HmWebSocket *socket = self;
    socket->is_in_control_frame = wslay_is_ctrl_frame(frame->opcode);
    socket->is_in_message |= !socket->is_in_control_frame;
    socket->frame_size = header_size(frame->payload_length) + frame->payload_length;
    if (!admit_frame(socket, frame->opcode, frame->payload_length)) stop_reading(socket);
}

static void on_chunk(wslay_event_context_ptr frames, const struct wslay_event_on_frame_recv_chunk_arg *chunk,
                     void *self) {
    (void)frames;
    HmWebSocket *socket = self;
    if (!socket->has_failed && !socket->is_in_control_frame && chunk->data_length)
        hm_text_append(&socket->message, (const char *)chunk->data, chunk->data_length);
}

static void on_frame_end(wslay_event_context_ptr frames, void *self) {
    (void)frames;
    HmWebSocket *socket = self;
    socket->unframed -= socket->frame_size;
}

static void on_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *whole, void *self) {
    (void)frames;
    HmWebSocket *socket = self;
    if (socket->has_failed || wslay_is_ctrl_frame(whole->opcode)) return;
    HmText *message = &socket->message;
    socket->is_in_message = false;
    if (message->failed
            ? !hm_out_of_memory(socket->error)
            : !socket->receiver.take(socket->receiver.self, hm_text_string(message), message->length, socket->error))
        stop_reading(socket);
    hm_text_free(message);
}

HmWebSocket *hm_websocket_new(struct evbuffer *output, HmReceiver receiver) {
    static const struct wslay_event_callbacks callbacks = {pull,     push,         NULL,      on_frame,
                                                           on_chunk, on_frame_end, on_message};
    HmWebSocket *socket = malloc(sizeof *socket);
    if (socket) *socket = (HmWebSocket){.output = output, .receiver = receiver};
    if (!socket || wslay_event_context_server_init(&socket->frames, &callbacks, socket) != 0) {
        free(socket);
        return NULL;
    }
    wslay_event_config_set_no_buffering(socket->frames, 1);
    wslay_event_config_set_max_recv_msg_length(socket->frames, UINT64_MAX); /* so that ours refuses, with a reason */
    return socket;
}

void hm_websocket_free(HmWebSocket *socket) {
    if (!socket) return;
    wslay_event_context_free(socket->frames);
    hm_text_free(&socket->message);
    free(socket);
}

bool hm_websocket_read(HmWebSocket *socket, struct evbuffer *input, HmError *error) {
    socket->input = input;
    socket->error = error;
    int status = wslay_event_recv(socket->frames);
    bool is_sent = wslay_event_send(socket->frames) == 0;
    if (socket->has_failed) return false;
    if (status == WSLAY_ERR_NOMEM || !is_sent) return hm_out_of_memory(error);
    bool is_sound = wslay_event_get_read_enabled(socket->frames) || wslay_event_get_close_received(socket->frames);
    return (status == 0 && is_sound) || hm_refuse(error, "a WebSocket frame is malformed");
}

bool hm_websocket_is_midway(const HmWebSocket *socket) { return socket->is_in_message || socket->unframed; }

bool hm_websocket_is_closed(const HmWebSocket *socket) { return wslay_event_get_close_sent(socket->frames); }

bool hm_websocket_write(HmWebSocket *socket, const char *message, size_t size) {
    const struct wslay_event_msg whole = {WSLAY_TEXT_FRAME, (const uint8_t *)message, size};
    return wslay_event_queue_msg(socket->frames, &whole) == 0 && wslay_event_send(socket->frames) == 0;
}

void hm_websocket_close(HmWebSocket *socket) {
    if (wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0)
        wslay_event_send(socket->frames);
}
