/* A package's globals, and the libraries among them, are empty tables in front of those that hold the values, so that
 * every assignment is noticed. That makes `hm.OWN` or `math.max` four look-ups, of which two miss. But a name that no
 * file of the package could assign to needs no guard, and goes in the front table itself. Reading the source for that
 * errs only one way: a local, or a key, of the same name may leave the guard in place. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "sandbox/internal.h"

/* A word, number, string or sign, of which only `==`, `..`, `...` and `::` are longer than one. Empty at the end. */
typedef struct {
    const char *text;
    size_t length;
} Token;

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline bool is_word_character(char c) {
    return c == '_' || is_digit(c) || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}

/* Past the `[==[ ]==]` that starts here; or NULL if none does. */
static const char *skip_long_brackets(const char *at, const char *end) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') return NULL;
    for (at += level + 2; at < end; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') return at + level + 2;
    return end;
}

static const char *skip_line(const char *at, const char *end) {
    while (at < end && *at != '\n' && *at != '\r') at++;
    return at;
}

static const char *skip_blanks(const char *at, const char *end) {
    for (;;) {
        while (at < end && (unsigned char)*at <= ' ') at++;
        if (at[0] != '-' || at[1] != '-') return at;
        const char *after = skip_long_brackets(at + 2, end);
        at = after ? after : skip_line(at, end);
    }
}

static const char *skip_token(const char *at, const char *end) {
    const char *start = at++, *after = skip_long_brackets(start, end);
    if (after) return after;
    if (*start == '"' || *start == '\'') {
        while (at < end && *at != *start) at += *at == '\\' ? 2 : 1;
        return at < end ? at + 1 : end;
    }
    bool is_number = is_digit(*start);
    if (is_word_character(*start))
        while (is_word_character(*at) || (is_number && *at == '.')) at++;
    else
        while (*at == *start && (*at == '=' || *at == '.' || *at == ':')) at++;
    return at;
}

static Token token_after(Token last, const char *end) {
    const char *at = skip_blanks(last.text + last.length, end);
    return (Token){at, at < end ? (size_t)(skip_token(at, end) - at) : 0};
}

static inline bool is(Token token, const char *text) {
    return *token.text == *text && token.length == strlen(text) && memcmp(token.text, text, token.length) == 0;
}

/* Whether what stands between those two could be assigned to. */
static bool may_be_target(Token before, Token after) {
    bool is_in_expression = before.length == 1 && strchr("=({[<+-*/%&|~#^", *before.text);
    return is(after, "=") || (is(after, ",") && !is_in_expression) || (is(before, "function") && is(after, "("));
}

/* What a package does with a built-in global. */
typedef struct {
    const char *name;
    bool is_assigned;
    bool is_handed_on;         /* other than as `name.member`, so that anything could be done to it */
    uint64_t assigned_members; /* the member_bit of each */
} Use;

enum { MOST_USES = 32 };

typedef struct {
    Use of[MOST_USES];
    int count;
    bool reaches_globals; /* as a table */
} Uses;

/* Names may share a bit. */
static uint64_t member_bit(Token name) {
    unsigned sum = 0;
    for (size_t i = 0; i < name.length; i++) sum = sum * 3 + (unsigned char)name.text[i];
    return (uint64_t)1 << sum % 64;
}

static void note_use(Use *use, Token before, Token name, const char *end) {
    Token next = token_after(name, end);
    if (is(next, ".")) {
        Token member = token_after(next, end);
        if (may_be_target(before, token_after(member, end))) use->assigned_members |= member_bit(member);
    } else {
        use->is_handed_on = true;
        use->is_assigned |= may_be_target(before, next);
    }
}

static void read_source(Uses *uses, const char *text, const char *end) {
    Token before = {strncmp(text, "#!", 2) == 0 ? text + strcspn(text, "\n") : text, 0};
    for (Token token; (token = token_after(before, end)).length; before = token) {
        if (!is_word_character(*token.text) || is(before, ".") || is(before, ":")) continue;
        uses->reaches_globals |= is(token, "_ENV");
        for (Use *use = uses->of; use < uses->of + uses->count; use++)
            if (is(token, use->name)) note_use(use, before, token, end);
    }
}

/* Every Lua file, since one may be required at any time. */
static void read_package(lua_State *lua, Uses *uses, const HmPackage *package) {
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
        const char *suffix = strrchr(file->name, '.');
        if (!suffix || strcmp(suffix, ".lua") != 0) continue;
        HmText text = {0};
        hm_utf8_from_file(&text, file->bytes, file->size);
        bool failed = text.failed;
        if (!failed) read_source(uses, hm_text_string(&text), hm_text_string(&text) + text.length);
        hm_text_free(&text);
        if (failed) hm_sandbox_out_of_memory(lua);
    }
}

enum { ROOM_FOR_MEMBERS = 128 }; /* so that keys seldom collide */

/* Replaces the library on top of the stack with a table that has its metatable, and its unassigned members in front.
 * A script that only ever indexes it cannot tell the two apart. */
static void replace_with_twin(lua_State *lua, const Use *use) {
    int library = lua_gettop(lua), twin = library + 2;
    if (luaL_getmetafield(lua, library, "__index") == LUA_TTABLE) {
        lua_createtable(lua, 0, ROOM_FOR_MEMBERS);
        for (lua_pushnil(lua); lua_next(lua, library + 1); lua_settop(lua, twin + 1)) {
            if (lua_type(lua, -2) != LUA_TSTRING) continue;
            Token member = {lua_tostring(lua, -2), lua_rawlen(lua, -2)};
            if (!(use->assigned_members & member_bit(member))) lua_setfield(lua, twin, member.text);
        }
        lua_getmetatable(lua, library);
        lua_setmetatable(lua, twin);
        lua_replace(lua, library);
    }
    lua_settop(lua, library);
}

void hm_sandbox_expose_unassigned(lua_State *lua, const HmPackage *package) {
    int front = lua_gettop(lua), shared = front + 1;
    Uses uses = {0};
    lua_getfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);
    for (lua_pushnil(lua); lua_next(lua, shared); lua_pop(lua, 1))
        if (uses.count < MOST_USES) uses.of[uses.count++].name = lua_tostring(lua, -2);
    read_package(lua, &uses, package);
    for (const Use *use = uses.of; use < uses.of + uses.count; use++) {
        lua_pushstring(lua, use->name);
        if (use->is_assigned || uses.reaches_globals)
            lua_pushnil(lua);
        else if (lua_getfield(lua, shared, use->name) == LUA_TTABLE && !use->is_handed_on)
            replace_with_twin(lua, use);
        lua_rawset(lua, front);
    }
    lua_settop(lua, front);
}
