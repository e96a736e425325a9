/* Windows' error codes as errno's, and waiting out those that pass. */
#include <string.h>

#include "windows/system.h"

enum { QUOTA_EXCEEDED = 1295 }; /* ERROR_DISK_QUOTA_EXCEEDED, which MinGW lacks */

static const struct {
    DWORD native;
    int code;
} CODES[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_NOT_READY, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_BAD_PATHNAME, ENOENT},
    {ERROR_INVALID_NAME, EILSEQ},
    {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_CANT_RESOLVE_FILENAME, ELOOP},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_NETWORK_ACCESS_DENIED, EACCES},
    {ERROR_PRIVILEGE_NOT_HELD, EPERM},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_LOCK_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {QUOTA_EXCEEDED, EDQUOT},
    {ERROR_FILE_TOO_LARGE, EFBIG},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_OUTOFMEMORY, ENOMEM},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_INVALID_HANDLE, EBADF},
    {ERROR_INVALID_PARAMETER, EINVAL},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
    {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    {WSAEACCES, EACCES},
    {WSAEMFILE, EMFILE},
    {WSAENOBUFS, ENOMEM},
    {WSAEWOULDBLOCK, EWOULDBLOCK},
    {WSAEAFNOSUPPORT, EAFNOSUPPORT},
    {WSAEADDRINUSE, EADDRINUSE},
    {WSAEADDRNOTAVAIL, EADDRNOTAVAIL},
    {WSAENETDOWN, ENETUNREACH},
    {WSAENETUNREACH, ENETUNREACH},
    {WSAEHOSTUNREACH, EHOSTUNREACH},
    {WSAECONNABORTED, ECONNRESET},
    {WSAECONNRESET, ECONNRESET},
    {WSAECONNREFUSED, ECONNREFUSED},
    {WSAETIMEDOUT, ETIMEDOUT},
};

int hm_win_error(void) {
    DWORD native = GetLastError();
    for (size_t i = 0; i < ARRAYSIZE(CODES); i++)
        if (CODES[i].native == native) return CODES[i].code;
    return EIO;
}

bool hm_win_waits_for_holder(int *tries) {
    enum { MOST_TRIES = 20, STEP_MS = 10 };
    DWORD native = GetLastError();
    bool is_held =
        native == ERROR_SHARING_VIOLATION || native == ERROR_LOCK_VIOLATION || native == ERROR_USER_MAPPED_FILE;
    if (!is_held || *tries >= MOST_TRIES) return false;
    Sleep(1 + STEP_MS * (*tries)++);
    return true;
}

#undef strerror

char *hm_win_strerror(int code) {
    switch (code) {
    case EBUSY: return "Another program is using it";
    case EILSEQ: return "Windows does not allow that name";
    case EDQUOT: return "Disk quota exceeded";
    case ELOOP: return "Too many levels of symbolic links";
    case ENOMEM: return "Cannot allocate memory";
    case EXDEV: return "It is on another drive";
    case EWOULDBLOCK: return "Resource temporarily unavailable";
    case EAFNOSUPPORT: return "Address family not supported by protocol";
    case EADDRINUSE: return "Address already in use";
    case EADDRNOTAVAIL: return "Cannot assign requested address";
    case ENETUNREACH: return "Network is unreachable";
    case EHOSTUNREACH: return "No route to host";
    case ECONNRESET: return "Connection reset by peer";
    case ECONNREFUSED: return "Connection refused";
    case ETIMEDOUT: return "Connection timed out";
    default: return strerror(code);
    }
}
