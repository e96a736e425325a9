/* Each loop runs over chunks of a fixed length, so that none needs code for a remainder. */
#include "learn/kernels.h"

#include "base/vector.h"

VECTOR_PASS void hm_kernel_sizes(int16_t *restrict inputs, const int16_t *restrict amounts, int width) {
    for (int i = 0; i < (width & -HM_CHUNK); i++) inputs[i] = hm_size_input(amounts[i]);
}

VECTOR_PASS void hm_kernel_nearness(int16_t *restrict inputs, const uint8_t *restrict steps, int width) {
    for (int i = 0; i < (width & -HM_CHUNK); i++) inputs[i] = hm_nearness_input(steps[i]);
}

VECTOR_PASS void hm_kernel_approach(int16_t *restrict inputs, const uint8_t *from, const uint8_t *to, int width) {
    for (; width > 0; width -= HM_CHUNK, inputs += HM_CHUNK, from += HM_CHUNK, to += HM_CHUNK)
        for (int i = 0; i < HM_CHUNK; i++) {
            int16_t gain = (int16_t)(from[i] - to[i]);
            gain = gain < 2 ? gain : 2;
            gain = gain > -2 ? gain : -2;
            inputs[i] = (int16_t)(gain * 24);
        }
}

VECTOR_PASS void hm_kernel_sum_six(int16_t *restrict sums, const int16_t *restrict table, const int32_t hexes[6],
                                   int width) {
    const int16_t *rows[6];
    for (int i = 0; i < 6; i++) rows[i] = table + hexes[i] * width;
    for (int i = 0; i < (width & -HM_CHUNK); i++)
        sums[i] = (int16_t)(rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i] + rows[4][i] + rows[5][i]);
}

VECTOR_PASS void hm_kernel_mark(uint8_t *restrict steps, const int16_t *restrict amounts, int width) {
    for (int i = 0; i < (width & -HM_CHUNK); i++) steps[i] = amounts[i] ? 0 : HM_FAR;
}

static inline uint8_t least(uint8_t a, uint8_t b) { return a < b ? a : b; }

VECTOR_PASS void hm_kernel_relax(uint8_t *steps, const int32_t (*neighbours)[6], int first, int stride, int count,
                                 int width) {
    for (int hex = first; count > 0; count--, hex += stride) {
        const uint8_t *rows[6];
        for (int i = 0; i < 6; i++) rows[i] = steps + neighbours[hex][i] * width;
        for (int at = 0; at < width; at += HM_CHUNK) {
            uint8_t *own = steps + hex * width + at, nearest[HM_CHUNK];
#pragma GCC unroll 1
            for (int i = 0; i < HM_CHUNK; i++)
                nearest[i] =
                    least(least(least(rows[0][at + i], rows[1][at + i]), least(rows[2][at + i], rows[3][at + i])),
                          least(rows[4][at + i], rows[5][at + i]));
#pragma GCC unroll 1
            for (int i = 0; i < HM_CHUNK; i++) own[i] = least(own[i], (uint8_t)(nearest[i] + 1));
        }
    }
}

VECTOR_PASS void hm_kernel_dot(int32_t *restrict sums, int lanes, const int16_t *restrict weights, int stride,
                               const int16_t *restrict inputs, int width) {
    for (int lane = 0; lane < lanes; lane += 4, weights += 4 * stride) {
        int32_t a = 0, b = 0, c = 0, d = 0;
        for (int i = 0; i < (width & -HM_CHUNK); i++) {
            a += inputs[i] * weights[i];
            b += inputs[i] * weights[stride + i];
            c += inputs[i] * weights[2 * stride + i];
            d += inputs[i] * weights[3 * stride + i];
        }
        sums[lane] += a;
        sums[lane + 1] += b;
        sums[lane + 2] += c;
        sums[lane + 3] += d;
    }
}

VECTOR_PASS void hm_kernel_add_rows(int32_t *restrict sums, int lanes, const int16_t *restrict table,
                                    const uint16_t *rows, int count, int16_t input) {
    for (int at = 0; at < lanes; at += HM_CHUNK) {
        int32_t added[HM_CHUNK] = {0};
        for (int row = 0; row < count; row++) {
            const int16_t *weights = table + rows[row] * lanes + at;
#pragma GCC unroll 1
            for (int i = 0; i < HM_CHUNK; i++) added[i] += weights[i];
        }
        for (int i = 0; i < HM_CHUNK; i++) sums[at + i] += added[i] * input;
    }
}

VECTOR_PASS int32_t hm_kernel_output(int32_t *restrict sums, int lanes, const int16_t *bias, const int16_t *head,
                                     const int16_t *other_head) {
    enum { HEADROOM = 32 }; /* keeps the total within 32 bits */
    int32_t score = 0;
    for (int lane = 0; lane < (lanes & -HM_CHUNK); lane++) {
        int32_t sum = sums[lane] / HM_INPUT_ONE + bias[lane], leaked = lane ? sum / HM_LEAK : sum;
        sum = leaked > sum ? leaked : sum;
        sum = sum < INT16_MAX ? sum : INT16_MAX;
        sums[lane] = sum > -INT16_MAX ? sum : -INT16_MAX;
        score += sums[lane] * (head[lane] + other_head[lane]) / HEADROOM;
    }
    return score / (HM_WEIGHT_ONE / HEADROOM);
}
