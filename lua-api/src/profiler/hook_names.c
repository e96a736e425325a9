/* Names each hook as its author declared it, and finds where it was written. */
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/utf8.h"
#include "private/rules.h"
#include "profiler/internal.h"

typedef struct {
    const char *key;
    HmHook hook;
} Part;

/* Each is called "KIND.OWNER.KEY", or "KIND.KEY" if `owner` is NULL. */
static void name_parts(HmProfile *profile, const char *kind, const char *owner, int order, const Part *parts) {
    for (const Part *part = parts; part->key; part++) {
        if (!part->hook) continue;
        HmHookProfile *hook = &profile->hooks[part->hook];
        char name[2 * HM_PROFILE_TEXT_SIZE];
        (void)snprintf(name, sizeof name, "%s.%s%s%s", kind, owner ? owner : "", owner ? "." : "", part->key);
        hm_utf8_copy(hook->name, sizeof hook->name, name);
        hook->order = order;
    }
}

#define PARTS(...) ((const Part[]){__VA_ARGS__, {NULL, 0}})

static void name_order(HmProfile *profile, HmRules *rules, int index) {
    const HmOrderKind *kind = &rules->orders[index];
    name_parts(profile, kind->name, NULL, index,
               PARTS({"precheck", kind->available}, {"check", kind->check}, {"plan", kind->plan},
                     {"apply", kind->apply}, {"preview", kind->preview}));
    for (int i = 0; i < kind->arg_count; i++) {
        const HmArg *arg = &kind->args[i];
        name_parts(profile, kind->name, arg->name, index,
                   PARTS({"values", arg->values}, {"shortlist", hm_private_rules(rules)->shortlists[index][i]},
                         {"check", arg->check}, {"min", arg->min.hook}, {"max", arg->max.hook}));
    }
}

static void name_phase(HmProfile *profile, const HmPhase *phase) {
    name_parts(profile, "phase", phase->name, -1,
               PARTS({"when", phase->when}, {"seats", phase->seats}, {"enter", phase->enter},
                     {"check_end", phase->can_end}, {"resolve", phase->resolve}, {"timeout", phase->timeout},
                     {"prompt", phase->prompt}, {"deadline", phase->deadline}));
}

static void name_looks(HmProfile *profile, HmRules *rules) {
    const HmLooks *looks = &rules->looks;
    const HmPrivateRules *more = hm_private_rules(rules);
    name_parts(profile, "look", NULL, -1,
               PARTS({"corner", more->places.corner_look}, {"corner_tooltip", more->places.corner_tooltip},
                     {"side_tooltip", more->places.side_tooltip}, {"card", more->card_look}));
    name_parts(profile, "look", NULL, -1,
               PARTS({"cell", looks->cell}, {"unit", looks->unit}, {"side", looks->side}, {"marks", looks->marks},
                     {"option", looks->option}, {"tooltip", looks->tooltip}, {"panels", looks->panels},
                     {"legend", looks->legend}, {"standing", looks->standing}, {"seat_name", looks->seat_name}));
    for (int i = 0; i < looks->chart_count; i++)
        name_parts(profile, "chart", looks->charts[i].name, -1, PARTS({"rows", looks->charts[i].rows}));
}

static void name_all(HmProfile *profile, HmRules *rules) {
    const HmHook *on = rules->handlers;
    name_parts(profile, "on", NULL, -1,
               PARTS({"setup", on[HM_ON_SETUP]}, {"position", on[HM_ON_POSITION]}, {"turn_start", on[HM_ON_TURN_START]},
                     {"turn_end", on[HM_ON_TURN_END]}, {"game_end", on[HM_ON_GAME_END]}));
    name_parts(profile, "hook", NULL, -1,
               PARTS({"sequence", rules->sequence}, {"sight", rules->sight}, {"parse", rules->parse},
                     {"score", rules->score}, {"suggest", rules->suggest}, {"migrate", rules->migrate},
                     {"resign", hm_private_rules(rules)->resign}, {"stalemate", hm_private_rules(rules)->stalemate},
                     {"guess", hm_private_rules(rules)->guess}));
    name_parts(profile, "console", NULL, -1, PARTS({"run", rules->console}, {"complete", rules->complete}));
    name_looks(profile, rules);
    for (int i = 0; i < rules->order_count; i++) name_order(profile, rules, i);
    for (int i = 0; i < rules->phase_count; i++) name_phase(profile, &rules->phases[i]);
    for (int i = 0; i < rules->field_count; i++) {
        const HmField *field = &rules->fields[i];
        name_parts(profile, hm_scope_names[field->scope], field->name, -1,
                   PARTS({"default", field->initial_hook}, {"visible", field->visible_to}));
    }
}

static void locate(const HmVm *vm, HmHook number, HmHookProfile *hook) {
    lua_State *lua = vm->lua;
    int top = lua_gettop(lua);
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, number) == LUA_TFUNCTION) {
        lua_Debug info;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, vm->blame_ref); /* the author's function inside one of the engine's */
        lua_pushvalue(lua, -2);
        if (lua_rawget(lua, -2) == LUA_TNIL) lua_copy(lua, -3, -1);
        lua_getinfo(lua, ">S", &info);
        char where[2 * HM_PROFILE_TEXT_SIZE] = "";
        if (info.source[0] == '@') (void)snprintf(where, sizeof where, "%s:%d", info.source + 1, info.linedefined);
        hm_utf8_copy(hook->where, sizeof hook->where, where);
    }
    lua_settop(lua, top);
}

/* A hook is a reference in Lua's registry, and all were made as the rules loaded. */
bool hm_profiler_name_hooks(HmProfiler *profiler, HmError *error) {
    HmProfile *profile = &profiler->profile;
    profile->hook_count = (int)lua_rawlen(profiler->vm->lua, LUA_REGISTRYINDEX) + 1;
    profile->hooks = calloc(profile->hook_count, sizeof *profile->hooks);
    if (!profile->hooks) return hm_out_of_memory(error);
    for (HmHook hook = 0; hook < profile->hook_count; hook++) {
        profile->hooks[hook] = (HmHookProfile){.name = "other", .order = -1};
        locate(profiler->vm, hook, &profile->hooks[hook]);
    }
    name_all(profile, profiler->vm->rules);
    return true;
}
