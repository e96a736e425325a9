/* Loading rules: the prelude runs, then each package, and then what they declared goes to the core. */
#include <stdio.h>
#include <stdlib.h>

#include "prelude/prelude.h"
#include "private/rules.h"
#include "rules/rules.h"

enum { PRELUDE = 2 }; /* the stack index of what prelude/main.lua returns */

static void run_prelude(lua_State *lua) {
    hm_push_native(lua);
    lua_pushcfunction(lua, hm_push_failed_call);
    lua_setfield(lua, -2, "failed_call");
    hm_prelude_run(lua, "main");
    lua_getfield(lua, PRELUDE, "hm");
    hm_sandbox_share(hm_vm(lua)->sandbox, "hm");
    lua_getfield(lua, PRELUDE, "format");
    hm_set_up_printing(lua);
}

static const char *manifest_text(lua_State *lua, const char *key, const char *otherwise) {
    lua_getfield(lua, -1, key);
    const char *text = hm_keep_string(lua);
    return text ? text : otherwise;
}

static void run_package(lua_State *lua, const HmPackage *package) {
    HmVm *vm = hm_vm(lua);
    lua_getfield(lua, PRELUDE, "begin_package");
    lua_pushstring(lua, package->id);
    hm_sandbox_run_file(vm->sandbox, package, "mod.lua");
    if (!lua_istable(lua, -1)) hm_raisef(lua, "%s/mod.lua: a manifest has to return a table", package->id);
    if (!vm->rules->name) {
        vm->rules->name = manifest_text(lua, "name", package->id);
        vm->rules->summary = manifest_text(lua, "summary", "");
    }
    lua_call(lua, 2, 0);
    hm_sandbox_run_file(vm->sandbox, package, "init.lua");
    lua_settop(lua, PRELUDE);
}

/* `last` is the newest reference, and so the highest. */
static void copy_hooks(lua_State *lua, int last) {
    HmLuaValue *hooks = hm_take_for_good(lua, (size_t)last, sizeof *hooks);
    for (int hook = 1; hook < last; hook++, lua_pop(lua, 1))
        if (lua_rawgeti(lua, LUA_REGISTRYINDEX, hook) == LUA_TFUNCTION)
            hm_value_copy(&hooks[hook], hm_stack_at(lua, -1));
    hm_vm(lua)->hooks = hooks;
}

static void make_game(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    hm_index_names(lua);
    lua_getfield(lua, PRELUDE, "make_game");
    lua_pushboolean(lua, vm->is_unchecked);
    lua_call(lua, 1, 1);
    vm->game = hm_stack_at(lua, -1)->as.table;
    vm->game_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
    copy_hooks(lua, vm->game_ref);
    lua_pushcfunction(lua, hm_math_random);
    hm_sandbox_set_random(vm->sandbox);
}

enum { GROWTH_BEFORE_COLLECTING = 5 }; /* per cent */

static int load_packages(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    const HmPackageSet *packages = vm->rules->packages;
    run_prelude(lua);
    for (int i = 0; i < packages->count; i++) run_package(lua, &packages->packages[i]);
    hm_sandbox_freeze(vm->sandbox);

    lua_getfield(lua, PRELUDE, "compile");
    lua_call(lua, 0, 1);
    hm_read_declarations(lua);
    if (!hm_rules_finish(vm->rules, &vm->error)) hm_raise(lua);
    make_game(lua);
    /* From here on the rules last, and all else dies with its call: collected soon, it pushes less out of the cache. */
    lua_gc(lua, LUA_GCGEN, GROWTH_BEFORE_COLLECTING, 0);
    return 0;
}

void hm_vm_free(HmVm *vm) {
    hm_sandbox_free(vm->sandbox);
    hm_state_free(vm->view);
    hm_failures_free(vm->failures);
    hm_ints_free(&vm->ints);
    json_decref(vm->json);
    free(vm);
}

static void print_warning(void *listener, const HmError *warning) {
    const HmLuaOptions *options = listener;
    char line[sizeof HM_WARNING_PREFIX + sizeof warning->message];
    (void)snprintf(line, sizeof line, HM_WARNING_PREFIX "%s", warning->message);
    options->print(options->listener, line);
}

static bool print_warnings(HmRules *rules, const HmLuaOptions *options, HmError *error) {
    if (!options || !options->print) return true;
    HmLuaOptions *kept = hm_arena_take(&rules->memory, 1, sizeof *kept);
    if (!kept) return hm_out_of_memory(error);
    *kept = *options;
    hm_private_rules(rules)->warn = print_warning;
    hm_private_rules(rules)->warn_listener = kept;
    return true;
}

static HmRules *new_rules(HmPackageSet *packages, HmError *error) {
    HmRules *rules = hm_rules_new(packages);
    HmVm *vm = rules ? calloc(1, sizeof *vm) : NULL;
    if (!vm) {
        hm_rules_free(rules);
        hm_out_of_memory(error);
        return NULL;
    }
    vm->rules = rules;
    rules->id = packages->packages[0].id;
    rules->script = &hm_lua_script;
    rules->script_self = vm;
    hm_script_guard(rules)->limits = &hm_lua_limits;
    return rules;
}

static bool run_scripts(HmVm *vm, const HmLuaOptions *options, HmError *error) {
    vm->sandbox = hm_sandbox_new(options, vm->rules->packages, error);
    if (!vm->sandbox) return false;
    vm->lua = hm_sandbox_lua(vm->sandbox);
    *hm_sandbox_host(vm->lua) = vm;
    hm_sandbox_begin_step(vm->sandbox);
    if (!hm_sandbox_protect(vm->sandbox, load_packages, NULL, error)) return false;
    return !options || !options->warns_of_hidden_state || hm_sandbox_take_fingerprint(vm->sandbox, error);
}

static HmRules *load_rules(const HmLuaOptions *options, HmPackageSet *packages, bool is_unchecked, HmError *error) {
    if (packages->count == 0) {
        hm_refuse(error, "there is no ruleset to load");
        return NULL;
    }
    HmRules *rules = new_rules(packages, error);
    if (rules) ((HmVm *)rules->script_self)->is_unchecked = is_unchecked;
    if (rules && print_warnings(rules, options, error) && run_scripts(rules->script_self, options, error)) return rules;
    hm_rules_free(rules);
    return NULL;
}

HmRules *hm_lua_load(const HmLuaOptions *options, HmPackageSet *packages, HmError *error) {
    return load_rules(options, packages, false, error);
}

static HmRules *load(const void *options, HmPackageSet *packages, HmError *error) {
    return load_rules(options, packages, false, error);
}

static HmRules *load_unchecked(const void *options, HmPackageSet *packages, HmError *error) {
    return load_rules(options, packages, true, error);
}

HmLoader hm_lua_loader(const HmLuaOptions *options) { return (HmLoader){load, options}; }

HmLoader hm_lua_hasty_loader(const HmLuaOptions *options) { return (HmLoader){load_unchecked, options}; }
