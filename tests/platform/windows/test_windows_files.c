/* Windows' ways of writing a path, and other programs' ways of holding a file. */
#include <stdlib.h>

#include "hexmoot/files.h"
#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/thread.h"
#include "platform/tools.h"

#include <windows.h>

TEST(a_root_is_a_drive_or_a_share) {
    static const struct {
        const char *path;
        size_t length;
    } CASES[] = {{"C:/a", 3}, {"c:\\", 3}, {"C:a", 0},           {"a/b", 0},
                 {"", 0},     {"\\a", 1},  {"//pc/share/a", 11}, {"\\\\pc\\share", 10}};
    for (int i = 0; i < HM_COUNT(CASES); i++) ck_assert_uint_eq(hm_fs_root_length(CASES[i].path), CASES[i].length);
    ck_assert(hm_fs_is_on_new_server("//pc/share/a") && hm_fs_is_on_new_server("\\/pc") &&
              !hm_fs_is_on_new_server("C:/a"));
}

TEST(a_path_with_backslashes_is_made_and_comes_back_with_slashes) {
    char wanted[PATH_MAX], typed[PATH_MAX], real[PATH_MAX];
    ck_assert(hm_fs_real_path(test_path(""), real) && real[1] == ':');
    ck_assert(snprintf(wanted, sizeof wanted, "%s/My Games/Ünï/a.txt", real) < PATH_MAX);
    for (size_t i = 0; i <= strlen(wanted); i++) typed[i] = wanted[i] == '/' ? '\\' : wanted[i];
    ASSERT_OK(hm_make_folders_above(typed, &test_error) && hm_file_create(typed, "a", 1, &test_error));
    ck_assert(hm_fs_real_path(typed, real));
    ck_assert_str_eq(real, wanted);
    real[3] = '\0';
    ck_assert(hm_fs_is_folder(real) && hm_fs_make_folder(real, false) && hm_fs_real_path(real, typed));
    ck_assert_str_eq(typed, real);
}

TEST(a_name_that_windows_would_misread_is_refused) {
    ASSERT_FAILS(hm_write_file(test_path("report 12:30.txt"), "a", 1, &test_error), "Windows does not allow that name");
    ASSERT_FAILS(hm_write_file(test_path("what?.txt"), "a", 1, &test_error), "Windows does not allow that name");
    ASSERT_FAILS(hm_file_replace("NUL", "a", 1, &test_error), "is a device or a pipe");
    ASSERT_OK(hm_write_file("NUL", "a", 1, &test_error));
}

static HANDLE hold(const char *path, DWORD sharing) {
    HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    ck_assert(file != INVALID_HANDLE_VALUE);
    return file;
}

static void let_go_soon(void *file) {
    hm_clock_sleep(0.05);
    CloseHandle(file);
}

TEST_EACH(a_file_that_is_held_for_a_moment_is_waited_for, 3) {
    const char *path = test_write("held", "old");
    HmThread holder;
    HmFileHandle file;
    ck_assert(hm_thread_start(&holder, let_go_soon, hold(path, _i ? FILE_SHARE_READ : 0)));
    if (_i == 0) ck_assert(hm_fs_open(&file, path, HM_ACCESS_READ) && hm_fs_close(&file));
    if (_i == 1) ck_assert(hm_fs_rename(test_write("new", "new"), path) && strcmp(test_read(path), "new") == 0);
    if (_i == 2) ck_assert(hm_fs_remove(path) && !hm_fs_exists(path));
    hm_thread_join(&holder);
}

static bool is_the_game(void *unused, const char *name) {
    (void)unused;
    return strcmp(name, "game") == 0;
}

TEST(a_file_that_stays_held_is_kept_and_nothing_is_left_beside_it) {
    const char *path = test_write("folder/game", "old");
    HANDLE file = hold(path, FILE_SHARE_READ | FILE_SHARE_WRITE);
    ASSERT_FAILS(hm_file_replace(path, "new", 3, &test_error), "Another program is using it");
    CloseHandle(file);
    ck_assert_str_eq(test_read(path), "old");
    ck_assert(hm_fs_list(test_path("folder"), is_the_game, NULL));
}

TEST(a_replacement_that_a_kill_cut_short_is_finished_by_the_next_look) {
    test_write(".game.hexmoot-next", "new");
    ck_assert_int_eq(facts_of(test_path("game")).size, 3);
    ck_assert_str_eq(test_read(test_path("game")), "new");
    test_write(".game.hexmoot-next", "too early");
    ck_assert_int_eq(facts_of(test_path("game")).size, 3);
    ck_assert(hm_fs_remove(test_path("game")) && !hm_fs_exists(test_path("game")));
}

TEST(the_users_files_go_under_their_application_data) {
    SetEnvironmentVariableW(L"APPDATA", L"C:\\Users\\Zoë\\AppData\\Roaming");
    SetEnvironmentVariableW(L"XDG_DATA_HOME", L"relative");
    SetEnvironmentVariableW(L"XDG_CONFIG_HOME", L"D:\\settings");
    HmText path = {0};
    ASSERT_OK(hm_user_folder(HM_USER_DATA, "games", &path, &test_error));
    ck_assert_str_eq(path.chars, "C:/Users/Zoë/AppData/Roaming/hexmoot");
    ck_assert_str_eq(hm_fs_config_place().base, "D:/settings");
    SetEnvironmentVariableW(L"APPDATA", NULL);
    ASSERT_FAILS(hm_user_folder(HM_USER_DATA, "games", &path, &test_error), "set APPDATA");
    hm_text_free(&path);
}
