/* An event loop can wait only for sockets here. So this is one, on the loopback, that is connected to itself: it takes
 * datagrams from nobody else. When it is full, it holds a signal already. */
#include "platform/wakeup.h"

#include "windows/system.h"

bool hm_wakeup_open(HmWakeup *wakeup) {
    *wakeup = (HmWakeup){0};
    hm_win_start_sockets();
    SOCKET self = WSASocketW(AF_INET, SOCK_DGRAM, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (self == INVALID_SOCKET) return hm_win_fail();
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr *place = (struct sockaddr *)&address;
    if (bind(self, place, sizeof address) == 0 && getsockname(self, place, &(int){sizeof address}) == 0 &&
        connect(self, place, sizeof address) == 0 && ioctlsocket(self, (long)FIONBIO, &(u_long){1}) == 0)
        *wakeup = (HmWakeup){true, (intptr_t)self, (intptr_t)self};
    if (wakeup->is_open) return true;
    hm_win_fail();
    closesocket(self);
    return false;
}

void hm_wakeup_close(HmWakeup *wakeup) {
    if (wakeup->is_open) closesocket((SOCKET)wakeup->readable);
    *wakeup = (HmWakeup){0};
}

void hm_wakeup_signal(void *self) {
    HmWakeup *wakeup = self;
    if (wakeup->is_open) send((SOCKET)wakeup->writable, "", 1, 0);
}

void hm_wakeup_clear(HmWakeup *wakeup) {
    while (wakeup->is_open && recv((SOCKET)wakeup->readable, &(char){0}, 1, 0) > 0) continue;
}

bool hm_wakeup_wait(HmWakeup *wakeup, double seconds) {
    fd_set ready = {1, {(SOCKET)wakeup->readable}};
    DWORD milliseconds = hm_win_milliseconds(seconds);
    struct timeval limit = {(long)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000)};
    return select(0, &ready, NULL, NULL, seconds < 0 ? NULL : &limit) > 0;
}
