/* Lays out help in two columns. */
#include "cli/program/help.h"

#include <string.h>

#include "cli/program/commands.h"

enum { SECOND_COLUMN = 26 };

static void print_lines(int first_indent, int indent, const char *lines) {
    for (int spaces = first_indent; *lines; spaces = indent) {
        int length = (int)strcspn(lines, "\n");
        printf("%*s%.*s\n", spaces, "", length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void finish_row(int written, const char *text) {
    print_lines(written < SECOND_COLUMN - 2 ? SECOND_COLUMN - written : 2, SECOND_COLUMN, text);
}

static int print_synopsis(FILE *stream, const HmCommand *command) {
    int written = fprintf(stream, "%s", command->name);
    for (int i = 0; i < HM_MAX_OPERANDS && command->operands[i]; i++) {
        written += fprintf(stream, " %s", command->operands[i]);
    }
    return written;
}

static void print_examples(const char *examples) {
    puts("\nExamples:");
    print_lines(2, 2, examples);
}

void hm_print_usage(FILE *stream, const HmCommand *command) {
    fputs("Usage: hexmoot ", stream);
    print_synopsis(stream, command);
    fputs(" [OPTIONS]\n", stream);
}

void hm_print_program_help(void) {
    puts("Hexmoot plays turn-based hex strategy games whose rules are written in Lua.\n\n"
         "Usage: hexmoot [COMMAND] [OPTIONS]\n");
    puts(hm_menu_command.description);
    puts("\nCommands:");
    for (int i = 0; i < hm_command_count; i++) {
        int written = printf("  ");
        finish_row(written + print_synopsis(stdout, hm_commands[i]), hm_commands[i]->summary);
    }
    puts("\nRULES is a ruleset's id or folder, and GAME is a .hexmoot file.\n\nOptions:");
    finish_row(printf("  -h, --help"), "This text; after a command, that command's");
    finish_row(printf("  --version"), "The program's version");
    print_examples(hm_menu_command.examples);
    puts("\nExit status: 0 done, 1 the input or a script is at fault, 2 wrong usage.");
}

static void print_option(const HmOption *option) {
    int written = printf("  ");
    if (option->letter) written += printf("-%c, ", option->letter);
    written += printf("--%s", option->name);
    if (option->value) written += printf(" %s", option->value);
    finish_row(written, option->help);
}

void hm_print_command_help(const HmCommand *command) {
    hm_print_usage(stdout, command);
    printf("\n%s\n", command->description);
    HmOptionGroup group;
    for (int i = 0; hm_command_group(command, i, &group); i++) {
        printf("\n%s:\n", group.title);
        for (const HmOption *option = group.options; option->name; option++) print_option(option);
    }
    print_examples(command->examples);
}
