/* The listening socket, and the address that links give for it. */
#include <string.h>

#include "online/server/server_state.h"
#include "platform/network.h"

static void accept_peer(struct evconnlistener *listener, evutil_socket_t socket, struct sockaddr *from, int length,
                        void *server) {
    (void)listener, (void)from, (void)length;
    hm_peer_accept(server, (int)socket);
}

/* Without a descriptor to accept with, the listener would only spin. */
static void pause_listening(struct evconnlistener *listener, void *argument) {
    HmServer *server = argument;
    hm_server_log(&server->context, true, "cannot accept a connection: %s", strerror(hm_socket_error()));
    evconnlistener_disable(listener);
    event_add(server->listen_event, &(struct timeval){.tv_sec = 1});
}

static void resume_listening(evutil_socket_t none, short what, void *server) {
    (void)none, (void)what;
    evconnlistener_enable(((HmServer *)server)->listener);
}

static bool bind_to(HmServer *server, HmAddress address, HmError *error) {
    HmSocketAddresses found;
    const char *unknown = hm_network_look_up(address.host, address.port, &found);
    if (unknown) return hm_refuse(error, "cannot listen on %s: %s", address.host, unknown);
    for (const HmSocketAddress *place = found.items; place < found.items + found.count && !server->listener; place++)
        server->listener = evconnlistener_new_bind(server->base, accept_peer, server,
                                                   LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE,
                                                   SOMAXCONN, (const struct sockaddr *)place->native, place->length);
    int problem = hm_socket_error();
    return server->listener ||
           hm_refuse(error, "cannot listen on %s: %s", hm_address_text(&address).text, strerror(problem));
}

static void note_addresses(HmServer *server) {
    HmAddress listening = {0};
    listening.port = hm_socket_address(evconnlistener_get_fd(server->listener), listening.host, sizeof listening.host);
    server->facts.listening = listening;
    server->facts.is_loopback = hm_address_is_loopback(&listening);

    const HmAddress *announce = &server->context.options.announce;
    HmServerEndpoint *endpoint = &server->context.endpoint;
    endpoint->address = announce->host[0] ? *announce : listening;
    if (!announce->host[0] && hm_address_is_everywhere(&listening))
        hm_network_own_host(endpoint->address.host, sizeof endpoint->address.host);
    endpoint->address.port = announce->port ? announce->port : listening.port;
    endpoint->listening = listening;
}

bool hm_server_listen(HmServer *server, int last_port, HmError *error) {
    HmAddress wanted = server->context.options.listen;
    if (!wanted.host[0]) strcpy(wanted.host, "127.0.0.1");
    HmAddress last = wanted;
    last.port = last_port;
    if (!wanted.port && last_port && !bind_to(server, last, error)) server->facts.lost_port = last_port;
    if (!server->listener && !bind_to(server, wanted, error)) return false;
    note_addresses(server);
    evconnlistener_set_error_cb(server->listener, pause_listening);
    server->listen_event = evtimer_new(server->base, resume_listening, server);
    return server->listen_event || hm_out_of_memory(error);
}
