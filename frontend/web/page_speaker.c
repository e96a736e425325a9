/* Hands samples to the page. */
#include "web/page_speaker.h"

void js_play_sound(const int16_t *samples, int count, int rate, double gain);

static void play(void *unused, const HmSound *sound, double gain) {
    (void)unused;
    js_play_sound(sound->samples, sound->count, sound->rate, gain);
}

Speaker page_speaker(void) { return (Speaker){.play = play}; }
