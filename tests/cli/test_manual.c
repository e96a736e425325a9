/* The man page and completion, and opening a game file by its name alone. */
#include "cli/games.h"
#include "cli/program/commands.h"

TEST(the_man_page_has_every_command) {
    TestExit run = TEST_RUN("manual", "man");
    ASSERT_EXITS(run, 0);
    for (int i = 0; i < hm_command_count; i++) {
        char heading[64];
        snprintf(heading, sizeof heading, "\n.SS \"%s", hm_commands[i]->name);
        ASSERT_CONTAINS(run.out, heading);
    }
    ASSERT_CONTAINS(run.out, ".TP\n\\fB\\-\\-seed\\fR \\fIN\\fR\nThe dice\\(aqs seed");
}

/* The words after the program's name, as a shell reads them; and what is offered for the last. */
static const char *const completions[][2] = {
    {"pla", "play"},
    {"map ''", "info export"},
    {"mods ''", "install remove"},
    {"play sur", "surge"},
    {"play fri", "friday.hexmoot"},
    {"sim --games 3 sur", "surge"},
    {"sim surge ''", ""},
    {"sim surge --thr", "--threads"},
    {"sim surge --mod fo", "fog fortresses"},
    {"map export surge -o fri", "friday.hexmoot"},
    {"manual ''", "man bash zsh fish"},
    {"--ver", "--version"},
};

TEST_EACH(bash_completes, HM_COUNT(completions)) {
    test_write("friday.hexmoot", "");
    test_write("completion", TEST_RUN("manual", "bash").out);
    HmText script = {0};
    hm_text_format(&script,
                   "cd '%s'; export XDG_DATA_HOME=$PWD; source ./completion; COMP_WORDS=('" TEST_PROGRAM "' %s)\n"
                   "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hexmoot; printf %%s \"${COMPREPLY[*]}\"",
                   test_path(""), completions[_i][0]);
    const char *path = test_write("script", script.chars);
    hm_text_clear(&script);
    hm_text_format(&script, "bash '%s'", path);
    FILE *output = popen(script.chars, "r"); // NOLINT(cert-env33-c)
    char offered[200] = "";
    offered[fread(offered, 1, sizeof offered - 1, output)] = 0;
    ck_assert_int_eq(pclose(output), 0);
    hm_text_free(&script);
    ck_assert_str_eq(offered, completions[_i][1]);
}

TEST(a_game_file_by_itself_is_played) {
    TestExit run = TEST_RUN("new", "connect", "friday.hexmoot");
    ASSERT_EXITS(run, 0);
    run = TEST_RUN("friday.hexmoot");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Place a stone");
}
