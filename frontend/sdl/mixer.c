/* SDL_mixer is loaded rather than linked, since its codecs bring a dozen libraries that would slow the start of every
 * command. A build whose SDL_mixer has no codecs links it, and leaves HEXMOOT_MIXER_LIBRARY undefined. Only the mixer's
 * thread calls it. */
#include "sdl/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { RATE = 44100, BUFFER_SAMPLES = 1024, CHANNELS = MIX_CHANNELS, MOST_WAITING = 4 };

typedef struct {
    HmSound sound;
    double gain;
} Request;

typedef struct {
    SDL_mutex *lock;
    SDL_cond *changed;
    SDL_Thread *thread; /* or NULL, before the first sound */
    Request waiting[MOST_WAITING];
    int count;
    bool is_closing;
} Mixer;

/* The thread's own. */
typedef struct {
    __typeof__(Mix_OpenAudioDevice) *open;
    __typeof__(Mix_CloseAudio) *close;
    __typeof__(Mix_Playing) *is_playing;
    __typeof__(Mix_PlayChannelTimed) *play;
    Mix_Chunk chunks[CHANNELS]; /* what each channel was last given */
} Device;

#ifdef HEXMOOT_MIXER_LIBRARY
/* ISO C has no cast from an object's pointer to a function's. */
static bool find_function(void *library, const char *name, void *pointer) {
    void *address = library ? SDL_LoadFunction(library, name) : NULL;
    SDL_memcpy(pointer, (const void *)&address, sizeof address);
    return address != NULL;
}

static void ignore_alsa(const char *file, int line, const char *function, int code, const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* Where there is no sound card, ALSA says so at length on standard error. */
static void silence_alsa(void) {
    int (*set_handler)(__typeof__(ignore_alsa) *handler);
    if (find_function(SDL_LoadObject("libasound.so.2"), "snd_lib_error_set_handler", (void *)&set_handler))
        set_handler(ignore_alsa);
}

/* The libraries stay loaded: not all that they bring can be unloaded. */
static bool find_mixer(Device *device) {
    silence_alsa();
    void *library = SDL_LoadObject(HEXMOOT_MIXER_LIBRARY);
    return find_function(library, "Mix_OpenAudioDevice", (void *)&device->open) &&
           find_function(library, "Mix_CloseAudio", (void *)&device->close) &&
           find_function(library, "Mix_Playing", (void *)&device->is_playing) &&
           find_function(library, "Mix_PlayChannelTimed", (void *)&device->play);
}
#else
static bool find_mixer(Device *device) {
    *device = (Device){
        .open = Mix_OpenAudioDevice, .close = Mix_CloseAudio, .is_playing = Mix_Playing, .play = Mix_PlayChannelTimed};
    return true;
}
#endif

static bool open_device(Device *device) {
    if (!find_mixer(device) || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    if (device->open(RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0) return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static void close_device(Device *device) {
    device->close();
    for (int channel = 0; channel < CHANNELS; channel++) free(device->chunks[channel].abuf);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* At the device's rate. Its `abuf` is NULL if that fails. */
static Mix_Chunk make_chunk(Request request) {
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, 1, request.sound.rate, AUDIO_S16SYS, 1, RATE) < 0)
        return (Mix_Chunk){0};
    conversion.len = request.sound.count * (int)sizeof *request.sound.samples;
    conversion.buf = malloc((size_t)conversion.len * (size_t)conversion.len_mult);
    if (!conversion.buf) return (Mix_Chunk){0};
    SDL_memcpy(conversion.buf, request.sound.samples, (size_t)conversion.len);
    if (SDL_ConvertAudio(&conversion) == 0)
        return (Mix_Chunk){0, conversion.buf, (Uint32)conversion.len_cvt, (Uint8)ceil(request.gain * MIX_MAX_VOLUME)};
    free(conversion.buf);
    return (Mix_Chunk){0};
}

/* With every channel busy, one more sound would not be missed. */
static void start_playing(Device *device, Request request) {
    int channel = 0;
    while (channel < CHANNELS && device->is_playing(channel)) channel++;
    if (channel == CHANNELS) return;
    Mix_Chunk *chunk = &device->chunks[channel];
    free(chunk->abuf);
    *chunk = make_chunk(request);
    if (chunk->abuf) device->play(channel, chunk, 0, -1);
}

/* Waits for one. False once the mixer is closing and none is left. */
static bool take_request(Mixer *mixer, Request *request) {
    SDL_LockMutex(mixer->lock);
    while (mixer->count == 0 && !mixer->is_closing) SDL_CondWait(mixer->changed, mixer->lock);
    bool has_one = mixer->count > 0;
    if (has_one) *request = mixer->waiting[--mixer->count];
    SDL_UnlockMutex(mixer->lock);
    return has_one;
}

static int run(void *mixer) {
    Device device = {0};
    bool is_open = open_device(&device);
    for (Request request; take_request(mixer, &request); free(request.sound.samples))
        if (is_open) start_playing(&device, request);
    if (is_open) close_device(&device);
    return 0;
}

static void play(void *context, const HmSound *sound, double gain) {
    Mixer *mixer = context;
    if (!mixer->thread) mixer->thread = SDL_CreateThread(run, "mixer", mixer);
    size_t bytes = (size_t)sound->count * sizeof *sound->samples;
    SDL_LockMutex(mixer->lock);
    int16_t *copy = mixer->thread && mixer->count < MOST_WAITING ? malloc(bytes) : NULL;
    if (copy) {
        SDL_memcpy(copy, sound->samples, bytes);
        mixer->waiting[mixer->count++] = (Request){{copy, sound->count, sound->rate}, gain};
        SDL_CondSignal(mixer->changed);
    }
    SDL_UnlockMutex(mixer->lock);
}

static void free_mixer(Mixer *mixer) {
    SDL_DestroyCond(mixer->changed);
    SDL_DestroyMutex(mixer->lock);
    free(mixer);
}

Speaker mixer_open(void) {
    Mixer *mixer = malloc(sizeof *mixer);
    if (!mixer) return (Speaker){0};
    *mixer = (Mixer){.lock = SDL_CreateMutex(), .changed = SDL_CreateCond()};
    if (mixer->lock && mixer->changed) return (Speaker){play, mixer};
    free_mixer(mixer);
    return (Speaker){0};
}

void mixer_close(Speaker speaker) {
    Mixer *mixer = speaker.context;
    if (!mixer) return;
    SDL_LockMutex(mixer->lock);
    mixer->is_closing = true;
    SDL_CondSignal(mixer->changed);
    SDL_UnlockMutex(mixer->lock);
    SDL_WaitThread(mixer->thread, NULL);
    free_mixer(mixer);
}
