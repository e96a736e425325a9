/* Gives an event to the `event` look, and reads its answer. */
#include "private/event_look.h"

#include <string.h>

#include "rules/keys.h"

static void set_hex(lua_State *lua, const char *key, HmHex hex) {
    hm_push_hex(lua, hm_board_has(hm_vm(lua)->state->board, hex) ? hex : HM_NO_HEX);
    lua_setfield(lua, -2, key);
}

void hm_push_event(lua_State *lua, const HmEvent *event) {
    lua_createtable(lua, 0, 6);
    lua_pushstring(lua, event->kind);
    lua_setfield(lua, -2, "kind");
    lua_pushstring(lua, event->text);
    lua_setfield(lua, -2, "text");
    lua_pushinteger(lua, event->seat);
    lua_setfield(lua, -2, "seat");
    lua_pushinteger(lua, event->amount);
    lua_setfield(lua, -2, "amount");
    set_hex(lua, "from", event->from);
    set_hex(lua, "at", event->at);
}

static void read_sound(lua_State *lua, HmSoundChoice *sound) {
    if (!hm_key_push(lua, "sound")) return;
    const char *name = hm_check_text(lua, -1, "sound");
    if (strchr(name, '.') && !hm_is_sound_file_name(name))
        hm_raisef(lua, "'%s' cannot be played: a sound is a .wav file, or one of the engine's", name);
    const HmFile *file = hm_is_sound_file_name(name) ? hm_check_file(lua, name, "sound") : NULL;
    lua_pop(lua, 1);
    if (file)
        sound->file = file;
    else
        *sound = (HmSoundChoice){.name = (HmSoundName)hm_key_word(lua, "sound", hm_sound_names)};
}

void hm_read_event_look(lua_State *lua, void *answer) {
    static const char *const keys[] = {"sound", "title", "text", "icon", NULL};
    if (!lua_toboolean(lua, -1)) return;
    hm_check_options(lua, -1, "an event's look", keys);
    HmEventLook look = *(HmEventLook *)answer;
    read_sound(lua, &look.sound);
    hm_key_text(lua, "title", look.title, sizeof look.title);
    hm_key_text(lua, "text", look.text, sizeof look.text);
    if (hm_key_push(lua, "icon")) {
        look.icon = hm_check_icon(lua);
        lua_pop(lua, 1);
    }
    *(HmEventLook *)answer = look;
}
