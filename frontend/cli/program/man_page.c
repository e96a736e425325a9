/* hexmoot(1), in roff. */
#include <string.h>

#include "cli/program/commands.h"
#include "cli/program/manual_formats.h"
#include "hexmoot/hexmoot.h"

static void print_escaped(const char *text) {
    for (bool starts_line = true; *text; starts_line = *text++ == '\n') {
        if (starts_line && *text == '.') fputs("\\&", stdout);
        if (*text == '\\' || *text == '-' || *text == '\'')
            fputs(*text == '\\' ? "\\e" : *text == '-' ? "\\-" : "\\(aq", stdout);
        else
            putchar(*text);
    }
}

static void print_paragraph(const char *macro, const char *text) {
    puts(macro);
    print_escaped(text);
    putchar('\n');
}

static void print_options(const HmOption *options) {
    for (const HmOption *option = options; option->name; option++) {
        puts(".TP");
        if (option->letter) printf("\\fB\\-%c\\fR, ", option->letter);
        fputs("\\fB\\-\\-", stdout);
        print_escaped(option->name);
        fputs(option->value ? "\\fR \\fI" : "", stdout);
        print_escaped(option->value ? option->value : "");
        print_paragraph("\\fR", option->help);
    }
}

static void print_examples(const char *examples) {
    print_paragraph(".PP\n.RS 4\n.nf", examples);
    puts(".fi\n.RE");
}

static void print_command(const HmCommand *command) {
    printf(".SS \"%s", command->name);
    for (int i = 0; i < HM_MAX_OPERANDS && command->operands[i]; i++) {
        putchar(' ');
        print_escaped(command->operands[i]);
    }
    print_paragraph("\"", command->summary);
    print_paragraph(".PP", command->description);
    if (command->options) print_options(command->options);
    for (int i = 0; i < HM_MAX_OPTION_GROUPS && command->shared[i]; i++) {
        print_paragraph(".PP\nAlso, under SHARED OPTIONS:", command->shared[i]->title);
    }
    print_examples(command->examples);
}

static bool is_shared_earlier(int command, const HmOptionGroup *group) {
    for (int i = 0; i < command * HM_MAX_OPTION_GROUPS; i++) {
        if (hm_commands[i / HM_MAX_OPTION_GROUPS]->shared[i % HM_MAX_OPTION_GROUPS] == group) return true;
    }
    return false;
}

static void print_group(const HmOptionGroup *group) {
    print_paragraph(".SS", group->title);
    print_options(group->options);
}

static void print_shared_options(void) {
    puts(".SH SHARED OPTIONS");
    for (int command = 0; command < hm_command_count; command++) {
        for (int i = 0; i < HM_MAX_OPTION_GROUPS && hm_commands[command]->shared[i]; i++) {
            const HmOptionGroup *group = hm_commands[command]->shared[i];
            if (!is_shared_earlier(command, group)) print_group(group);
        }
    }
    print_group(&hm_limit_options);
    puts(".PP\nEvery command takes these, and \\fB\\-\\-help\\fR.");
}

void hm_print_man_page(void) {
    printf(".TH HEXMOOT 1 \"\" \"Hexmoot %d.%d.%d\" \"User Commands\"\n", HEXMOOT_VERSION_MAJOR, HEXMOOT_VERSION_MINOR,
           HEXMOOT_VERSION_PATCH);
    puts(".SH NAME\nhexmoot \\- play and make turn-based hex strategy games\n"
         ".SH SYNOPSIS\n.B hexmoot\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n.br\n.B hexmoot\n.I GAME\n"
         ".br\n.B hexmoot \\-\\-version\n"
         ".SH DESCRIPTION\nHexmoot plays turn-based hex strategy games whose rules are written in Lua.\n"
         "\\fIRULES\\fR is a ruleset's id or folder, and \\fIGAME\\fR is a .hexmoot file.");
    print_paragraph(".PP", hm_menu_command.description);
    print_examples(hm_menu_command.examples);
    puts(".SH COMMANDS");
    for (int i = 0; i < hm_command_count; i++) print_command(hm_commands[i]);
    print_shared_options();
    puts(".SH EXIT STATUS\n0 done, 1 the input or a script is at fault, 2 wrong usage.\n"
         ".SH ENVIRONMENT\n"
         ".TP\n.B HEXMOOT_PATH\nFolders to look for rulesets and mods in first, with colons between them.\n"
         ".TP\n.B HEXMOOT_SCALE\nHow large the window draws everything, such as 1.5.\n"
         ".TP\n.B HEXMOOT_NOW\nA time to take as the present, for trying deadlines out.\n"
         ".TP\n.B NO_COLOR\nIf it is set, the terminal gets no colours.\n"
         ".SH FILES\n"
         ".TP\n.I $XDG_DATA_HOME/hexmoot\nSaved games, and your own rulesets and mods.\n"
         "By default it is ~/.local/share/hexmoot.\n"
         ".TP\n.I $XDG_CONFIG_HOME/hexmoot/preferences\nThe window's preferences.\n"
         "By default it is under ~/.config.\n"
         ".SH SEE ALSO\n.BR tiled (1),\nand the manual in share/doc/hexmoot under the installation's prefix.");
}
