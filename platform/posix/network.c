#include "platform/network.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

_Static_assert(sizeof(struct sockaddr_storage) <= sizeof((HmSocketAddress *)0)->native, "any address fits");

const char *hm_network_look_up(const char *host, int port, HmSocketAddresses *found) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *list = NULL;
    found->count = 0;
    int problem = getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &list);
    if (problem) return gai_strerror(problem);
    for (const struct addrinfo *at = list; at && found->count < HM_MOST_SOCKET_ADDRESSES; at = at->ai_next) {
        HmSocketAddress *address = &found->items[found->count++];
        memcpy(address->native, at->ai_addr, at->ai_addrlen);
        address->length = (int)at->ai_addrlen;
    }
    freeaddrinfo(list);
    return NULL;
}

static int write_numbers(const struct sockaddr *address, socklen_t length, char *host, size_t size) {
    char port[16] = "";
    host[0] = '\0';
    getnameinfo(address, length, host, (socklen_t)size, port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
    return (int)strtol(port, NULL, 10);
}

void hm_network_own_host(char *host, size_t size) {
    memset(host, 0, size);
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) interfaces = NULL;
    for (const struct ifaddrs *at = interfaces; at && !host[0]; at = at->ifa_next)
        if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET && (at->ifa_flags & IFF_RUNNING) &&
            !(at->ifa_flags & IFF_LOOPBACK))
            write_numbers(at->ifa_addr, sizeof(struct sockaddr_in), host, size);
    if (interfaces) freeifaddrs(interfaces);
    if (!host[0]) gethostname(host, size - 1);
}

int hm_socket_address(intptr_t socket, char *host, size_t size) {
    struct sockaddr_storage bound = {0};
    socklen_t length = sizeof bound;
    getsockname((int)socket, (struct sockaddr *)&bound, &length);
    return write_numbers((struct sockaddr *)&bound, length, host, size);
}

void hm_socket_send_at_once(intptr_t socket) {
    setsockopt((int)socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

void hm_socket_end_sending(intptr_t socket) { shutdown((int)socket, SHUT_WR); }

int hm_socket_error(void) { return errno; }
