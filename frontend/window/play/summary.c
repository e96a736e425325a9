/* The recap in words: above the log, on a strip over a compact window's board, and on the end screen. And watching it
 * again. */
#include <ctype.h>
#include <stdio.h>

#include "window/play/events.h"
#include "window/play/parts.h"

enum { TAG_HEIGHT = 24, TAG_PADDING = 9, CASUALTY_PITCH = 34, KEY_EVENTS_BESIDE_LOG = 3 };

#define PEN_TAG ((Pen){FACE_MEDIUM, 13, THEME_INK, ALIGN_CENTRE})

typedef struct {
    char text[160];
} Phrase;

static bool is_loss(ChangeKind kind) { return kind == CHANGE_UNITS_LOST || kind == CHANGE_HEXES_LOST; }

static Phrase change_phrase(const Recap *recap, ChangeKind kind) {
    static const char *const words[CHANGES][3] = {
        [CHANGE_UNITS_LOST] = {"Lost", "unit", "units"},     [CHANGE_HEXES_LOST] = {"Lost", "hex", "hexes"},
        [CHANGE_HEXES_GAINED] = {"Gained", "hex", "hexes"},  [CHANGE_UNITS_DESTROYED] = {"Destroyed", "unit", "units"},
        [CHANGE_UNITS_GAINED] = {"Gained", "unit", "units"},
    };
    Phrase phrase;
    int count = recap->changes[kind].count;
    snprintf(phrase.text, sizeof phrase.text, "%s %d %s", words[kind][0], count, words[kind][count == 1 ? 1 : 2]);
    return phrase;
}

static bool has_changes(const Recap *recap) {
    for (int kind = 0; kind < CHANGES; kind++)
        if (recap->changes[kind].count > 0) return true;
    return false;
}

static Phrase heading(const Play *play) {
    const Recap *recap = &play->recap;
    Phrase phrase = {"Since your go"};
    if (recap->went_out) return (Phrase){"Why you are out"};
    if (!recap->is_one_turn) return phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s %s", recap->is_running ? "This" : "Last",
             play_view(play)->rules->looks.turn_label);
    phrase.text[5] = (char)tolower((unsigned char)phrase.text[5]);
    return phrase;
}

static int place_among(const int64_t *standings, int seats, int seat) {
    int place = 1;
    for (int other = 1; other <= seats; other++) place += standings[other] > standings[seat];
    return place;
}

/* "Land: 15, up 3. Now 2nd of 4"; or "" if neither the seat's standing nor its place has changed. */
static Phrase standing_phrase(const Play *play) {
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    const Recap *recap = &play->recap;
    const HmState *view = play_view(play);
    int seat = play->controller.seat;
    Phrase phrase = {""};
    if (seat == HM_PUBLIC || !recap->has_views) return phrase;
    int64_t before = recap->standing_before[seat], after = recap->standing_after[seat];
    int place = place_among(recap->standing_after, view->seats, seat);
    int old_place = place_among(recap->standing_before, view->seats, seat);
    char change[48] = "", move[48] = "";
    if (after != before)
        snprintf(change, sizeof change, ", %s from %lld", after > before ? "up" : "down", (long long)before);
    if (place != old_place && !recap->went_out && view->seats > 2)
        snprintf(move, sizeof move, ". Now %d%s of %d", place, endings[place < 4 ? place - 1 : 3], view->seats);
    if (change[0] || move[0])
        snprintf(phrase.text, sizeof phrase.text, "%.40s: %lld%s%s", view->rules->looks.standing_label,
                 (long long)after, change, move);
    return phrase;
}

/* "Lost 2 units. Gained 1 hex. Land: 15, down from 16" */
static void write_totals(const Play *play, bool with_standing, HmText *text) {
    for (int kind = 0; kind < CHANGES; kind++)
        if (play->recap.changes[kind].count > 0)
            hm_text_format(text, "%s%s", text->length > 0 ? ". " : "", change_phrase(&play->recap, kind).text);
    Phrase standing = standing_phrase(play);
    if (with_standing && standing.text[0]) hm_text_format(text, "%s%s", text->length > 0 ? ". " : "", standing.text);
}

static bool can_watch(const Play *play) {
    return !animations_are_playing(play->animations) && play->animations->before &&
           episodes_latest(play->animations->episodes);
}

void summary_watch(void *target, int unused) {
    (void)unused;
    Play *play = target;
    if (!can_watch(play) || !plotter_finish(&play->plotter)) return;
    episode_watch(episodes_latest(play->animations->episodes), play->animations);
    drawer_lower(play, DRAWER_CLOSED);
}

static double tag_width(Play *play, const char *text) {
    return ceil(text_width(play->ui->canvas, PEN_TAG, text)) + 2 * TAG_PADDING;
}

static void draw_tag(Play *play, Box box, ChangeKind kind, bool is_lit) {
    HmColour colour = is_loss(kind) ? THEME_ALERT : THEME_ACCENT;
    box = box_around(box_centre(box), box.w, TAG_HEIGHT);
    draw_round_box(play->ui->canvas, box, TAG_HEIGHT / 2.0, is_lit ? colour : colour_mix(THEME_CARD, colour, 0.13));
    HmColour ink = is_lit ? THEME_WHITE : colour_mix(colour, THEME_BLACK, 0.15);
    draw_text_in(play->ui->canvas, pen_coloured(PEN_TAG, ink), box, change_phrase(&play->recap, kind).text);
}

static void draw_tags(Play *play, Box *box, int first, int end) {
    Box row = {0};
    for (int kind = first; kind < end; kind++) {
        if (play->recap.changes[kind].count == 0) continue;
        double width = fmin(box->w, tag_width(play, change_phrase(&play->recap, kind).text));
        if (width > row.w) row = cut_top(box, ui_target(play->ui, TAG_HEIGHT + 5));
        Box tag = cut_left(&row, width);
        cut_left(&row, fmin(row.w, 5));
        draw_tag(play, tag, kind, spotlight_list_change(play, tag, kind));
    }
}

static void draw_casualties(Play *play, Box *box) {
    int count = (int)fmin(play->recap.changes[CHANGE_UNITS_LOST].count, MOST_CASUALTIES_SHOWN);
    RowArt art = {.canvas = play->ui->canvas, .looks = &play->looks};
    Box row = {0};
    describe_mute(art.canvas, true);
    for (int i = 0; i < count; i++) {
        if (row.w < CASUALTY_PITCH) row = cut_top(box, CASUALTY_PITCH);
        HmItem item = {.unit = &play->recap.casualties[i]};
        item_draw_emblem(&art, &item, vec_add(box_centre(cut_left(&row, CASUALTY_PITCH)), (Vec){2, -2}));
    }
    describe_mute(art.canvas, false);
}

static void draw_standings_for_spectator(Play *play, Box *box) {
    const Recap *recap = &play->recap;
    for (int seat = 1; seat <= play_view(play)->seats; seat++) {
        int64_t before = recap->standing_before[seat], after = recap->standing_after[seat];
        Phrase line;
        snprintf(line.text, sizeof line.text, "%s: %lld, %s from %lld", play->facts.names[seat], (long long)after,
                 after > before ? "up" : "down", (long long)before);
        if (after != before) log_draw_plain_line(play, box, seat, line.text);
    }
}

/* The weightiest few, in the log's order: the latest first. Returns how many. */
static int list_key_events(const Recap *recap, int most, int cursors[MOST_KEY_EVENTS]) {
    int count = 0;
    for (; count < recap->key_event_count && count < most; count++) {
        int place = count;
        for (; place > 0 && cursors[place - 1] < recap->key_events[count]; place--) cursors[place] = cursors[place - 1];
        cursors[place] = recap->key_events[count];
    }
    return count;
}

void summary_draw(Play *play, Box *box) {
    const Recap *recap = &play->recap;
    if (!recap->exists || (!recap->has_views && recap->key_event_count == 0)) return;
    if (recap->has_views) {
        journal_draw_link(play, box, "Watch again", action_if(can_watch(play), (Action){summary_watch, play, 0}));
        ui_hint(play->ui, play->ui->finger.is_in_use ? "" : "See it played once more (W)");
    }
    play_draw_caption(play, box, heading(play).text);
    if (play->ui->is_compact && recap->has_views) cut_top(box, GAP); /* below the link */
    double top = box->y;
    int split = recap->changes[CHANGE_UNITS_LOST].count > 0 ? CHANGE_HEXES_GAINED : 0;
    draw_tags(play, box, 0, split);
    draw_casualties(play, box);
    draw_tags(play, box, split, CHANGES);
    if (has_changes(recap)) cut_top(box, 3);
    Phrase standing = standing_phrase(play);
    if (standing.text[0]) {
        ui_paragraph(play->ui, box, pen_coloured(PEN_NOTE, THEME_INK), standing.text);
        cut_top(box, 6);
    }
    if (play->controller.seat == HM_PUBLIC) draw_standings_for_spectator(play, box);
    int cursors[MOST_KEY_EVENTS], count = list_key_events(recap, KEY_EVENTS_BESIDE_LOG, cursors);
    for (int i = 0; i < count; i++) log_draw_event(play, box, cursors[i], LOG_IN_SUMMARY);
    if (box->y == top)
        ui_paragraph(play->ui, box, PEN_NOTE,
                     play->controller.seat == HM_PUBLIC ? "The standings held." : "Nothing gained or lost.");
    cut_top(box, SECTION_GAP / 2.0);
    canvas_block(play->ui->canvas, cut_top(box, 1), THEME_WELL);
    cut_top(box, SECTION_GAP / 2.0 + 2);
}

static void open_log(void *target, int unused) {
    (void)unused;
    Play *play = target;
    play->sidebar_scroll.offset = 0;
    play->drawer.moved_at = play->ui->now;
    drawer_open(&play->drawer, DRAWER_LOG);
}

/* It lies over the board, so it goes as soon as the player turns to that. */
void summary_draw_strip(Play *play) {
    const Recap *recap = &play->recap;
    bool shows_log = play->drawer.tab == DRAWER_LOG && play->drawer.height > 0;
    if (play->grip != GRIP_NONE || play->composer.stage != COMPOSE_IDLE || shows_log) play->summary_is_new = false;
    if (!play->summary_is_new || play->is_animating || !has_changes(recap) || play->notices->toast[0]) return;
    Box room = box_inset(play->layout.board, GAP, 2);
    double width = 4;
    int end = 0;
    for (; end < CHANGES; end++) {
        double more = recap->changes[end].count > 0 ? tag_width(play, change_phrase(recap, end).text) + 4 : 0;
        if (width + more > room.w) break;
        width += more;
    }
    Box strip = box_around(box_centre(cut_top(&room, FINGER_TARGET)), width, FINGER_TARGET);
    ui_clickable(play->ui, strip, (Action){open_log, play, 0});
    ui_hint(play->ui, "See what happened");
    strip = box_inset(strip, 0, 6);
    draw_shadow(play->ui->canvas, strip, strip.h / 2);
    draw_round_box(play->ui->canvas, strip, strip.h / 2, THEME_CARD);
    for (int kind = 0; kind < end; kind++) {
        if (recap->changes[kind].count == 0) continue;
        cut_left(&strip, 4);
        draw_tag(play, cut_left(&strip, tag_width(play, change_phrase(recap, kind).text)), kind, false);
    }
}

void summary_announce(Play *play) {
    if (!play->summary_is_untold || play->recap.is_running) return;
    play->summary_is_untold = false;
    HmText totals = {0}, line = {0};
    write_totals(play, true, &totals);
    hm_text_format(&line, "%s: %s", heading(play).text, hm_text_string(&totals));
    if (totals.length > 0) announce(play->ui->canvas, hm_text_string(&line), false);
    hm_text_free(&totals);
    hm_text_free(&line);
}

void summary_draw_defeat(Play *play, Box *box, int most_lines) {
    const Recap *recap = &play->recap;
    const HmState *view = play_view(play);
    int seat = play->controller.seat, cursors[MOST_KEY_EVENTS], count = list_key_events(recap, most_lines, cursors);
    if (seat == HM_PUBLIC || !recap->went_out || count == 0) return;
    const HmEvent *last = event_before(play->controller.player, cursors[0]);
    Phrase caption;
    snprintf(caption.text, sizeof caption.text, "Why %s went out  ·  %.40s %d",
             play->owner.is_shared ? play->facts.names[seat] : "you", view->rules->looks.turn_label,
             last ? last->turn : recap->turn);
    play_draw_caption(play, box, caption.text);
    for (int i = 0; i < count; i++) {
        const HmEvent *event = event_before(play->controller.player, cursors[i]);
        if (event) log_draw_plain_line(play, box, event->seat, event->text);
    }
    cut_top(box, GAP);
}
