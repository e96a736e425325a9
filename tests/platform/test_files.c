#include "hexmoot/buffer.h"
#include "platform/folder.h"
#include "platform/thread.h"
#include "platform/tools.h"

static const char *read_whole(const char *path) {
    static char text[32];
    FILE *stream = hm_fs_open_stream(path);
    ck_assert_msg(stream, "cannot open %s: %s", path, strerror(errno));
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    ck_assert_int_eq(fclose(stream), 0);
    return text;
}

static bool replace(const char *folder, const char *path, const char *text) {
    char temporary[PATH_MAX];
    HmFileHandle file;
    return hm_fs_open_temporary(&file, folder, true, temporary) && hm_fs_copy_permissions(&file, path, false) &&
           hm_fs_write(&file, 0, text, strlen(text)) && hm_fs_close(&file) && hm_fs_rename(temporary, path);
}

static bool count_name(void *count, const char *name) {
    ++*(int *)count;
    return strcmp(name, "stop") != 0;
}

static int count_names(const char *folder) {
    int count = 0;
    ck_assert(hm_fs_list(folder, count_name, &count));
    return count;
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
    ck_assert(hm_fs_write(&writer, 0, "text", 4));
    hm_fs_close(&second);
    ck_assert(hm_fs_lock(&writer, HM_LOCK_EXCLUSIVE_NOW));
    ck_assert_str_eq(read_whole(path), "text");
    hm_fs_close(&writer);
}

TEST(a_folder_is_locked_like_a_file) {
    HmFileHandle first = open_file(test_path(""), HM_ACCESS_FOLDER),
                 second = open_file(test_path(""), HM_ACCESS_FOLDER);
    ck_assert(hm_fs_lock(&first, HM_LOCK_EXCLUSIVE));
    ASSERT_ERRNO(hm_fs_lock(&second, HM_LOCK_EXCLUSIVE_NOW), EWOULDBLOCK);
    ck_assert(hm_fs_close(&first) && hm_fs_lock(&second, HM_LOCK_EXCLUSIVE_NOW) && hm_fs_close(&second));
}

TEST(a_file_that_is_open_and_locked_is_replaced_and_removed) {
    const char *path = test_write("folder/game", "old\r\n\x1A");
    HmFileHandle old = open_file(path, HM_ACCESS_UPDATE);
    ck_assert_str_eq(read_whole(path), "old\r\n\x1A");
    ck_assert(hm_fs_lock(&old, HM_LOCK_EXCLUSIVE) && replace(test_path("folder/"), path, "new"));
    HmFileHandle new = open_file(path, HM_ACCESS_READ);
    HmFileFacts held, named = facts_of(path);
    ck_assert(hm_fs_handle_facts(&old, &held) && held.size == 6 && !hm_fs_is_same(&held, &named));
    ck_assert(hm_fs_lock(&new, HM_LOCK_EXCLUSIVE_NOW) && replace(test_path("folder/"), path, "newer"));
    ck_assert(hm_fs_close(&old) && hm_fs_close(&new));
    ck_assert_str_eq(read_whole(path), "newer");
    ck_assert_int_eq(count_names(test_path("folder")), 1);

    new = open_file(path, HM_ACCESS_READ);
    ck_assert(hm_fs_remove(path) && hm_fs_close(&new));
    ASSERT_ERRNO(hm_fs_remove(path), ENOENT);
    ck_assert_int_eq(count_names(test_path("folder")), 0);
}

typedef struct {
    const char *path;
    _Atomic bool is_done;
    int misses;
} Looker;

static void keep_looking(void *self) {
    Looker *looker = self;
    for (HmFileHandle file; !looker->is_done; hm_fs_close(&file))
        looker->misses += !hm_fs_open(&file, looker->path, HM_ACCESS_READ);
}

TEST(a_file_is_never_missing_while_it_is_replaced) {
    Looker looker = {.path = test_write("game", "")};
    HmThread thread;
    ck_assert(hm_thread_start(&thread, keep_looking, &looker));
    for (int i = 0; i < 50; i++) ck_assert_msg(replace(test_path(""), looker.path, "text"), "%s", strerror(errno));
    looker.is_done = true;
    hm_thread_join(&thread);
    ck_assert_int_eq(looker.misses, 0);
}

TEST(a_new_name_replaces_nothing) {
    const char *first = test_write("first", "1"), *second = test_write("second", "2");
    ASSERT_ERRNO(hm_fs_rename_to_new(first, second), EEXIST);
    ck_assert_str_eq(read_whole(second), "2");
    ck_assert(hm_fs_rename_to_new(first, test_path("third")) && !hm_fs_exists(first));
    ck_assert_str_eq(read_whole(test_path("third")), "1");
}

TEST(a_long_path_in_any_alphabet_works_throughout) {
    char folder[PATH_MAX], real[PATH_MAX];
    ck_assert(hm_fs_real_path(test_path(""), folder) && hm_fs_root_length(folder) > 0);
    for (int i = 0; i < 20; i++) {
        snprintf(folder + strlen(folder), sizeof folder - strlen(folder), "/Żółw и 海龜 🐢 number %d", i);
        ck_assert(hm_fs_make_folder(folder, false));
    }
    ck_assert(hm_fs_real_path(folder, real) && hm_fs_may_write(folder) && hm_fs_may_list(folder));
    ck_assert_str_eq(real, folder);
    ck_assert(snprintf(real, sizeof real, "%s/", folder) < PATH_MAX &&
              snprintf(folder, sizeof folder, "%sx", real) < PATH_MAX);
    ck_assert(replace(real, folder, "one") && replace(real, folder, "two") && count_names(real) == 1);
    ck_assert_str_eq(read_whole(folder), "two");
    ck_assert(hm_fs_remove_tree(test_path("Żółw и 海龜 🐢 number 0")) && count_names(test_path("")) == 0);
}

TEST(a_link_of_ours_leads_to_its_latest_target) {
    const char *link = test_path("link"), *first = test_write("first", "1"), *second = test_write("ósmy/file", "2");
    char target[PATH_MAX];
    ck_assert(hm_fs_make_link(first, link) && hm_fs_read_link(link, target));
    ck_assert_str_eq(read_whole(target), "1");
    ASSERT_ERRNO(hm_fs_make_link(second, link), EEXIST);
    ck_assert(hm_fs_replace_link(test_path("ósmy"), link) && hm_fs_read_link(link, target) && hm_fs_is_folder(target));
    ck_assert(hm_fs_remove(link) && hm_fs_exists(second));
}

TEST(a_tree_is_listed_renamed_and_removed) {
    const char *kept = test_write("outside/stop", "");
    test_write("tree/.hidden", "");
    test_write("tree/inner/file", "");
    ck_assert_int_eq(count_names(test_path("tree")), 2);
    ck_assert(!hm_fs_list(test_path("outside"), count_name, &(int){0}));
    ASSERT_ERRNO(hm_fs_list(kept, count_name, &(int){0}), ENOTDIR);
    ASSERT_ERRNO(hm_fs_list(test_path("absent"), count_name, &(int){0}), ENOENT);
    ck_assert(!hm_fs_remove(test_path("tree/inner")) && hm_fs_rename(test_path("tree"), test_path("moved")));
    ck_assert(hm_fs_remove_tree(test_path("moved")) && !hm_fs_exists(test_path("moved")) && hm_fs_exists(kept));
}

TEST(names_match_in_any_letter_case) {
    static const char *const FITTING[][2] = {
        {"*.sw[a-px]", "Init.SWP"},          {"*.sw[a-px]", ".swx"}, {"*", ""},
        {"*___jb_*___", "a____jb_tmp___"},   {"#*#", "##"},          {"a?c*", "abc"},
        {"tests/*.lua", "tests/a/b.lua.lua"}};
    static const char *const OTHERS[][2] = {{"*.sw[a-px]", "init.swq"}, {"#*#", "#"},  {"a?c", "ac"}, {"", "a"},
                                            {"*.lua", "a.lua~"},        {"ab", "abc"}, {"abc", "ab"}};
    for (int i = 0; i < HM_COUNT(FITTING); i++) ck_assert(hm_fs_name_matches(FITTING[i][0], FITTING[i][1]));
    for (int i = 0; i < HM_COUNT(OTHERS); i++) ck_assert(!hm_fs_name_matches(OTHERS[i][0], OTHERS[i][1]));
}
