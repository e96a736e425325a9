/* Reads uncompressed WAV files. SDL can too, but neither the page nor a build without the window has it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sound/sound.h"

#define REMEDY "export it as a 16-bit PCM WAV file"

enum { RIFF_HEADER = 12, CHUNK_HEADER = 8, PLAIN_FORMAT_BYTES = 16, SUBFORMAT_OFFSET = 24, MOST_CHANNELS = 8 };
enum { ENCODING_PCM = 1, ENCODING_FLOAT = 3, ENCODING_EXTENSIBLE = 0xFFFE };

typedef struct {
    const uint8_t *bytes; /* NULL if there is no such chunk */
    size_t size;
} Chunk;

typedef struct {
    uint32_t encoding, channels, rate, bits;
} Format;

static uint32_t little_endian(const uint8_t *bytes, uint32_t count) {
    uint32_t value = 0;
    while (count-- > 0) value = value << 8 | bytes[count];
    return value;
}

/* A program that writes to a pipe cannot know its data's size, so a chunk may claim more than there is. */
static Chunk find_chunk(const HmFile *file, const char *id) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= file->size;) {
        size_t size = little_endian(bytes + at + 4, 4), left = file->size - at - CHUNK_HEADER;
        if (size > left) size = left;
        if (memcmp(bytes + at, id, 4) == 0) return (Chunk){bytes + at + CHUNK_HEADER, size};
        at += CHUNK_HEADER + size + size % 2;
    }
    return (Chunk){0};
}

static bool read_format(const HmFile *file, Format *format, HmError *error) {
    if (file->size < RIFF_HEADER || memcmp(file->bytes, "RIFF", 4) != 0 || memcmp(file->bytes + 8, "WAVE", 4) != 0)
        return hm_refuse(error, "it is not a WAV file, whatever its name: " REMEDY);
    Chunk chunk = find_chunk(file, "fmt ");
    if (chunk.size < PLAIN_FORMAT_BYTES) return hm_refuse(error, "it is damaged or cut short: " REMEDY " again");
    *format = (Format){little_endian(chunk.bytes, 2), little_endian(chunk.bytes + 2, 2),
                       little_endian(chunk.bytes + 4, 4), little_endian(chunk.bytes + 14, 2)};
    if (format->encoding == ENCODING_EXTENSIBLE && chunk.size >= SUBFORMAT_OFFSET + 2)
        format->encoding = little_endian(chunk.bytes + SUBFORMAT_OFFSET, 2);
    return true;
}

static bool check_format(Format format, HmError *error) {
    if (format.encoding != ENCODING_PCM && format.encoding != ENCODING_FLOAT)
        return hm_refuse(error, "it is compressed: " REMEDY);
    if (format.bits % 8 != 0 || format.bits > 32 || format.bits < (format.encoding == ENCODING_FLOAT ? 32U : 8U))
        return hm_refuse(error, "its samples have %u bits: " REMEDY, (unsigned)format.bits);
    if (format.channels < 1 || format.channels > MOST_CHANNELS)
        return hm_refuse(error, "it has %u channels: export it in mono or stereo", (unsigned)format.channels);
    return (format.rate >= HM_LOWEST_SOUND_RATE && format.rate <= HM_HIGHEST_SOUND_RATE) ||
           hm_refuse(error, "its sample rate is %u Hz: use one from %d to %d", (unsigned)format.rate,
                     HM_LOWEST_SOUND_RATE, HM_HIGHEST_SOUND_RATE);
}

/* From -1 to 1. Of whole numbers, only those of 8 bits are unsigned. */
static double read_sample(Format format, const uint8_t *bytes) {
    uint32_t word = little_endian(bytes, format.bits / 8);
    if (format.encoding == ENCODING_FLOAT) {
        float level;
        memcpy(&level, &word, sizeof level);
        return isnan(level) ? 0 : fmax(-1, fmin(1, level));
    }
    double level = ldexp(word, 1 - (int)format.bits);
    if (format.bits == 8) return level - 1;
    return level >= 1 ? level - 2 : level;
}

bool hm_sound_read_wav(const HmFile *file, HmSound *sound, HmError *error) {
    Format format = {0};
    if (!read_format(file, &format, error) || !check_format(format, error)) return false;
    Chunk data = find_chunk(file, "data");
    size_t count = data.size / format.channels / (format.bits / 8);
    if (count == 0) return hm_refuse(error, "it holds no sound, or is cut short: " REMEDY " again");
    if (count > (size_t)format.rate * HM_LONGEST_SOUND_SECONDS)
        return hm_refuse(error, "it lasts %.1f seconds, and a sound is limited to %d",
                         ceil(10.0 * (double)count / format.rate) / 10, HM_LONGEST_SOUND_SECONDS);
    *sound = (HmSound){malloc(count * sizeof *sound->samples), (int)count, (int)format.rate};
    if (!sound->samples) return hm_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        double sum = 0;
        for (uint32_t channel = 0; channel < format.channels; channel++, data.bytes += format.bits / 8)
            sum += read_sample(format, data.bytes);
        sound->samples[i] = (int16_t)fmin(INT16_MAX, sum / format.channels * -INT16_MIN);
    }
    return true;
}

void hm_find_sound_faults(const HmPackageSet *set, void (*report)(void *listener, const HmError *fault),
                          void *listener) {
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++) {
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
            if (!hm_is_sound_file_name(file->name) || hm_package_set_file(set, file->name) != file) continue;
            HmSound sound = {0};
            HmError fault;
            if (!hm_sound_read_wav(file, &sound, &fault)) {
                hm_error_prefix(&fault, "%s/%s: ", package->id, file->name);
                report(listener, &fault);
            }
            free(sound.samples);
        }
    }
}
