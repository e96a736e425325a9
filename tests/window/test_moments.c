/* Banners and sounds, and when they come. */
#include <stdio.h>

#include "window/play/parts.h"
#include "window/player.h"

static const char RULES[] =
    "local rules = hm.rules\n"
    "rules.players { min = 2, max = 3 }\n"
    "rules.on('setup', function(game) game:use_board(hm.board.rhombus(4)) end)\n"
    "rules.phase 'play' { mode = 'in_turn' }\n"
    "local function add(name, apply) rules.order(name) { apply = apply } end\n"
    "add('wait', function() end)\n"
    "add('win', function(game, seat) game:win(seat, 'by saying so') end)\n"
    "add('lose', function(game) game.players.out[1] = true game:win(2, 'by default') end)\n"
    "add('oust', function(game) game.players.out[2] = true end)\n"
    "add('pay', function(game) game:emit { kind = 'coins' } end)\n"
    "add('honk', function(game) game:emit { kind = 'honk' } end)\n"
    "add('plot', function(game) game:emit { kind = 'comet', audience = 2 } end)\n"
    "add('gaze', function(game) game:emit { kind = 'comet', amount = 7, text = 'It has a long tail' } end)\n"
    "add('raid', function(game)\n"
    "  game:emit { kind = 'move', from = game:hex('A1'), at = game:hex('A2') } game:beat()\n"
    "  game:emit { kind = 'move', from = game:hex('A2'), at = game:hex('A3') }\n"
    "  game:emit { kind = 'comet', amount = 1, at = game:hex('B2') } game:beat()\n"
    "end)\n"
    "rules.look('event', function(_, event)\n"
    "  if event.kind == 'comet' then return { title = 'Comet ' .. event.amount, sound = 'storm' } end\n"
    "  if event.kind == 'honk' then return { sound = 'honk.wav' } end\n"
    "end)\n";

static const char HONK[] =
    "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0data\2\0\0\0\xC0\x40";

static HmText heard;
static double last_gain;

static const char *name_of(const HmSound *sound) {
    for (HmSoundName name = HM_SOUND_NONE + 1; name < HM_SOUND_NAMES; name++) {
        static HmSound known[HM_SOUND_NAMES];
        if (!known[name].samples) ASSERT_OK(hm_sound_synthesise(name, &known[name], &test_error));
        if (known[name].count == sound->count &&
            memcmp(known[name].samples, sound->samples, (size_t)sound->count * 2) == 0)
            return hm_sound_names[name];
    }
    return sound->rate == 8000 && sound->count == 2 && sound->samples[0] == 16384 ? "honk" : "?";
}

static void note_sound(void *context, const HmSound *sound, double gain) {
    (void)context;
    hm_text_format(&heard, "%s%s", heard.length ? " " : "", name_of(sound));
    last_gain = gain;
}

#define ASSERT_HEARD(names)                                                                                            \
    do {                                                                                                               \
        ck_assert_str_eq(hm_text_string(&heard), names);                                                               \
        hm_text_clear(&heard);                                                                                         \
    } while (0)

static void begin_with_sound(Table *at) {
    ui.speaker.play = note_sound;
    hm_match_log(at->match)->keeps_frames = true;
    begin(at);
}

static void begin_comets(void) {
    test_write("comets/mod.lua",
               "return { id = 'comets', name = 'Comets', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("comets/init.lua", RULES);
    FILE *file = fopen(test_path("comets/honk.wav"), "wb");
    ck_assert(file && fwrite(HONK, sizeof HONK - 1, 1, file) == 1 && fclose(file) == 0);
    begin_with_sound(bundled_table(test_path("comets")));
}

static void order(const char *text) {
    ASSERT_OK(hm_match_order(table->match, 1, text, &test_error));
    pass(0);
}

TEST(an_order_ticks_unless_it_makes_a_sound_of_its_own) {
    begin_comets();
    ASSERT_HEARD("");
    order("wait");
    order("wait");
    ASSERT_HEARD("order");
    order("pay");
    ASSERT_HEARD("coins");
    order("honk");
    ASSERT_HEARD("honk");
    pass(1);
    ASSERT_HEARD("");
}

TEST(the_volume_scales_sounds_and_mute_stops_them) {
    begin_comets();
    ui.preferences.extra_volume = 50 - USUAL_VOLUME;
    order("pay");
    ck_assert_double_eq_tol(last_gain, 0.25, 1e-9);
    ui.preferences.is_muted = true;
    order("gaze");
    ASSERT_HEARD("coins");
    ASSERT_SHOWN("Comet 7");
}

TEST(the_rules_own_moment_comes_once_and_goes_by_itself) {
    begin_comets();
    order("gaze");
    ASSERT_SHOWN("Comet 7");
    ASSERT_HEARD("storm");
    pass(1.5);
    ASSERT_SHOWN("Comet 7");
    pass(2.5);
    ASSERT_HIDDEN("Comet 7");
    order("wait");
    ASSERT_HIDDEN("Comet 7");
}

TEST(a_secret_or_an_old_event_has_no_banner) {
    begin_comets();
    order("plot");
    ck_assert(!play_is_busy(&play));
    sit(2);
    ck_assert(!play_is_busy(&play));
    ASSERT_HEARD("order");
}

TEST(a_banner_waits_for_the_beat_that_brings_it) {
    begin_comets();
    order("raid");
    ASSERT_HEARD("move");
    pass(0.59);
    ASSERT_HIDDEN("Comet 1");
    pass(0.02);
    ASSERT_HEARD("move");
    ASSERT_HIDDEN("Comet 1");
    pass(0.4);
    ck_assert(play.is_animating);
    ASSERT_SHOWN("Comet 1");
    ck_assert_msg(words[find("Comet 1")].at.y > box_centre(play.layout.board).y, "it hides its own hex");
    ASSERT_HEARD("storm");
}

TEST_EACH(a_banner_is_skipped_by_a_key_or_a_press, 4) {
    begin_comets();
    order("gaze");
    if (_i == 0) play_key(&play, KEY_ESCAPE);
    if (_i == 1) play_key(&play, ' ');
    if (_i == 2) click("Comet 7");
    if (_i == 3) click_hex("D4");
    pass(0);
    ck_assert(!play_is_busy(&play));
}

TEST(elimination_needs_no_event) {
    begin_comets();
    order("oust");
    ASSERT_SHOWN("Player 2 is out");
    ASSERT_HEARD("fall");
    pass(4);
    order("wait");
    ASSERT_HIDDEN("Player 2 is out");
}

TEST_EACH(the_result_is_told_from_the_players_side, 3) {
    begin_comets();
    play.owner.is_shared = _i == 2;
    order(_i == 0 ? "win" : "lose");
    ASSERT_SHOWN(_i == 1 ? "Defeat" : "Victory");
    ASSERT_HEARD(_i == 1 ? "defeat" : "victory");
    ck_assert_int_eq(play.moments.banner_count, 1);
}

TEST(with_reduced_motion_a_banner_is_still_and_it_is_read_out_once) {
    static Description description;
    begin_comets();
    canvas.description = &description;
    ui.preferences.reduces_motion = true;
    order("gaze");
    ui.frame_at = INFINITY;
    pass(0.05);
    ck_assert_double_gt(ui.frame_at, ui.now + 1);
    const char *said = strstr(hm_text_string(&description.news), "Comet 7");
    ck_assert(said && !strstr(said + 1, "Comet 7"));
}

TEST(a_bell_ends_a_long_wait_and_not_a_short_one) {
    begin_comets();
    for (int seconds = 1; seconds <= 20; seconds += 19) {
        ASSERT_OK(hm_match_end(table->match, 1, &test_error));
        pass(0);
        pass(seconds);
        ASSERT_OK(hm_match_end(table->match, 2, &test_error));
        pass(0);
        ASSERT_HEARD(seconds == 1 ? "" : "bell");
    }
}

TEST(a_storm_in_hexland_has_a_banner_with_its_name_and_picture) {
    begin_with_sound(hexland_table());
    ASSERT_OK(hm_match_dice(table->match, (int32_t[]){6, 6}, 2, &test_error));
    for (int goes = 0; goes < 20 && !play.moments.is_up; goes++) {
        ASSERT_OK(hm_match_end(table->match, 1 + goes % 2, &test_error));
        for (pass(0); play.is_animating && !play.moments.is_up;) pass(0.3);
    }
    ck_assert_str_eq(play.moments.banners[0].look.title, "Looters' Paradise");
    ck_assert_str_eq(play.moments.banners[0].look.icon->name, "art/looters.svg");
    ASSERT_CONTAINS(hm_text_string(&heard), "roll storm");
}
