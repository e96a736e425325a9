/* Finds the bundled packages, and ties the library, the loader and the script log together. */
#include "host/host.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "host/pictures.h"

#include "platform/folder.h"
#include "platform/process.h"
#include "private/voice.h"

static bool holds_rules(const char *folder) {
    char rules[PATH_MAX];
    int length = snprintf(rules, sizeof rules, "%s/rules", folder);
    return length < (int)sizeof rules && hm_fs_may_list(rules);
}

static bool go_up(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
    return slash != NULL;
}

/* Looks beside the executable, as in an unpacked zip. Then it looks under the folder above: an install prefix, or the
 * checkout that holds build/. */
static bool find_bundled(HmText *folder) {
    static const char *const places[] = {"/share/hexmoot", ""};
    char prefix[PATH_MAX];
    if (!hm_program_path(prefix, sizeof prefix) || !go_up(prefix)) return false;
    hm_text_add(folder, prefix);
    if (holds_rules(prefix)) return true;
    if (!go_up(prefix)) return false;
    for (int i = 0; i < HM_COUNT(places); i++) {
        hm_text_clear(folder);
        hm_text_format(folder, "%s%s", prefix, places[i]);
        if (!folder->failed && holds_rules(hm_text_string(folder))) return true;
    }
    return false;
}

static void note_printed(void *log, const char *line) { hm_script_log_add(log, line); }

static bool hears_trials(void *log) { return hm_script_log_hears_trials(log); }

static void note_thought(void *log, const char *line) {
    if (hears_trials(log) || strncmp(line, HM_WARNING_PREFIX, strlen(HM_WARNING_PREFIX)) == 0) note_printed(log, line);
}

static HmRules *load_with(HmLoader loader, const HmHost *host, HmPackageSet *packages, HmError *error) {
    HmRules *rules = loader.load(loader.options, packages, error);
    if (!rules) return NULL;
    hm_look_errors_listen(host->look_errors, rules);
    hm_private_rules(rules)->is_played_by_pointing = host->is_played_by_pointing;
    if (host->stop) hm_script_guard(rules)->limits->stop_on(rules->script_self, host->stop);
    return rules;
}

static HmRules *load(const void *host, HmPackageSet *packages, HmError *error) {
    return load_with(hm_picture_warning_loader(&((const HmHost *)host)->lua), host, packages, error);
}

static HmRules *load_unchecked(const void *host, HmPackageSet *packages, HmError *error) {
    return load_with(hm_lua_hasty_loader(&((const HmHost *)host)->lua), host, packages, error);
}

/* Even their loading is a trial. */
static HmRules *load_for_bots(const void *host, HmPackageSet *packages, HmError *error) {
    HmLuaOptions options = ((const HmHost *)host)->lua;
    if (options.print == note_printed) options.print = note_thought;
    HmRules *rules = load_with(hm_lua_hasty_loader(&options), host, packages, error);
    if (rules) hm_voice_set(rules, HM_VOICE_HUSHED);
    return rules;
}

static void free_logs_and_host(HmHost *host) {
    if (host) hm_look_errors_free(host->look_errors);
    if (host) hm_script_log_free(host->printed);
    if (host) hm_text_free(&host->bundled);
    free(host);
}

HmHost *hm_host_new(HmError *error) {
    HmHost *host = calloc(1, sizeof *host);
    if (host) host->printed = hm_script_log_new();
    if (host) host->look_errors = hm_look_errors_new();
    if (!host || !host->printed || !host->look_errors) {
        free_logs_and_host(host);
        hm_out_of_memory(error);
        return NULL;
    }
    host->lua = (HmLuaOptions){.print = note_printed, .listener = host->printed, .hears_trials = hears_trials};
    host->loader = (HmLoader){load, host};
    host->unchecked_loader = (HmLoader){load_unchecked, host};
    host->bot_loader = (HmLoader){load_for_bots, host};

    if (!find_bundled(&host->bundled)) {
        hm_text_free(&host->bundled);
        hm_text_add(&host->bundled, HEXMOOT_SOURCE_DIR);
    }
    if (host->bundled.failed ? hm_out_of_memory(error) : hm_library_open(&host->library, host->bundled.chars, error))
        return host;
    free_logs_and_host(host);
    return NULL;
}

void hm_host_free(HmHost *host) {
    if (!host) return;
    hm_library_close(&host->library);
    free_logs_and_host(host);
}

bool hm_host_guards_secrets(const HmMatch *match) {
    const HmState *state = hm_game_state(hm_match_game(match));
    int humans = 0;
    for (int seat = 1; seat <= state->seats; seat++) humans += hm_match_player(match, seat) == HM_HUMAN;
    bool has_secrets = state->rules->has_secrets || state->rules->sight;
    for (int phase = 0; phase < state->rules->phase_count; phase++)
        has_secrets |= state->rules->phases[phase].mode == HM_MODE_SEALED;
    return humans > 1 && has_secrets;
}
