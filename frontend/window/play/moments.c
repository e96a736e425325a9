/* Reads the seat's events as the screen comes to them, and asks the rules how each is shown and heard. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/script_guard.h"
#include "window/play/parts.h"

#define SHORTEST_GAP_SECONDS 0.09 /* between two of one sound, which quick bots would make a rattle of */
#define LONG_WAIT_SECONDS 8.0     /* after which a bell says that it is the player's go */

enum { MOST_SOUNDS_AT_ONCE = 2, MOST_EVENTS_LOOKED_AT = 2000 };

/* One stretch of the log: an animation's, or all that is left. */
typedef struct {
    Play *play;
    HmState *view; /* as the stretch ends */
    double thrown_at, moved_at, arrived_at;
    HmSoundChoice sounds[MOST_SOUNDS_AT_ONCE]; /* the most telling first */
    bool has_roll;
} Stretch;

double banner_seconds(const Banner *banner) { return clamp(1.7 + (double)strlen(banner->look.text) * 0.018, 2, 3.6); }

static bool is_same_sound(HmSoundChoice a, HmSoundChoice b) { return a.name == b.name && a.file == b.file; }

static int rank(HmSoundChoice sound) { return sound.file ? HM_SOUND_NAMES : (int)sound.name; }

static void note_sound(Stretch *stretch, HmSoundChoice sound) {
    for (HmSoundChoice *kept = stretch->sounds; kept < stretch->sounds + MOST_SOUNDS_AT_ONCE; kept++) {
        if (is_same_sound(*kept, sound)) return;
        if (rank(sound) <= rank(*kept)) continue;
        HmSoundChoice displaced = *kept;
        *kept = sound;
        sound = displaced;
    }
}

static void schedule(Moments *moments, HmSoundChoice sound, double at) {
    if (moments->sound_count < MOST_SOUNDS_DUE) moments->sounds[moments->sound_count++] = (DueSound){sound, at};
}

/* An order's tick is only for an order that makes no other sound. */
static void schedule_sounds(const Stretch *stretch) {
    Moments *moments = &stretch->play->moments;
    if (stretch->has_roll) schedule(moments, (HmSoundChoice){HM_SOUND_ROLL, NULL}, stretch->thrown_at);
    for (int i = 0; i < MOST_SOUNDS_AT_ONCE && rank(stretch->sounds[i]) != HM_SOUND_NONE; i++) {
        HmSoundChoice sound = stretch->sounds[i];
        if (rank(sound) == HM_SOUND_ORDER && (i > 0 || stretch->has_roll || moments_are_showing(moments))) return;
        schedule(moments, sound, sound.name <= HM_SOUND_MOVE && sound.name ? stretch->moved_at : stretch->arrived_at);
    }
}

static void drop_banner(Moments *moments, int index) {
    moments->banner_count--;
    memmove(moments->banners + index, moments->banners + index + 1,
            (size_t)(moments->banner_count - index) * sizeof *moments->banners);
    if (index == 0) moments->is_up = moments->is_announced = false;
}

/* Where there are too many, the latest matter most. */
static void add_banner(Moments *moments, Banner banner) {
    if (moments->banner_count == MOST_BANNERS) drop_banner(moments, moments->is_up);
    banner.look.event = NULL;
    moments->banners[moments->banner_count++] = banner;
}

static void dress_elimination(const Play *play, int seat, Banner *banner) {
    bool is_own = seat == play->controller.seat && !play->owner.is_shared;
    snprintf(banner->look.title, sizeof banner->look.title, "%s %s out", is_own ? "You" : play->facts.names[seat],
             is_own ? "are" : "is");
    banner->look.sound.name = HM_SOUND_FALL;
    banner->emblem = EMBLEM_FLAG;
}

static void dress_result(const Play *play, const HmState *view, Banner *banner) {
    HmSeats winners = (HmSeats)hm_scalar(view, HM_WINNERS);
    int seat = play->owner.is_shared ? HM_PUBLIC : play->controller.seat;
    bool has_won = winners & hm_seat_bit(seat), has_lost = winners && seat != HM_PUBLIC && !has_won;
    hm_utf8_copy(banner->look.title, sizeof banner->look.title, !winners ? "A draw" : has_lost ? "Defeat" : "Victory");
    banner->look.sound.name = !winners ? HM_SOUND_BELL : has_lost ? HM_SOUND_DEFEAT : HM_SOUND_VICTORY;
    banner->emblem = !winners ? EMBLEM_STAR : has_lost ? EMBLEM_FLAG : EMBLEM_CROWN;
    banner->seat = has_won || has_lost ? seat : winners ? __builtin_ctz(winners) : HM_NOBODY;
}

static bool is_game_over(Play *play) {
    const HmState *latest = controller_view(&play->controller);
    return latest && hm_scalar(latest, HM_OVER);
}

/* A seat that goes out as the game ends needs no banner before the result's. */
static void hear(Stretch *stretch, const HmEvent *event) {
    Play *play = stretch->play;
    Banner banner = {hm_plain_event_look(event), EMBLEM_STAR, event->seat, stretch->arrived_at, event->at};
    if (strcmp(event->kind, "out") == 0 && event->seat != HM_NOBODY) {
        play->animations->heard_out |= hm_seat_bit(event->seat);
        if (!is_game_over(play)) dress_elimination(play, event->seat, &banner);
    }
    if (strcmp(event->kind, "result") == 0) dress_result(play, stretch->view, &banner);
    HmError ignored; /* the host has heard of it */
    hm_look_event(stretch->view, &banner.look, &ignored);
    bool repeats_dice = strncmp(play->dice.outcome, event->text, strlen(play->dice.outcome)) == 0;
    if (banner.look.title[0] && repeats_dice) play->dice.outcome[0] = '\0';
    if (banner.look.title[0])
        add_banner(&play->moments, banner);
    else if (rank(banner.look.sound) == HM_SOUND_ROLL)
        stretch->has_roll = true;
    else
        note_sound(stretch, banner.look.sound);
}

/* Rules need not tell of it in an event. */
static void hear_of_quiet_eliminations(Stretch *stretch) {
    AnimationQueue *animations = stretch->play->animations;
    HmSeats out = seats_that_are_out(stretch->view);
    HmEvent event = hm_event("out");
    for (event.seat = 1; event.seat <= stretch->view->seats && !hm_scalar(stretch->view, HM_OVER); event.seat++)
        if (out & ~animations->heard_out & hm_seat_bit(event.seat)) hear(stretch, &event);
    animations->heard_out = out;
}

/* Whether an event, which ends at `cursor`, has happened by the end of the first animation. */
static bool is_reached(const AnimationQueue *animations, const HmEvent *event, int cursor) {
    if (animations->count <= 1) return true;
    const Animation *first = &animations->items[0];
    for (const Animation *later = first + 1; later < first + animations->count; later++)
        if (later->cue_count > 0 && later->cues[0].cursor <= cursor) return false;
    return first->cue_count > 0 && event->beat <= first->cues[first->cue_count - 1].beat;
}

/* Of a great many, only the last are looked at. */
static void hear_events(Stretch *stretch) {
    const HmPlayer *player = stretch->play->controller.player;
    AnimationQueue *animations = stretch->play->animations;
    int log_end = hm_player_log_end(player), end = animations->heard < log_end ? animations->heard : log_end;
    int cursor = end, count = 0, start = end;
    for (const HmEvent *event;
         (event = hm_player_next_event(player, &cursor)) && is_reached(animations, event, cursor);) {
        end = cursor;
        if (++count > MOST_EVENTS_LOOKED_AT) hm_player_next_event(player, &start);
    }
    for (const HmEvent *event; start < end && (event = hm_player_next_event(player, &start));) hear(stretch, event);
    animations->heard = end;
}

static void listen(Play *play) {
    const Playback *playback = &play->playback;
    double now = play->ui->now;
    Stretch stretch = {.play = play, .view = play_view(play), .thrown_at = now, .moved_at = now, .arrived_at = now};
    if (play->is_animating) {
        stretch.view = play->animations->items[0].after;
        stretch.moved_at = playback->started + playback->pause;
        stretch.arrived_at = playback_arrival_time(play);
        if (playback->gliding.count > 0) note_sound(&stretch, (HmSoundChoice){HM_SOUND_MOVE, NULL});
    }
    hm_looks_begin(stretch.view->rules);
    hear_events(&stretch);
    if (play->animations->count <= 1) hear_of_quiet_eliminations(&stretch);
    hm_looks_end(stretch.view->rules);
    schedule_sounds(&stretch);
}

static void play_unless_repeated(Play *play, HmSoundChoice sound) {
    DueSound *last = &play->moments.last_played;
    if (is_same_sound(last->sound, sound) && play->ui->now < last->at + SHORTEST_GAP_SECONDS) return;
    *last = (DueSound){sound, play->ui->now};
    ui_play_sound(play->ui, sound);
}

static void play_due_sounds(Play *play) {
    Moments *moments = &play->moments;
    int kept = 0;
    for (int i = 0; i < moments->sound_count; i++) {
        if (moments->sounds[i].at <= play->ui->now) {
            play_unless_repeated(play, moments->sounds[i].sound);
        } else {
            ui_redraw_at(play->ui, moments->sounds[i].at);
            moments->sounds[kept++] = moments->sounds[i];
        }
    }
    moments->sound_count = kept;
}

static bool is_in_upper_half(const Play *play, HmHex hex) {
    const HmBoard *board = play_view(play)->board;
    Box upper = play->camera.frame;
    upper.h = (upper.h - play->covered) / 2;
    return hm_board_has(board, hex) && box_holds(upper, camera_hex_centre(&play->camera, board, hex));
}

static void advance_banners(Play *play) {
    Moments *moments = &play->moments;
    Banner *first = &moments->banners[0];
    if (moments->is_up && play->ui->now >= first->at + banner_seconds(first)) {
        drop_banner(moments, 0);
        ui_redraw(play->ui);
    }
    if (!moments_are_showing(moments)) return;
    if (!moments->is_up && (play->ui->now >= first->at || !play->is_animating)) {
        moments->is_up = true;
        moments->is_low = is_in_upper_half(play, first->hex);
        first->at = play->ui->now;
        ui_play_sound(play->ui, first->look.sound);
        ui_redraw(play->ui);
    }
    ui_redraw_at(play->ui, first->at + (moments->is_up ? banner_seconds(first) : 0));
}

/* Watching an animation is not waiting. */
static void ring_after_long_wait(Play *play) {
    Moments *moments = &play->moments;
    bool has_waited = moments->is_waiting && play->ui->now >= moments->waiting_since + LONG_WAIT_SECONDS;
    if (has_waited && play->go.can_act) ui_play_sound(play->ui, (HmSoundChoice){HM_SOUND_BELL, NULL});
    if (!moments->is_waiting || play->is_animating) moments->waiting_since = play->ui->now;
    moments->is_waiting = !play->go.can_act;
}

void moments_update(Play *play) {
    Moments *moments = &play->moments;
    if (!play_view(play)) return;
    ring_after_long_wait(play);
    if (!moments->has_listened || moments->was_animating != play->is_animating ||
        moments->serial != play->shown_serial) {
        moments->has_listened = true;
        moments->was_animating = play->is_animating;
        moments->serial = play->shown_serial;
        listen(play);
    }
    play_due_sounds(play);
    advance_banners(play);
}

bool moments_dismiss(Play *play) {
    Moments *moments = &play->moments;
    if (!moments->is_up) return false;
    drop_banner(moments, 0);
    ui_redraw(play->ui);
    return true;
}
