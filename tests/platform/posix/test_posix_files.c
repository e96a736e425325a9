/* Modes, symbolic links and the XDG folders. */
#include <stdlib.h>
#include <sys/stat.h>

#include "platform/folder.h"
#include "platform/tools.h"

static int mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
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

TEST(a_tree_is_removed_without_following_links) {
    const char *kept = test_write("outside/file", "");
    test_write("tree/inner/file", "");
    ck_assert(hm_fs_make_link("../outside", test_path("tree/link")) && hm_fs_is_folder(test_path("tree/link")));
    ck_assert(hm_fs_remove_tree(test_path("tree")) && !hm_fs_exists(test_path("tree")) && hm_fs_exists(kept));
    ck_assert(hm_fs_make_folder(test_path("tree"), true) && hm_fs_make_folder(test_path("tree"), false));
    ck_assert_int_eq(mode_of(test_path("tree")), 0700);
}

TEST(a_backslash_or_a_colon_is_a_letter_like_any_other) {
    char path[] = "C:\\a";
    hm_fs_use_slashes(path);
    ck_assert_str_eq(path, "C:\\a");
    ck_assert(hm_fs_root_length("C:/a") == 0 && hm_fs_root_length("//a/b") == 1 && !hm_fs_is_on_new_server("//a/b"));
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
