/* Finds the command, runs it, and reports how it went. */
#include "cli/program/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program/commands.h"
#include "cli/program/help.h"
#include "hexmoot/hexmoot.h"
#include "platform/file.h"
#include "platform/process.h"
#include "platform/screen.h"
#include "platform/terminal.h"
#include "user_files/saves.h"

static bool asks_for_help(int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) return true;
    }
    return false;
}

static const HmCommand *command_named(const char *name) {
    for (int i = 0; i < hm_command_count; i++) {
        if (strcmp(name, hm_commands[i]->name) == 0) return hm_commands[i];
    }
    return NULL;
}

/* `start` is a word and a space. If no command starts so, any may have been meant. */
static void refuse_command(const char *start, const char *both, HmError *error) {
    HmHint hint = {.wrong = both};
    for (int i = 0; i < hm_command_count; i++) {
        if (strncmp(hm_commands[i]->name, start, strlen(start)) == 0) hm_hint_offer(&hint, hm_commands[i]->name);
    }
    char word[64];
    snprintf(word, sizeof word, "%.*s", (int)strlen(start) - 1, start);
    if (hint.count == 0) {
        hint.wrong = word;
        for (int i = 0; i < hm_command_count; i++) hm_hint_offer(&hint, hm_commands[i]->name);
    }
    hm_refuse(error, "there is no command '%s'", hint.wrong);
    hm_hint_append(&hint, error);
}

/* Moves `*at` past the command's name, which is one word or two. A game file by itself is to be played. */
static const HmCommand *find_command(int count, char **words, int *at, HmError *error) {
    const char *first = words[*at];
    const char *second = *at + 1 < count && words[*at + 1][0] != '-' ? words[*at + 1] : "";
    if (hm_saves_is_game_name(first)) return command_named("play");
    char start[64], both[128];
    snprintf(start, sizeof start, "%.60s ", first);
    snprintf(both, sizeof both, "%.60s%s%.60s", first, second[0] ? " " : "", second);
    const HmCommand *command = second[0] ? command_named(both) : NULL;
    *at += command ? 2 : 1;
    if (!command) command = command_named(first);
    if (!command) refuse_command(start, both, error);
    return command;
}

/* `map --help` explains `map info` and `map export`. Returns whether there are such commands. */
static bool help_with_family(const char *word) {
    int printed = 0;
    for (int i = 0; i < hm_command_count; i++) {
        const char *name = hm_commands[i]->name;
        if (strncmp(name, word, strlen(word)) != 0 || name[strlen(word)] != ' ') continue;
        if (printed++) putchar('\n');
        hm_print_command_help(hm_commands[i]);
    }
    return printed > 0;
}

static int report_misuse(const HmCommand *command, const HmError *error) {
    hm_print_error(error);
    if (command == &hm_menu_command) {
        fputs("Try 'hexmoot --help'.\n", stderr);
    } else {
        hm_print_usage(stderr, command);
        fprintf(stderr, "Try 'hexmoot %s --help'.\n", command->name);
    }
    return HM_EXIT_USAGE;
}

static bool open_host(HmInvocation *call, HmError *error) {
    call->host = hm_host_new(error);
    if (!call->host) return false;
    call->host->lua.time_limit = (double)hm_option_number(call, "script-seconds", HM_LUA_DEFAULT_SECONDS);
    call->host->lua.memory_limit = (size_t)hm_option_number(call, "script-memory", HM_LUA_DEFAULT_MEBIBYTES) << 20;
    hm_script_log_hear_trials(call->host->printed, hm_has_option(call, "print-all"));
    hm_script_log_echo(call->host->printed, stderr);
    return true;
}

static int run_command(const HmCommand *command, int count, char **words) {
    HmError error = {0};
    HmInvocation call = {.command = command};
    bool done =
        hm_invocation_parse(&call, count, words, &error) && open_host(&call, &error) && command->run(&call, &error);
    bool is_told = !done && call.host && hm_look_errors_told(call.host->look_errors, &error);
    hm_host_free(call.host);
    free(call.arguments);
    if (done) return HM_EXIT_DONE;
    if (call.misused) return report_misuse(command, &error);
    if (!is_told) hm_print_error(&error);
    hm_screen_alert(error.message);
    return HM_EXIT_FAULT;
}

static int dispatch(int count, char **words) {
    if (count > 0 && strcmp(words[0], "--version") == 0) {
        printf("hexmoot %d.%d.%d\n", HEXMOOT_VERSION_MAJOR, HEXMOOT_VERSION_MINOR, HEXMOOT_VERSION_PATCH);
        return HM_EXIT_DONE;
    }
    int at = count > 0 && strcmp(words[0], "help") == 0; /* `help play` is `play --help` */
    bool helps = at > 0 || asks_for_help(count, words);
    const HmCommand *command = &hm_menu_command;
    if (at < count && words[at][0] != '-') {
        HmError error = {0};
        const char *first = words[at];
        command = find_command(count, words, &at, &error);
        if (!command && helps && help_with_family(first)) return HM_EXIT_DONE;
        if (!command) return report_misuse(&hm_menu_command, &error);
    }
    if (!helps) return run_command(command, count - at, words + at);
    if (command == &hm_menu_command) {
        hm_print_program_help();
    } else {
        hm_print_command_help(command);
    }
    return HM_EXIT_DONE;
}

/* The reason for an earlier failure is gone from errno, but writing nothing often brings it back. */
static bool finish_output(void) {
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    bool has_reason = errno || !hm_stream_is_writable(HM_STREAM_OUTPUT);
    fprintf(stderr, "hexmoot: cannot write the output: %s\n", has_reason ? strerror(errno) : "it is incomplete");
    return false;
}

int hm_program_run(int count, char **words) {
    hm_reserve_standard_streams();
    hm_process_begin(words[0]);
    if (count == 1 || (count == 2 && hm_saves_is_game_name(words[1]))) hm_screen_drop_console(); /* a double click's */
    int status = dispatch(count - 1, words + 1);
    return finish_output() ? status : HM_EXIT_FAULT;
}
