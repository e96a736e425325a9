/* A code has two bits for each hex of a shape. */
#include "learn/patterns.h"

#include <string.h>

typedef enum { RING, RAY, DIAGONAL, LINE, SHAPES } Shape;

static const struct {
    const char *name;
    int length, first_code;
} SHAPE[SHAPES] = {{"ring", 6, 0}, {"ray", 3, 4096}, {"diagonal", 3, 4160}, {"line", 4, 4224}};

static int mirrored(int code, int length) {
    int mirror = 0;
    for (int i = 0; i < length; i++, code >>= 2) mirror = mirror << 2 | (code & 3);
    return mirror;
}

static int least_alike(Shape shape, int code) {
    int least = code;
    for (int turns = shape == RING ? HM_DIRECTIONS : shape != RAY; turns > 0; turns--) {
        int mirror = mirrored(code, SHAPE[shape].length);
        if (mirror < least) least = mirror;
        if (code < least) least = code;
        code = code >> 2 | (code & 3) << 10;
    }
    return least;
}

void hm_patterns_list(HmPatterns *patterns) {
    patterns->count = 0;
    for (Shape shape = 0; shape < SHAPES; shape++)
        for (int code = 0, first = SHAPE[shape].first_code; code < 1 << 2 * SHAPE[shape].length; code++) {
            int least = least_alike(shape, code);
            patterns->of_code[first + code] = least < code ? patterns->of_code[first + least] : patterns->count;
            if (least == code) patterns->codes[patterns->count++] = (uint16_t)(first + code);
        }
}

void hm_pattern_name(const HmPatterns *patterns, int pattern, char name[32]) {
    Shape shape = LINE;
    while (patterns->codes[pattern] < SHAPE[shape].first_code) shape--;
    size_t end = strlen(SHAPE[shape].name);
    memcpy(name, SHAPE[shape].name, end);
    name[end++] = ' ';
    for (int i = 0, code = patterns->codes[pattern] - SHAPE[shape].first_code; i < SHAPE[shape].length; i++, code >>= 2)
        name[end++] = "ox.#"[code & 3];
    name[end] = '\0';
}

static HmHex step(const HmBoard *board, HmHex hex, int direction) {
    return hex == HM_NO_HEX ? HM_NO_HEX : board->neighbours[hex][direction];
}

void hm_patterns_at(const HmPatterns *patterns, const HmBoard *board, const uint8_t *holders, HmHex hex,
                    uint16_t found[HM_PATTERNS_AT_A_HEX]) {
    static const uint8_t AS_SEEN[2][4] = {{0, 1, 2, 3}, {1, 0, 2, 3}};
    const uint8_t *seen = AS_SEEN[holders[hex] == HM_OF_ENEMY];
    const HmHex *around = board->neighbours[hex];
    int ring = 0, rays[HM_DIRECTIONS];
    for (int way = 0; way < HM_DIRECTIONS; way++) {
        int next = (way + 1) % HM_DIRECTIONS, first = seen[holders[around[way]]];
        HmHex second = step(board, around[way], way);
        HmHex between = around[way] != HM_NO_HEX ? step(board, around[way], next) : step(board, around[next], way);
        int diagonal = first | seen[holders[between]] << 2 | seen[holders[around[next]]] << 4;
        ring |= first << 2 * way;
        rays[way] = first | seen[holders[second]] << 2 | seen[holders[step(board, second, way)]] << 4;
        *found++ = patterns->of_code[SHAPE[RAY].first_code + rays[way]];
        *found++ = patterns->of_code[SHAPE[DIAGONAL].first_code + diagonal];
    }
    for (int way = 0; way < HM_DIRECTIONS / 2; way++)
        *found++ = patterns->of_code[SHAPE[LINE].first_code + (mirrored(rays[way], 2) | (rays[way + 3] & 15) << 4)];
    *found = patterns->of_code[ring];
}
