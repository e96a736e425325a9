/* Starting another program. */
#include <stdlib.h>

#include "windows/system.h"

enum { STREAMS = 3, KILLED = 128 + 9 };

static HANDLE inheritable(HANDLE stream) {
    HANDLE self = GetCurrentProcess(), copy = NULL;
    if (stream && stream != INVALID_HANDLE_VALUE &&
        DuplicateHandle(self, stream, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS))
        return copy;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                       OPEN_EXISTING, 0, NULL);
}

/* Without the list, it would also inherit sockets, and the pipes that other threads are giving to their children. */
static bool create(PROCESS_INFORMATION *made, const wchar_t *program, wchar_t *line, HANDLE streams[STREAMS],
                   DWORD flags) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[2]},
                            .lpAttributeList = malloc(size)};
    if (!start.lpAttributeList) return hm_win_fail_with(ENOMEM);
    bool has_list = InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    bool ok = (has_list &&
               UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                         STREAMS * sizeof *streams, NULL, NULL) &&
               CreateProcessW(program, line, NULL, NULL, TRUE, flags | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                              &start.StartupInfo, made)) ||
              hm_win_fail();
    if (has_list) DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return ok;
}

static HANDLE put_in_job(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (!job) return NULL;
    if (SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) &&
        AssignProcessToJobObject(job, process))
        return job;
    CloseHandle(job);
    return NULL;
}

/* It shares this program's console. If there is none, it would open one of its own, unless told not to. */
bool hm_win_spawn(Spawned *child, const wchar_t *program, const char *line, const HANDLE streams[3], DWORD flags) {
    wchar_t *wide_line = hm_win_widen(line);
    if (!wide_line) return hm_win_fail_with(ENOMEM);
    HANDLE given[STREAMS];
    PROCESS_INFORMATION made;
    for (int i = 0; i < STREAMS; i++) given[i] = inheritable(streams[i]);
    bool ok =
        create(&made, program, wide_line, given, flags | CREATE_SUSPENDED | (GetConsoleCP() ? 0 : CREATE_NO_WINDOW));
    for (int i = 0; i < STREAMS; i++) CloseHandle(given[i]);
    free(wide_line);
    if (!ok) return false;
    *child = (Spawned){made.hProcess, put_in_job(made.hProcess)};
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    return true;
}

int hm_win_reap(Spawned *child, bool kills) {
    DWORD status = KILLED;
    if (kills && !(child->job && TerminateJobObject(child->job, KILLED))) TerminateProcess(child->process, KILLED);
    WaitForSingleObject(child->process, INFINITE);
    GetExitCodeProcess(child->process, &status);
    CloseHandle(child->process);
    if (child->job) CloseHandle(child->job);
    return (int)status;
}
