/* No file holds what the seats remember. It follows from the record, by a second replay, when a bot first needs it. */
#include "match/match.h"

static bool replay_memories(HmMatch *match, HmReplay *past, HmError *error) {
    HmMatchState *then = &past->current;
    if (!hm_replay_rerun(past, 0, error)) return false;
    for (HmLine next; !then->started && hm_record_next(&match->record, past->read, &next);)
        if (!hm_replay_run_to(past, next.end, error)) return false;
    if (!then->started) return hm_refuse(error, "the game has no set-up");
    hm_memory_history_start(&then->memory, then->game, then->moves.count);
    return hm_replay_run_to(past, match->record.length, error);
}

/* Where old steps no longer come out the same, the seats remember nothing. */
static bool take_from_record(HmMatch *match, HmError *error) {
    HmMatchState *current = &match->replay.current;
    HmReplay past;
    bool ran = hm_replay_init(&past, current->source.loader, &match->record, HM_OPEN_QUICK, error) &&
               replay_memories(match, &past, error);
    if (ran && past.current.memory.is_on) {
        hm_memory_history_free(&current->memory);
        current->memory = past.current.memory;
        past.current.memory = (HmMemoryHistory){0};
        hm_memories_move(&current->game->memories, &past.current.game->memories);
    }
    hm_replay_free(&past);
    return ran || error->kind != HM_ERROR_SYSTEM;
}

bool hm_match_recall(HmMatch *match, HmError *error) {
    HmMatchState *current = &match->replay.current;
    if (!current->memory.is_on && hm_memory_matters(current->rules)) {
        if (hm_match_state_has_begun(current) && !take_from_record(match, error)) return false;
        if (!current->memory.is_on) hm_memory_history_start(&current->memory, current->game, current->moves.count);
    }
    current->game->memories.began_as_usual = !current->setup.values.position && !current->setup.values.map;
    return true;
}
