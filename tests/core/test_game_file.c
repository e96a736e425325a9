/* Game files under kills, full disks, other writers and damage. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/toy.h"

static HmMatch *saved_match(int turns) {
    HmMatch *match = toy_match((HmSetup){.seed = 3});
    toy_play_turns(match, turns);
    ASSERT_OK(hm_match_save(match, test_path("game.hexmoot"), true, &test_error));
    return match;
}

static HmMatch *open_attached(const char *path) {
    HmMatch *match = toy_open(path, HM_OPEN_QUICK);
    ASSERT_OK(match && hm_match_attach(match, &test_error));
    return match;
}

static size_t size_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return (size_t)status.st_size;
}

static bool end_with_a_plan(HmMatch *match, int seat) {
    char orders[] = "recruit A1\nrecruit B1 truck\n";
    return hm_match_follow_plan(match, seat, &(HmBotPlan){{orders, strlen(orders), 0, false}, true}, &test_error);
}

/* The hash of the game in a file, or 0 if that is refused. */
static uint64_t hash_in(const char *path) {
    HmMatch *match = hm_match_open(toy_loader, path, HM_OPEN_QUICK, &test_error);
    uint64_t hash = match ? hm_state_hash(hm_game_state(hm_match_game(match))) : 0;
    hm_match_free(match);
    return hash;
}

TEST(a_file_cut_at_any_byte_opens_at_its_last_whole_step) {
    enum { STEPS = 6 };
    HmMatch *match = saved_match(0);
    const char *path = hm_match_path(match);
    size_t sizes[STEPS + 1] = {size_of(path)};
    uint64_t hashes[STEPS + 1] = {toy_hash(match)};
    for (int step = 1; step <= STEPS; step++) {
        if (step == 1 || step == STEPS)
            ASSERT_OK(hm_match_reload(match, toy_packages(step == 1 ? "rich" : ""), NULL, &test_error));
        if (step == 2 || step == 3) ASSERT_OK(hm_match_end(match, step - 1, &test_error));
        if (step == 4 || step == 5) ASSERT_OK(end_with_a_plan(match, step - 3));
        sizes[step] = size_of(path);
        hashes[step] = toy_hash(match);
    }
    int step = STEPS;
    for (size_t size = sizes[STEPS]; size > 0; size--) {
        if (step >= 0 && size < sizes[step] - 1) step--; /* a step lacking only its line feed is whole */
        if (truncate(path, (off_t)size) != 0 || hash_in(path) != (step < 0 ? 0 : hashes[step]))
            ck_abort_msg("wrong when cut to %zu bytes: %s", size, test_error.message);
    }
}

TEST_EACH(what_a_kill_leaves_is_mended_by_the_next_step, 3) {
    HmMatch *match = saved_match(1);
    const char *path = hm_match_path(match);
    ASSERT_OK(hm_match_end(match, 1, &test_error) && hm_match_end(match, 2, &test_error));
    size_t whole = size_of(path);
    ASSERT_OK(end_with_a_plan(match, 1));
    const size_t cuts[] = {whole - 1, whole + 9, whole + strcspn(test_read(path) + whole, "\n") + 1};
    ck_assert_int_eq(truncate(path, (off_t)cuts[_i]), 0);

    HmMatch *reopened = open_attached(path);
    ASSERT_OK(hm_match_end(reopened, 1, &test_error));
    ck_assert_str_eq(test_read(path) + whole, "{\"kind\":\"end\",\"seat\":1}\n");
    ck_assert_uint_eq(toy_hash(toy_open(path, HM_OPEN_VERIFY)), toy_hash(reopened));
}

static void limit_files(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static bool take_step(HmMatch *match, int which, HmPackageSet *packages) {
    if (which == 0) return end_with_a_plan(match, 2);
    if (which == 1) return hm_match_undo(match, 2, &test_error);
    return hm_match_reload(match, packages, NULL, &test_error);
}

/* Check reports through a file of its own, so nothing is asserted while the disk is full. */
TEST_EACH(a_full_disk_takes_the_step_back, 3) {
    const char *path = hm_match_path(saved_match(3));
    HmMatch *match = open_attached(path);
    for (int go = 0; go < 3; go++) ASSERT_OK(hm_match_end(match, go % 2 + 1, &test_error));
    ASSERT_OK(hm_match_order(match, 2, "recruit C1", &test_error));
    HmPackageSet *packages = toy_packages("rich");
    const char *file = test_read(path);
    uint64_t hash = toy_hash(match);
    int events = hm_match_log(match)->count;

    limit_files(strlen(file) + 10);
    bool taken = take_step(match, _i, packages);
    limit_files(RLIM_INFINITY);
    ASSERT_FAILS(taken, "cannot write");
    ck_assert_int_eq(test_error.kind, HM_ERROR_SYSTEM);
    ck_assert_uint_eq(toy_hash(match), hash);
    ck_assert_int_eq(hm_match_log(match)->count, events);
    ck_assert(strcmp(test_read(path), file) == 0);

    ASSERT_OK(take_step(match, _i, packages));
    ck_assert_uint_eq(toy_hash(toy_open(path, HM_OPEN_VERIFY)), toy_hash(match));
}

TEST(saving_is_all_or_nothing_and_private) {
    HmMatch *match = saved_match(1);
    const char *other = test_write("folder/other.hexmoot", "precious");
    limit_files(100);
    bool saved = hm_match_save(match, other, false, &test_error);
    limit_files(RLIM_INFINITY);
    ASSERT_FAILS(saved, "cannot write");
    ck_assert_str_eq(test_read(other), "precious");
    ASSERT_FAILS(hm_match_save(match, test_path("folder"), false, &test_error), "is a folder");
    ASSERT_FAILS(hm_match_save(match, test_path("missing/game"), false, &test_error), "No such file");

    ASSERT_OK(hm_match_save(match, other, false, &test_error));
    struct stat status;
    ck_assert_int_eq(stat(other, &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
    ck_assert_int_eq(unlink(other), 0);
    ck_assert_msg(rmdir(test_path("folder")) == 0, "a temporary file was left behind");
}

TEST(a_match_follows_anothers_reload_but_not_another_game) {
    HmMatch *match = saved_match(1);
    HmMatch *other = open_attached(hm_match_path(match));
    ASSERT_OK(hm_match_reload(other, toy_packages("rich"), NULL, &test_error) && hm_match_end(other, 1, &test_error));
    ASSERT_OK(hm_match_end(match, 2, &test_error) && hm_match_refresh(other, &test_error));
    ck_assert_uint_eq(toy_hash(match), toy_hash(other));
    saved_match(5);
    ASSERT_FAILS(hm_match_end(match, 1, &test_error), "no longer holds this game");
}

static const char *write_changed(const char *text, const char *from, const char *to, int times) {
    HmText changed = {0};
    for (const char *at; times-- && (at = strstr(text, from)); text = at + strlen(from)) {
        hm_text_append(&changed, text, (size_t)(at - text));
        hm_text_add(&changed, to);
    }
    ck_assert_ptr_nonnull(changed.chars);
    hm_text_add(&changed, text);
    const char *path = test_write("changed.hexmoot", changed.chars);
    hm_text_free(&changed);
    return path;
}

TEST_EACH(a_file_that_an_editor_has_saved_opens_and_plays_on, 4) {
    static const char *const changes[][2] = {{"\n", "\r\n"},
                                             {"\n", " \n\n"},
                                             {"\"kind\":\"", "\"kind\": \""},
                                             {"{\"kind\":\"hex", "\xEF\xBB\xBF{\"kind\":\"hex"}};
    HmMatch *match = saved_match(3);
    const char *path = write_changed(test_read(hm_match_path(match)), changes[_i][0], changes[_i][1], -1);
    HmMatch *changed = open_attached(path);
    ck_assert_uint_eq(toy_hash(changed), toy_hash(match));
    toy_play_turns(changed, 2);
    ck_assert_uint_eq(hash_in(path), toy_hash(changed));
}

TEST(damage_to_an_old_line_is_noticed_and_named) {
    static const char *const damages[][3] = {
        {"\"text\":\"claim B1\"", "\"text\":claim B1\"", "changed.hexmoot:5: the line is damaged"},
        {"claim B1", "claim A1", "changed.hexmoot:11: turn 1 differs"},
        {"claim B1", "claim Z9", "changed.hexmoot:5: turn 1 differs from the record: Z9 is off the board"},
        {"\"seed\":3", "\"seed\":4", "changed.hexmoot:4: turn 1 differs"},
        {"\"edits\":\"\"", "\"edits\":\"rich\"", "the package at line 3: its files have been changed"},
        {"art/5", "../5", "not a name inside the package"},
        {"\"kind\":\"end\"", "\"kind\":\"dance\"",
         "changed.hexmoot:6: turn 1 differs from the record: there is no kind"},
        {"\"format\":1", "\"format\":2", "needs a newer Hexmoot"},
    };
    const char *file = test_read(hm_match_path(saved_match(4)));
    for (int i = 0; i < HM_COUNT(damages); i++)
        for (HmOpenMode mode = HM_OPEN_QUICK; mode <= HM_OPEN_VERIFY; mode++)
            ASSERT_FAILS(toy_open(write_changed(file, damages[i][0], damages[i][1], 1), mode), damages[i][2]);
    ASSERT_FAILS(toy_open(write_changed(file, "\"values\":\"0 2*2\"", "\"values\":\"0 3*2\"", 1), HM_OPEN_VERIFY),
                 "the snapshot is damaged");
}

TEST(a_changed_byte_never_gives_another_game) {
    HmMatch *match = saved_match(2);
    const char *path = hm_match_path(match);
    const char *text = test_read(path);
    uint64_t wanted = toy_hash(match);
    FILE *file = fopen(path, "r+");
    ck_assert_ptr_nonnull(file);
    for (size_t at = 0, size = strlen(text); at + 1 < size; at += 3) {
        char byte = (char)(text[at] ^ 1);
        bool written = pwrite(fileno(file), &byte, 1, (off_t)at) == 1;
        uint64_t hash = hash_in(path);
        if (!written || (hash && hash != wanted) || pwrite(fileno(file), text + at, 1, (off_t)at) != 1)
            ck_abort_msg("wrong with byte %zu changed", at);
    }
    ck_assert_int_eq(fclose(file), 0);
}

TEST(what_is_no_game_file_gets_its_own_message) {
    ASSERT_FAILS(toy_open(test_path("missing"), HM_OPEN_QUICK), "No such file");
    ASSERT_FAILS(toy_open(test_write("folder/empty", ""), HM_OPEN_QUICK), "is empty");
    ASSERT_FAILS(toy_open(test_path("folder"), HM_OPEN_QUICK), "is a folder");
    ASSERT_FAILS(toy_open(test_write("letter", "Dear Sir,\n"), HM_OPEN_QUICK), "is not a Hexmoot game file");
    ASSERT_FAILS(toy_open(test_write("head", "{\"kind\":\"hexmoot\",\"format\":1}\n"), HM_OPEN_START), "is cut short");
    ck_assert_int_eq(mkfifo(test_path("pipe"), 0600), 0);
    ASSERT_FAILS(toy_open(test_path("pipe"), HM_OPEN_QUICK), "a device or a pipe");
    ck_assert_int_eq(truncate(test_path("head"), HM_MAX_GAME_FILE_BYTES + 1L), 0);
    ASSERT_FAILS(toy_open(test_path("head"), HM_OPEN_QUICK), "limit of 512 MiB");
}
