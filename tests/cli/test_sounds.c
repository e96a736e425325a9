/* The engine's sounds, and a package's: reading them, checking them, and sending them with it. */
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/random.h"
#include "host/host.h"
#include "private/package_sharing.h"
#include "sound/sound.h"
#include "support/process.h"
#include "support/test.h"

typedef struct {
    uint32_t encoding, channels, rate, bits;
    const char *data;
    uint32_t size;
} Wav;

static void add_number(HmText *text, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) hm_text_append(text, &(char){(char)(value >> 8 * i)}, 1);
}

/* With a chunk of odd length before the format, as editors write. Without `data`, it is silence. */
static HmFile make_wav(Wav wav) {
    static HmText text;
    hm_text_clear(&text);
    hm_text_append(&text, "RIFF\0\0\0\0WAVELIST\1\0\0\0x\0fmt \x10\0\0\0", 30);
    add_number(&text, wav.encoding, 2);
    add_number(&text, wav.channels, 2);
    add_number(&text, wav.rate, 4);
    add_number(&text, wav.rate * wav.channels * wav.bits / 8, 4);
    add_number(&text, wav.channels * wav.bits / 8, 2);
    add_number(&text, wav.bits, 2);
    hm_text_add(&text, "data");
    add_number(&text, wav.size, 4);
    for (uint32_t i = 0; i < wav.size; i++) hm_text_append(&text, wav.data ? wav.data + i : "", 1);
    return (HmFile){.bytes = text.chars, .size = text.length};
}

TEST(each_of_the_engines_sounds_is_short_and_quiet_and_does_not_click) {
    for (HmSoundName name = HM_SOUND_NONE + 1; name < HM_SOUND_NAMES; name++) {
        HmSound sound;
        ASSERT_OK(hm_sound_synthesise(name, &sound, &test_error));
        int peak = 0;
        for (int i = 0; i < sound.count; i++)
            if (abs(sound.samples[i]) > peak) peak = abs(sound.samples[i]);
        ck_assert_msg(peak > INT16_MAX / 12 && peak < INT16_MAX * 6 / 10, "%s peaks at %d", hm_sound_names[name], peak);
        ck_assert_int_lt(sound.count, sound.rate * 16 / 10);
        ck_assert_int_lt(abs(sound.samples[0]) + abs(sound.samples[sound.count - 1]), 40);
        free(sound.samples);
    }
}

TEST(every_depth_reads_as_the_same_samples) {
    static const Wav wavs[] = {
        {1, 1, 8000, 8, "\xC0\0", 2},
        {1, 1, 44100, 16, "\0\x40\0\x80", 4},
        {1, 2, 48000, 16, "\0\x60\0\x20\0\x80\0\x80", 8},
        {1, 1, 96000, 24, "\0\0\x40\0\0\x80", 6},
        {1, 1, 22050, 32, "\0\0\0\x40\0\0\0\x80", 8},
        {3, 1, 22050, 32, "\0\0\0\x3F\0\0\0\xC0", 8},
    };
    for (int i = 0; i < HM_COUNT(wavs); i++) {
        HmFile file = make_wav(wavs[i]);
        HmSound sound;
        ASSERT_OK(hm_sound_read_wav(&file, &sound, &test_error));
        ck_assert(sound.count == 2 && sound.rate == (int)wavs[i].rate);
        ck_assert_int_eq(sound.samples[0], 16384);
        ck_assert_int_eq(sound.samples[1], INT16_MIN);
        free(sound.samples);
    }
}

TEST(a_file_that_cannot_be_played_says_why) {
    static const struct {
        Wav wav;
        const char *why;
    } cases[] = {
        {{2, 1, 8000, 4, NULL, 8}, "it is compressed: export it as a 16-bit PCM WAV file"},
        {{1, 1, 8000, 12, NULL, 8}, "12 bits"},
        {{3, 1, 8000, 64, NULL, 8}, "64 bits"},
        {{1, 0, 8000, 16, NULL, 8}, "0 channels"},
        {{1, 1, 0, 16, NULL, 8}, "0 Hz: use one from 8000 to 96000"},
        {{1, 1, 8000, 16, NULL, 1}, "no sound"},
        {{1, 1, 8000, 8, NULL, 40001}, "lasts 5.1 seconds, and a sound is limited to 5"},
    };
    for (int i = 0; i < HM_COUNT(cases); i++) {
        HmFile file = make_wav(cases[i].wav);
        ASSERT_FAILS(hm_sound_read_wav(&file, &(HmSound){0}, &test_error), cases[i].why);
    }
}

TEST(a_damaged_file_is_read_or_refused) {
    HmRandom random = {1};
    for (int round = 0; round < 2000; round++) {
        HmFile whole = make_wav((Wav){1, 2, 8000, 16, NULL, 16});
        for (int i = 0; i < 2; i++)
            whole.bytes[hm_random_below(&random, (int)whole.size)] = (char)hm_random_next(&random);
        HmFile file = {.size = round % 2 ? whole.size : 1 + (size_t)hm_random_below(&random, (int)whole.size)};
        file.bytes = memcpy(malloc(file.size), whole.bytes, file.size);
        HmSound sound = {0};
        HmError error = {0};
        bool is_read = hm_sound_read_wav(&file, &sound, &error);
        ck_assert(is_read ? sound.count > 0 && (size_t)sound.count < file.size : error.kind == HM_ERROR_INPUT);
        free(sound.samples);
        free(file.bytes);
    }
}

/* A mod for Connect. It has a good horn.wav, and `bad.wav` is something else. */
static const char *write_mod(const char *look) {
    char script[256];
    snprintf(script, sizeof script,
             "hm.rules.set('size', 3)\nhm.rules.look('event', function(game, event) return %s end)", look);
    test_write(
        "loud/mod.lua",
        "return { id = 'loud', name = 'Loud', version = '1.0.0', api = 1, kind = 'mod', rulesets = { 'connect' } }");
    test_write("loud/init.lua", script);
    test_write("loud/bad.wav", "OggS");
    test_write("loud/sounds/horn.ogg", "OggS");
    HmFile wav = make_wav((Wav){1, 1, 8000, 16, NULL, 64});
    FILE *file = fopen(test_path("loud/sounds/horn.wav"), "wb");
    ck_assert(file && fwrite(wav.bytes, wav.size, 1, file) == 1 && fclose(file) == 0);
    return test_path("loud");
}

static const struct {
    const char *look, *finding;
} CHECKED[] = {
    {"{ sound = 'sounds/horn.wav', title = event.kind }", NULL},
    {"{ sound = 'bad.wav' }", "loud/bad.wav: it is not a WAV file, whatever its name"},
    {"{ sound = 'sounds/hron.wav' }", "there is no sound file 'sounds/hron.wav'"},
    {"{ sound = 'sounds/horn.ogg' }", "a sound is a .wav file"},
    {"event.kind == 'result' and { sound = 'victry' }", "did you mean 'victory'"},
    {"{ banner = 'Hello' }", "banner"},
};

TEST_EACH(check_names_what_is_wrong_with_a_sound, HM_COUNT(CHECKED)) {
    TestExit result = TEST_RUN("check", write_mod(CHECKED[_i].look), "--games", "1", "--json");
    ASSERT_EXITS(result, CHECKED[_i].finding ? 1 : 0);
    if (CHECKED[_i].finding) ASSERT_CONTAINS(result.out, CHECKED[_i].finding);
}

TEST_EACH(a_sound_goes_with_its_package_if_a_script_could_name_it, 2) {
    static HmHost *host;
    ASSERT_OK(host = hm_host_new(&test_error));
    const char *mod = write_mod(_i ? "{ sound = 'sounds/' .. event.kind .. '.wav' }" : "{ sound = 'sounds/horn.wav' }");
    HmPackageSet *packages = hm_library_gather(&host->library, "connect", &mod, 1, &test_error), *shared;
    ASSERT_OK(packages && (shared = hm_package_set_to_share(packages, &test_error)));
    ck_assert_ptr_nonnull(hm_package_set_file(shared, "sounds/horn.wav"));
    ck_assert_ptr_null(hm_package_set_file(shared, "sounds/horn.ogg"));
    hm_package_set_release(shared);
    hm_package_set_release(packages);
}
