/* A seat's memory as JSON. It never leaves the program, so its shape is promised to nobody. */
#include "private/bot_memory.h"

#include "play/play.h"
#include "store/runs.h"

bool hm_bot_memory_put(const HmGame *game, int seat, json_t *snapshot, HmError *error) {
    if (!game->state->rules->has_secrets) return true;
    json_t *memory = json_pack("{so sb}", "words", hm_runs_write(&game->memories.seats[seat].words), "began_as_usual",
                               game->memories.began_as_usual);
    return json_object_set_new(snapshot, "memory", memory) == 0 || hm_out_of_memory(error);
}

bool hm_bot_memory_read(HmGame *game, int seat, const json_t *snapshot, HmError *error) {
    const json_t *memory = json_object_get(snapshot, "memory");
    if (!memory) return true;
    game->memories.began_as_usual = json_is_true(json_object_get(memory, "began_as_usual"));
    return hm_runs_read_up_to(json_object_get(memory, "words"), INT32_MAX, &game->memories.seats[seat].words, error);
}
