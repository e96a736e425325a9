/* Moving about in a replay, and playing on from it. */
#include <stdlib.h>

#include "hexmoot/referee.h"
#include "user_files/saves.h"
#include "window/session/parts.h"
#include "window/thumb.h"

static Stage stage;
static Session *session;
static HmMatch *started;
static const char *game;

static const HmState *state_of(const HmMatch *match) { return hm_game_state(hm_match_game(match)); }
static int turn_shown(void) { return hm_scalar(session->play.looks.view, HM_TURN); }

static void play_a_go(HmMatch *match) {
    int seat = __builtin_ctz(hm_to_act(state_of(match)));
    ASSERT_OK(hm_match_play_bot(match, seat, HM_BOT_RANDOM, &test_error));
}

static HmMatch *open_replay(Table *at) {
    game = test_path("game.hexmoot");
    ASSERT_OK(hm_match_save(at->match, game, false, &test_error));
    HmMatch *replay = hm_match_open(at->host->loader, game, HM_OPEN_START, &test_error);
    ASSERT_OK(replay);
    return replay;
}

static const char *const rulesets[] = {"connect", "surge",      "hexland",  "powerdisk",
                                       "wargame", "hexagistan", "mistmarch"};

TEST_EACH(any_position_is_reached_from_any_other_and_can_be_played_on, HM_COUNT(rulesets)) {
    enum { GOES = 14 };
    Table *at = bundled_table(rulesets[_i]);
    uint64_t hashes[GOES + 1] = {hm_state_hash(state_of(at->match))};
    int count = 1;
    for (int go = 0; go < GOES && !hm_scalar(state_of(at->match), HM_OVER); go++) {
        int moves = hm_match_moves(at->match);
        play_a_go(at->match);
        if (hm_match_moves(at->match) > moves) hashes[count++] = hm_state_hash(state_of(at->match));
    }
    HmMatch *replay = open_replay(at);
    HmTimeline timeline;
    ASSERT_OK(hm_timeline_read(&timeline, replay, &test_error));
    ck_assert_int_eq(timeline.count, count);
    ck_assert_int_eq(timeline.points, hm_match_standing_points(at->match));
    for (int i = 0; i < timeline.points; i++)
        ck_assert_int_eq(timeline.standings[i][1], hm_match_standing(at->match, i, 2));

    const int places[] = {count - 1, 0, 1, count / 2, count - 1, count - 2};
    for (int i = 0; i < HM_COUNT(places); i++) {
        ASSERT_OK(hm_timeline_seek(&timeline, replay, places[i], &(bool){0}, &test_error));
        ck_assert_uint_eq(hm_state_hash(state_of(replay)), hashes[places[i]]);
        ck_assert_int_eq(hm_timeline_place(&timeline, replay), places[i]);
    }
    HmMatch *branch = hm_match_branch(replay, &test_error);
    ASSERT_OK(branch);
    ck_assert_uint_eq(hm_state_hash(state_of(branch)), hashes[count - 2]);
    play_a_go(branch);
    ASSERT_OK(hm_match_save(branch, test_path("branch.hexmoot"), false, &test_error));
    hm_match_free(branch);
    ASSERT_OK(branch = hm_match_open(at->host->loader, test_path("branch.hexmoot"), HM_OPEN_VERIFY, &test_error));
    hm_match_free(branch);
    hm_timeline_free(&timeline);
    hm_match_free(replay);
}

TEST(what_the_referee_took_back_is_not_on_the_timeline) {
    Table *at = bundled_table("connect");
    for (int go = 0; go < 8; go++) play_a_go(at->match);
    ASSERT_OK(hm_match_rewind(at->match, 2, &test_error));
    play_a_go(at->match);
    HmMatch *replay = open_replay(at);
    HmTimeline timeline;
    ASSERT_OK(hm_timeline_read(&timeline, replay, &test_error));
    ck_assert_int_eq(timeline.count, 4);
    bool finished = false;
    ASSERT_OK(hm_timeline_seek(&timeline, replay, 3, &finished, &test_error));
    ck_assert(finished && hm_state_hash(state_of(replay)) == hm_state_hash(state_of(at->match)));
    hm_timeline_free(&timeline);
    hm_match_free(replay);
}

static void go_to_match(void *window, HmMatch *match, bool is_replay) {
    (void)window;
    ck_assert(!is_replay);
    started = match;
}

static void draw_session(void) {
    session_update(session);
    session_draw(session);
}

/* Ten turns of Connect, of two stones each. */
static void watch_connect(void) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    begin(bundled_table("connect"));
    for (int go = 0; go < 20; go++) play_a_go(table->match);
    stage = (Stage){.host = table->host, .ui = &ui, .notices = &notices, .go_to_match = go_to_match};
    ASSERT_OK(session = session_new(&stage, open_replay(table), true, &test_error));
    other_screen = draw_session;
    pass(0);
}

static Vec along(double share) {
    Box bar = box_inset(session->play.layout.message, 16, 0);
    return (Vec){bar.x + bar.w * share, box_centre(bar).y};
}

static void key(int code) {
    session_key(session, code);
    pass(0);
}

TEST_EACH(the_timeline_is_dragged_either_way, PHONES + 1) {
    watch_connect();
    if (_i < PHONES) use_phone(_i);
    if (_i < PHONES) ASSERT_FITS_FINGERS();
    thumb_down(along(0.1));
    ck_assert_int_eq(turn_shown(), 2);
    thumb_slide(along(0.8), 0.2);
    ck_assert_int_eq(turn_shown(), 9);
    thumb_slide(along(0.4), 0.2);
    thumb_up();
    pass(5);
    ck_assert_int_eq(turn_shown(), 5);
    ASSERT_SHOWN("Turn 5 of 10");
    session_free(session);
}

TEST(keys_go_by_steps_and_by_turns_and_play_starts_again_from_the_end) {
    watch_connect();
    static const struct {
        int key, place;
    } presses[] = {{',', 0}, {'.', 1}, {']', 2}, {']', 4}, {'.', 5}, {'[', 4}, {'[', 2}, {',', 1}};
    for (int i = 0; i < HM_COUNT(presses); i++) {
        key(presses[i].key);
        ck_assert_int_eq(replay_place(session), presses[i].place);
        ck_assert_int_eq(session->play.facts.standings[1] + session->play.facts.standings[2], presses[i].place);
    }
    tap_at(along(1));
    ASSERT_SHOWN("That is as far as the game has got");
    key(' ');
    ck_assert_int_eq(replay_place(session), 0);
    pass(0.5);
    ck_assert_int_eq(replay_place(session), 1);
    session_free(session);
}

TEST(playing_on_saves_a_new_game_and_leaves_the_old_one_alone) {
    watch_connect();
    const char *before = test_read(game);
    tap_at(along(0.3));
    uint64_t hash = hm_state_hash(state_of(session->match));
    tap("Play on from here");
    tap("Red");
    tap("Start game");
    ck_assert_uint_eq(hm_state_hash(state_of(started)), hash);
    ck_assert(hm_match_player(started, 1) == HM_BOT_NORMAL && hm_match_player(started, 2) == HM_HUMAN);
    play_a_go(started);
    HmText last = {0};
    ck_assert(hm_saves_last(&last) && !strstr(last.chars, "game.hexmoot"));
    HmMatch *saved = hm_match_open(table->host->loader, last.chars, HM_OPEN_VERIFY, &test_error);
    ASSERT_OK(saved);
    ck_assert_int_eq(hm_match_moves(saved), 7);
    ck_assert(strcmp(test_read(game), before) == 0);
    hm_text_free(&last);
    hm_match_free(saved);
    hm_match_free(started);
    session_free(session);
}
