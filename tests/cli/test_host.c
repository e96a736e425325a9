/* The parts that the window and the terminal share. */
#include <errno.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bots/bot_worker.h"
#include "cli/games.h"
#include "input/lines.h"
#include "reload/reload.h"
#include "reload/watcher.h"
#include "user_files/saves.h"

static HmHost *host;
static HmMatch *match;
static sem_t wakes;

static void wake(void *semaphore) { sem_post(semaphore); }

static void start(const char *rules) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    sem_init(&wakes, 0, 0);
    ASSERT_OK(host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&host->library, rules, NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmSetup setup = {.players = 2, .seed = 1};
    ASSERT_OK(
        match = hm_match_new(host->loader, packages, &setup, (HmPlayerKind[]){HM_HUMAN, HM_BOT_EASY}, 2, &test_error));
    hm_package_set_release(packages);
}

static HmSeats to_act(void) { return hm_to_act(hm_game_state(hm_match_game(match))); }

static HmBotWorker *new_worker(void) {
    HmBotWorker *worker = hm_bot_worker_new(host->loader, wake, &wakes, &test_error);
    ASSERT_OK(worker);
    return worker;
}

static void drive_bots(HmBotWorker *worker) {
    while (hm_bot_to_act(match) != HM_NOBODY) {
        int acted = HM_NOBODY;
        ASSERT_OK(hm_bot_worker_drive(worker, match, &acted, &test_error));
        if (acted == HM_NOBODY) sem_wait(&wakes);
    }
}

static void start_thinking(HmBotWorker *worker, int seat, HmPlayerKind level) {
    ASSERT_OK(
        hm_bot_worker_start(worker, hm_match_game(match), &(HmBotTask){.level = level, .seat = seat}, &test_error));
}

static HmThought await_thought(HmBotWorker *worker) {
    HmBotPlan plan = {0};
    HmThought thought;
    while ((thought = hm_bot_worker_collect(worker, hm_match_game(match), &plan, &test_error)) == HM_THOUGHT_PENDING)
        sem_wait(&wakes);
    hm_text_free(&plan.orders);
    return thought;
}

TEST(a_bot_on_another_thread_remembers_what_its_seat_has_seen) {
    test_write("pea/mod.lua", "return { id = 'pea', name = 'Pea', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("pea/init.lua",
               "local rules = hm.rules\n"
               "rules.game_field 'pea' { visible = function(game) return game.turn == 1 end }\n"
               "rules.on('setup', function(game) game:use_board(hm.board.rectangle(2, 2)); game.vars.pea = 17 end)\n"
               "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
               "rules.hook('score', function() return 0 end)\n"
               "rules.order 'say' { args = { hm.arg.number { min = 1, max = 30 } }, apply = function(game, seat, n)\n"
               "  if game.turn == 2 and seat == 2 then game:win(n == game.vars.pea and 2 or 1) end end }\n");
    start(test_path("pea"));
    HmBotWorker *worker = new_worker();
    for (int turn = 1; turn <= 2; turn++) {
        ASSERT_OK(hm_match_order(match, 1, "say 1", &test_error));
        drive_bots(worker);
    }
    ck_assert_int_eq(hm_scalar(hm_game_state(hm_match_game(match)), HM_WINNERS), hm_seat_bit(2));
    hm_bot_worker_free(worker);
}

TEST(another_seats_sealed_orders_leave_a_plan_fresh) {
    start("surge");
    HmBotWorker *worker = new_worker();
    ASSERT_OK(hm_match_order(match, 1, "start A1", &test_error) && hm_match_end(match, 1, &test_error));
    ASSERT_OK(hm_match_order(match, 2, "start E5", &test_error) && hm_match_end(match, 2, &test_error));
    start_thinking(worker, 2, HM_BOT_EASY);
    ASSERT_OK(hm_match_order(match, 1, "move A1 A2", &test_error) && hm_match_end(match, 1, &test_error));
    ck_assert_int_eq(await_thought(worker), HM_THOUGHT_READY);

    start_thinking(worker, 2, HM_BOT_EASY);
    ASSERT_OK(hm_match_end(match, 2, &test_error));
    ck_assert_int_eq(await_thought(worker), HM_THOUGHT_STALE);
    drive_bots(worker);
    ck_assert_uint_eq(to_act(), hm_seat_bit(1));
    hm_bot_worker_free(worker);
}

TEST(a_reload_drops_a_plan_and_reaches_the_bots_own_rules) {
    start(write_stones(""));
    HmBotWorker *worker = new_worker();
    ASSERT_OK(hm_match_order(match, 1, "place B2", &test_error));
    start_thinking(worker, 2, HM_BOT_EASY);
    sem_wait(&wakes);
    write_stones("rules.on('game_end', function() error('broken') end)");
    bool changed = false;
    ASSERT_OK(hm_host_reload(host, match, NULL, &changed, &test_error) && changed);
    ck_assert_int_eq(await_thought(worker), HM_THOUGHT_STALE);

    start_thinking(worker, 2, HM_BOT_EASY);
    ck_assert_int_eq(await_thought(worker), HM_THOUGHT_READY);
    HmText told = {0};
    hm_script_log_read(host->printed, &(int64_t){0}, &told);
    ASSERT_CONTAINS(hm_text_string(&told), "broken");
    hm_text_free(&told);
    hm_bot_worker_free(worker);
}

TEST(a_cancelled_task_is_never_collected) {
    start("surge");
    HmBotWorker *worker = new_worker();
    for (int i = 0; i < 20; i++) {
        start_thinking(worker, 1, HM_BOT_HARD);
        ck_assert_int_eq(hm_bot_worker_seat(worker), 1);
        hm_bot_worker_cancel(worker);
        ck_assert_int_eq(await_thought(worker), HM_THOUGHT_NONE);
    }
    start_thinking(worker, 1, HM_BOT_RANDOM);
    ck_assert_int_eq(await_thought(worker), HM_THOUGHT_READY);
    hm_bot_worker_free(worker);
}

/* One save can be reported twice on a slow machine, so this also waits for quiet. */
static bool hears_change(HmWatcher *watcher, int patience_ms) {
    bool heard = false;
    for (int waited = 0; waited < (heard ? 50 : patience_ms); waited++) {
        usleep(1000);
        if (sem_trywait(&wakes) != 0) continue;
        heard = hm_watcher_take(watcher) || heard;
        waited = 0;
    }
    return heard;
}

/* The system gives all that is asked for, or no watches, or not even an instance. */
static enum { PLENTY, NO_WATCHES, NO_INSTANCE, SUPPLIES } supply;

int real_add_watch(int inotify, const char *path, uint32_t mask) __asm__("__real_inotify_add_watch");
int wrap_add_watch(int inotify, const char *path, uint32_t mask) __asm__("__wrap_inotify_add_watch");
int real_init(int flags) __asm__("__real_inotify_init1");
int wrap_init(int flags) __asm__("__wrap_inotify_init1");

int wrap_add_watch(int inotify, const char *path, uint32_t mask) {
    errno = ENOSPC;
    return supply == NO_WATCHES ? -1 : real_add_watch(inotify, path, mask);
}

int wrap_init(int flags) {
    errno = EMFILE;
    return supply == NO_INSTANCE ? -1 : real_init(flags);
}

TEST_EACH(the_watcher_hears_every_way_of_saving_and_nothing_else, SUPPLIES) {
    enum { PATIENT = 20000, BRIEF = 400 };
    supply = _i;
    start(write_stones(""));
    HmWatcher *watcher = hm_watcher_new(hm_match_rules(match)->packages, wake, &wakes, &test_error);
    ASSERT_OK(watcher);
    test_write("stones/.init.lua.swp", "");
    test_write("stones/init.lua~", "");
    test_write("stones/game.hexmoot", "");
    test_write("beside.lua", "");
    ck_assert(!hears_change(watcher, BRIEF));

    write_stones("-- in place");
    ck_assert(hears_change(watcher, PATIENT));
    ck_assert_int_eq(rename(test_write("stones/.new", ""), test_path("stones/more.lua")), 0);
    ck_assert(hears_change(watcher, PATIENT));
    ck_assert_int_eq(mkdir(test_path("stones/art"), 0700), 0);
    ck_assert(hears_change(watcher, PATIENT));
    test_write("stones/art/stone.svg", "");
    ck_assert(hears_change(watcher, PATIENT));

    ck_assert_int_eq(rename(test_path("stones"), test_path("old")), 0);
    write_stones("-- a new folder");
    ck_assert(hears_change(watcher, PATIENT));
    write_stones("-- in the new folder");
    ck_assert(hears_change(watcher, PATIENT));
    hm_watcher_free(watcher);
}

TEST(saves_get_names_of_their_own_and_the_last_is_remembered) {
    start("surge");
    HmText last = {0};
    ck_assert(!hm_saves_last(&last));
    ASSERT_OK(hm_saves_start(match, &test_error) && hm_saves_start(match, &test_error));
    HmSavedGames games;
    ASSERT_OK(hm_saves_list(&games, &test_error));
    ck_assert_int_eq(games.count, 2);
    ASSERT_CONTAINS(games.items[0].path, "/data/hexmoot/saves/surge-");

    ASSERT_OK(hm_saves_start_at(match, test_path("elsewhere.hexmoot"), &test_error));
    ck_assert(hm_saves_last(&last));
    ASSERT_CONTAINS(last.chars, "/elsewhere.hexmoot");
    unlink(last.chars);
    ck_assert(hm_saves_last(&last));
    ck_assert_str_eq(last.chars, games.items[0].path);
    hm_saved_games_free(&games);
    hm_text_free(&last);
}

TEST(the_script_log_keeps_the_latest_lines) {
    HmScriptLog *log = hm_script_log_new();
    HmText lines = {0};
    int64_t cursor = 0;
    for (int i = 0; i < 1000; i++) hm_script_log_add(log, i < 500 ? "old" : "new");
    ck_assert_int_gt(hm_script_log_read(log, &cursor, &lines), 100);
    ck_assert_ptr_null(strstr(lines.chars, "old"));
    ck_assert_int_eq(hm_script_log_read(log, &cursor, &lines), 0);
    hm_text_free(&lines);
    hm_script_log_free(log);
}

static HmLineStatus next_line(HmLines *lines) {
    HmLineStatus status;
    while ((status = hm_lines_next(lines)) == HM_LINE_UNFINISHED) {
        ck_assert_uint_lt(lines->line.capacity, 1000);
        hm_lines_fill(lines);
    }
    return status;
}

TEST(a_line_past_the_limit_is_let_go_as_it_arrives) {
    HmText text = {0};
    hm_text_format(&text, "12345\r\n123456\n%300000s\nlast", "");
    ck_assert_ptr_nonnull(freopen(test_write("lines", text.chars), "r", stdin));
    HmLines lines = {.limit = 5};
    ck_assert_int_eq(next_line(&lines), HM_LINE_READY);
    ck_assert_str_eq(lines.line.chars, "12345");
    ck_assert_int_eq(next_line(&lines), HM_LINE_TOO_LONG);
    ck_assert_int_eq(next_line(&lines), HM_LINE_TOO_LONG);
    ck_assert_int_eq(next_line(&lines), HM_LINE_READY);
    ck_assert_str_eq(lines.line.chars, "last");
    ck_assert_int_eq(next_line(&lines), HM_LINE_NO_MORE);
    hm_lines_free(&lines);
    hm_text_free(&text);
}
