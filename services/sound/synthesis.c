/* The engine's sounds. Each is a few notes, and a note is a tone or a filtered noise that slides and dies away. */
#include <math.h>
#include <stdlib.h>

#include "hexmoot/random.h"
#include "sound/sound.h"

#define TURN_RADIANS 6.283185307179586
#define RELEASE_SECONDS 0.02

enum { RATE = 22050, MOST_NOTES = 7, NOISE_STEPS = 2001 };

typedef enum { KNOCK, CHIME, HORN, HISS, RUMBLE } Timbre;

static const struct {
    double attack; /* seconds */
    double decay;  /* over the note, as a power of e */
    bool is_noise; /* so its pitch is where a low-pass filter cuts off */
    struct {
        double ratio, gain;
    } partials[3];
} TIMBRES[] = {
    [KNOCK] = {0.002, 6, false, {{1, 1}, {2.3, 0.25}}},
    [CHIME] = {0.004, 5, false, {{1, 1}, {2, 0.3}, {4.07, 0.08}}},
    [HORN] = {0.035, 2.2, false, {{1, 0.8}, {2, 0.4}, {3, 0.2}}},
    [HISS] = {0.003, 5, .is_noise = true},
    [RUMBLE] = {0.16, 2.6, .is_noise = true},
};

typedef struct {
    Timbre timbre;
    double start, seconds;
    double pitch, last_pitch; /* in hertz */
    double gain;
} Note;

static const Note SOUNDS[HM_SOUND_NAMES][MOST_NOTES] = {
    [HM_SOUND_ORDER] = {{KNOCK, 0, 0.07, 620, 520, 0.2}, {HISS, 0, 0.02, 3000, 2000, 0.05}},
    [HM_SOUND_MOVE] = {{HISS, 0, 0.11, 900, 400, 0.1},
                       {KNOCK, 0, 0.08, 260, 210, 0.14},
                       {KNOCK, 0.13, 0.08, 300, 240, 0.11}},
    [HM_SOUND_ROLL] = {{KNOCK, 0, 0.04, 1250, 1100, 0.17},
                       {KNOCK, 0.07, 0.04, 980, 900, 0.15},
                       {KNOCK, 0.16, 0.04, 1400, 1250, 0.13},
                       {KNOCK, 0.23, 0.04, 1080, 1000, 0.11},
                       {KNOCK, 0.33, 0.04, 1300, 1200, 0.09},
                       {KNOCK, 0.39, 0.06, 900, 840, 0.09}},
    [HM_SOUND_COINS] = {{CHIME, 0, 0.16, 1568, 1568, 0.11}, {CHIME, 0.07, 0.3, 2093, 2093, 0.11}},
    [HM_SOUND_BUILD] = {{KNOCK, 0, 0.09, 330, 290, 0.24},
                        {KNOCK, 0.11, 0.09, 392, 340, 0.22},
                        {CHIME, 0.22, 0.25, 659, 659, 0.1}},
    [HM_SOUND_BATTLE] = {{HISS, 0, 0.28, 2600, 350, 0.2},
                         {KNOCK, 0, 0.24, 170, 70, 0.26},
                         {CHIME, 0.01, 0.12, 1180, 1130, 0.04}},
    [HM_SOUND_CAPTURE] = {{CHIME, 0, 0.25, 523, 523, 0.16}, {CHIME, 0.09, 0.45, 784, 784, 0.17}},
    [HM_SOUND_LOSS] = {{HORN, 0, 0.36, 262, 175, 0.17}, {HISS, 0, 0.3, 700, 200, 0.1}},
    [HM_SOUND_BELL] = {{CHIME, 0, 0.7, 880, 880, 0.15}, {CHIME, 0.14, 0.8, 1175, 1175, 0.11}},
    [HM_SOUND_STORM] = {{RUMBLE, 0, 1.1, 500, 1500, 0.1},
                        {HISS, 0.22, 0.4, 2400, 300, 0.15},
                        {RUMBLE, 0.22, 1.3, 260, 90, 0.2}},
    [HM_SOUND_FALL] = {{KNOCK, 0, 0.5, 120, 55, 0.22},
                       {HISS, 0, 0.6, 900, 120, 0.1},
                       {CHIME, 0.02, 1.3, 220, 220, 0.15},
                       {CHIME, 0.02, 1.1, 262, 262, 0.09}},
    [HM_SOUND_DEFEAT] = {{HORN, 0, 0.36, 330, 330, 0.16},
                         {HORN, 0.3, 0.36, 262, 262, 0.16},
                         {HORN, 0.6, 0.9, 220, 218, 0.16},
                         {HORN, 0.6, 0.9, 165, 164, 0.1}},
    [HM_SOUND_VICTORY] = {{HORN, 0, 0.18, 392, 392, 0.15},
                          {HORN, 0.14, 0.18, 523, 523, 0.15},
                          {HORN, 0.28, 0.18, 659, 659, 0.15},
                          {HORN, 0.42, 0.95, 784, 784, 0.14},
                          {HORN, 0.42, 0.95, 523, 523, 0.1},
                          {CHIME, 0.42, 1.0, 1047, 1047, 0.07}},
};

typedef struct {
    double phase;
    double filtered[2];
    HmRandom random;
} Oscillator;

/* Two poles, with a gain that keeps it about as loud at any pitch. */
static double next_noise(Oscillator *oscillator, double pitch) {
    double white = hm_random_below(&oscillator->random, NOISE_STEPS) * 2.0 / (NOISE_STEPS - 1) - 1;
    double share = 1 - exp(-TURN_RADIANS * pitch / RATE);
    oscillator->filtered[0] += share * (white - oscillator->filtered[0]);
    oscillator->filtered[1] += share * (oscillator->filtered[0] - oscillator->filtered[1]);
    return oscillator->filtered[1] * 1.8 / sqrt(share);
}

static double next_tone(Oscillator *oscillator, Timbre timbre, double pitch) {
    double level = 0;
    for (int i = 0; i < HM_COUNT(TIMBRES[timbre].partials); i++)
        level += TIMBRES[timbre].partials[i].gain * sin(oscillator->phase * TIMBRES[timbre].partials[i].ratio);
    oscillator->phase += TURN_RADIANS * pitch / RATE;
    return level;
}

static int samples_in(double seconds) { return (int)(seconds * RATE); }

/* It starts and ends in silence, so it does not click. */
static void add_note(HmSound *sound, const Note *note) {
    Oscillator oscillator = {0};
    int16_t *samples = sound->samples + samples_in(note->start);
    for (int i = 0; i < samples_in(note->seconds); i++) {
        double time = (double)i / RATE, along = time / note->seconds;
        double pitch = note->pitch + (note->last_pitch - note->pitch) * along;
        double envelope = fmin(1, time / TIMBRES[note->timbre].attack) * exp(-TIMBRES[note->timbre].decay * along) *
                          fmin(1, (note->seconds - time) / RELEASE_SECONDS);
        double level = TIMBRES[note->timbre].is_noise ? next_noise(&oscillator, pitch)
                                                      : next_tone(&oscillator, note->timbre, pitch);
        samples[i] = (int16_t)fmax(-INT16_MAX, fmin(INT16_MAX, samples[i] + level * envelope * note->gain * INT16_MAX));
    }
}

bool hm_sound_synthesise(HmSoundName name, HmSound *sound, HmError *error) {
    const Note *notes = SOUNDS[name];
    *sound = (HmSound){.count = 1, .rate = RATE};
    for (int i = 0; i < MOST_NOTES; i++) {
        int end = samples_in(notes[i].start) + samples_in(notes[i].seconds);
        if (end > sound->count) sound->count = end;
    }
    sound->samples = calloc((size_t)sound->count, sizeof *sound->samples);
    if (!sound->samples) return hm_out_of_memory(error);
    for (int i = 0; i < MOST_NOTES; i++) add_note(sound, &notes[i]);
    return true;
}
