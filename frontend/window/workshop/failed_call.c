/* Takes the console into the call whose error is on show. Only a level is kept here: the rules have the rest, so a
 * reload leaves nothing behind. */
#include "bots/bot_worker.h"
#include "private/failures.h"
#include "window/workshop/parts.h"

static HmRules *rules_of(const Workshop *workshop) { return hm_match_rules(workshop->owner.match); }

bool failed_call_is_shown(const Workshop *workshop) { return workshop->console.level && workshop_is_referee(workshop); }

void failed_call_go_to(void *target, int level) {
    Workshop *workshop = target;
    Console *console = &workshop->console;
    HmError error;
    console->level = level;
    console->scrolled = 0;
    workshop->ui->focus = &console->input;
    if (!level)
        console_add(console, LINE_NOTE, "Back at the game as it stands");
    else if (!workshop_is_referee(workshop))
        console_add(console, LINE_NOTE, "Players here have secrets: choose Referee to see what the failed call had");
    else if (hm_failure_ask(rules_of(workshop), level, &console->lua, "locals()", &error))
        console_add(console, LINE_ANSWER, hm_text_string(&console->lua.output));
    else
        console_add(console, LINE_ERROR, error.message);
}

/* A bot thinks under rules of its own, on another thread. The same seed gives the same thought here. */
static void repeat_thought(Workshop *workshop, HmError *error) {
    HmMatch *match = workshop->owner.match;
    HmBotTask task = {.seat = hm_bot_to_act(match)};
    HmBotPlan plan = {0};
    task.level = hm_match_player(match, task.seat);
    if (task.seat != HM_NOBODY && hm_match_bot_seed(match, task.seat, &task.seed, error))
        hm_bot_plan(hm_match_game(match), &task, &plan, error);
    hm_text_free(&plan.orders);
}

static void open_console(void *target, int unused) {
    Workshop *workshop = target;
    Console *console = &workshop->console;
    HmError error = workshop->notices->error;
    if (!hm_failures_have(rules_of(workshop), &error)) repeat_thought(workshop, &error);
    if (!console->is_open) console_toggle(workshop, unused);
    console_take_printed(workshop);
    console_add(console, LINE_ERROR, error.message);
    if (hm_failure_open(rules_of(workshop), &error))
        failed_call_go_to(workshop, 1);
    else
        console_add(console, LINE_NOTE, "That call's locals were not kept");
}

static void offer(Workshop *workshop) {
    if (workshop->notices->offer_label || workshop->editor.is_open) return;
    notices_offer(workshop->notices, "See its locals in the console", (Action){open_console, workshop, 0});
    ui_redraw(workshop->ui);
}

void workshop_note_bot_failure(Workshop *workshop) {
    if (workshop && workshop->notices->error.kind == HM_ERROR_SCRIPT && workshop->notices->error.detail[0])
        offer(workshop);
}

void failed_call_update(Workshop *workshop) {
    HmRules *rules = rules_of(workshop);
    const Notices *notices = workshop->notices;
    if (workshop->console.level && hm_failure_depth(rules) == 0) {
        workshop->console.level = 0;
        console_add(&workshop->console, LINE_NOTE, "The failed call has gone with the old rules");
    }
    if (!workshop->console.level) hm_failure_close(rules);
    hm_failures_watch(rules, notices->has_error ? &notices->error : NULL);
    if (notices->has_error && hm_failures_have(rules, &notices->error)) offer(workshop);
}
