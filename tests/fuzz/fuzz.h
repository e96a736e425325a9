/* Fuzz targets, and what they share. libFuzzer drives them from libfuzzer/, and test_inputs.c replays inputs/. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "hexmoot/lua_rules.h"

/* Takes any bytes, with a NUL after them, and says whether all were accepted. It aborts if a promise is broken. */
typedef bool FuzzRun(const char *bytes, size_t size);

FuzzRun fuzz_browser, fuzz_game_file, fuzz_image, fuzz_link, fuzz_map, fuzz_orders, fuzz_pattern, fuzz_pipe,
    fuzz_to_client, fuzz_to_server, fuzz_weights, fuzz_zip;

typedef struct {
    const char *name; /* of its file in targets/, and its folder in inputs/ */
    FuzzRun *run;
} FuzzTarget;

enum { FUZZ_TARGETS = 12 };
extern const FuzzTarget fuzz_targets[FUZZ_TARGETS];

/* Runs the target on a copy that has no room to spare, so that ASan sees any reading past its end. */
bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t size);

/* checks.c */

/* Pass `&fuzz_error` to each call. */
extern HmError fuzz_error;

_Noreturn void fuzz_fail(const char *promise, const char *file, int line);
bool fuzz_note_outcome(bool ok, const char *call, const char *file, int line);

#define FUZZ_CHECK(promise) ((promise) ? (void)0 : fuzz_fail(#promise, __FILE__, __LINE__))

/* Whether the call succeeded. If not, it has to say why, in one line of UTF-8, and not blame the computer. */
#define FUZZ_TRY(call) (fuzz_error.kind = 0, fuzz_note_outcome((call) != 0, #call, __FILE__, __LINE__))

uint64_t fuzz_hash(const HmGame *game);

/* Whether it has few enough hexes, units and turns to go on with. Others would take all the fuzzer's time. */
bool fuzz_is_small(const HmGame *game);

/* A game or view that was accepted can be shown, stored and restored unchanged, and asked for its legal orders. */
void fuzz_check_game(HmGame *game);

/* Takes some random steps, each of which succeeds or changes nothing. */
void fuzz_play_on(HmGame *game);

/* rules.c */

/* A bundled ruleset, or "sampler". Each is loaded once, and freeing it does nothing. */
HmRules *fuzz_rules(const char *id);

/* Gives the sampler for a set of one package, and the sampler with its mod for a set of two. It goes by the packages'
 * digests and never runs their files, so an input can leave those empty. */
HmLoader fuzz_loader(void);

/* A new game of the sampler, for two. */
HmMatch *fuzz_match(void);

/* While this is set, every state's hash is 0 and every checksum holds, as if the file had been forged with care. A
 * package's digest always goes by its major version. The linker's --wrap does all this, so the engine has no such mode.
 */
extern bool fuzz_forging;

#endif
