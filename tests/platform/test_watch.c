#include <errno.h>

#include "platform/folder.h"
#include "platform/path.h"
#include "platform/wakeup.h"
#include "platform/watch.h"
#include "support/test.h"

static HmWakeup told;

static bool is_hidden(const char *name) { return name[0] == '.'; }

/* One change can be told twice on a slow machine, so this also waits for quiet. */
static bool hears(double seconds) {
    bool heard = hm_wakeup_wait(&told, seconds);
    do hm_wakeup_clear(&told);
    while (hm_wakeup_wait(&told, 0.1));
    return heard;
}

TEST(a_tree_watch_hears_of_new_folders_and_not_of_ignored_files) {
    enum { PATIENT = 20 };
    test_write("tree/file", "");
    ck_assert(hm_fs_make_link(".", test_path("tree/loop")) && hm_wakeup_open(&told));
    HmTreeWatch *watch = hm_tree_watch_new((HmWatchOptions){is_hidden, is_hidden, hm_wakeup_signal, &told});
    ck_assert_ptr_nonnull(watch);
    hm_tree_watch_add(watch, test_path("tree"));
    hm_tree_watch_add(watch, test_path("later"));
    test_write("tree/.hidden", "");
    test_write("beside", "");
    ck_assert(!hears(0.4));
    ck_assert(hm_fs_make_folder(test_path("tree/inner"), false) && hears(PATIENT));
    test_write("tree/inner/file", "");
    ck_assert(hears(PATIENT));
    test_write("later", "");
    ck_assert(hears(PATIENT));
    hm_tree_watch_free(watch);
    hm_wakeup_close(&told);
}

static void count_change(void *count, const char *name) {
    ck_assert_str_eq(name, "game");
    ++*(int *)count;
}

TEST(a_folder_watch_names_what_changed_or_says_that_it_cannot) {
    const char *path = test_write("served/game", "");
    HmFolderWatch watch;
    bool is_open = hm_folder_watch_open(&watch, test_path("served"));
    ck_assert(is_open || errno == ENOSYS);
    int count = 0;
    ck_assert(hm_fs_remove(path));
    hm_folder_watch_read(&watch, count_change, &count);
    ck_assert_int_eq(count, is_open);
    hm_folder_watch_close(&watch);
}

TEST(a_tree_watch_hears_each_way_that_editors_save_and_holds_nothing) {
    enum { PATIENT = 20 };
    const char *path = test_write("above/tree/init.lua", "1");
    ck_assert(hm_wakeup_open(&told));
    HmTreeWatch *watch = hm_tree_watch_new((HmWatchOptions){is_hidden, is_hidden, hm_wakeup_signal, &told});
    ck_assert_ptr_nonnull(watch);
    hm_tree_watch_add(watch, test_path("above/tree"));
    test_write("above/tree/init.lua", "22");
    ck_assert(hears(PATIENT));
    ck_assert(hm_fs_rename(test_write("above/tree/.new", "33"), path) && hears(PATIENT));
    ck_assert(hm_fs_rename(path, test_path("above/tree/.old")) &&
              hm_fs_rename(test_write("above/tree/.new", "44"), path));
    ck_assert(hears(PATIENT));
    ck_assert(hm_fs_rename(test_path("above"), test_path("moved")) && hm_fs_remove_tree(test_path("moved")));
    hm_tree_watch_free(watch);
    hm_wakeup_close(&told);
}
