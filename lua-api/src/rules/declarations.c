/* Copies the compiled declarations into the core's structures. The prelude has checked them all, and has turned names
 * into numbers. Every function here reads from the table on top of the stack. */
#include "hexmoot/utf8.h"
#include "private/rules.h"
#include "rules/rules.h"

static void *take(lua_State *lua, int count, size_t size) {
    void *taken = hm_arena_take_zeroed(&hm_vm(lua)->rules->memory, (size_t)count, size);
    if (!taken) hm_sandbox_out_of_memory(lua);
    return taken;
}

static lua_Integer wide_of(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    lua_Integer value = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return value;
}

static int32_t int_of(lua_State *lua, const char *key) { return (int32_t)wide_of(lua, key); }

static bool has(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    bool is_set = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_set;
}

const char *hm_keep_string(lua_State *lua) {
    char *kept = NULL;
    if (lua_type(lua, -1) == LUA_TSTRING) {
        size_t size = lua_rawlen(lua, -1) + 1;
        kept = take(lua, 1, size);
        hm_utf8_copy(kept, size, lua_tostring(lua, -1));
    }
    lua_pop(lua, 1);
    return kept;
}

static const char *string_of(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    return hm_keep_string(lua);
}

static HmHook hook_of(lua_State *lua, const char *key) {
    if (lua_getfield(lua, -1, key) == LUA_TFUNCTION) return luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pop(lua, 1);
    return 0;
}

typedef void ReadItem(lua_State *lua, void *item);

/* An array made from the list under `key`, or NULL if there is none. */
static void *list_of(lua_State *lua, const char *key, size_t size, ReadItem *read, int *count) {
    char *items = NULL;
    *count = 0;
    if (lua_getfield(lua, -1, key) == LUA_TTABLE) {
        *count = (int)lua_rawlen(lua, -1);
        items = take(lua, *count, size);
    }
    for (int i = 0; i < *count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        read(lua, items + (size_t)i * size);
    }
    lua_pop(lua, 1);
    return items;
}

static void read_int(lua_State *lua, void *item) { *(int32_t *)item = (int32_t)lua_tointeger(lua, -1); }

static void read_string(lua_State *lua, void *item) {
    lua_pushvalue(lua, -1);
    *(const char **)item = hm_keep_string(lua);
}

static HmChoices choices_of(lua_State *lua, const char *key) {
    HmChoices choices;
    choices.names = list_of(lua, key, sizeof *choices.names, read_string, &choices.count);
    return choices;
}

static void read_field(lua_State *lua, void *item) {
    HmField *field = item;
    int kinds;
    field->name = string_of(lua, "name");
    field->label = string_of(lua, "label");
    field->help = string_of(lua, "help");
    field->was = string_of(lua, "was");
    field->scope = (HmScope)int_of(lua, "scope");
    field->type = (HmType)int_of(lua, "type");
    field->per_seat = has(lua, "per_seat");
    field->initial = int_of(lua, "initial");
    field->kind_values = list_of(lua, "kind_values", sizeof(int32_t), read_int, &kinds);
    field->initial_hook = hook_of(lua, "initial_hook");
    field->has_online = has(lua, "online");
    field->online = int_of(lua, "online");
    field->min = int_of(lua, "min");
    field->max = int_of(lua, "max");
    field->choices = choices_of(lua, "choices");
    field->former_choices = choices_of(lua, "former_choices");
    field->choice_labels = choices_of(lua, "choice_labels");
    field->choice_summaries = choices_of(lua, "choice_summaries");
    field->visibility = (HmVisibility)int_of(lua, "visibility");
    field->visible_to = hook_of(lua, "visible_to");
    field->any_place = has(lua, "any_place");
}

static void read_condition(lua_State *lua, void *item) {
    HmCondition *condition = item;
    condition->field = int_of(lua, "field");
    condition->min = int_of(lua, "min");
    condition->max = int_of(lua, "max");
    condition->allowed = list_of(lua, "allowed", sizeof(int32_t), read_int, &condition->allowed_count);
}

static HmBound bound_of(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    HmBound bound = {.constant = int_of(lua, "constant"), .field = int_of(lua, "field")};
    bound.hook = hook_of(lua, "hook");
    lua_pop(lua, 1);
    return bound;
}

static void read_arg(lua_State *lua, void *item) {
    HmArg *arg = item;
    arg->name = string_of(lua, "name");
    arg->help = string_of(lua, "help");
    arg->if_none = string_of(lua, "if_none");
    arg->type = (HmArgType)int_of(lua, "type");
    arg->optional = has(lua, "optional");
    arg->repeated = has(lua, "repeated");
    arg->has_default = has(lua, "default");
    arg->default_value = int_of(lua, "default");
    arg->choices = choices_of(lua, "choices");
    arg->directions = has(lua, "directions");
    arg->owner = (HmOwnerFilter)int_of(lua, "owner");
    arg->empty = has(lua, "empty");
    arg->conditions = list_of(lua, "conditions", sizeof(HmCondition), read_condition, &arg->condition_count);
    arg->from = int_of(lua, "from");
    arg->min = bound_of(lua, "min");
    arg->max = bound_of(lua, "max");
    arg->values = hook_of(lua, "values");
    arg->check = hook_of(lua, "check");
    arg->is_exact = has(lua, "exact");
    arg->pile = int_of(lua, "pile");
    arg->pile_cards = list_of(lua, "pile_cards", sizeof(int32_t), read_int, &(int){0});
}

static void read_order(lua_State *lua, void *item) {
    HmOrderKind *kind = item;
    kind->name = string_of(lua, "name");
    kind->label = string_of(lua, "label");
    kind->help = string_of(lua, "help");
    kind->args = list_of(lua, "args", sizeof(HmArg), read_arg, &kind->arg_count);
    kind->key = int_of(lua, "key");
    kind->cancels = int_of(lua, "cancels");
    kind->limit = int_of(lua, "limit");
    kind->resigns = has(lua, "resigns");
    kind->narrated = has(lua, "narrated");
    kind->is_public = has(lua, "public");
    kind->confirms = has(lua, "confirms");
    kind->is_eager = has(lua, "is_eager");
    kind->available = hook_of(lua, "precheck");
    kind->check = hook_of(lua, "check");
    kind->plan = hook_of(lua, "plan");
    kind->apply = hook_of(lua, "apply");
    kind->preview = hook_of(lua, "preview");
}

/* From the whole of the declarations, since HmOrderKind and HmArg have no place for them. */
static void read_private_order_keys(lua_State *lua, HmRules *rules) {
    lua_getfield(lua, -1, "orders");
    for (int kind = 0; kind < rules->order_count; kind++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, kind + 1);
        hm_private_rules(rules)->click_priorities[kind] = int_of(lua, "click_priority");
        lua_getfield(lua, -1, "args");
        for (int arg = 0; arg < rules->orders[kind].arg_count; arg++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, -1, arg + 1);
            hm_private_rules(rules)->shortlists[kind][arg] = hook_of(lua, "shortlist");
        }
    }
    lua_pop(lua, 1);
}

static void read_phase(lua_State *lua, void *item) {
    HmPhase *phase = item;
    phase->name = string_of(lua, "name");
    phase->label = string_of(lua, "label");
    phase->busy = string_of(lua, "busy");
    phase->end_label = string_of(lua, "end_label");
    phase->mode = (HmPhaseMode)int_of(lua, "mode");
    phase->order_kinds = (uint64_t)wide_of(lua, "order_kinds");
    phase->order_limit = int_of(lua, "order_limit");
    phase->skip_idle = has(lua, "skip_idle");
    phase->is_together = has(lua, "together");
    phase->subject_parts = choices_of(lua, "subject");
    phase->when = hook_of(lua, "when");
    phase->seats = hook_of(lua, "seats");
    phase->enter = hook_of(lua, "enter");
    phase->can_end = hook_of(lua, "check_end");
    phase->resolve = hook_of(lua, "resolve");
    phase->timeout = hook_of(lua, "timeout");
    phase->deadline = hook_of(lua, "deadline");
    phase->prompt = hook_of(lua, "prompt");
}

static void read_players(lua_State *lua, HmRules *rules) {
    rules->min_players = int_of(lua, "min");
    rules->max_players = int_of(lua, "max");
    rules->default_players = int_of(lua, "default");
    rules->bot_effort = int_of(lua, "bot_effort");
    rules->easy_effort = int_of(lua, "easy_effort");
    rules->hard_effort = int_of(lua, "hard_effort");
    rules->bot_win = int_of(lua, "bot_win");
}

static void read_handlers(lua_State *lua, HmRules *rules) {
    static const char *const moments[HM_MOMENTS] = {"setup", "position", "turn_start", "turn_end", "game_end"};
    for (int moment = 0; moment < HM_MOMENTS; moment++) rules->handlers[moment] = hook_of(lua, moments[moment]);
}

static void read_hooks(lua_State *lua, HmRules *rules) {
    rules->sequence = hook_of(lua, "sequence");
    rules->sight = hook_of(lua, "sight");
    rules->parse = hook_of(lua, "parse");
    rules->score = hook_of(lua, "score");
    rules->suggest = hook_of(lua, "suggest");
    hm_private_rules(rules)->resign = hook_of(lua, "resign");
    hm_private_rules(rules)->stalemate = hook_of(lua, "stalemate");
    hm_private_rules(rules)->guess = hook_of(lua, "guess");
    rules->migrate = hook_of(lua, "migrate");
    rules->console = hook_of(lua, "console");
    rules->complete = hook_of(lua, "complete");
}

static void read_fog_copy(lua_State *lua, void *item) {
    *(HmFogCopy *)item =
        (HmFogCopy){int_of(lua, "field"), int_of(lua, "copy"), int_of(lua, "part"), has(lua, "public")};
}

static void read_fog(lua_State *lua, HmRules *rules) {
    HmFog *fog = &hm_private_rules(rules)->fog;
    fog->remembers = has(lua, "remembers");
    fog->shrouds = has(lua, "shrouds");
    fog->has_public_fields = has(lua, "has_public_fields");
    fog->last_seen = int_of(lua, "last_seen");
    fog->which = int_of(lua, "which");
    fog->place = int_of(lua, "place");
    fog->copies = list_of(lua, "copies", sizeof(HmFogCopy), read_fog_copy, &fog->copy_count);
}

static void read_chart(lua_State *lua, void *item) {
    HmChart *chart = item;
    chart->name = string_of(lua, "name");
    chart->label = string_of(lua, "label");
    chart->help = string_of(lua, "help");
    chart->opens = has(lua, "opens");
    chart->rows = hook_of(lua, "rows");
}

static void read_looks(lua_State *lua, HmRules *rules) {
    HmLooks *looks = &rules->looks;
    int count;
    const int32_t *colours = list_of(lua, "seat_colours", sizeof *colours, read_int, &count);
    for (int seat = 1; seat <= count && seat <= HM_MAX_SEATS; seat++)
        looks->seat_colours[seat] = (HmColour)colours[seat - 1];
    looks->own_colour = (HmColour)wide_of(lua, "own_colour");
    looks->standing_label = string_of(lua, "standing_label");
    looks->turn_label = string_of(lua, "turn_label");
    looks->grid = (HmColour)wide_of(lua, "grid");
    looks->borders = has(lua, "borders");
    const int32_t *edges = list_of(lua, "edges", sizeof *edges, read_int, &count);
    for (int edge = 0; edge < count; edge++) looks->edges[edge] = edges[edge];
    looks->charts = list_of(lua, "charts", sizeof(HmChart), read_chart, &looks->chart_count);
    looks->marks = hook_of(lua, "marks");
    looks->option = hook_of(lua, "option");
    looks->legend = hook_of(lua, "legend");
    looks->cell = hook_of(lua, "cell");
    looks->unit = hook_of(lua, "unit");
    looks->side = hook_of(lua, "side");
    hm_private_rules(rules)->places.corner_look = hook_of(lua, "corner");
    hm_private_rules(rules)->places.corner_tooltip = hook_of(lua, "corner_tooltip");
    hm_private_rules(rules)->places.side_tooltip = hook_of(lua, "side_tooltip");
    looks->tooltip = hook_of(lua, "tooltip");
    looks->panels = hook_of(lua, "panels");
    looks->standing = hook_of(lua, "standing");
    looks->seat_name = hook_of(lua, "seat_name");
    hm_private_rules(rules)->card_look = hook_of(lua, "card");
    hm_private_rules(rules)->event_look.hook = hook_of(lua, "event");
    hm_private_rules(rules)->event_look.ask = hm_lua_event_look;
    hm_private_rules(rules)->warnings.hook = hook_of(lua, "warnings");
    hm_private_rules(rules)->warnings.ask = hm_lua_warnings;
}

void hm_read_declarations(lua_State *lua) {
    static const struct {
        const char *key;
        void (*read)(lua_State *lua, HmRules *rules);
    } parts[] = {{"players", read_players},
                 {"handlers", read_handlers},
                 {"hooks", read_hooks},
                 {"looks", read_looks},
                 {"fog", read_fog}};

    HmRules *rules = hm_vm(lua)->rules;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    rules->fields = list_of(lua, "fields", sizeof(HmField), read_field, &rules->field_count);
    rules->orders = list_of(lua, "orders", sizeof(HmOrderKind), read_order, &rules->order_count);
    read_private_order_keys(lua, rules);
    rules->phases = list_of(lua, "phases", sizeof(HmPhase), read_phase, &rules->phase_count);
    hm_private_rules(rules)->has_stacks = has(lua, "unit_depth");
    hm_private_rules(rules)->unit_depth = int_of(lua, "unit_depth");
    rules->unit_naming = string_of(lua, "unit_naming");
    for (int i = 0; i < HM_COUNT(parts); i++, lua_pop(lua, 1)) {
        lua_getfield(lua, -1, parts[i].key);
        parts[i].read(lua, rules);
    }
}
