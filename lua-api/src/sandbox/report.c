/* Turns a Lua error into an HmError: one position in a package, the message, that source line, and a traceback. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "sandbox/internal.h"

enum { DEEPEST_LEVEL = 500, TRACEBACK_LINES = 12, LONGEST_QUOTE = 200 };

typedef struct {
    const HmSource *source; /* NULL: nowhere */
    int line;
} Place;

/* Lua cuts a long name down to "..." and its end. */
static bool is_called(const HmSource *source, const char *name, size_t length) {
    size_t full = strlen(source->name);
    if (length > 3 && length <= full && strncmp(name, "...", 3) == 0)
        return memcmp(source->name + full - (length - 3), name + 3, length - 3) == 0;
    return full == length && memcmp(source->name, name, length) == 0;
}

static const HmSource *find_source(const HmSandbox *sandbox, const char *name, size_t length) {
    for (int i = 0; i < sandbox->source_count; i++)
        if (is_called(&sandbox->sources[i], name, length)) return &sandbox->sources[i];
    return NULL;
}

static Place place_of_frame(const HmSandbox *sandbox, lua_Debug *frame) {
    lua_getinfo(sandbox->lua, "Sl", frame);
    if (frame->source[0] != '@') return (Place){0};
    return (Place){find_source(sandbox, frame->source + 1, frame->srclen - 1), frame->currentline};
}

static Place innermost_place(const HmSandbox *sandbox) {
    lua_Debug frame;
    for (int level = 0; level < DEEPEST_LEVEL && lua_getstack(sandbox->lua, level, &frame); level++) {
        Place place = place_of_frame(sandbox, &frame);
        if (place.source) return place;
    }
    return (Place){0};
}

/* Moves `*message` past a leading "file:LINE: ". If that is in a package, it becomes `*place`. */
static bool take_position(const HmSandbox *sandbox, const char **message, Place *place) {
    const char *colon = strchr(*message, ':');
    if (!colon) return false;
    size_t digits = strspn(colon + 1, "0123456789");
    if (digits == 0 || digits > 9 || strncmp(colon + 1 + digits, ": ", 2) != 0) return false;

    const HmSource *source = find_source(sandbox, *message, (size_t)(colon - *message));
    if (source)
        *place = (Place){source, (int)strtol(colon + 1, NULL, 10)};
    else if (strncmp(*message, HM_ENGINE_CHUNK, strlen(HM_ENGINE_CHUNK)) != 0)
        return false;
    *message = colon + 1 + digits + 2;
    return true;
}

static const char *start_of_line(Place place) {
    const char *line = hm_text_string(&place.source->text);
    for (int number = 1; number < place.line; number++) {
        line = strchr(line, '\n');
        if (!line) return "";
        line++;
    }
    return line;
}

const HmSource *hm_sandbox_top_level_caller(lua_State *lua, const char **line) {
    lua_Debug frame;
    if (!lua_getstack(lua, 1, &frame)) return NULL;
    Place place = place_of_frame(hm_sandbox_of(lua), &frame);
    if (!place.source || strcmp(frame.what, "main") != 0) return NULL;
    *line = start_of_line(place);
    return place.source;
}

static void add_source_line(HmText *detail, Place place) {
    const char *line = start_of_line(place);
    line += strspn(line, " \t");
    char quote[LONGEST_QUOTE];
    hm_utf8_copy(quote, sizeof quote, line);
    quote[strcspn(quote, "\n")] = '\0';
    if (quote[0]) hm_text_format(detail, "%5d | %s\n", place.line, quote);
}

static void add_frame(HmText *detail, lua_State *lua, lua_Debug *frame, Place place) {
    lua_getinfo(lua, "n", frame);
    hm_text_format(detail, "  %s:%d: in ", place.source->name, place.line);
    if (strcmp(frame->what, "main") == 0)
        hm_text_add(detail, "the main part of the file\n");
    else if (frame->name && frame->name[0] != '?')
        hm_text_format(detail, "function '%.60s'\n", frame->name);
    else
        hm_text_format(detail, "the function at line %d\n", frame->linedefined);
}

static void add_traceback(HmText *detail, const HmSandbox *sandbox) {
    lua_Debug frame;
    int shown = 0;
    for (int level = 0; level < DEEPEST_LEVEL && lua_getstack(sandbox->lua, level, &frame); level++) {
        Place place = place_of_frame(sandbox, &frame);
        if (!place.source) continue;
        if (shown == 0) hm_text_add(detail, "traceback:\n");
        if (shown++ == TRACEBACK_LINES) {
            hm_text_add(detail, "  ...\n");
            return;
        }
        add_frame(detail, sandbox->lua, &frame, place);
    }
}

static void write_detail(const HmSandbox *sandbox, Place place, HmError *error) {
    HmText detail = {0};
    add_source_line(&detail, place);
    add_traceback(&detail, sandbox);
    if (detail.length > 0 && !detail.failed) detail.chars[detail.length - 1] = '\0';
    hm_utf8_copy(error->detail, sizeof error->detail, hm_text_string(&detail));
    hm_text_free(&detail);
}

static bool is_called_like_an_index(const char *name) {
    static const char *const names[] = {"_", "i", "j", "k", "n", "index", "key"};
    for (int i = 0; i < HM_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

/* Whether the frame's locals from `first` on are those of `for _, x in list`: what it walks, three more of the loop's
 * own, and its variables, of which the second stays nil. */
static bool is_loop_with_index(lua_State *lua, const lua_Debug *frame, int first) {
    enum { WALKED, INDEX = 4, ITEM };
    int top = lua_gettop(lua);
    const char *walked = lua_getlocal(lua, frame, first + WALKED);
    bool is_list = walked && strcmp(walked, "(for state)") == 0 && lua_istable(lua, -1);
    const char *index = is_list ? lua_getlocal(lua, frame, first + INDEX) : NULL;
    const char *item = index && is_called_like_an_index(index) ? lua_getlocal(lua, frame, first + ITEM) : NULL;
    bool found = item && item[0] != '(' && lua_isnil(lua, -1);
    lua_settop(lua, top);
    return found;
}

static bool is_within_loop_with_index(lua_State *lua) {
    lua_Debug frame;
    if (!lua_checkstack(lua, 3)) return false;
    for (int level = 0; level < TRACEBACK_LINES && lua_getstack(lua, level, &frame); level++) {
        for (int local = 1; lua_getlocal(lua, &frame, local); local++) {
            lua_pop(lua, 1);
            if (is_loop_with_index(lua, &frame, local)) return true;
        }
    }
    return false;
}

/* Lua's own words for the slips that this API invites do not say what would work. */
static void add_advice(lua_State *lua, HmError *error) {
    static const char loop[] = ": a loop over this list has one variable, as in `for unit in game:units() do`";
    if (strstr(error->message, "nil") && !strstr(error->message, loop) && is_within_loop_with_index(lua))
        hm_error_append(error, "%s", loop);
    static const char *const advice[][2] = {
        {"attempt to call a table value (for iterator", ": this list needs ipairs, as in `for _, x in ipairs(list)`"},
        {"attempt to index a number value",
         ": hexes, units and seats are plain numbers, whose fields are read as in `game.units.at[unit]`"},
    };
    for (int i = 0; i < HM_COUNT(advice); i++)
        if (strncmp(error->message, advice[i][0], strlen(advice[i][0])) == 0 && !strstr(error->message, advice[i][1]))
            hm_error_append(error, "%s", advice[i][1]);
}

/* A position that the message brings along wins: it is that of `error(message, 2)`, of a syntax error, or of an error
 * that was caught and raised again. */
void hm_sandbox_describe(const HmSandbox *sandbox, const char *message, HmError *error) {
    Place place = innermost_place(sandbox);
    while (take_position(sandbox, &message, &place)) continue;
    hm_fail(error, HM_ERROR_SCRIPT, "%.*s", (int)sizeof error->message, message);
    hm_sandbox_explain_absence(error);
    add_advice(sandbox->lua, error);
    if (!place.source) return;
    hm_error_prefix(error, "%s:%d: ", place.source->name, place.line);
    write_detail(sandbox, place, error);
}

static int convert_to_text(lua_State *lua) {
    if (lua_isstring(lua, 1) || luaL_getmetafield(lua, 1, "__tostring") != LUA_TNIL)
        hm_sandbox_to_text(lua, 1, NULL);
    else if (lua_isnil(lua, 1))
        lua_pushliteral(lua, "an error was raised without a message");
    else
        lua_pushfstring(lua, "an error was raised with a %s in place of a message", luaL_typename(lua, 1));
    return 1;
}

int hm_sandbox_message_handler(lua_State *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    if (!sandbox->breached && lua_type(lua, 1) != LUA_TSTRING) {
        lua_pushcfunction(lua, convert_to_text);
        lua_pushvalue(lua, 1);
        hm_sandbox_is_breached(sandbox, lua_pcall(lua, 1, 1, 0));
    }
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "an error was raised";
    if (!sandbox->breached) hm_sandbox_describe(sandbox, message, &sandbox->report);
    hm_sandbox_tell_of_error(sandbox);
    return 1;
}

void hm_sandbox_push_where(lua_State *lua) {
    Place place = innermost_place(hm_sandbox_of(lua));
    if (place.source)
        lua_pushfstring(lua, "%s:%d", place.source->name, place.line);
    else
        lua_pushliteral(lua, "");
}
