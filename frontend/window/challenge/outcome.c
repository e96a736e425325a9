/* The sheet that ends a lesson, a challenge or a scenario: how it went, and where to go from here. */
#include "window/challenge/parts.h"

enum { SHEET_WIDTH = 420, PADDING = 28, BUTTON_HEIGHT = 44, MOST_CHOICES = 4 };

typedef struct {
    const char *label;
    Action action;
} Choice;

static bool is_met(const Challenge *challenge) { return challenge->run->goal == HM_GOAL_MET; }

static int list_campaign_choices(Challenge *challenge, Choice choices[MOST_CHOICES]) {
    const HmStart *start = challenge_start(challenge);
    Choice again = {"Try again", {challenge_try_again, challenge, 0}};
    int count = 0;
    if (!is_met(challenge))
        choices[count++] = again;
    else if (start->number < start->of)
        choices[count++] = (Choice){"Next scenario", {challenge_go_to_next, challenge, 0}};
    choices[count++] = (Choice){"Menu", challenge->play->owner.leave};
    if (is_met(challenge)) choices[count++] = again;
    return count;
}

/* The likeliest comes first. Returns how many. */
static int list_choices(Challenge *challenge, Choice choices[MOST_CHOICES]) {
    static const char *const firsts[HM_START_SORTS] = {
        [HM_CHALLENGE] = "Try a challenge", [HM_SCENARIO] = "Begin the campaign"};
    if (challenge_start(challenge)->sort == HM_SCENARIO) return list_campaign_choices(challenge, choices);
    const HmStart *next = challenge_next(challenge);
    bool leads_on = next && next->sort == challenge_start(challenge)->sort;
    Choice again = {"Try again", {challenge_try_again, challenge, 0}};
    Choice real = {"Play a real game", {challenge_play_real_game, challenge, 0}};
    Choice onward = {challenge_start(challenge)->sort == HM_LESSON ? "Next lesson" : "Next challenge",
                     {challenge_go_to_next, challenge, 0}};
    if (next && !leads_on) onward.label = firsts[next->sort];
    int count = 0;
    if (!is_met(challenge)) choices[count++] = again;
    if (leads_on) choices[count++] = onward;
    choices[count++] = real;
    if (next && !leads_on) choices[count++] = onward;
    if (is_met(challenge)) choices[count++] = again;
    choices[count++] = (Choice){"Menu", challenge->play->owner.leave};
    return count;
}

static void write_success(const Challenge *challenge, HmText *text) {
    int turns = challenge->run->turns_used, best = challenge->earlier_best;
    if (challenge_start(challenge)->sort == HM_LESSON) {
        hm_text_add(text, "You know enough to play. The rules page has the rest, whenever you want it.");
        return;
    }
    hm_text_format(text, "%s: done in %d turn%s.", challenge_start(challenge)->name, turns, turns == 1 ? "" : "s");
    if (best > turns) hm_text_add(text, " That is your best yet.");
    if (best > 0 && best < turns) hm_text_format(text, " Your best is %d.", best);
    const HmStart *start = challenge_start(challenge);
    if (start->sort != HM_SCENARIO) return;
    if (start->epilogue[0]) hm_text_format(text, "\n\n%s", start->epilogue);
    if (start->number == start->of) hm_text_format(text, "\n\nThat is the end of %s.", start->campaign);
}

static void write_failure(const Challenge *challenge, HmText *text) {
    const HmState *view = challenge->play->looks.view;
    if (hm_scalar(view, HM_OVER))
        hm_text_add(text, hm_text_string(&challenge->play->facts.result));
    else
        hm_text_add(text, hm_is_out(view, view->viewer) ? "You are out of the game." : "The turns have run out.");
    if (challenge_start(challenge)->has_condition)
        hm_text_format(text, "\nThe goal: %s.", challenge_start(challenge)->goal);
}

static void draw_verdict(const Challenge *challenge, Box *box) {
    Ui *ui = challenge->stage->ui;
    HmText text = {0};
    (is_met(challenge) ? write_success : write_failure)(challenge, &text);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 30, is_met(challenge) ? THEME_ACCENT : THEME_INK, ALIGN_LEFT},
                 cut_top(box, 44), is_met(challenge) ? "Well done" : "Not this time");
    ui_paragraph(ui, box, (Pen){FACE_REGULAR, 16, THEME_INK_SOFT, ALIGN_LEFT}, hm_text_string(&text));
    cut_top(box, 20);
    hm_text_free(&text);
}

static void draw_contents(Challenge *challenge, Box *box) {
    Ui *ui = challenge->stage->ui;
    draw_verdict(challenge, box);
    Choice choices[MOST_CHOICES];
    int count = list_choices(challenge, choices);
    for (int i = 0; i < count; i++) {
        if (i > 0) cut_top(box, GAP);
        ui_button(ui, cut_top(box, BUTTON_HEIGHT), choices[i].label, i == 0 ? BUTTON_MAIN : BUTTON_PLAIN,
                  choices[i].action);
    }
}

static double contents_height(Challenge *challenge, double width) {
    Box clip = ui_begin_measuring(challenge->stage->ui), box = {.w = width};
    draw_contents(challenge, &box);
    ui_end_measuring(challenge->stage->ui, clip);
    return box.y;
}

static void toggle_sheet(void *target, int unused) {
    (void)unused;
    Challenge *challenge = target;
    challenge->hides_outcome = !challenge->hides_outcome;
}

void outcome_draw(Challenge *challenge) {
    Ui *ui = challenge->stage->ui;
    Action toggle = {toggle_sheet, challenge, 0};
    ui_button(ui, challenge->play->layout.end_button, "Results", BUTTON_MAIN,
              action_if(challenge_has_outcome(challenge), toggle));
    if (challenge->hides_outcome || !challenge_has_outcome(challenge)) return;
    Box window = ui->canvas->bounds;
    double height = contents_height(challenge, SHEET_WIDTH - 2 * PADDING) + 2 * PADDING;
    Box card = box_around(box_centre(window), SHEET_WIDTH, fmin(height, window.h - 32));
    Box inside = ui_dialog(ui, card, (Vec){PADDING, PADDING}, "See the board", toggle);
    if (ui->is_compact) cut_top(&inside, fmax(0, inside.h - contents_height(challenge, inside.w)) / 2);
    Box page = ui_scroll_begin(ui, &challenge->play->ending_scroll, inside);
    draw_contents(challenge, &page);
    ui_scroll_end(ui, &challenge->play->ending_scroll, page);
    ui_dialog_cross(ui, (Box){card.x + card.w - 44, card.y + 14, 30, 30}, toggle);
}

bool outcome_key(Challenge *challenge, int key) {
    if (!challenge_has_outcome(challenge)) return key == KEY_ENTER;
    Choice choices[MOST_CHOICES];
    list_choices(challenge, choices);
    if (key == (challenge->hides_outcome ? KEY_ENTER : KEY_ESCAPE))
        toggle_sheet(challenge, 0);
    else if (key == KEY_ENTER)
        action_run(choices[0].action);
    else
        return false;
    return true;
}
