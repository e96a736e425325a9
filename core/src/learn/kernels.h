/* The inner loops of learnt play, in integers, written so that compilers turn each into vector instructions. Every
 * `width` is a multiple of HM_CHUNK. */
#ifndef HEXMOOT_LEARN_KERNELS_H
#define HEXMOOT_LEARN_KERNELS_H

#include <stdint.h>

enum {
    HM_CHUNK = 16,
    HM_INPUT_ONE = 64,    /* an input's 1.0 */
    HM_WEIGHT_ONE = 1024, /* a weight's or a score's */
    HM_LEAK = 8,
    HM_FAR = 200, /* steps to what is nowhere */
};

/* An amount from 0 to 32767 as an input: roughly its logarithm. */
static inline int16_t hm_size_input(int16_t amount) {
    int16_t small = amount < 64 ? amount : 64;
    int16_t lines[] = {(int16_t)(24 * small), (int16_t)(20 + 7 * small), (int16_t)(42 + 2 * small),
                       (int16_t)(64 + (amount >> 1)), (int16_t)(88 + (amount >> 3))};
    int16_t least = (int16_t)(128 + (amount >> 8));
    for (int i = 0; i < 5; i++) least = lines[i] < least ? lines[i] : least;
    return least;
}

/* A distance as an input, which falls steeply at first and is 0 from 28 steps. */
static inline int16_t hm_nearness_input(int16_t steps) {
    int16_t lines[] = {(int16_t)(56 - 10 * steps), (int16_t)(38 - 2 * steps), (int16_t)(28 - steps)};
    int16_t most = 0;
    for (int i = 0; i < 3; i++) most = lines[i] > most ? lines[i] : most;
    return most;
}

void hm_kernel_sizes(int16_t *restrict inputs, const int16_t *restrict amounts, int width);
void hm_kernel_nearness(int16_t *restrict inputs, const uint8_t *restrict steps, int width);

/* How much nearer `to` is than `from`, up to two steps. */
void hm_kernel_approach(int16_t *restrict inputs, const uint8_t *from, const uint8_t *to, int width);

/* Adds up the rows of `table` for six hexes. */
void hm_kernel_sum_six(int16_t *restrict sums, const int16_t *restrict table, const int32_t hexes[6], int width);

/* Sets each step to 0 where there is an amount, and else to HM_FAR. */
void hm_kernel_mark(uint8_t *restrict steps, const int16_t *restrict amounts, int width);

/* Lowers the row of `steps` for each of `count` hexes, `stride` apart, to one more than any neighbour's. */
void hm_kernel_relax(uint8_t *steps, const int32_t (*neighbours)[6], int first, int stride, int count, int width);

/* Adds to each of `lanes` sums, a multiple of 4, the inputs times that lane's weights, which begin `stride` apart. */
void hm_kernel_dot(int32_t *restrict sums, int lanes, const int16_t *restrict weights, int stride,
                   const int16_t *restrict inputs, int width);

/* Adds to the sums each of `count` rows of `table`, times `input`. */
void hm_kernel_add_rows(int32_t *restrict sums, int lanes, const int16_t *restrict table, const uint16_t *rows,
                        int count, int16_t input);

/* Adds the `bias`, and brings the sums to the scale of weights. Below 0, each but the first then counts HM_LEAK times
 * less. Gives their total, weighed by the two heads together. */
int32_t hm_kernel_output(int32_t *restrict sums, int lanes, const int16_t *bias, const int16_t *head,
                         const int16_t *other_head);

#endif
