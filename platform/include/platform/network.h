/* Names, addresses and the options of sockets. Their traffic is left to an event loop. */
#ifndef HEXMOOT_PLATFORM_NETWORK_H
#define HEXMOOT_PLATFORM_NETWORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HM_MOST_SOCKET_ADDRESSES = 16 };

typedef struct {
    uint64_t native[16]; /* a struct sockaddr */
    int length;
} HmSocketAddress;

typedef struct {
    HmSocketAddress items[HM_MOST_SOCKET_ADDRESSES];
    int count;
} HmSocketAddresses;

/* Waits for a host's TCP addresses. Gives the reason if there are none, or else NULL. */
const char *hm_network_look_up(const char *host, int port, HmSocketAddresses *found);

/* This computer's address on its first network, or else its name. */
void hm_network_own_host(char *host, size_t size);

/* The address that a socket is bound to, in numbers. Gives the port. */
int hm_socket_address(intptr_t socket, char *host, size_t size);

/* Has small messages sent without waiting for more. */
void hm_socket_send_at_once(intptr_t socket);

/* Tells the other end that no more will come. Reading goes on. */
void hm_socket_end_sending(intptr_t socket);

/* Why this thread's last call on a socket failed, as a value of errno. */
int hm_socket_error(void);

#endif
