/* Animates the first animation in the queue. Things travel over the board as it was; when they arrive, it turns into
 * the board as it became, and battles flare. */
#include "window/play/parts.h"

#include <stdio.h>

#include "draw/value_hex.h"
#include "hexmoot/utf8.h"

#define ANIMATION_SECONDS 0.6
#define QUIET_ANIMATION_SECONDS 0.35
#define OPENING_SECONDS 0.8 /* of the still with which a repeat opens */
#define ARRIVAL 0.58        /* as a share of the animation */

typedef struct {
    Playback *playback;
    Looks *before;
    double travelled, arrived; /* each from 0 to 1; the second starts when the first ends */
} Moment;

void playback_free(Playback *playback) {
    looks_free(&playback->after);
    hm_ints_free(&playback->left);
    hm_ints_free(&playback->entered);
    hm_ints_free(&playback->gliding);
}

void playback_start(Play *play) {
    Playback *playback = &play->playback;
    const AnimationQueue *animations = play->animations;
    const Animation *animation = &animations->items[0];
    if (!play->is_animating)
        hm_utf8_copy(playback->busy, sizeof playback->busy, hm_current_phase(animations->before)->busy);
    looks_show(&playback->after, animation->after);
    playback->started = play->ui->now;
    playback->seconds =
        (animation->cue_count ? ANIMATION_SECONDS : QUIET_ANIMATION_SECONDS) * clamp(8.0 / animations->count, 0.4, 1);
    if (animations->is_repeat && !play->is_animating) playback->seconds = OPENING_SECONDS;
    playback->seconds /= preferred_speed(&play->ui->preferences);
    playback->pause =
        dice_tray_throw(&play->dice, animation, play->controller.player, play->ui->now) ? DICE_TUMBLE_SECONDS : 0;
    double kept = play->ui->preferences.reduces_motion ? 0 : fmin(1, 1 / preferred_speed(&play->ui->preferences));
    play->dice.thrown_at -= playback->pause * (1 - kept);
    playback->pause *= kept;
    playback->seconds += playback->pause;
    units_that_moved(animations->before, animation->after, &playback->gliding);
    double glide = follow_animation(play);
    playback->seconds += fmax(0, glide - playback->pause);
    playback->pause = fmax(playback->pause, glide);
    signposts_note_moves(play, animation->after, &playback->gliding);

    playback->left.count = playback->entered.count = 0;
    for (int i = 0; i < animation->cue_count; i++) {
        if (animation->cues[i].kind != CUE_MOVE) continue;
        hm_ints_push(&playback->left, animation->cues[i].from);
        hm_ints_push(&playback->entered, animation->cues[i].at);
    }
    hm_ints_sort_unique(&playback->left);
    hm_ints_sort_unique(&playback->entered);
}

static double arrival_share(const Playback *playback) {
    return playback->left.count > 0 || playback->gliding.count > 0 ? ARRIVAL : 0;
}

double playback_arrival_time(const Play *play) {
    const Playback *playback = &play->playback;
    if (play->ui->preferences.reduces_motion) return playback->started;
    return playback->started + playback->pause + (playback->seconds - playback->pause) * arrival_share(playback);
}

static double ease(double t) { return t * t * (3 - 2 * t); }

/* A hex that is being left already shows what stays behind. */
static void touch_up_travel(void *context, HmHex hex, HmCellLook *look, HmColour *colour) {
    const Moment *moment = context;
    if (!sorted_has(&moment->playback->left, hex)) return;
    if (sorted_has(&moment->playback->entered, hex)) {
        look->label[0] = '\0';
        return;
    }
    *look = looks_hex(&moment->playback->after, hex)->cell;
    *colour = colour_mix(*colour, art_tile_colour(moment->before, look), moment->travelled);
}

static void touch_up_arrival(void *context, HmHex hex, HmCellLook *look, HmColour *colour) {
    (void)look;
    const Moment *moment = context;
    HmCellLook old = looks_hex(moment->before, hex)->cell;
    HmColour was = art_tile_colour(moment->before, &old);
    touch_up_travel(context, hex, &old, &was);
    *colour = colour_mix(was, *colour, ease(fmin(1, moment->arrived * 1.6)));
}

static void draw_token(const BoardArt *art, const Cue *cue, Vec at, double size) {
    if (size <= 0 || !box_holds(box_inset(art->camera->frame, -art->camera->radius, -art->camera->radius), at)) return;
    double radius = fmax(2, art->camera->radius * 0.56) * size;
    HmColour colour = looks_seat_colour(art->looks, cue->seat);
    draw_disc(art->canvas, (Vec){at.x, at.y + radius * 0.14}, radius * 1.1, colour_fade(THEME_BLACK, 0.35));
    draw_disc(art->canvas, at, radius, THEME_WHITE);
    draw_disc(art->canvas, at, radius * 0.86, colour);
    if (art->looks->vision.symbols)
        draw_seat_plate(art->canvas, cue->seat, vec_add(at, (Vec){radius * 0.75, radius * 0.75}), radius * 0.42,
                        colour);
    char amount[16];
    snprintf(amount, sizeof amount, "%d", cue->amount);
    if (cue->amount > 0 && size == 1)
        draw_text_shrunk(art->canvas, (Pen){FACE_BOLD, radius * 1.1, colour_ink(colour), ALIGN_CENTRE}, at,
                         radius * 1.4, amount);
}

static void draw_battle(const BoardArt *art, const Cue *cue, double t) {
    Vec at = art_centre(art, cue->at);
    double radius = fmax(4, art->camera->radius), fading = 1 - t * t;
    if (!box_holds(art->camera->frame, at)) return;
    draw_ring(art->canvas, at, radius * (0.7 + 0.7 * t), radius * 0.1, colour_fade(THEME_WHITE, 0.7 * fading));
    draw_burst(art->canvas, at, radius * (0.6 + 0.6 * sqrt(t)), colour_fade(THEME_BEYOND, fading));
    draw_burst(art->canvas, at, radius * (0.35 + 0.4 * sqrt(t)), colour_fade(0xFFF6D0FF, fading));
}

/* A "move" from where a unit stood is that unit's, and needs no token. */
static bool is_units_move(const AnimationQueue *animations, const Cue *cue) {
    return animations->before->rules->has_units && hm_first_unit_at(animations->before, cue->from) != HM_NO_UNIT;
}

/* Over an edge that wraps, it goes out on one side and comes in on the other. */
static Vec on_the_way(const BoardArt *art, HmHex from, HmHex to, double share) {
    Vec start = art_centre(art, from), end = art_centre(art, to);
    return share < 0.5 ? vec_lerp(start, art_centre_near(art, to, start), share)
                       : vec_lerp(art_centre_near(art, from, end), end, share);
}

static void draw_travel(Play *play, BoardArt art, Moment *moment) {
    const Animation *animation = &play->animations->items[0];
    const HmInts *gliding = &play->playback.gliding;
    art.touch_up = touch_up_travel;
    art.lifted = gliding;
    art_draw_ground(&art);
    art_draw_units(&art);
    for (int i = 0; i < animation->cue_count; i++) {
        const Cue *cue = &animation->cues[i];
        if (cue->kind != CUE_MOVE) continue;
        if (is_units_move(play->animations, cue))
            art_draw_step(&art, cue->from, cue->at, colour_fade(THEME_WHITE, 0.8));
        else
            draw_token(&art, cue, on_the_way(&art, cue->from, cue->at, moment->travelled), 1);
    }
    for (int i = 0; i < gliding->count; i++) {
        HmUnit unit = gliding->items[i];
        Vec at = on_the_way(&art, hm_unit_hex(play->animations->before, unit), hm_unit_hex(animation->after, unit),
                            moment->travelled);
        const HmUnitLook *look = looks_unit(art.looks, unit);
        art_draw_counter(&art, look, at, art_counter_size(&art, look->shape));
    }
}

static void draw_arrival(Play *play, BoardArt art, const Moment *moment) {
    const Animation *animation = &play->animations->items[0];
    art.looks = &play->playback.after;
    art.touch_up = touch_up_arrival;
    art_draw_ground(&art);
    art_draw_units(&art);
    for (int i = 0; i < animation->cue_count; i++) {
        const Cue *cue = &animation->cues[i];
        if (cue->kind == CUE_ROLL) continue;
        Vec at = art_centre(&art, cue->at);
        if (cue->kind == CUE_BATTLE) draw_battle(&art, cue, moment->arrived);
        if (cue->kind == CUE_MARCHING) draw_token(&art, cue, at, 1);
        if (cue->kind == CUE_MOVE && !is_units_move(play->animations, cue))
            draw_token(&art, cue, at, 0.99 - moment->arrived * 3);
    }
}

/* For reduced motion: the board as it became, with an arrow for each move and a ring round each battle. */
static void draw_still(Play *play, BoardArt art) {
    const Animation *animation = &play->animations->items[0];
    const HmInts *gliding = &play->playback.gliding;
    art.looks = &play->playback.after;
    art_draw_ground(&art);
    art_draw_units(&art);
    for (int i = 0; i < gliding->count; i++)
        art_draw_step(&art, hm_unit_hex(play->animations->before, gliding->items[i]),
                      hm_unit_hex(animation->after, gliding->items[i]), THEME_WHITE);
    for (int i = 0; i < animation->cue_count; i++) {
        const Cue *cue = &animation->cues[i];
        double radius = art.camera->radius;
        if (cue->kind == CUE_MOVE) art_draw_step(&art, cue->from, cue->at, THEME_WHITE);
        if (cue->kind == CUE_MARCHING) draw_token(&art, cue, art_centre(&art, cue->at), 1);
        if (cue->kind == CUE_BATTLE)
            draw_ring(art.canvas, art_centre(&art, cue->at), radius, radius * 0.14, THEME_BEYOND);
    }
}

void playback_draw(Play *play, BoardArt art) {
    Playback *playback = &play->playback;
    if (play->ui->preferences.reduces_motion) {
        draw_still(play, art);
        return;
    }
    double t = fmin(1, (play->ui->now - playback->started - playback->pause) / (playback->seconds - playback->pause));
    if (t < 0) {
        art_draw_ground(&art);
        art_draw_units(&art);
        return;
    }
    double arrival = arrival_share(playback);
    Moment moment = {playback, &play->looks, t < arrival ? ease(t / arrival) : 1, fmax(0, t - arrival) / (1 - arrival)};
    art.context = &moment;
    if (t < arrival)
        draw_travel(play, art, &moment);
    else
        draw_arrival(play, art, &moment);
}
