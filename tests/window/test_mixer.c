/* The desktop's sound, through SDL's driver that writes to a file. */
#include <SDL.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "sdl/mixer.h"
#include "support/test.h"

enum { LEVEL = 8000, SAMPLES = 2000 };

static Speaker play_a_level(double gain) {
    static int16_t samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) samples[i] = LEVEL;
    int errors = open(test_write("errors", ""), O_WRONLY | O_CLOEXEC);
    ck_assert(errors >= 0 && dup2(errors, STDERR_FILENO) >= 0 && close(errors) == 0);
    Speaker speaker = mixer_open();
    ck_assert(speaker.play && !SDL_WasInit(SDL_INIT_AUDIO));
    speaker.play(speaker.context, &(HmSound){samples, SAMPLES, 22050}, gain);
    return speaker;
}

static int count_near(const char *path, int level) {
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    int count = 0;
    for (int16_t sample; fread(&sample, sizeof sample, 1, file) == 1;) count += abs(sample - level) < level / 8;
    fclose(file);
    return count;
}

TEST(a_sound_reaches_the_device_at_its_rate_and_volume) {
    const char *output = test_write("audio.raw", "");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", output, 1);
    Speaker speaker = play_a_level(0.5);
    while (count_near(output, LEVEL / 2) < 2 * SAMPLES * 9 / 10) usleep(10000);
    mixer_close(speaker);
    SDL_Quit();
    ck_assert_int_le(count_near(output, LEVEL / 2), 2 * SAMPLES);
}

TEST_EACH(without_a_device_nothing_is_said, 2) {
    setenv("SDL_AUDIODRIVER", _i ? "alsa" : "missing", 1);
    setenv("AUDIODEV", "missing", 1);
    mixer_close(play_a_level(1));
    SDL_Quit();
    ck_assert_str_eq(test_read(test_path("errors")), "");
}
