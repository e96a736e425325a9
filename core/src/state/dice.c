/* The game's dice, and rolls that were given from real ones. */
#include "hexmoot/dice.h"

#include <errno.h>
#include <string.h>

#include "hexmoot/events.h"
#include "platform/process.h"

enum { FOR_DICE = 1, FOR_OUTSIDERS = 2 };

static uint64_t rotate(uint64_t bits, int by) { return bits << by | bits >> (64 - by); }

static void sip_rounds(uint64_t v[4], int rounds) {
    for (int i = 0; i < rounds; i++) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotate(v[1], 13) ^ v[0];
        v[3] = rotate(v[3], 16) ^ v[2];
        v[0] = rotate(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotate(v[1], 17) ^ v[2];
        v[3] = rotate(v[3], 21) ^ v[0];
        v[2] = rotate(v[2], 32);
    }
}

uint64_t hm_siphash(uint64_t key_low, uint64_t key_high, uint64_t message) {
    uint64_t v[4] = {key_low ^ 0x736F6D6570736575U, key_high ^ 0x646F72616E646F6DU, key_low ^ 0x6C7967656E657261U,
                     key_high ^ 0x7465646279746573U};
    const uint64_t blocks[] = {message, (uint64_t)sizeof message << 56};
    for (int i = 0; i < HM_COUNT(blocks); i++) {
        v[3] ^= blocks[i];
        sip_rounds(v, 2);
        v[0] ^= blocks[i];
    }
    v[2] ^= 0xFF;
    sip_rounds(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

bool hm_system_seed(uint64_t *seed, HmError *error) {
    if (!hm_system_random(seed, sizeof *seed))
        return hm_fail(error, HM_ERROR_SYSTEM, "the system gave no random seed (%s): choose one", strerror(errno));
    *seed &= INT64_MAX;
    return true;
}

/* A 64-bit number is two scalars, the low half first. */
static uint64_t read_wide(const HmState *state, HmScalar low) {
    return (uint32_t)hm_scalar(state, low) | (uint64_t)(uint32_t)hm_scalar(state, low + 1) << 32;
}

static void write_wide(HmState *state, HmScalar low, uint64_t value) {
    hm_set_scalar(state, low, (int32_t)(uint32_t)value);
    hm_set_scalar(state, low + 1, (int32_t)(uint32_t)(value >> 32));
}

void hm_dice_seed(HmState *state, uint64_t seed) {
    write_wide(state, HM_SEED_LOW, seed);
    write_wide(state, HM_DRAWS_LOW, 0);
}

uint64_t hm_dice_derive(const HmState *state, uint64_t purpose) {
    return hm_siphash(read_wide(state, HM_SEED_LOW), FOR_OUTSIDERS, purpose);
}

/* The remainder of 64 bits favours no result by more than one part in 2^33. */
int32_t hm_dice_below(HmState *state, int32_t bound) {
    uint64_t draws = read_wide(state, HM_DRAWS_LOW);
    write_wide(state, HM_DRAWS_LOW, draws + 1);
    hm_set_scalar(state, HM_REVEALED, 1);
    return (int32_t)(hm_siphash(read_wide(state, HM_SEED_LOW), FOR_DICE, draws) % (uint64_t)bound);
}

const int32_t *hm_dice_given(const HmState *state, int *count) {
    int next = hm_scalar(state, HM_GIVEN_DICE_NEXT);
    *count = hm_scalar(state, HM_GIVEN_DICE_USED) - next;
    return *count ? state->columns[HM_COLUMN_GIVEN_DICE].values + next : NULL;
}

bool hm_dice_roll(HmState *state, int32_t sides, int32_t *roll, HmError *error) {
    int waiting;
    const int32_t *given = hm_dice_given(state, &waiting);
    if (given && *given > sides)
        return hm_refuse(error,
                         "the given roll of %d is not on a die of %d sides: give no rolls to clear those that wait",
                         *given, sides);
    *roll = given ? *given : 1 + hm_dice_below(state, sides);
    if (given) {
        hm_set_scalar(state, HM_GIVEN_DICE_NEXT, hm_scalar(state, HM_GIVEN_DICE_NEXT) + 1);
        hm_set_scalar(state, HM_REVEALED, 1);
    }
    HmEvent event = hm_event("roll");
    event.amount = *roll;
    event.given = given;
    event.audience = state->rules->has_secrets ? 0 : HM_EVERYBODY; /* rules with secrets say for themselves */
    hm_emit(state, event);
    return true;
}

bool hm_dice_give(HmState *state, const int32_t *rolls, int count, HmError *error) {
    int waiting;
    hm_dice_given(state, &waiting);
    int kept = count ? waiting : 0;
    if (count > HM_MAX_GIVEN_DICE - kept) return hm_refuse(error, "past the limit of 65,536 given rolls");
    for (int i = 0; i < count; i++)
        if (rolls[i] < 1) return hm_refuse(error, "a die shows 1 or more, not %d", rolls[i]);
    if (!hm_column_reserve(state, HM_COLUMN_GIVEN_DICE, kept + count)) return hm_out_of_memory(error);

    const int32_t *given = hm_dice_given(state, &waiting);
    for (int i = 0; i < kept; i++) hm_column_set(state, HM_COLUMN_GIVEN_DICE, i, given[i]);
    for (int i = 0; i < count; i++) hm_column_set(state, HM_COLUMN_GIVEN_DICE, kept + i, rolls[i]);
    hm_set_scalar(state, HM_GIVEN_DICE_NEXT, 0);
    hm_set_scalar(state, HM_GIVEN_DICE_USED, kept + count);
    return true;
}

int hm_dice_given_order(const HmState *state, int32_t seats[HM_MAX_SEATS]) {
    int count = 0;
    while (count < HM_MAX_SEATS && (seats[count] = hm_scalar(state, (HmScalar)(HM_GIVEN_ORDER + count)))) count++;
    return count;
}

static void set_order(HmState *state, const int32_t *seats, int count) {
    for (int i = 0; i < HM_MAX_SEATS; i++)
        hm_set_scalar(state, (HmScalar)(HM_GIVEN_ORDER + i), i < count ? seats[i] : 0);
}

bool hm_dice_give_order(HmState *state, const int32_t *seats, int count, HmError *error) {
    HmSeats named = 0;
    for (int i = 0; i < count; i++) {
        if (seats[i] < 1 || seats[i] > state->seats)
            return hm_refuse(error, "there is no player %d: the seats are 1 to %d", seats[i], state->seats);
        if (named & hm_seat_bit(seats[i])) return hm_refuse(error, "the given order has player %d twice", seats[i]);
        named |= hm_seat_bit(seats[i]);
    }
    if (count || hm_scalar(state, HM_GIVEN_ORDER)) set_order(state, seats, count);
    return true;
}

static void draw_order(HmState *state, int32_t *seats, int *count) {
    for (int seat = 1; seat <= state->seats; seat++) {
        if (hm_is_out(state, seat)) continue;
        int place = *count ? hm_dice_below(state, *count + 1) : 0;
        if (place < *count) seats[*count] = seats[place];
        seats[place] = seat;
        ++*count;
    }
}

static bool use_given_order(HmState *state, int32_t *seats, int *count, HmError *error) {
    HmSeats missing = hm_seats_in_play(state);
    for (int i = 0, given = hm_dice_given_order(state, seats); i < given; i++) {
        missing &= ~hm_seat_bit(seats[i]);
        if (!hm_is_out(state, seats[i])) seats[(*count)++] = seats[i];
    }
    if (missing) return hm_refuse(error, "the given order leaves out player %d", __builtin_ctz(missing));
    set_order(state, NULL, 0);
    hm_set_scalar(state, HM_REVEALED, 1);
    return true;
}

bool hm_dice_shuffle_seats(HmState *state, int32_t seats[HM_MAX_SEATS], int *count, HmError *error) {
    HmEvent event = hm_event("shuffle");
    event.given = hm_scalar(state, HM_GIVEN_ORDER);
    *count = 0;
    if (!event.given)
        draw_order(state, seats, count);
    else if (!use_given_order(state, seats, count, error))
        return false;
    hm_emit(state, event);
    return true;
}
