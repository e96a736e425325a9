#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "support/test.h"

#define ASSERT_ERRNO(call, code) ck_assert(!(call) && errno == (code))

static HmFileHandle open_file(const char *path, HmFileAccess mode) {
    HmFileHandle file;
    ck_assert(hm_fs_open(&file, path, mode));
    return file;
}

static HmFileFacts facts_of(const char *path) {
    HmFileFacts facts;
    ck_assert(hm_fs_facts(path, &facts));
    return facts;
}

static int mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

TEST(a_file_is_read_written_and_cut_at_offsets) {
    const char *path = test_write("żółw.txt", "0123456789");
    HmFileFacts before = facts_of(path);
    HmFileHandle file = open_file(path, HM_ACCESS_UPDATE);
    char bytes[16] = "";
    size_t got;
    ck_assert(hm_fs_write(&file, 8, "abcd", 4) && hm_fs_truncate(&file, 11));
    ck_assert(hm_fs_read(&file, 6, bytes, sizeof bytes, &got) && got == 5);
    ck_assert_str_eq(bytes, "67abc");
    HmFileFacts after;
    ck_assert(hm_fs_handle_facts(&file, &after) && hm_fs_is_same(&before, &after));
    ck_assert(after.kind == HM_FILE_PLAIN && after.size == 11 && after.stamp != before.stamp);
    ck_assert(hm_fs_close(&file) && hm_fs_close(&file));
    ASSERT_ERRNO(hm_fs_read(&file, 0, bytes, 1, &got), EBADF);
    ASSERT_ERRNO(hm_fs_open(&file, test_path("absent"), HM_ACCESS_UPDATE), ENOENT);
}

TEST(a_lock_keeps_others_out_until_its_handle_is_closed) {
    const char *path = test_write("game", "");
    HmFileHandle first = open_file(path, HM_ACCESS_READ), second = open_file(path, HM_ACCESS_READ);
    HmFileHandle writer = open_file(path, HM_ACCESS_UPDATE);
    ck_assert(hm_fs_lock(&first, HM_LOCK_SHARED) && hm_fs_lock(&second, HM_LOCK_SHARED));
    hm_fs_close(&first);
    ASSERT_ERRNO(hm_fs_lock(&writer, HM_LOCK_EXCLUSIVE_NOW), EWOULDBLOCK);
    hm_fs_close(&second);
    ck_assert(hm_fs_lock(&writer, HM_LOCK_EXCLUSIVE_NOW));
    hm_fs_close(&writer);
}

TEST(a_replacement_keeps_the_permissions_and_a_new_name_replaces_nothing) {
    const char *path = test_write("old", "old");
    ck_assert_int_eq(chmod(path, 0640), 0);
    char temporary[PATH_MAX];
    HmFileHandle file;
    ck_assert(hm_fs_open_temporary(&file, test_path(""), true, temporary));
    ck_assert_int_eq(mode_of(temporary), 0600);
    ck_assert(hm_fs_copy_permissions(&file, path, false) && hm_fs_write(&file, 0, "new", 3) && hm_fs_close(&file));
    ASSERT_ERRNO(hm_fs_rename_to_new(temporary, path), EEXIST);
    ck_assert_str_eq(test_read(path), "old");
    ck_assert(hm_fs_rename(temporary, path));
    ck_assert_int_eq(mode_of(path), 0640);
    ck_assert(hm_fs_rename_to_new(path, test_path("moved")) && !hm_fs_exists(path));
    ck_assert_str_eq(test_read(test_path("moved")), "new");
}

TEST(links_are_followed_to_a_file_that_is_not_there_yet) {
    const char *link = test_path("link");
    char target[PATH_MAX];
    bool is_open;
    ck_assert(hm_fs_make_link("later", link) && hm_fs_name_is_taken(link) && !hm_fs_exists(link));
    ck_assert(hm_fs_follow_links(link, target, &is_open) && !is_open);
    ck_assert_str_eq(target, test_path("later"));
    test_write("later", "");
    HmFileHandle file;
    ck_assert(!hm_fs_open(&file, link, HM_ACCESS_READ_NO_LINK));
    ck_assert(hm_fs_real_path(link, target));
    ck_assert_str_eq(strrchr(target, '/'), "/later");
    ck_assert(hm_fs_replace_link("link", link));
    ASSERT_ERRNO(hm_fs_follow_links(link, target, &is_open), ELOOP);
}

static bool count_name(void *count, const char *name) {
    ++*(int *)count;
    return strcmp(name, "stop") != 0;
}

TEST(a_tree_is_listed_and_removed_without_following_links) {
    const char *kept = test_write("outside/stop", "");
    test_write("tree/.hidden", "");
    test_write("tree/inner/file", "");
    ck_assert(hm_fs_make_link("../outside", test_path("tree/link")) && hm_fs_is_folder(test_path("tree/link")));
    int count = 0;
    ck_assert(hm_fs_list(test_path("tree"), count_name, &count));
    ck_assert_int_eq(count, 3);
    ck_assert(!hm_fs_list(test_path("outside"), count_name, &count));
    ASSERT_ERRNO(hm_fs_list(kept, count_name, &count), ENOTDIR);
    ck_assert(hm_fs_remove_tree(test_path("tree")) && !hm_fs_exists(test_path("tree")) && hm_fs_exists(kept));
    ck_assert(hm_fs_make_folder(test_path("tree"), true) && hm_fs_make_folder(test_path("tree"), false));
    ck_assert_int_eq(mode_of(test_path("tree")), 0700);
}

TEST(a_relative_place_for_the_users_files_is_ignored) {
    setenv("HOME", "/home/player", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    ck_assert_str_eq(hm_fs_data_place().base, "/data");
    ck_assert_str_eq(hm_fs_config_place().base, "/home/player");
    ck_assert_str_eq(hm_fs_config_place().below, "/.config");
    setenv("HOME", "", 1);
    ck_assert_ptr_null(hm_fs_config_place().base);
}

TEST(names_match_in_any_letter_case) {
    ck_assert(hm_fs_name_matches("*.sw[a-p]", "Init.SWP"));
    ck_assert(!hm_fs_name_matches("*.sw[a-p]", "init.swq"));
}
