/* The window's preferences, as lines of the file. */
#include "window/ui/preferences.h"

#include <ctype.h>
#include <stddef.h>
#include <stdlib.h>

#include "private/strings.h"
#include "user_files/preferences.h"

static const struct {
    const char *name;
    size_t offset;
} switches[] = {
    {"colour_blind_palette", offsetof(Preferences, vision.safe_colours)},
    {"symbols", offsetof(Preferences, vision.symbols)},
    {"reduced_motion", offsetof(Preferences, reduces_motion)},
    {"click_to_plot", offsetof(Preferences, plots_by_clicks)},
    {"no_warnings", offsetof(Preferences, skips_warnings)},
    {"follow_action", offsetof(Preferences, follows_action)},
    {"hide_minimap", offsetof(Preferences, hides_minimap)},
    {"mute", offsetof(Preferences, is_muted)},
};

const char *const speed_labels[SPEEDS] = {"½×", "1×", "2×", "4×"};

void preferences_cycle_speed(void *preferences, int unused) {
    (void)unused;
    int *speed = &((Preferences *)preferences)->speed;
    *speed = *speed == FASTEST ? SLOWEST : *speed + 1;
}

static int speed_in_percent(int speed) { return (int)ldexp(100, speed); }

static bool *switch_in(Preferences *preferences, int index) {
    return (bool *)((char *)preferences + switches[index].offset);
}

static bool means_on(const char *word) {
    static const char *const words[] = {"on", "true", "yes", "1"};
    for (int i = 0; i < HM_COUNT(words); i++)
        if (hm_casecmp(word, words[i]) == 0) return true;
    return false;
}

Preferences preferences_load(void) {
    json_t *file = hm_preferences_read();
    Preferences preferences = {0};
    for (int i = 0; i < HM_COUNT(switches); i++)
        *switch_in(&preferences, i) = means_on(hm_preference(file, switches[i].name));
    long size = strtol(hm_preference(file, "text_size"), NULL, 10);
    if (size >= 100 + SMALLEST_TEXT && size <= 100 + LARGEST_TEXT) preferences.text_growth = (int)size - 100;
    const char *digits = hm_preference(file, "volume");
    long volume = strtol(digits, NULL, 10);
    if (isdigit((unsigned char)digits[0]) && volume <= 100) preferences.extra_volume = (int)volume - USUAL_VOLUME;
    long percent = strtol(hm_preference(file, "animation_speed"), NULL, 10);
    for (int speed = SLOWEST; speed <= FASTEST; speed++)
        if (percent == speed_in_percent(speed)) preferences.speed = speed;
    json_decref(file);
    return preferences;
}

bool preferences_save(const Preferences *preferences, Preferences *saved, HmError *error) {
    Preferences before = *saved;
    *saved = *preferences;
    json_t *changes = json_object();
    for (int i = 0; i < HM_COUNT(switches); i++)
        if (*switch_in(saved, i) != *switch_in(&before, i))
            json_object_set_new(changes, switches[i].name, json_string(*switch_in(saved, i) ? "on" : "off"));
    if (saved->text_growth != before.text_growth)
        json_object_set_new(changes, "text_size", json_sprintf("%d", 100 + saved->text_growth));
    if (saved->extra_volume != before.extra_volume)
        json_object_set_new(changes, "volume", json_sprintf("%d", preferred_volume(saved)));
    if (saved->speed != before.speed)
        json_object_set_new(changes, "animation_speed", json_sprintf("%d", speed_in_percent(saved->speed)));
    bool written = json_object_size(changes) == 0 || hm_preferences_write(changes, NULL, error);
    json_decref(changes);
    return written;
}
