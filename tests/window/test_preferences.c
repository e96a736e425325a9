/* What is remembered, and what the preferences do. */
#include <stdlib.h>

#include "window/menu/new_game.h"
#include "window/player.h"

static const char *use_file(const char *text) {
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    return text ? test_write("config/hexmoot/preferences", text) : test_path("config/hexmoot/preferences");
}

TEST(preferences_come_back_and_two_windows_keep_each_other_s) {
    use_file(NULL);
    Preferences one = {0}, other = {0};
    ASSERT_OK(preferences_save(&(Preferences){.vision.symbols = true, .text_growth = 30}, &one, &test_error));
    ASSERT_OK(preferences_save(&(Preferences){.plots_by_clicks = true}, &other, &test_error));
    Preferences loaded = preferences_load();
    ck_assert(loaded.vision.symbols && loaded.plots_by_clicks && !loaded.vision.safe_colours && !loaded.reduces_motion);
    ck_assert_int_eq(loaded.text_growth, 30);
}

TEST(the_volume_and_the_views_switches_come_back) {
    use_file("volume = loud\n");
    Preferences saved = preferences_load();
    ck_assert_int_eq(preferred_volume(&saved), USUAL_VOLUME);
    Preferences changed = {
        .follows_action = true, .hides_minimap = true, .is_muted = true, .extra_volume = -USUAL_VOLUME};
    ASSERT_OK(preferences_save(&changed, &saved, &test_error));
    Preferences loaded = preferences_load();
    ck_assert(loaded.follows_action && loaded.hides_minimap && loaded.is_muted && preferred_volume(&loaded) == 0);
}

TEST(damage_costs_only_its_own_lines) {
    const char *path =
        use_file("\xEF\xBB\xBFSymbols=ON\r\n\x01{]] =\n\ntext_size = 9000\nlater = kept\n reduced_motion\t= yes");
    Preferences loaded = preferences_load(), changed = loaded;
    ck_assert(loaded.vision.symbols && loaded.reduces_motion);
    ck_assert_int_eq(loaded.text_growth, 0);
    changed.plots_by_clicks = true;
    ASSERT_OK(preferences_save(&changed, &loaded, &test_error));
    ASSERT_CONTAINS(test_read(path), "later = kept\nreduced_motion = yes\nclick_to_plot = on\n");
}

TEST(a_value_may_have_quotation_marks_or_a_comment) {
    const char *path = use_file("symbols = on # for Ann\nreduced_motion = \"on\" ; always\nlater = 'a # b'\n");
    Preferences loaded = preferences_load(), changed = loaded;
    ck_assert(loaded.vision.symbols && loaded.reduces_motion);
    changed.plots_by_clicks = true;
    ASSERT_OK(preferences_save(&changed, &loaded, &test_error));
    ASSERT_CONTAINS(test_read(path), "later = \"a # b\"\n");
}

TEST(a_folder_that_cannot_be_made_is_told_once) {
    setenv("XDG_CONFIG_HOME", test_write("file", ""), 1);
    Preferences saved = preferences_load(), changed = {.reduces_motion = true};
    ASSERT_FAILS(preferences_save(&changed, &saved, &test_error), "hexmoot");
    ASSERT_OK(preferences_save(&changed, &saved, &test_error));
}

static NewGame game;

static void open_new_game(void) {
    static HmHost *host;
    if (!host) ASSERT_OK(host = hm_host_new(&test_error));
    new_game_free(&game);
    ASSERT_OK(new_game_open(&game, host, &test_error));
    ASSERT_OK(new_game_choose_ruleset(&game, game.ruleset, &test_error));
}

static int size_field(void) { return hm_rules_field(game.rules, HM_SCOPE_SETTING, "size", NULL); }

TEST(the_last_new_game_is_offered_again) {
    use_file("new_game.rules = Connect\nnew_game.seats = hard human\nnew_game.mods = gone\nnew_game.set.size = 7\n");
    open_new_game();
    ck_assert_str_eq(game.rules->id, "connect");
    new_game_step_setting(&game, size_field(), 1);
    game.cols = game.rows = 9;
    ASSERT_OK(new_game_remember(&game, &test_error));

    open_new_game();
    ck_assert(game.kinds[0] == HM_BOT_HARD && game.kinds[1] == HM_HUMAN);
    ck_assert_int_eq(game.rows, 9);
    ck_assert_int_eq(game.settings[size_field()].value, 8);
}

TEST(choices_that_no_longer_apply_are_passed_over) {
    use_file("new_game.rules = connect\nnew_game.seats = human\nnew_game.board = 0x5\nnew_game.set.size = 9999\n");
    open_new_game();
    ck_assert(game.players == 2 && game.cols == 0 && !game.settings[size_field()].is_set);
    use_file("new_game.rules = gone\n");
    open_new_game();
    ck_assert_str_eq(game.rules->id, HEXMOOT_DEFAULT_RULES);
}

TEST_EACH(reduced_motion_draws_a_move_once_and_its_dice_at_rest, 2) {
    begin_siege();
    ui.preferences.reduces_motion = _i;
    ASSERT_OK(hm_match_dice(table->match, (const int32_t[]){17}, 1, &test_error));
    ASSERT_OK(hm_match_order(table->match, 1, "storm C2 ann", &test_error));
    pass(0);
    ui.frame_at = INFINITY;
    pass(0.01);
    ck_assert(play.is_animating);
    ck_assert_int_eq(ui.frame_at > ui.now, _i);
    ck_assert_int_eq(find("The die shows 17") >= 0, _i);
}
