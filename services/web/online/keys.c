/* A page serves nobody, so none of its games has keys. */
#include "online/keys.h"

bool hm_keys_exist(const char *game_path) {
    (void)game_path;
    return false;
}
