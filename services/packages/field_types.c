/* The types are loose where the server would otherwise warn of sound code: a hex or a unit that may be nil is given as
 * one that is not, and any string passes for a choice. */
#include "packages/field_types.h"

#include <string.h>

#define LISTS_PLACES "fun(game: hm.Game, around?: hm.Place|hm.Filter, filter?: hm.Filter): hm.List"

static const struct {
    const char *member, *class;
    const char *key;  /* the type that its fields are indexed by, if they are */
    const char *call; /* its type as a method, if it is one too */
} HOMES[HM_SCOPES] = {
    [HM_SCOPE_CELL] = {"cells", "CellFields", "hm.Hex", NULL},
    [HM_SCOPE_SIDE] = {"sides", "SideFields", "hm.Side", LISTS_PLACES},
    [HM_SCOPE_CORNER] = {"corners", "CornerFields", "hm.Corner", LISTS_PLACES},
    [HM_SCOPE_UNIT] = {"units", "UnitFields", "hm.Unit", "fun(game: hm.Game, filter?: hm.Filter): hm.List"},
    [HM_SCOPE_PLAYER] = {"players", "PlayerFields", "hm.Seat", NULL},
    [HM_SCOPE_GAME] = {"vars", "GameFields", NULL, NULL},
    [HM_SCOPE_SETTING] = {"settings", "Settings", NULL, NULL},
};

static bool fits_in_quotes(const char *word) { return !strpbrk(word, "\"\\\n\r"); }

static void add_value_type(const HmField *field, HmText *file) {
    static const char *const TYPES[HM_TYPES] = {
        [HM_TYPE_INT] = "integer",  [HM_TYPE_BOOL] = "boolean", [HM_TYPE_ENUM] = "string",  [HM_TYPE_NAME] = "string",
        [HM_TYPE_SEAT] = "hm.Seat", [HM_TYPE_HEX] = "hm.Hex",   [HM_TYPE_UNIT] = "hm.Unit", [HM_TYPE_PILE] = "hm.Pile"};
    hm_text_add(file, field->any_place ? "hm.Place" : TYPES[field->type]);
    for (int i = 0; field->type == HM_TYPE_ENUM && i < field->choices.count; i++)
        if (fits_in_quotes(field->choices.names[i])) hm_text_format(file, "|\"%s\"", field->choices.names[i]);
}

/* Only a bare name is completed after a dot. The server would read a few as its own keywords. */
static bool can_be_bare(const char *name) {
    static const char *const KEYWORDS[] = {"public", "protected", "private", "package"};
    for (int i = 0; i < HM_COUNT(KEYWORDS); i++)
        if (strcmp(name, KEYWORDS[i]) == 0) return false;
    return (name[0] < '0' || name[0] > '9') && !strchr(name, '-');
}

static void add_field(const HmField *field, HmText *file) {
    const char *key = HOMES[field->scope].key;
    hm_text_format(file, can_be_bare(field->name) ? "---@field %s " : "---@field [\"%s\"] ", field->name);
    if (field->per_seat) hm_text_add(file, "table<hm.Seat, ");
    if (key) hm_text_format(file, "table<%s, ", key);
    add_value_type(field, file);
    if (key) hm_text_add(file, field->per_seat ? ">>" : ">");
    if (field->help[0]) hm_text_format(file, " # %.*s", (int)strcspn(field->help, "\r\n"), field->help);
    hm_text_add(file, "\n");
}

void hm_field_types_write(const HmRules *rules, HmText *file) {
    hm_text_add(file, "---@meta\n-- This game's fields. Hexmoot writes the file again whenever they change.\n");
    for (int scope = 0; scope < HM_SCOPES; scope++) {
        hm_text_format(file, "\n---@class hm.%s\n", HOMES[scope].class);
        for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++)
            if ((int)field->scope == scope) add_field(field, file);
        if (HOMES[scope].call) hm_text_format(file, "---@overload %s\n", HOMES[scope].call);
    }
    hm_text_add(file, "\n---@class hm.Game\n");
    for (int scope = 0; scope < HM_SCOPES; scope++)
        hm_text_format(file, "---@field %s hm.%s\n", HOMES[scope].member, HOMES[scope].class);
}

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static bool declares_home(const char *line) {
    static const char FIELD[] = "---@field ";
    if (!starts_with(line, FIELD)) return false;
    line += strlen(FIELD);
    for (int scope = 0; scope < HM_SCOPES; scope++)
        if (starts_with(line, HOMES[scope].member) && line[strlen(HOMES[scope].member)] == ' ') return true;
    return false;
}

void hm_field_types_narrow_stub(const char *stub, HmText *file) {
    bool is_in_game = false;
    for (size_t length = 0; *stub; stub += length) {
        length = strcspn(stub, "\n");
        length += stub[length] == '\n';
        if (starts_with(stub, "---@class ")) is_in_game = starts_with(stub, "---@class hm.Game\n");
        if (!is_in_game || !declares_home(stub)) hm_text_append(file, stub, length);
    }
}
