/* Both ends of the bots' Web Worker, which runs a second copy of the program. Jobs and answers cross as JSON, by way of
 * frontend/web/page/bots.js. */
#include "bots/bot_runner.h"

#include <stdlib.h>

#include "hexmoot/json.h"
#include "hexmoot/utf8.h"
#include "host/host.h"

#define EXPORTED __attribute__((used))

/* `packages` is NULL if they are those of the runner's last job. */
void js_start_bot(HmBotRunner *runner, const char *packages, const char *job);
void js_cancel_bot(HmBotRunner *runner);
void js_close_bot(HmBotRunner *runner);

/* On the page. It is never called for a job that has been cancelled. */
EXPORTED void bot_receive(HmBotRunner *runner, const char *answer);

/* In the worker, where `packages` is empty if they are the same. The answer lasts until the next call. */
EXPORTED const char *bot_think(const char *packages, const char *job);

struct HmBotRunner {
    void (*wake)(void *listener);
    void *listener;
    HmPackageSet *sent;
    HmBotAnswer answer;
};

/* The worker has a loader of its own, with the default limits. */
HmBotRunner *hm_bot_runner_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error) {
    (void)loader;
    HmBotRunner *runner = calloc(1, sizeof *runner);
    if (runner)
        *runner = (HmBotRunner){.wake = wake, .listener = listener};
    else
        hm_out_of_memory(error);
    return runner;
}

void hm_bot_runner_free(HmBotRunner *runner) {
    js_close_bot(runner);
    hm_package_set_release(runner->sent);
    free(runner);
}

static void write_json(HmText *text, json_t *json) {
    hm_text_add_json(text, json, JSON_COMPACT);
    json_decref(json);
}

static void write_packages(HmText *text, const HmPackageSet *packages) {
    json_t *list = json_array();
    for (int i = 0; i < packages->count; i++)
        text->failed |= json_array_append_new(list, hm_package_to_json(&packages->packages[i])) != 0;
    write_json(text, list);
}

void hm_bot_runner_start(HmBotRunner *runner, HmBotJob job) {
    HmText packages = {0}, text = {0};
    if (job.packages != runner->sent) write_packages(&packages, job.packages);
    write_json(&text, json_pack("[i i I O]", job.task.level, job.task.seat, (json_int_t)job.task.seed, job.snapshot));
    if (packages.failed || text.failed) {
        runner->answer.given = true;
        hm_out_of_memory(&runner->answer.error);
        runner->wake(runner->listener);
    } else {
        js_start_bot(runner, packages.chars, text.chars);
        hm_package_set_release(runner->sent);
        runner->sent = hm_package_set_retain(job.packages);
    }
    hm_text_free(&packages);
    hm_text_free(&text);
    hm_bot_job_free(&job);
}

void hm_bot_runner_cancel(HmBotRunner *runner) {
    js_cancel_bot(runner);
    hm_bot_answer_free(&runner->answer);
}

HmBotAnswer hm_bot_runner_take(HmBotRunner *runner) {
    HmBotAnswer answer = runner->answer;
    runner->answer = (HmBotAnswer){0};
    return answer;
}

void bot_receive(HmBotRunner *runner, const char *text) {
    HmBotAnswer *answer = &runner->answer;
    json_t *json = json_loads(text, 0, NULL);
    const char *orders = NULL, *message = "the bot ran out of memory", *detail = "";
    int ends = 0, kind = HM_ERROR_SYSTEM;
    json_unpack(json, "{s?s s?b s?i s?s s?s}", "orders", &orders, "ends", &ends, "kind", &kind, "message", &message,
                "detail", &detail);
    *answer = (HmBotAnswer){.given = true, .plan.ends = ends};
    if (orders) hm_text_add(&answer->plan.orders, orders);
    answer->planned = orders && !answer->plan.orders.failed;
    hm_fail(&answer->error, kind, "%s", message);
    hm_utf8_copy(answer->error.detail, sizeof answer->error.detail, detail);
    json_decref(json);
    runner->wake(runner->listener);
}

static struct {
    HmHost *host;
    HmPackageSet *packages;
    HmRules *rules;
    HmText reply;
} worker;

static bool read_packages(const char *text, HmError *error) {
    json_t *list = json_loads(text, JSON_ALLOW_NUL, NULL);
    HmPackageSet *packages = hm_package_set_new();
    bool ok = (list && packages) || hm_out_of_memory(error);
    for (size_t i = 0; ok && i < json_array_size(list); i++)
        ok = hm_package_from_json(packages, json_array_get(list, i), error);
    json_decref(list);
    hm_package_set_release(worker.packages);
    worker.packages = ok ? packages : NULL;
    if (!ok) hm_package_set_release(packages);
    return ok;
}

static HmBotAnswer think(const char *packages, const char *text) {
    HmBotAnswer answer = {0};
    if (!worker.host) worker.host = hm_host_new(&answer.error);
    if (!worker.host || (packages[0] && !read_packages(packages, &answer.error))) return answer;
    json_t *json = json_loads(text, JSON_ALLOW_NUL, NULL);
    HmBotJob job = {.packages = worker.packages};
    int level = 0;
    json_int_t seed = 0;
    if (job.packages && json_unpack(json, "[i i I o]", &level, &job.task.seat, &seed, &job.snapshot) == 0) {
        job.task.level = level;
        job.task.seed = (uint64_t)seed;
        answer = hm_bot_job_run(&job, worker.host->bot_loader, &worker.rules);
    } else {
        hm_out_of_memory(&answer.error);
    }
    json_decref(json);
    return answer;
}

const char *bot_think(const char *packages, const char *job) {
    HmBotAnswer answer = think(packages, job);
    const HmError *error = &answer.error;
    hm_text_free(&worker.reply);
    write_json(&worker.reply,
               answer.planned
                   ? json_pack("{ss sb}", "orders", hm_text_string(&answer.plan.orders), "ends", answer.plan.ends)
                   : json_pack("{si ss ss}", "kind", error->kind, "message", error->message, "detail", error->detail));
    hm_bot_answer_free(&answer);
    return hm_text_string(&worker.reply);
}
