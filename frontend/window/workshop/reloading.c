/* Reloads what is saved, says what changed, and offers to play again under the new rules. */
#include <string.h>

#include "hexmoot/reload.h"
#include "packages/editor.h"
#include "reload/reload.h"
#include "window/workshop/parts.h"

enum {
    CARD_SECONDS = 15,
    CARD_PADDING = 16,
    TITLE_HEIGHT = 30,
    BUTTON_HEIGHT = 32,
    OFFERS_HEIGHT = 3 * BUTTON_HEIGHT + 32
};

static void watch_files(const Workshop *workshop) {
    HmWatcher *watcher = workshop->reloading.watcher;
    if (!watcher) return;
    hm_watcher_add(watcher, hm_match_rules(workshop->owner.match)->packages);
    hm_watcher_add_map(watcher, workshop->owner.match);
}

void reloading_start(Workshop *workshop) {
    const WorkshopOwner *owner = &workshop->owner;
    HmError error;
    workshop->reloading.watcher = hm_watcher_new(hm_match_rules(owner->match)->packages, owner->wake, NULL, &error);
    if (!workshop->reloading.watcher) notices_error(workshop->notices, "Saved scripts will not be reloaded", &error);
    watch_files(workshop);
    hm_editor_refresh(&owner->host->library, hm_match_rules(owner->match)->packages);
}

void reloading_free(Reloading *reloading) {
    hm_watcher_free(reloading->watcher);
    hm_text_free(&reloading->notes);
}

/* The console keeps what the card says for a while. */
static void show_news(Workshop *workshop, const char *title, const HmText *notes) {
    Reloading *reloading = &workshop->reloading;
    reloading->title = title;
    reloading->until = workshop->ui->now + CARD_SECONDS;
    reloading->scroll.offset = 0;
    hm_text_clear(&reloading->notes);
    hm_text_add(&reloading->notes, hm_text_string(notes));
    console_add(&workshop->console, LINE_CHANGE, title);
    console_add(&workshop->console, LINE_NOTE, hm_text_string(notes));
}

/* Even a step that failed may have rebuilt the game, in taking itself back. */
static void after_step(Workshop *workshop, int64_t version, const char *failure, const HmError *error) {
    if (hm_match_version(workshop->owner.match) != version) {
        workshop_note_jump(workshop);
        ui_redraw(workshop->ui);
    }
    if (failure) {
        workshop->reloading.title = NULL;
        notices_error(workshop->notices, failure, error);
    }
    if (failure || notices_dismiss(workshop->notices)) ui_redraw(workshop->ui);
    watch_files(workshop);
}

static void redo_turn(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    int64_t version = hm_match_version(workshop->owner.match);
    HmText notes = {0};
    HmError error;
    bool ok = hm_match_redo_turn(workshop->owner.match, &notes, &error);
    if (ok && notes.length == 0) hm_text_add(&notes, "every order was given again\n");
    if (ok) show_news(workshop, "Last turn redone", &notes);
    after_step(workshop, version, ok ? NULL : "The turn was not redone", &error);
    hm_text_free(&notes);
}

static void restart(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    int64_t version = hm_match_version(workshop->owner.match);
    HmText notes = {0};
    HmError error;
    hm_text_format(&notes, "the seed is %llu\n", (unsigned long long)hm_match_setup(workshop->owner.match)->seed);
    bool ok = hm_host_restart(workshop->owner.host, workshop->owner.match, &notes, &error);
    if (ok) show_news(workshop, "Restarted", &notes);
    after_step(workshop, version, ok ? NULL : "The game was not restarted", &error);
    hm_text_free(&notes);
}

/* Rules that load, but cannot take over this game, can still start a new one. */
static bool would_restart_help(const Workshop *workshop, const HmError *error) {
    if (error->kind != HM_ERROR_INPUT) return false;
    const WorkshopOwner *owner = &workshop->owner;
    HmError ignored;
    HmPackageSet *packages = hm_library_reread(&owner->host->library, hm_match_rules(owner->match)->packages, &ignored);
    bool are_readable = packages != NULL;
    hm_package_set_release(packages);
    return are_readable;
}

void reloading_reload(void *target, int is_asked_for) {
    Workshop *workshop = target;
    int64_t version = hm_match_version(workshop->owner.match);
    HmText notes = {0};
    HmError error;
    bool changed = false;
    bool ok = hm_host_reload(workshop->owner.host, workshop->owner.match, &notes, &changed, &error);
    if (changed) show_news(workshop, "Reloaded", &notes);
    if (ok && !changed && is_asked_for) notices_toast(workshop->notices, "The game already runs on the files on disk");
    after_step(workshop, version, ok ? NULL : "Not reloaded: the old rules are still running", &error);
    if (!ok && would_restart_help(workshop, &error))
        notices_offer(workshop->notices, "Restart under the new rules", (Action){restart, workshop, 0});
    hm_text_free(&notes);
}

bool reloading_add_mod(Workshop *workshop, const char *id, const char *folder) {
    int64_t version = hm_match_version(workshop->owner.match);
    HmText notes = {0};
    HmError error;
    bool ok = hm_host_add_mod(workshop->owner.host, workshop->owner.match, id, folder, &notes, &error);
    if (notes.length > 0) console_add(&workshop->console, LINE_NOTE, notes.chars);
    after_step(workshop, version, ok ? NULL : "The mod was not added to this game", &error);
    hm_text_free(&notes);
    return ok;
}

/* Finding out reads the whole record, so the answer is kept. */
static bool can_redo(Workshop *workshop) {
    Reloading *reloading = &workshop->reloading;
    int64_t version = hm_match_version(workshop->owner.match);
    if (reloading->asked_at != version) reloading->can_redo = hm_match_can_redo_turn(workshop->owner.match);
    reloading->asked_at = version;
    return reloading->can_redo;
}

void reloading_redo_button(Workshop *workshop, Box box, const char *label, ButtonStyle style) {
    ui_button(workshop->ui, box, label, style, action_if(can_redo(workshop), (Action){redo_turn, workshop, 0}));
    ui_hint(workshop->ui, can_redo(workshop) ? "Redo the last turn under the new rules\nIt has the same orders and "
                                               "dice. Whatever was ordered since is dropped."
                                             : "No turn has been finished yet");
}

void reloading_restart_button(Workshop *workshop, Box box, const char *label, ButtonStyle style) {
    ui_button(workshop->ui, box, label, style, (Action){restart, workshop, 0});
    ui_hint(workshop->ui, "Restart with the same seed\nThe game so far keeps its file.");
}

static void close_card(void *target, int unused) {
    (void)unused;
    ((Reloading *)target)->title = NULL;
}

void reloading_draw_notes(Ui *ui, Box *box, const char *notes) {
    HmText line = {0};
    cut_left(box, 12);
    for (size_t length = 0; *notes; notes += length + (notes[length] == '\n')) {
        length = strcspn(notes, "\n");
        hm_text_clear(&line);
        hm_text_append(&line, notes, length);
        draw_disc(ui->canvas, (Vec){box->x - 9, box->y + 10}, 2, THEME_INK_FAINT);
        ui_paragraph(ui, box, pen_coloured(PEN_NOTE, THEME_INK), hm_text_string(&line));
        cut_top(box, 2);
    }
    hm_text_free(&line);
}

static double notes_height(Ui *ui, double width, const char *notes) {
    Box clip = ui_begin_measuring(ui), box = {.w = width};
    reloading_draw_notes(ui, &box, notes);
    ui_end_measuring(ui, clip);
    return box.y;
}

/* The card comes unasked, where an order's Confirm may just have been, so the button in that place does no harm. */
static void draw_offers(Workshop *workshop, Box box) {
    ui_button(workshop->ui, cut_bottom(&box, BUTTON_HEIGHT), "Play on", BUTTON_ACCENT,
              (Action){close_card, &workshop->reloading, 0});
    cut_bottom(&box, 16);
    reloading_restart_button(workshop, cut_bottom(&box, BUTTON_HEIGHT), "Restart with the same seed", BUTTON_PLAIN);
    cut_bottom(&box, 6);
    reloading_redo_button(workshop, cut_bottom(&box, BUTTON_HEIGHT), "Redo the last turn", BUTTON_PLAIN);
}

/* At the foot of the area. It stays while the pointer is on it. */
void reloading_draw_card(Workshop *workshop, Box area) {
    Reloading *reloading = &workshop->reloading;
    Ui *ui = workshop->ui;
    if (!reloading->title) return;
    const char *notes = hm_text_string(&reloading->notes);
    bool has_offers = !workshop->editor.is_open;
    double fixed = TITLE_HEIGHT + 24 + (has_offers ? OFFERS_HEIGHT : 0);
    Box box = cut_bottom(&area, fmin(area.h, fixed + fmin(220, notes_height(ui, area.w - 2 * CARD_PADDING, notes))));
    if (box_holds(box, ui->pointer)) reloading->until = fmax(reloading->until, ui->now + 3);
    if (ui->now >= reloading->until) {
        reloading->title = NULL;
        return;
    }
    ui_redraw_at(ui, reloading->until);

    ui_card(ui, box, true);
    draw_round_frame(ui->canvas, box, CARD_CORNER, 2, THEME_ACCENT);
    box = box_inset(box, CARD_PADDING, 12);
    Box heading = cut_top(&box, TITLE_HEIGHT);
    heading.y -= 3;
    heading.w += 8;
    ui_sign_button(ui, cut_right(&heading, 30), SIGN_CROSS, BUTTON_QUIET, (Action){close_card, reloading, 0});
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_ACCENT, ALIGN_LEFT}, heading, reloading->title);
    if (has_offers) draw_offers(workshop, cut_bottom(&box, OFFERS_HEIGHT));
    Box rest = ui_scroll_begin(ui, &reloading->scroll, box);
    reloading_draw_notes(ui, &rest, notes);
    ui_scroll_end(ui, &reloading->scroll, rest);
}
