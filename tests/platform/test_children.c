/* Other programs: this one again, and the shell. */
#include "hexmoot/buffer.h"
#include "platform/shell.h"
#include "platform/tools.h"

TEST(a_child_gets_its_words_as_they_were_given) {
    HmChild child =
        START_CHILD("echo", "", "two words", "\"", "a\\", "a\\\"b", "\\\\ \\\\", "%PATH% $HOME *", "żółw 🐢\n");
    ck_assert_str_eq(finish_child(&child), "[][two words][\"][a\\][a\\\"b][\\\\ \\\\][%PATH% $HOME *][żółw 🐢\n]");
}

static HmShellCommand start_in_shell(const char *part, const char *word) {
    char program[PATH_MAX];
    HmShellCommand command;
    FILE *line = fopen(test_path("line"), "wb");
    hm_process_begin(TEST_PLATFORM_PROGRAM);
    ck_assert(line && hm_program_path(program, sizeof program));
    hm_shell_print_word(line, program);
    fprintf(line, " --part %s ", part);
    hm_shell_print_word(line, word);
    ck_assert(fclose(line) == 0 && hm_shell_start(&command, test_read(test_path("line"))));
    return command;
}

static bool read_more(HmShellCommand *command, HmText *text, double seconds) {
    char bytes[5000];
    ptrdiff_t size = hm_shell_read(command, bytes, sizeof bytes, seconds);
    if (size > 0) hm_text_append(text, bytes, (size_t)size);
    return size >= 0;
}

TEST(a_word_that_is_printed_for_the_shell_comes_through_it) {
    HmShellCommand command = start_in_shell("echo", "it's ż & (more)\\");
    HmText heard = {0};
    while (read_more(&command, &heard, 1)) continue;
    ck_assert_str_eq(hm_text_string(&heard), "[it's ż & (more)\\]");
    hm_shell_finish(&command);
    hm_text_free(&heard);
}

TEST(a_command_takes_and_gives_more_than_a_pipe_holds) {
    HmShellCommand command = start_in_shell("copy", "");
    HmText sent = {0}, heard = {0};
    while (heard.length < strlen("ready\n")) ck_assert(read_more(&command, &heard, 1));
    ck_assert_int_eq(hm_shell_read(&command, &(char){0}, 1, 0.01), 0);
    hm_text_clear(&heard);
    for (int i = 0; i < 40000; i++) hm_text_format(&sent, "%d\r\n\x1A\n", i);
    hm_text_add(&sent, ".");
    for (size_t done = 0; read_more(&command, &heard, done < sent.length ? 0 : 1);) {
        ptrdiff_t more =
            done < sent.length ? hm_shell_write(&command, sent.chars + done, sent.length - done, 0.001) : 0;
        ck_assert_int_ge(more, 0);
        done += (size_t)more;
    }
    ck_assert(heard.length == sent.length && strcmp(heard.chars, sent.chars) == 0);
    hm_shell_finish(&command);
    hm_text_free(&sent);
    hm_text_free(&heard);
}

TEST(a_command_gives_its_status_or_is_killed) {
    HmShellCommand command;
    HmText heard = {0};
    ck_assert(hm_shell_start(&command, "exit 3"));
    while (read_more(&command, &heard, 1)) continue;
    ck_assert_int_eq(hm_shell_finish(&command), 3);
    command = start_in_shell("copy", "");
    while (!heard.length) ck_assert(read_more(&command, &heard, 1));
    ck_assert_int_eq(hm_shell_finish(&command), 128 + 9);
    hm_text_free(&heard);
}
