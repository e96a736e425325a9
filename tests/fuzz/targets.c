/* The list of targets. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

const FuzzTarget fuzz_targets[FUZZ_TARGETS] = {
    {"browser", fuzz_browser},
    {"game_file", fuzz_game_file},
    {"image", fuzz_image},
    {"link", fuzz_link},
    {"map", fuzz_map},
    {"orders", fuzz_orders},
    {"pattern", fuzz_pattern},
    {"pipe", fuzz_pipe},
    {"to_client", fuzz_to_client},
    {"to_server", fuzz_to_server},
    {"weights", fuzz_weights},
    {"zip", fuzz_zip},
};

bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t size) {
    char *copy = malloc(size + 1);
    FUZZ_CHECK(copy);
    memcpy(copy, bytes, size);
    copy[size] = '\0';
    bool accepted = target->run(copy, size);
    free(copy);
    return accepted;
}
