/* `hexmoot post`: writes all that is to be posted for a turn, the public and the private in separate folders. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/referee/desk.h"
#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "referee/messages.h"
#include "referee/plotting_game.h"

typedef struct {
    HmTurnReview review;
    HmFormat format;
    const char *picture_type;
    bool colour_blind;
    HmSeats plotters; /* who gets a game to plot in */
    HmLoader loader;
    HmText folder;
    json_t *files;
} Post;

/* With the folders above it. */
static bool make_folder(HmText *path, mode_t mode, HmError *error) {
    if (path->failed) return hm_out_of_memory(error);
    return hm_make_folders_above(path->chars, error) &&
           (mkdir(path->chars, mode) == 0 || errno == EEXIST || hm_cannot_write(path->chars, error));
}

/* Tidies `path` for printing, and adds it to the list of files. */
static bool note_file(Post *post, int viewer, HmText *path, HmError *error) {
    hm_utf8_copy(path->chars, path->length + 1, path->chars);
    return json_array_append_new(post->files, json_pack("{ss si}", "path", path->chars, "player", viewer)) == 0 ||
           hm_out_of_memory(error);
}

/* The second message of "report.discord.md" is "report.discord.2.md". */
static bool name_message(const char *first, int number, HmText *path, HmError *error) {
    const char *ending = strrchr(first, '.');
    hm_text_clear(path);
    hm_text_format(path, "%.*s", (int)(ending - first), first);
    if (number > 1) hm_text_format(path, ".%d", number);
    hm_text_add(path, ending);
    return !path->failed || hm_out_of_memory(error);
}

/* Further messages that are left from a longer report on this turn are removed. */
static bool write_messages(Post *post, int viewer, const char *first, const char *report, HmError *error) {
    HmMessages messages = {.rest = report};
    HmText path = {0};
    int number = 1;
    bool ok = true;
    while (ok && hm_messages_next(&messages))
        ok = name_message(first, number++, &path, error) &&
             hm_write_file(path.chars, messages.text.chars, messages.text.length, error) &&
             note_file(post, viewer, &path, error);
    ok = ok && (!messages.text.failed || hm_out_of_memory(error));
    while (ok && (ok = name_message(first, number, &path, error)) && remove(path.chars) == 0) number++;
    ok = ok && (errno == ENOENT || hm_cannot_write(path.chars, error));
    hm_text_free(&messages.text);
    hm_text_free(&path);
    return ok;
}

static bool write_report(Post *post, int viewer, HmText *path, HmError *error) {
    HmMarkup markup = {.format = post->format};
    bool ok = hm_report_write(&post->review, viewer, &markup, error);
    if (ok && post->format == HM_FORMAT_DISCORD)
        ok = write_messages(post, viewer, path->chars, hm_text_string(&markup.text), error);
    else if (ok)
        ok = hm_write_file(path->chars, markup.text.chars, markup.text.length, error) &&
             note_file(post, viewer, path, error);
    hm_text_free(&markup.text);
    return ok;
}

typedef enum { REPORT, MAP, PLOTTING_GAME } Piece;

static bool write_contents(Post *post, int viewer, Piece piece, HmText *path, HmError *error) {
    if (piece == REPORT) return write_report(post, viewer, path, error);
    bool written = piece == MAP ? hm_report_draw(&post->review, viewer, post->colour_blind, path->chars, error)
                                : hm_plotting_game_write(post->review.match, post->loader, viewer, path->chars, error);
    return written && note_file(post, viewer, path, error);
}

static bool write_piece(Post *post, int viewer, Piece piece, HmError *error) {
    const char *const extensions[] = {hm_format_extension(post->format), post->picture_type, "hexmoot"};
    HmText path = {0};
    hm_text_format(&path, "%s/%s", hm_text_string(&post->folder), viewer ? "private" : "public");
    bool ok = make_folder(&path, viewer ? 0700 : 0777, error);
    if (viewer)
        hm_text_format(&path, "/player-%d", viewer);
    else
        hm_text_add(&path, piece == MAP ? "/map" : "/report");
    hm_text_format(&path, ".%s", extensions[piece]);
    ok = ok && (!path.failed || hm_out_of_memory(error)) && write_contents(post, viewer, piece, &path, error);
    hm_text_free(&path);
    return ok;
}

static bool map_has_secrets(const HmRules *rules) {
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++)
        if (field->scope <= HM_SCOPE_UNIT && field->visibility > HM_VISIBLE_SIGHT) return true;
    return rules->sight;
}

static bool write_private_pieces(Post *post, int seat, HmError *error) {
    const HmState *state = hm_game_state(hm_match_game(post->review.match));
    return write_piece(post, seat, REPORT, error) &&
           (!map_has_secrets(state->rules) || write_piece(post, seat, MAP, error)) &&
           (!(post->plotters & hm_seat_bit(seat)) || write_piece(post, seat, PLOTTING_GAME, error));
}

static bool write_pieces(Post *post, HmError *error) {
    const HmMatch *match = post->review.match;
    bool ok = write_piece(post, HM_PUBLIC, REPORT, error) && write_piece(post, HM_PUBLIC, MAP, error);
    for (int seat = 1; ok && seat <= hm_game_state(hm_match_game(match))->seats; seat++)
        if (hm_match_player(match, seat) == HM_HUMAN) ok = write_private_pieces(post, seat, error);
    return ok;
}

static void choose_folder(const HmInvocation *call, Post *post) {
    const char *game = call->operands[0];
    const char *ending = strrchr(game, '.');
    size_t length = ending && hm_casecmp(ending, ".hexmoot") == 0 ? (size_t)(ending - game) : strlen(game);
    if (hm_has_option(call, "output"))
        hm_text_add(&post->folder, hm_option_text(call, "output"));
    else
        hm_text_format(&post->folder, "%.*s-turn-%d", (int)length, game, post->review.turn);
}

static bool list_files(const HmInvocation *call, const Post *post, HmError *error) {
    if (hm_has_option(call, "json"))
        return hm_print_json(json_pack("{si sO}", "turn", post->review.turn, "files", post->files), error);
    for (size_t i = 0; i < json_array_size(post->files); i++)
        puts(json_string_value(json_object_get(json_array_get(post->files, i), "path")));
    return true;
}

static bool write_post(HmInvocation *call, HmMatch *match, HmError *error) {
    Post post = {.picture_type = hm_has_option(call, "svg") ? "svg" : "png", .loader = call->host->loader};
    if (!hm_read_format(call, &post.format, error) ||
        !hm_review_turn(&post.review, match, (int)hm_option_number(call, "turn", HM_LATEST_TURN), error))
        return false;
    if (hm_has_option(call, "plot")) post.plotters = hm_plotting_seats(match);
    if (hm_has_option(call, "plot") && !post.plotters)
        fputs("hexmoot: note: nobody can give sealed orders now, so there are no files to plot in\n", stderr);
    post.colour_blind = hm_has_option(call, "colour-blind");
    post.files = json_array();
    choose_folder(call, &post);
    bool ok = (!post.folder.failed || hm_out_of_memory(error)) && write_pieces(&post, error) &&
              list_files(call, &post, error);
    json_decref(post.files);
    hm_text_free(&post.folder);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) { return hm_work_on_game(call, (HmDeskUse){0}, write_post, error); }

const HmCommand hm_post_command = {
    .name = "post",
    .operands = {"GAME"},
    .summary = "Write a turn's report, map and private reports",
    .description = "Writes the report and the map for everybody in the folder public, and a report\n"
                   "for each human player in private, with a map if the board has secrets.",
    .examples = "hexmoot post friday.hexmoot --format bbcode\n"
                "hexmoot post friday.hexmoot --turn 3 -o third --svg",
    .options =
        (const HmOption[]){
            {"output", "DIR", "Where (default: beside the game, as friday-turn-3)", .letter = 'o'},
            {"turn", "N", "Which turn; 0 is the start (default: the last that was played)", .max = INT32_MAX},
            {.name = "svg", .help = "Draw maps as SVG instead of PNG"},
            {.name = "plot", .help = "Add for each player a game file in which to plot sealed orders"},
            {.name = "colour-blind", .help = "Use the colour-blind palette, and give each player a symbol"},
            {0},
        },
    .shared = {&hm_format_option, &hm_json_option},
    .run = run,
};
