/* What the console does: runs lines, completes names, and keeps what was typed and answered. */
#include <ctype.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/failures.h"
#include "private/strings.h"
#include "window/workshop/parts.h"

enum { LONGEST_LINE = 2000, MOST_NAMES_LISTED = 80 };

void console_add(Console *console, LineStyle style, const char *text) {
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        char line[LONGEST_LINE];
        length = strcspn(text, "\n");
        hm_utf8_copy(line, length < sizeof line ? length + 1 : sizeof line, text);
        for (char *tab = line; (tab = strchr(tab, '\t'));) *tab = ' ';
        int place = (int)(console->line_count++ % CONSOLE_LINES);
        hm_text_clear(&console->lines[place].text);
        hm_text_add(&console->lines[place].text, line);
        console->lines[place].style = style;
        if (console->scrolled > 0) console_scroll(console, 1);
    }
}

void console_scroll(Console *console, int lines) {
    console->scrolled = (int)clamp(console->scrolled + lines, 0, fmin(CONSOLE_LINES, console->line_count) - 1);
}

/* Scripts print what they know as the referee. */
void console_take_printed(Workshop *workshop) {
    HmText lines = {0};
    if (workshop_is_referee(workshop) &&
        hm_script_log_read(workshop->owner.host->printed, &workshop->console.printed, &lines) > 0) {
        console_add(&workshop->console, LINE_NOTE, hm_text_string(&lines));
        ui_redraw(workshop->ui);
    }
    hm_text_free(&lines);
}

static const char *recall(void *target, int age) {
    const Console *console = &((Workshop *)target)->console;
    if (age > console->history_count || age > CONSOLE_HISTORY) return NULL;
    return hm_text_string(&console->history[(console->history_count - age) % CONSOLE_HISTORY]);
}

static void remember(Workshop *workshop, const char *code) {
    Console *console = &workshop->console;
    const char *last = recall(workshop, 1);
    if (last && strcmp(last, code) == 0) return;
    HmText *entry = &console->history[console->history_count++ % CONSOLE_HISTORY];
    hm_text_clear(entry);
    hm_text_add(entry, code);
}

static bool run(Workshop *workshop, const char *code, HmError *error) {
    HmConsole *lua = &workshop->console.lua;
    if (failed_call_is_shown(workshop))
        return hm_failure_ask(hm_match_rules(workshop->owner.match), workshop->console.level, lua, code, error);
    if (workshop_is_referee(workshop)) return hm_console_run(lua, workshop->owner.match, code, error);
    HmState *view = hm_player_view(workshop->owner.play->controller.player, error);
    return view && hm_console_ask(lua, view, code, error);
}

static void submit(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    Console *console = &workshop->console;
    const char *code = console->input.text;
    if (!code[strspn(code, " ")]) return;
    int64_t version = hm_match_version(workshop->owner.match);
    HmError error;
    console->scrolled = 0;
    console_add(console, LINE_TYPED, code);
    remember(workshop, code);
    bool ok = run(workshop, code, &error);
    console_take_printed(workshop);
    console_add(console, LINE_ANSWER, hm_text_string(&console->lua.output));
    if (!ok) console_add(console, LINE_ERROR, error.message);
    if (!ok) console_add(console, LINE_NOTE, error.detail);
    if (!ok && !workshop_is_referee(workshop))
        console_add(console, LINE_NOTE,
                    "Players here have secrets, so lines only read your view until you choose Referee");
    if (!ok && failed_call_is_shown(workshop))
        console_add(console, LINE_NOTE, "Lines only read the game as it stood at the failure, until you go back to it");
    if (console->lua.changed) console_add(console, LINE_CHANGE, "The game has changed, and its file records how");
    if (hm_match_version(workshop->owner.match) != version) workshop_note_jump(workshop);
    text_input_set(&console->input, "");
}

/* How much all the lines of `names` have in common at their start. */
static size_t common_length(const char *names) {
    size_t common = strcspn(names, "\n");
    for (const char *name = names; (name = strchr(name, '\n')) && *++name;) {
        size_t same = 0;
        while (same < common && name[same] == names[same]) same++;
        common = same;
    }
    return common;
}

static void list_names(Console *console, HmText *names) {
    HmText line = {0};
    int count = 0;
    for (char *rest = names->chars; rest;) {
        const char *name = hm_split(&rest, "\n");
        if (*name && count++ < MOST_NAMES_LISTED) hm_text_format(&line, "%s%s", count > 1 ? "  " : "", name);
    }
    if (count > MOST_NAMES_LISTED) hm_text_format(&line, "  and %d more", count - MOST_NAMES_LISTED);
    console->scrolled = 0;
    if (count > 1) console_add(console, LINE_NOTE, hm_text_string(&line));
    hm_text_free(&line);
}

static bool find_names(Workshop *workshop, const char *code, HmText *names) {
    const Console *console = &workshop->console;
    HmError error;
    if (failed_call_is_shown(workshop))
        return hm_failure_complete(hm_match_rules(workshop->owner.match), console->level, &console->lua, code, names,
                                   &error);
    HmState *state = workshop_state(workshop);
    return state && hm_console_complete(&console->lua, state, code, names, &error);
}

/* Types as much as is certain or, where nothing is, lists what could follow. */
static void complete(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    TextInput *input = &workshop->console.input;
    HmText code = {0}, names = {0};
    hm_text_append(&code, input->text, (size_t)input->caret);
    if (find_names(workshop, hm_text_string(&code), &names) && names.length > 0) {
        size_t typed = 0, common = common_length(names.chars);
        for (size_t at = code.length;
             at > 0 && (isalnum((unsigned char)code.chars[at - 1]) || code.chars[at - 1] == '_'); at--)
            typed++;
        input->anchor = input->caret;
        if (common > typed) {
            names.chars[common] = '\0';
            text_input_type(input, names.chars + typed);
        } else {
            list_names(&workshop->console, &names);
        }
    }
    hm_text_free(&code);
    hm_text_free(&names);
}

void console_toggle(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    workshop->console.is_open = !workshop->console.is_open;
    workshop->ui->focus = workshop->console.is_open ? &workshop->console.input : NULL;
}

/* The key that opened the console closes it, as long as the line is empty. */
static void notice_backquote(void *target, int unused) {
    Workshop *workshop = target;
    if (strcmp(workshop->console.input.text, "`") != 0) return;
    text_input_set(&workshop->console.input, "");
    console_toggle(workshop, unused);
}

void console_start(Workshop *workshop) {
    Console *console = &workshop->console;
    console->input.submit = (Action){submit, workshop, 0};
    console->input.complete = (Action){complete, workshop, 0};
    console->input.cancel = (Action){console_toggle, workshop, 0};
    console->input.changed = (Action){notice_backquote, workshop, 0};
    console->input.history = recall;
    console_clear(console);
}

void console_clear(Console *console) {
    console->line_count = console->history_count = console->scrolled = console->level = 0;
    hm_text_clear(&console->lua.variables);
    console_add(console, LINE_NOTE,
                "Lua, with `game` as the rules have it, and hexes by name. For instance:\n"
                "  cell(C3)    player(1)    game:neighbours(C3)    game.cells.owner[C3] = 1");
}

void console_free(Console *console) {
    hm_console_free(&console->lua);
    for (int i = 0; i < CONSOLE_LINES; i++) hm_text_free(&console->lines[i].text);
    for (int i = 0; i < CONSOLE_HISTORY; i++) hm_text_free(&console->history[i]);
}
