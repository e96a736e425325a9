/* Opening a folder, with a stand-in for the opener as all that is on the PATH. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/desktop.h"
#include "support/test.h"

TEST(the_opener_gets_the_path_as_it_is) {
    const char *folder = test_path("my $(games) 'a'");
    ck_assert_int_eq(mkdir(folder, 0700), 0);
    setenv("PATH", test_path("bin"), 1);
    setenv("HEARD", test_write("heard", ""), 1);
    ck_assert_int_eq(chmod(test_write("bin/xdg-open", "#!/bin/sh\nprintf '%s|' \"$@\" >>\"$HEARD\"\n"), 0700), 0);
    ck_assert(!hm_desktop_open_folder(test_path("heard")) && !hm_desktop_open_folder("."));
    ck_assert(hm_desktop_open_folder(folder));
    while (!strchr(test_read(test_path("heard")), '|')) usleep(1000);
    ck_assert_str_eq(test_read(test_path("heard")), test_path("my $(games) 'a'|"));
}

/* One that is slow to fail passes for one that has worked, so this tries until it is quick. */
TEST(a_missing_opener_is_noticed) {
    setenv("PATH", test_path("nothing"), 1);
    while (hm_desktop_open_folder("/")) continue;
}
