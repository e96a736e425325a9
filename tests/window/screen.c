#include "window/screen.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "draw/theme.h"
#include "support/process.h"
#include "support/test.h"
#include "window/window.h"

enum { PATIENCE_SECONDS = 40, POLL_MICROSECONDS = 5000 };

/* In an XWD file: where the header keeps its own size and the number of colours that follow it, and a colour's size. */
enum { XWD_HEADER_SIZE = 0, XWD_COLOURS = 19, XWD_COLOUR_BYTES = 12 };

static struct {
    pid_t server, program;
    int frame_buffer;
    char display[16];
} screens[2], *current = screens;

void screen_use(int index) {
    current = &screens[index];
    setenv("DISPLAY", current->display, 1);
}

static pid_t spawn(const char *path, const char *const *words) {
    const char *arguments[32] = {path};
    for (int i = 0; words[i]; i++) arguments[i + 1] = words[i];
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (isatty(stream)) dup2(open("/dev/null", O_RDWR | O_CLOEXEC), stream);
    execvp(path, (char *const *)arguments);
    _exit(127);
}

static int wait_for(pid_t child) {
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

static void start_server(void) {
    int ends[2];
    char descriptor[16], size[32], *display = strcpy(current->display, ":");
    const char *pixels = test_write(current == screens ? "Xvfb_screen0" : "second/Xvfb_screen0", "");
    ck_assert_int_eq(pipe(ends), 0);
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    snprintf(size, sizeof size, "%dx%dx24", WINDOW_WIDTH, WINDOW_HEIGHT);
    current->server =
        spawn("Xvfb", TEST_WORDS("-displayfd", descriptor, "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0",
                                 size, "-fbdir", test_path(current == screens ? "." : "second")));
    close(ends[1]);
    FILE *from_server = fdopen(ends[0], "r");
    ck_assert_msg(from_server && fgets(display + 1, sizeof current->display - 1, from_server), "Xvfb did not start");
    fclose(from_server);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    current->frame_buffer = open(pixels, O_RDONLY | O_CLOEXEC);
    ck_assert_int_ge(current->frame_buffer, 0);
}

static bool keep_waiting(time_t since) {
    ck_assert_msg(waitpid(current->program, NULL, WNOHANG) == 0, "the program has ended");
    usleep(POLL_MICROSECONDS);
    return time(NULL) - since < PATIENCE_SECONDS;
}

pid_t screen_open(const char *const *words) {
    start_server();
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("HEXMOOT_SCALE", "1", 1);
    setenv("XDG_DATA_HOME", test_path(current == screens ? "data" : "second/data"), 1);
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    screen_move((Vec){2, 2});
    current->program = spawn(test_program(), words);
    for (time_t since = time(NULL); screen_colour((Vec){2, WINDOW_HEIGHT - 2}) == THEME_BLACK;)
        ck_assert_msg(keep_waiting(since), "no window came up");
    return current->program;
}

static void xdotool(const char *const *words) {
    ck_assert_msg(wait_for(spawn("xdotool", words)) == 0, "xdotool failed");
}

void screen_close_expecting(int exit_status) {
    screen_key("ctrl+q");
    ck_assert_int_eq(wait_for(current->program), W_EXITCODE(exit_status, 0));
    close(current->frame_buffer);
    kill(current->server, SIGTERM);
    wait_for(current->server);
}

void screen_close(void) { screen_close_expecting(0); }

PlayLayout screen_layout(void) { return play_layout((Box){0, 0, WINDOW_WIDTH, WINDOW_HEIGHT}); }

Vec screen_hex(const HmBoard *board, const char *name) {
    HmHex hex = HM_NO_HEX;
    ASSERT_OK(hm_hex_parse(board, name, strlen(name), &hex, &test_error));
    Camera camera = camera_fitting(board, screen_layout().board);
    return camera_hex_centre(&camera, board, hex);
}

Vec screen_hex_rim(const HmBoard *board, const char *name) {
    return vec_add(screen_hex(board, name), (Vec){-0.7 * camera_fitting(board, screen_layout().board).radius, 0});
}

void screen_move(Vec to) {
    char x[16], y[16];
    snprintf(x, sizeof x, "%.0f", to.x);
    snprintf(y, sizeof y, "%.0f", to.y);
    xdotool(TEST_WORDS("mousemove", x, y));
}

void screen_press(void) { xdotool(TEST_WORDS("mousedown", "1")); }
void screen_release(void) { xdotool(TEST_WORDS("mouseup", "1")); }
void screen_click_button(const char *number) { xdotool(TEST_WORDS("click", number)); }
void screen_key(const char *key) { xdotool(TEST_WORDS("key", key)); }
void screen_type(const char *text) { xdotool(TEST_WORDS("type", "--delay", "2", text)); }

void screen_click(Vec at) {
    screen_move(at);
    xdotool(TEST_WORDS("mousedown", "1", "mouseup", "1"));
}

static uint32_t word_at(off_t offset) {
    uint32_t word = 0;
    ck_assert_int_eq(pread(current->frame_buffer, &word, sizeof word, offset), sizeof word);
    return word;
}

HmColour screen_colour(Vec at) {
    off_t pixels = ntohl(word_at(XWD_HEADER_SIZE)) + ntohl(word_at(XWD_COLOURS * 4)) * XWD_COLOUR_BYTES;
    return word_at(pixels + ((off_t)at.y * WINDOW_WIDTH + (off_t)at.x) * 4) << 8 | 0xFF;
}

void screen_await_colour(Vec at, HmColour colour) {
    for (time_t since = time(NULL); screen_colour(at) != colour;)
        ck_assert_msg(keep_waiting(since), "the pixel at %.0f, %.0f is %08X, not %08X", at.x, at.y, screen_colour(at),
                      colour);
}

void screen_await_text(const char *path, const char *part) {
    for (time_t since = time(NULL); !strstr(test_read(path), part);)
        ck_assert_msg(keep_waiting(since), "%s never held '%s'", path, part);
}
