#include "platform/network.h"

#include <stdlib.h>
#include <string.h>

#include "windows/system.h"

#include <ws2tcpip.h>

#include <iphlpapi.h>

_Static_assert(sizeof(struct sockaddr_storage) <= sizeof((HmSocketAddress *)0)->native, "any address fits");

static BOOL CALLBACK start_sockets(INIT_ONCE *once, void *argument, void **result) {
    (void)once, (void)argument, (void)result;
    return WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) == 0;
}

/* An event loop needs this too. Each has a wake-up, which is opened first. */
void hm_win_start_sockets(void) {
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    InitOnceExecuteOnce(&once, start_sockets, NULL, NULL);
}

/* gai_strerror is not safe on two threads here. */
const char *hm_network_look_up(const char *host, int port, HmSocketAddresses *found) {
    wchar_t service[16], *name = hm_win_widen(host);
    ADDRINFOW *list = NULL;
    found->count = 0;
    if (!name) return strerror(ENOMEM);
    hm_win_start_sockets();
    int problem = GetAddrInfoW(name, _itow(port, service, 10), &(ADDRINFOW){.ai_socktype = SOCK_STREAM}, &list);
    free(name);
    if (problem) return problem == WSATRY_AGAIN ? "Temporary failure in name resolution" : "Name or service not known";
    for (const ADDRINFOW *at = list; at && found->count < HM_MOST_SOCKET_ADDRESSES; at = at->ai_next) {
        HmSocketAddress *address = &found->items[found->count++];
        memcpy(address->native, at->ai_addr, at->ai_addrlen);
        address->length = (int)at->ai_addrlen;
    }
    FreeAddrInfoW(list);
    return NULL;
}

static int write_numbers(const struct sockaddr *address, int length, char *host, size_t size) {
    char port[16] = "";
    host[0] = '\0';
    getnameinfo(address, length, host, (DWORD)size, port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
    return (int)strtol(port, NULL, 10);
}

static IP_ADAPTER_ADDRESSES *list_adapters(void) {
    const ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST;
    ULONG size = 1 << 15, problem = ERROR_BUFFER_OVERFLOW;
    for (IP_ADAPTER_ADDRESSES *list; problem == ERROR_BUFFER_OVERFLOW && (list = malloc(size)); free(list))
        if ((problem = GetAdaptersAddresses(AF_INET, flags, NULL, list, &size)) == ERROR_SUCCESS) return list;
    return NULL;
}

/* One with a gateway comes first: those of virtual machines, which nobody else can reach, have none. */
void hm_network_own_host(char *host, size_t size) {
    memset(host, 0, size);
    hm_win_start_sockets();
    IP_ADAPTER_ADDRESSES *adapters = list_adapters();
    for (const IP_ADAPTER_ADDRESSES *at = adapters; at; at = at->Next) {
        if (at->OperStatus != IfOperStatusUp || at->IfType == IF_TYPE_SOFTWARE_LOOPBACK || !at->FirstUnicastAddress)
            continue;
        const SOCKET_ADDRESS *address = &at->FirstUnicastAddress->Address;
        if (!host[0] || at->FirstGatewayAddress)
            write_numbers(address->lpSockaddr, address->iSockaddrLength, host, size);
        if (at->FirstGatewayAddress) break;
    }
    free(adapters);
    if (!host[0]) gethostname(host, (int)size - 1);
}

int hm_socket_address(intptr_t socket, char *host, size_t size) {
    struct sockaddr_storage bound = {0};
    int length = sizeof bound;
    getsockname((SOCKET)socket, (struct sockaddr *)&bound, &length);
    return write_numbers((struct sockaddr *)&bound, length, host, size);
}

void hm_socket_send_at_once(intptr_t socket) {
    setsockopt((SOCKET)socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
}

void hm_socket_end_sending(intptr_t socket) { shutdown((SOCKET)socket, SD_SEND); }

int hm_socket_error(void) { return hm_win_error(); }
