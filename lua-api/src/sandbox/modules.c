/* Compiles and runs the files of packages, and gives each package its `require`. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "sandbox/internal.h"

/* The registry has a record for each package, under its address. It has these slots, and each file's result by name. */
enum { RECORD_GLOBALS = 1, RECORD_FILE_COUNT };

static int require(lua_State *lua);

static void push_record(lua_State *lua, const HmPackage *package) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, package) != LUA_TNIL) return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    hm_sandbox_push_globals(lua);
    lua_pushlightuserdata(lua, (void *)package);
    lua_pushcclosure(lua, require, 1);
    lua_setfield(lua, -2, "require");
    lua_pop(lua, 1);
    lua_rawseti(lua, -2, RECORD_GLOBALS);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, package);
}

/* For the record on top of the stack: at first, and again if the package has gained files. */
static void survey_files(lua_State *lua, const HmPackage *package) {
    lua_rawgeti(lua, -1, RECORD_FILE_COUNT);
    if (lua_tointeger(lua, -1) != package->file_count) {
        lua_rawgeti(lua, -2, RECORD_GLOBALS);
        hm_sandbox_expose_unassigned(lua, package);
        lua_pushinteger(lua, package->file_count);
        lua_rawseti(lua, -4, RECORD_FILE_COUNT);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static const HmSource *source_of(HmSandbox *sandbox, const char *name, const HmFile *file) {
    for (int i = 0; i < sandbox->source_count; i++)
        if (strcmp(sandbox->sources[i].name, name) == 0) return &sandbox->sources[i];

    HmSource source = {.name = strdup(name)};
    hm_utf8_from_file(&source.text, file->bytes, file->size);
    if (!source.name || source.text.failed ||
        !hm_grow(&sandbox->sources, &sandbox->source_capacity, sandbox->source_count + 1, sizeof source)) {
        free(source.name);
        hm_text_free(&source.text);
        return NULL;
    }
    sandbox->sources[sandbox->source_count] = source;
    return &sandbox->sources[sandbox->source_count++];
}

/* Lua names a character outside ASCII by the number of its first byte. These two lead what web pages and word
 * processors put in. */
static void raise_syntax_error(lua_State *lua) {
    const char *message = lua_tostring(lua, -1);
    if (message && (strstr(message, "near '<\\194>'") || strstr(message, "near '<\\226>'")))
        lua_pushfstring(lua, "%s: the line has a no-break space, curly quote, dash or the like: type a plain one",
                        message);
    lua_error(lua);
}

/* Replaces the globals table on top of the stack with a function that uses it. */
static void compile(lua_State *lua, const char *chunk_name, const char *text, size_t size) {
    if (luaL_loadbufferx(lua, text, size, chunk_name, "t") != LUA_OK) raise_syntax_error(lua);
    lua_insert(lua, -2);
    lua_setupvalue(lua, -2, 1);
}

/* ("package/file.lua", file, globals, what the file gets as `...`). A call of this on the stack is what marks a file as
 * being loaded. */
static int run_module(lua_State *lua) {
    const char *name = lua_tostring(lua, 1);
    const HmFile *file = lua_touserdata(lua, 2);
    const HmSource *source = source_of(hm_sandbox_of(lua), name, file);
    if (!source) hm_sandbox_out_of_memory(lua);
    if (file->bytes[0] == LUA_SIGNATURE[0])
        return luaL_error(lua, "%s:1: this is compiled Lua, and only source text can be loaded", name);

    int arguments = lua_gettop(lua) - 3;
    const char *text = hm_text_string(&source->text), *chunk_name = lua_pushfstring(lua, "@%s", name);
    size_t skipped = strncmp(text, "#!", 2) == 0 ? strcspn(text, "\n") : 0;
    lua_pushvalue(lua, 3);
    compile(lua, chunk_name, text + skipped, source->text.length - skipped);
    for (int i = 1; i <= arguments; i++) lua_pushvalue(lua, 3 + i);
    lua_call(lua, arguments, 1);
    if (lua_isnil(lua, -1)) lua_pushboolean(lua, true);
    return 1;
}

/* The name of the file that `frame` is loading, or NULL. */
static const char *loaded_by(lua_State *lua, lua_Debug *frame) {
    int top = lua_gettop(lua);
    lua_getinfo(lua, "f", frame);
    bool loads = lua_tocfunction(lua, -1) == run_module && lua_getlocal(lua, frame, 1);
    const char *name = loads ? lua_tostring(lua, -1) : NULL;
    lua_settop(lua, top);
    return name;
}

static void refuse_cycle(lua_State *lua, const char *name) {
    lua_Debug frame;
    lua_pushstring(lua, name);
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        hm_sandbox_check_time(lua);
        const char *loading = loaded_by(lua, &frame);
        if (!loading) continue;
        const char *chain = lua_pushfstring(lua, "%s -> %s", loading, lua_tostring(lua, -1));
        lua_remove(lua, -2);
        if (strcmp(loading, name) == 0)
            luaL_error(lua, "files require each other in a circle: %s (move what they share to a file of its own)",
                       chain);
    }
    lua_pop(lua, 1);
}

/* `module` is the name that it was required by, or NULL. */
static void push_result_of(lua_State *lua, const HmPackage *package, const HmFile *file, const char *module) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    push_record(lua, package);
    survey_files(lua, package);
    int record = lua_gettop(lua);
    if (lua_getfield(lua, record, file->name) == LUA_TNIL) {
        lua_pushcfunction(lua, run_module);
        refuse_cycle(lua, lua_pushfstring(lua, "%s/%s", package->id, file->name));
        lua_pushlightuserdata(lua, (void *)file);
        lua_rawgeti(lua, record, RECORD_GLOBALS);
        if (module) {
            lua_pushstring(lua, module);
            lua_pushstring(lua, file->name);
        }
        lua_call(lua, module ? 5 : 3, 1);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, record, file->name);
    }
    lua_replace(lua, record);
    lua_settop(lua, record);
}

static const HmFile *find_module(lua_State *lua, const HmPackage *package, const char *path) {
    const HmFile *file = hm_package_file(package, lua_pushfstring(lua, "%s.lua", path));
    if (!file) file = hm_package_file(package, lua_pushfstring(lua, "%s/init.lua", path));
    return file;
}

static void offer_modules(lua_State *lua, const HmPackage *package, HmHint *hint) {
    for (int i = 0; i < package->file_count; i++) {
        const char *name = package->files[i].name, *suffix = strrchr(name, '.');
        if (!suffix || strcmp(suffix, ".lua") != 0 || strcmp(name, "mod.lua") == 0 || strcmp(name, "init.lua") == 0)
            continue;
        hm_hint_offer(hint, luaL_gsub(lua, lua_pushlstring(lua, name, (size_t)(suffix - name)), "/", "."));
        lua_pop(lua, 2);
    }
}

static const HmPackage *package_with(lua_State *lua, const char *path) {
    const HmPackageSet *set = hm_sandbox_of(lua)->packages;
    int top = lua_gettop(lua);
    for (int i = 0; set && i < set->count; i++) {
        if (find_module(lua, &set->packages[i], path)) return &set->packages[i];
        lua_settop(lua, top);
    }
    return NULL;
}

static int refuse_module(lua_State *lua, const HmPackage *package, const char *name, const char *path) {
    HmError error;
    hm_fail(&error, HM_ERROR_SCRIPT, "cannot require '%s': %s has no file %s.lua", name, package->id, path);
    const HmPackage *other = package_with(lua, path);
    if (other) {
        hm_error_append(&error, " (%s has one, but a package can only require its own files)", other->id);
    } else if (hm_package_file(package, name)) {
        hm_error_append(&error, " (name a Lua file, without its '.lua')");
    } else {
        HmHint hint = {.wrong = name};
        offer_modules(lua, package, &hint);
        hm_hint_append(&hint, &error);
    }
    return luaL_error(lua, "%s", error.message);
}

static int require(lua_State *lua) {
    const HmPackage *package = lua_touserdata(lua, lua_upvalueindex(1));
    const char *name = luaL_checkstring(lua, 1);
    const char *path = luaL_gsub(lua, name, ".", "/");
    const HmFile *file = find_module(lua, package, path);
    if (!file) return refuse_module(lua, package, name, path);
    push_result_of(lua, package, file, name);
    return 1;
}

void hm_sandbox_run_file(HmSandbox *sandbox, const HmPackage *package, const char *name) {
    const HmFile *file = hm_package_file(package, name);
    if (file)
        push_result_of(sandbox->lua, package, file, NULL);
    else
        luaL_error(sandbox->lua, "%s has no file %s", package->id, name);
}

void hm_sandbox_load_internal(HmSandbox *sandbox, const char *name, const char *source, size_t size) {
    lua_State *lua = sandbox->lua;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const char *chunk_name = lua_pushfstring(lua, "=" HM_ENGINE_CHUNK "%s", name);
    hm_sandbox_push_engine_globals(lua);
    compile(lua, chunk_name, source, size);
    lua_remove(lua, -2);
}
