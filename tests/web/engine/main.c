/* The engine without its command line, built both natively and for Node.js, so that the two can be compared.
 *
 *     engine pipe FILE [SECONDS]       answers each line of the file as `hexmoot pipe` does, with that time limit
 *     engine sim RULES PLAYER GAMES [SEATS]
 *                                      prints the results of `hexmoot sim` for two or SEATS players of that kind
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/host.h"
#include "lab/run.h"
#include "pipe/answer.h"

static bool print_line(json_t *value) {
    char *text = value ? json_dumps(value, JSON_COMPACT) : NULL;
    bool printed = text && puts(text) >= 0;
    free(text);
    json_decref(value);
    return printed;
}

static bool answer_file(HmHost *host, const char *path, HmError *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return hm_refuse(error, "cannot read %s", path);
    HmPipe pipe = {hm_requests, hm_request_count, .host = host};
    HmText line = {0};
    bool ok = true;
    for (int byte; ok && (byte = getc(file)) != EOF;) {
        if (byte != '\n') {
            hm_text_format(&line, "%c", byte);
            continue;
        }
        ok = print_line(hm_pipe_answer(&pipe, &line)) || hm_out_of_memory(error);
        hm_text_clear(&line);
    }
    hm_text_free(&line);
    hm_pipe_close(&pipe);
    fclose(file);
    return ok;
}

static bool simulate(HmHost *host, const char *ruleset, const char *player, int64_t games, int seats, HmError *error) {
    HmExperiment experiment = {.loader = host->unchecked_loader,
                               .setup = {.players = seats, .seed = 1},
                               .variant_count = 1,
                               .games = games,
                               .shard = 1,
                               .shards = 1,
                               .max_turns = 10000};
    for (int seat = 0; seat < HM_COUNT(experiment.players); seat++)
        experiment.players[seat].level = strcmp(player, "easy") == 0 ? HM_BOT_EASY : HM_BOT_RANDOM;
    experiment.variants->packages = hm_library_gather(&host->library, ruleset, NULL, 0, error);
    if (!experiment.variants->packages) return false;
    _Atomic bool stop = false;
    json_t *results = hm_run_experiment(&experiment, 1, &stop, NULL, error);
    hm_package_set_release(experiment.variants->packages);
    return results && (print_line(results) || hm_out_of_memory(error));
}

static bool run(HmHost *host, int count, char **words, HmError *error) {
    if ((count == 5 || count == 6) && strcmp(words[1], "sim") == 0)
        return simulate(host, words[2], words[3], strtoll(words[4], NULL, 10),
                        count == 6 ? (int)strtol(words[5], NULL, 10) : 2, error);
    if (count < 3 || strcmp(words[1], "pipe") != 0)
        return hm_refuse(error, "usage: engine pipe FILE [SECONDS], or engine sim RULES random|easy GAMES [SEATS]");
    if (count > 3) host->lua.time_limit = strtod(words[3], NULL);
    return answer_file(host, words[2], error);
}

int main(int count, char **words) {
    HmError error;
    HmHost *host = hm_host_new(&error);
    bool ok = host && run(host, count, words, &error);
    if (!ok) fprintf(stderr, "engine: %s\n", error.message);
    hm_host_free(host);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
