/* The listening socket, and the address that links give for it. */
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "online/server/inside.h"

static void accept_peer(struct evconnlistener *listener, evutil_socket_t socket, struct sockaddr *from, int length,
                        void *server) {
    (void)listener, (void)from, (void)length;
    hm_peer_accept(server, socket);
}

/* Without a descriptor to accept with, the listener would only spin. */
static void pause_listening(struct evconnlistener *listener, void *argument) {
    HmServer *server = argument;
    hm_venue_report(&server->venue, true, "cannot accept a connection: %s", strerror(errno));
    evconnlistener_disable(listener);
    event_add(server->listen_event, &(struct timeval){.tv_sec = 1});
}

static void resume_listening(evutil_socket_t none, short what, void *server) {
    (void)none, (void)what;
    evconnlistener_enable(((HmServer *)server)->listener);
}

static bool bind_to(HmServer *server, HmAddress address, HmError *error) {
    struct addrinfo *found = NULL;
    char port[16];
    snprintf(port, sizeof port, "%d", address.port);
    int problem = getaddrinfo(address.host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (problem) return hm_refuse(error, "cannot listen on %s: %s", address.host, gai_strerror(problem));
    for (const struct addrinfo *place = found; place && !server->listener; place = place->ai_next)
        server->listener = evconnlistener_new_bind(server->base, accept_peer, server,
                                                   LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE,
                                                   SOMAXCONN, place->ai_addr, (int)place->ai_addrlen);
    problem = errno;
    freeaddrinfo(found);
    return server->listener ||
           hm_refuse(error, "cannot listen on %s: %s", hm_address_text(&address).text, strerror(problem));
}

static HmAddress numeric_address(const struct sockaddr *address, socklen_t length) {
    HmAddress numeric = {0};
    char port[16] = "";
    getnameinfo(address, length, numeric.host, sizeof numeric.host, port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
    numeric.port = (int)strtol(port, NULL, 10);
    return numeric;
}

/* This computer's address on its first network, or else its name. */
static HmAddress outward_address(void) {
    HmAddress address = {0};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) interfaces = NULL;
    for (const struct ifaddrs *at = interfaces; at && !address.host[0]; at = at->ifa_next)
        if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET && (at->ifa_flags & IFF_RUNNING) &&
            !(at->ifa_flags & IFF_LOOPBACK))
            address = numeric_address(at->ifa_addr, sizeof(struct sockaddr_in));
    freeifaddrs(interfaces);
    if (!address.host[0]) gethostname(address.host, sizeof address.host - 1);
    return address;
}

static void note_addresses(HmServer *server) {
    struct sockaddr_storage bound = {0};
    socklen_t length = sizeof bound;
    getsockname(evconnlistener_get_fd(server->listener), (struct sockaddr *)&bound, &length);
    HmAddress listening = server->facts.listening = numeric_address((struct sockaddr *)&bound, length);
    server->facts.is_loopback = strncmp(listening.host, "127.", 4) == 0 || strcmp(listening.host, "::1") == 0;

    const HmAddress *announce = &server->venue.options.announce;
    HmServerCard *card = &server->venue.card;
    card->address = *announce;
    if (!announce->host[0]) card->address = hm_address_is_everywhere(&listening) ? outward_address() : listening;
    card->address.port = announce->port ? announce->port : listening.port;
    card->listening = listening;
}

bool hm_server_listen(HmServer *server, int last_port, HmError *error) {
    HmAddress wanted = server->venue.options.listen;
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
