/* A program's lines are read only while the game is waiting for it, so nothing depends on how fast it runs. */
#include "lab/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "input/lines.h"
#include "lab/words.h"
#include "pipe/answer.h"
#include "pipe/seat_requests.h"
#include "platform/clock.h"
#include "platform/shell.h"

enum { LONGEST_REQUEST = 1 << 20, REQUESTS_AFTER_THE_GAME = 100 };
static const double SECONDS_BETWEEN_CHECKS = 0.1, SECONDS_AFTER_THE_GAME = 10;

struct HmProgram {
    const HmContestant *contestant;
    HmLocalSeat seat;
    HmShellCommand command;
    HmLines input;
    bool is_running, is_broken;

    double seconds, deadline;
    const _Atomic bool *stop;
    HmError refusal; /* of its latest request, or of kind 0 */
};

HmProgram *hm_program_start(const HmContestant *contestant, HmGame *game, int seat, double seconds,
                            const _Atomic bool *stop, HmError *error) {
    HmProgram *program = calloc(1, sizeof *program);
    if (!program || !hm_shell_start(&program->command, contestant->command)) {
        hm_fail(error, HM_ERROR_SYSTEM, "cannot start the program '%s': %s", contestant->name, strerror(errno));
        free(program);
        return NULL;
    }
    hm_local_seat_open(&program->seat, game, seat);
    program->contestant = contestant;
    program->input.limit = LONGEST_REQUEST;
    program->is_running = true;
    program->seconds = seconds;
    program->stop = stop;
    return program;
}

/* Puts who it was before what `error` says that it did. */
static bool blame(HmProgram *program, HmError *error) {
    program->is_broken = true;
    return hm_error_prefix(error, "in turn %d, seat %d's program '%s' ",
                           hm_scalar(hm_game_state(program->seat.game), HM_TURN), program->seat.seat,
                           program->contestant->name);
}

static bool has_time(HmProgram *program, HmError *error) {
    if (program->stop && *program->stop) return hm_refuse(error, "the program was stopped");
    if (hm_clock_steady() < program->deadline) return true;
    hm_refuse(error, "has not finished its go in %g s (see --go-seconds). ", program->seconds);
    if (program->refusal.kind)
        hm_error_append(error, "Its last request was refused: %s", program->refusal.message);
    else
        hm_error_append(error, "Does it flush each line, and send 'end'?");
    return blame(program, error);
}

static bool fail_ended(HmProgram *program, HmError *error) {
    program->is_running = false;
    hm_refuse(error, "ended before the game did, with status %d", hm_shell_finish(&program->command));
    return blame(program, error);
}

static bool is_blank(const HmText *line) { return strspn(hm_text_string(line), " \t") == line->length; }

static bool read_line(HmProgram *program, HmError *error) {
    HmLines *input = &program->input;
    while (has_time(program, error)) {
        HmLineStatus status = hm_lines_next(input);
        if (status == HM_LINE_READY && !is_blank(&input->line)) return true;
        if (status == HM_LINE_NO_MORE) return fail_ended(program, error);
        if (status == HM_LINE_TOO_LONG || input->too_long)
            return hm_refuse(error, "sent a line past the limit of %d MiB", LONGEST_REQUEST >> 20) ||
                   blame(program, error);
        if (status != HM_LINE_UNFINISHED) continue;
        ptrdiff_t size = hm_shell_read(&program->command, input->chunk, sizeof input->chunk, SECONDS_BETWEEN_CHECKS);
        hm_lines_note_fill(input, size > 0 ? size : 0, size < 0);
    }
    return false;
}

/* That the program has gone is left for the next read to find: its last request may have been all that was needed. */
static bool send_reply(HmProgram *program, json_t *reply, HmError *error) {
    char *line = json_dumps(reply, JSON_COMPACT);
    if (!line) return hm_out_of_memory(error);
    size_t size = strlen(line) + 1, sent = 0;
    line[size - 1] = '\n';
    bool ok = true;
    for (ptrdiff_t more = 0; ok && more >= 0 && sent < size; sent += more) {
        more = hm_shell_write(&program->command, line + sent, size - sent, SECONDS_BETWEEN_CHECKS);
        ok = more != 0 || has_time(program, error);
    }
    free(line);
    return ok;
}

/* A stray line would put every later reply out of step, so it is not merely refused. */
static bool fail_nonsense(HmProgram *program, HmError *error) {
    char start[60];
    hm_copy_line(start, sizeof start, hm_text_string(&program->input.line));
    hm_error_prefix(error, "sent '%s' (print anything but requests to standard error): ", start);
    return blame(program, error);
}

static bool answer(HmProgram *program, const HmRequest *request, json_t *fields, HmError *error) {
    program->refusal.kind = 0;
    json_t *reply = json_pack("{sb}", "ok", true);
    if (reply && !request->answer(&program->seat.pipe, fields, reply, error)) {
        json_decref(reply);
        if (error->kind != HM_ERROR_INPUT) return false;
        program->refusal = *error;
        reply = hm_pipe_refusal(error);
    }
    bool sent = send_reply(program, reply, error);
    json_decref(reply);
    return sent;
}

static bool serve_request(HmProgram *program, HmError *error) {
    if (!read_line(program, error)) return false;
    json_t *fields = NULL;
    const HmRequest *request = hm_request_read(&program->seat.pipe, &program->input.line, &fields, error);
    bool ok = request ? answer(program, request, fields, error) : fail_nonsense(program, error);
    json_decref(fields);
    return ok;
}

static bool is_awaited(const HmProgram *program, int turn, int step) {
    const HmState *state = hm_game_state(program->seat.game);
    return (hm_first_to_act(state) & hm_seat_bit(program->seat.seat)) && hm_scalar(state, HM_TURN) == turn &&
           hm_scalar(state, HM_STEP) == step && !hm_scalar(state, HM_OVER);
}

bool hm_program_play(HmProgram *program, HmError *error) {
    const HmState *state = hm_game_state(program->seat.game);
    int turn = hm_scalar(state, HM_TURN), step = hm_scalar(state, HM_STEP);
    program->deadline = hm_clock_steady() + program->seconds;
    bool ok = true;
    while (ok && is_awaited(program, turn, step)) ok = serve_request(program, error);
    return ok;
}

bool hm_program_is_broken(const HmProgram *program) { return program->is_broken; }

void hm_program_finish(HmProgram *program, HmBotWatch *watch) {
    HmError ignored;
    program->deadline = hm_clock_steady() + SECONDS_AFTER_THE_GAME;
    bool is_over = hm_scalar(hm_game_state(program->seat.game), HM_OVER);
    for (int i = 0; is_over && program->is_running && i < REQUESTS_AFTER_THE_GAME; i++)
        if (!serve_request(program, &ignored)) break;
    if (program->is_running) hm_shell_finish(&program->command);
    for (int i = 0; i < program->seat.given.count; i++) watch->orders[program->seat.given.items[i]]++;
    hm_local_seat_close(&program->seat);
    hm_lines_free(&program->input);
    free(program);
}
