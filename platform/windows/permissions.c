/* Who may open a file: its access list. Its owner stays whoever made it, since only administrators may give one away.
 */
#include <wchar.h>

#include "platform/file.h"
#include "windows/system.h"

#include <aclapi.h>
#include <sddl.h>

static SECURITY_ATTRIBUTES private_attributes = {.nLength = sizeof private_attributes};

/* All rights for the user and the system, and none from the folder above. */
static BOOL CALLBACK describe_private(INIT_ONCE *once, void *argument, void **result) {
    (void)once, (void)argument, (void)result;
    union {
        TOKEN_USER user;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } about;
    HANDLE token;
    wchar_t *user, list[300] = L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;";
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return TRUE;
    if (GetTokenInformation(token, TokenUser, &about, sizeof about, &(DWORD){0}) &&
        ConvertSidToStringSidW(about.user.User.Sid, &user)) {
        wcscat(wcscat(list, user), L")");
        ConvertStringSecurityDescriptorToSecurityDescriptorW(list, SDDL_REVISION_1,
                                                             &private_attributes.lpSecurityDescriptor, NULL);
        LocalFree(user);
    }
    CloseHandle(token);
    return TRUE;
}

SECURITY_ATTRIBUTES *hm_win_private(void) {
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    InitOnceExecuteOnce(&once, describe_private, NULL, NULL);
    return private_attributes.lpSecurityDescriptor ? &private_attributes : NULL;
}

static bool set_list(WidePath *path, PSECURITY_DESCRIPTOR descriptor) {
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    ACL *list = NULL;
    if (!GetSecurityDescriptorControl(descriptor, &control, &(DWORD){0}) ||
        !GetSecurityDescriptorDacl(descriptor, &(BOOL){0}, &list, &(BOOL){0}))
        return hm_win_fail();
    DWORD inheritance =
        control & SE_DACL_PROTECTED ? PROTECTED_DACL_SECURITY_INFORMATION : UNPROTECTED_DACL_SECURITY_INFORMATION;
    SetLastError(SetNamedSecurityInfoW(path->text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance, NULL, NULL,
                                       list, NULL));
    return GetLastError() == ERROR_SUCCESS || hm_win_fail();
}

bool hm_fs_make_private(const char *path) {
    WidePath wide;
    if (!hm_win_private()) return hm_win_fail_with(EPERM);
    return hm_win_path(&wide, path) && set_list(&wide, private_attributes.lpSecurityDescriptor);
}

/* FAT has no lists, and a server may let nobody change them. The file then stays as it was made. */
bool hm_fs_copy_permissions(const HmFileHandle *file, const char *model, bool is_private) {
    WidePath from, to;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    if (!hm_win_path(&from, model)) return false;
    if (!hm_win_handle_path((HANDLE)file->native, &to)) return true;
    if (is_private && hm_win_private()) set_list(&to, private_attributes.lpSecurityDescriptor);
    if (!is_private && GetNamedSecurityInfoW(from.text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, NULL,
                                             NULL, &descriptor) == ERROR_SUCCESS)
        set_list(&to, descriptor);
    LocalFree(descriptor);
    return true;
}

bool hm_fs_copy_owner(const HmFileHandle *file, const char *model) {
    (void)file, (void)model;
    return hm_win_fail_with(EPERM);
}
