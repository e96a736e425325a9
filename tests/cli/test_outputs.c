/* No output may damage a file: closed streams, full disks, owners, links, pipes, and games in the way. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hexmoot/files.h"
#include "hexmoot/lua_rules.h"
#include "hexmoot/match.h"
#include "private/output.h"
#include "support/process.h"
#include "support/test.h"

enum { STRANGER = 54321 };

/* Runs a line of shell, in which `hexmoot` is the program. Standard error goes to the file `said`. */
static int shell(const char *line) {
    const char *home = test_path("home"), *data = test_path("data"), *folder = test_path(".");
    pid_t child = fork();
    if (child == 0) {
        setenv("SOURCE", TEST_SOURCE_DIR, 1);
        setenv("HOME", home, 1);
        setenv("XDG_DATA_HOME", data, 1);
        if (chdir(folder) == 0)
            execl("/bin/sh", "sh", "-c", "hexmoot() { \"$0\" \"$@\"; }; exec >/dev/null 2>said; eval \"$1\"",
                  TEST_PROGRAM, line, NULL);
        _exit(127);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static const char *contents(const char *name) { return test_read(test_path(name)); }

static void assert_shell(const char *line, int wanted, const char *said) {
    int status = shell(line);
    ck_assert_msg(status == wanted, "%s: status %d: %s", line, status, contents("said"));
    ASSERT_CONTAINS(contents("said"), said);
}

static void must(const char *line) { assert_shell(line, 0, ""); }

static void new_game(void) { must("hexmoot new hexland g.hexmoot --players 2 --seed 1 && cp g.hexmoot before"); }

static struct stat status_of(const char *name) {
    struct stat status;
    ck_assert_int_eq(lstat(test_path(name), &status), 0);
    return status;
}

static bool write_text(const char *name, const char *text) {
    return hm_write_file(test_path(name), text, strlen(text), &test_error);
}

TEST(closed_streams_never_reach_the_game) {
    new_game();
    assert_shell("echo Hello | hexmoot orders g.hexmoot --player 1 - 2>&-", 1, "");
    assert_shell("hexmoot orders g.hexmoot --player 1 - <&-", 1, "cannot read");
    assert_shell("hexmoot status g.hexmoot >&-", 1, "cannot write the output");
    must("cmp g.hexmoot before");

    test_write("chatty/mod.lua", "return { id = 'chatty', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("chatty/init.lua", "hm.rules.on('turn_end', 'x', function() print('the turn ends') end)");
    must("hexmoot new hexland b.hexmoot --players 2 --mod ./chatty && hexmoot advance b.hexmoot --force 2>&-");
    assert_shell("hexmoot advance b.hexmoot --force <&- >&- 2>&-", 1, "");
    must("hexmoot replay b.hexmoot --verify");
}

static void print_everywhere(void *listener, const char *line) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dprintf(stream, "%s\n", line);
    ++*(int *)listener;
}

TEST(a_program_that_uses_the_library_may_have_closed_streams) {
    test_write("chatty/mod.lua", "return { id = 'chatty', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("chatty/init.lua", "hm.rules.on('turn_end', 'x', function() print('the turn ends') end)");
    must("hexmoot new hexland g.hexmoot --players 2 --mod ./chatty");
    int printed = 0;
    HmLuaOptions options = {.print = print_everywhere, .listener = &printed};
    HmMatch *match = hm_match_open(hm_lua_loader(&options), test_path("g.hexmoot"), HM_OPEN_QUICK, &test_error);
    ASSERT_OK(match && hm_match_attach(match, &test_error));
    int errors = dup(STDERR_FILENO);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) close(stream);
    bool ended = hm_match_end(match, 1, &test_error) && hm_match_end(match, 2, &test_error);
    dup2(errors, STDERR_FILENO);
    ASSERT_OK(ended);
    ck_assert_int_gt(printed, 0);
    hm_match_free(match);
    must("hexmoot replay g.hexmoot --verify");
}

static const char *const printing[] = {
    "hexmoot --help >/dev/full",
    "hexmoot show g.hexmoot --json >/dev/full",
    "hexmoot report g.hexmoot >/dev/full",
    "hexmoot sim connect --games 1 >/dev/full",
    "hexmoot sim connect --games 1 --html /dev/full",
    "echo '{}' | hexmoot pipe >/dev/full",
    "hexmoot serve g.hexmoot --listen 127.0.0.1:0 >/dev/full",
};

TEST_EACH(output_that_is_lost_is_an_error, HM_COUNT(printing)) {
    new_game();
    assert_shell(printing[_i], 1, "No space left");
}

static const char *const writing[] = {
    "hexmoot pack hexland -o out/hexland.zip",
    "hexmoot render g.hexmoot -o out/map.png",
    "hexmoot render g.hexmoot -o out/map.svg",
    "hexmoot post g.hexmoot --plot -o out",
    "hexmoot map export g.hexmoot -o out/map.tmx --force",
    "hexmoot sim connect --games 1 --html out/page.html",
    "hexmoot init out --editor-only",
    "hexmoot pipe <requests | tail -1 | grep '\"ok\":true'",
};

TEST_EACH(a_failed_write_leaves_the_earlier_files_and_no_others, HM_COUNT(writing)) {
    new_game();
    test_write("requests", "{\"cmd\":\"load\",\"path\":\"g.hexmoot\"}\n{\"cmd\":\"save\",\"path\":\"out/g\"}\n");
    test_write("command", writing[_i]);
    must("mkdir out && . ./command && cp -r out earlier");
    assert_shell("ulimit -f 4; . ./command", 1, "");
    must("diff -r out earlier >&2 && . ./command");
}

static const char *const starting[] = {
    "hexmoot init out/game",
    "hexmoot init out/mod --mod-for hexland",
    "hexmoot map export connect -o out/map.tmx",
    "hexmoot new connect out/g.hexmoot",
    "XDG_DATA_HOME=$PWD/out hexmoot mods install \"$SOURCE/rules/connect\"",
};

TEST_EACH(a_failed_start_leaves_nothing_and_can_be_run_again, HM_COUNT(starting)) {
    test_write("command", starting[_i]);
    assert_shell("mkdir out; ulimit -f 1; . ./command", 1, "File too large");
    must("! find out -type f | grep . >&2 && . ./command");
}

static const char *const in_the_way[] = {
    "cp g.hexmoot x.png && ! hexmoot render g.hexmoot -o x.png && cmp x.png before",
    "ln -s g.hexmoot x.svg && ! hexmoot render g.hexmoot -o x.svg",
    "ln g.hexmoot x.html && ! hexmoot sim connect --games 1 --html x.html && cmp x.html before",
    "! hexmoot sim connect --games 1 --html g.hexmoot",
    "! hexmoot sim connect --games 1 --html /dev/stdout >>g.hexmoot",
    "ln -s g.hexmoot x.tsx && ! hexmoot map export connect -o x.tmx --force && ! ls x-tiles.png",
    "mkdir -p p/public && ln -s ../../g.hexmoot p/public/report.txt && ! hexmoot post g.hexmoot -o p",
    "mkdir -p p/private && ln -s ../../g.hexmoot p/private/player-1.hexmoot && ! hexmoot post g.hexmoot --plot -o p",
    "(echo damaged; tail -n +2 before) >x && ! hexmoot sim connect --games 1 --html x",
};

TEST_EACH(no_output_replaces_a_game, HM_COUNT(in_the_way)) {
    new_game();
    assert_shell(in_the_way[_i], 0, "is a game file");
    must("cmp g.hexmoot before");
}

TEST(a_page_can_go_to_a_pipe_or_to_standard_output) {
    must("mkfifo fifo; cat fifo >page & hexmoot sim connect --games 1 --html fifo && wait && test -p fifo");
    ASSERT_CONTAINS(contents("page"), "</html>");
    must("(echo first; hexmoot sim connect --games 1 --csv --html /dev/stdout; echo last) >both");
    ck_assert(strncmp(contents("both"), "first\n", 6) == 0);
    ASSERT_CONTAINS(contents("both"), "</html>\nlast\n");
}

TEST(links_and_modes_are_kept) {
    umask(027);
    ck_assert_int_eq(symlink("real", test_path("link")), 0);
    ASSERT_OK(write_text("link", "one"));
    ck_assert_int_eq(status_of("real").st_mode & 0777, 0640);
    ck_assert_int_eq(chmod(test_path("real"), 0664), 0);
    ASSERT_OK(write_text("link", "two"));
    ck_assert(S_ISLNK(status_of("link").st_mode));
    ck_assert_int_eq(status_of("real").st_mode & 0777, 0664);
    ck_assert_str_eq(contents("real"), "two");

    new_game();
    ck_assert_int_eq(chmod(test_path("g.hexmoot"), 0660), 0);
    ASSERT_OK(hm_file_replace(test_path("g.hexmoot"), contents("before"), strlen(contents("before")), &test_error));
    ck_assert_int_eq(status_of("g.hexmoot").st_mode & 0777, 0660);

    char longest[256] = "";
    memset(longest, 'n', sizeof longest - 1);
    ASSERT_OK(write_text(longest, "four"));
}

TEST(files_that_belong_together_go_if_one_cannot_take_its_place) {
    HmOutputs files = {0};
    HmOutputOptions options = {.is_new = true};
    ASSERT_OK(hm_outputs_add(&files, test_path("a"), "a", 1, options, &test_error) &&
              hm_outputs_add(&files, test_path("b"), "b", 1, options, &test_error));
    test_write("b", "theirs");
    ASSERT_FAILS(hm_outputs_finish(&files, true, &test_error), "there already");
    must("test \"$(ls -A | tr -d '\\n')\" = bsaid && grep theirs b");
}

/* Root has to become somebody whom permissions bind. */
TEST(a_file_in_a_read_only_folder_is_overwritten_or_put_back) {
    const char *folder = test_path("shut"), *page = test_write("shut/page", "old"), *kept = test_write("shut/kept", "");
    ck_assert(chmod(page, 0666) == 0 && chmod(kept, 0444) == 0 && chmod(folder, 0555) == 0 && chdir(folder) == 0);
    uid_t user = geteuid();
    if (user == 0) ck_assert_int_eq(seteuid(STRANGER), 0);
    ASSERT_FAILS(hm_write_file("kept", "new", 3, &test_error), "Permission denied");
    ASSERT_OK(hm_write_file("page", "ne", 2, &test_error));

    struct rlimit usual;
    (void)signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool written = hm_write_file("page", "too long", 8, &test_error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(seteuid(user) == 0 && chmod(folder, 0755) == 0);
    ASSERT_FAILS(written, "File too large");
    ck_assert_str_eq(test_read(page), "ne");
}

/* Only root can give a file away. For anybody else, this checks that the files are theirs and private. */
TEST(what_is_written_beside_a_game_belongs_to_its_owner) {
    new_game();
    if (geteuid() == 0) ck_assert_int_eq(chown(test_path("g.hexmoot"), STRANGER, STRANGER), 0);
    TestProcess *server = test_spawn(TEST_WORDS("serve", "g.hexmoot", "--listen", "127.0.0.1:0"));
    test_await(server, "Listening");
    kill(server->id, SIGTERM);
    test_finish(server);
    must("hexmoot invite g.hexmoot --revoke 1");
    static const char *const names[] = {"g.hexmoot.keys", "g.hexmoot.chat", "server.hexmoot.pem"};
    for (int i = 0; i < HM_COUNT(names); i++) {
        ck_assert_uint_eq(status_of(names[i]).st_uid, status_of("g.hexmoot").st_uid);
        ck_assert_uint_eq(status_of(names[i]).st_gid, status_of("g.hexmoot").st_gid);
        ck_assert_int_eq(status_of(names[i]).st_mode & 0777, 0600);
    }
}
