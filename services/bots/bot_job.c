#include "bots/bot_job.h"

#include "private/bot_memory.h"

void hm_bot_job_free(HmBotJob *job) {
    if (job->packages) hm_package_set_release(job->packages);
    json_decref(job->snapshot);
    *job = (HmBotJob){0};
}

void hm_bot_answer_free(HmBotAnswer *answer) {
    hm_text_free(&answer->plan.orders);
    *answer = (HmBotAnswer){0};
}

HmBotAnswer hm_bot_job_run(const HmBotJob *job, HmLoader loader, HmRules **rules) {
    HmBotAnswer answer = {.given = true};
    if (*rules && (*rules)->packages != job->packages) {
        hm_rules_free(*rules);
        *rules = NULL;
    }
    if (!*rules) *rules = loader.load(loader.options, job->packages, &answer.error);
    HmGame *game = *rules ? hm_snapshot_restore(*rules, job->snapshot, NULL, &answer.error) : NULL;
    if (!game) return answer;
    answer.planned = hm_bot_memory_read(game, job->task.seat, job->snapshot, &answer.error) &&
                     hm_bot_plan(game, &job->task, &answer.plan, &answer.error);
    hm_game_free(game);
    return answer;
}
