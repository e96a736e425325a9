/* A folder for the public and one for the players, with a file for each report, map and game to plot in. */
#include "referee/post.h"

#include <errno.h>
#include <string.h>

#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "private/places.h"
#include "private/strings.h"
#include "referee/messages.h"
#include "referee/plotting_game.h"

/* With the folders above it. */
static bool make_folder(HmText *path, bool is_private, HmError *error) {
    if (path->failed) return hm_out_of_memory(error);
    return hm_make_folders_above(path->chars, error) &&
           (hm_fs_make_folder(path->chars, is_private) || hm_cannot_write(path->chars, error));
}

/* Tidies `path` for printing, and adds it to the list of files. */
static bool note_file(HmPost *post, int viewer, HmText *path, HmError *error) {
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
static bool write_messages(HmPost *post, int viewer, const char *first, const char *report, HmError *error) {
    HmMessages messages = {.rest = report};
    HmText path = {0};
    int number = 1;
    bool ok = true;
    while (ok && hm_messages_next(&messages))
        ok = name_message(first, number++, &path, error) &&
             hm_write_file(path.chars, messages.text.chars, messages.text.length, error) &&
             note_file(post, viewer, &path, error);
    ok = ok && (!messages.text.failed || hm_out_of_memory(error));
    while (ok && (ok = name_message(first, number, &path, error)) && hm_fs_remove(path.chars)) number++;
    ok = ok && (errno == ENOENT || hm_cannot_write(path.chars, error));
    hm_text_free(&messages.text);
    hm_text_free(&path);
    return ok;
}

static bool write_report(HmPost *post, int viewer, HmText *path, HmError *error) {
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

static bool write_map(HmPost *post, int viewer, HmText *path, HmError *error) {
    if (post->lacks_maps) return true;
    post->lacks_maps = !hm_report_draw(&post->review, viewer, post->maps, path->chars, &post->map_error);
    return post->lacks_maps || note_file(post, viewer, path, error);
}

typedef enum { REPORT, MAP, PLOTTING_GAME } Piece;

static bool write_contents(HmPost *post, int viewer, Piece piece, HmText *path, HmError *error) {
    if (piece == REPORT) return write_report(post, viewer, path, error);
    if (piece == MAP) return write_map(post, viewer, path, error);
    return hm_plotting_game_write(post->review.match, post->loader, viewer, path->chars, error) &&
           note_file(post, viewer, path, error);
}

static bool write_piece(HmPost *post, int viewer, Piece piece, HmError *error) {
    const char *const extensions[] = {hm_format_extension(post->format), post->map_extension, "hexmoot"};
    HmText path = {0};
    hm_text_format(&path, "%s/%s", post->folder, viewer ? "private" : "public");
    bool ok = make_folder(&path, viewer != HM_PUBLIC, error);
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
        if (hm_scope_is_on_map(field->scope) && field->visibility > HM_VISIBLE_SIGHT) return true;
    return rules->sight;
}

static bool write_private_pieces(HmPost *post, int seat, HmError *error) {
    const HmState *state = hm_game_state(hm_match_game(post->review.match));
    return write_piece(post, seat, REPORT, error) &&
           (!map_has_secrets(state->rules) || write_piece(post, seat, MAP, error)) &&
           (!(post->plotters & hm_seat_bit(seat)) || write_piece(post, seat, PLOTTING_GAME, error));
}

static bool write_pieces(HmPost *post, HmError *error) {
    const HmMatch *match = post->review.match;
    bool ok = write_piece(post, HM_PUBLIC, REPORT, error) && write_piece(post, HM_PUBLIC, MAP, error);
    for (int seat = 1; ok && seat <= hm_game_state(hm_match_game(match))->seats; seat++)
        if (hm_match_player(match, seat) == HM_HUMAN) ok = write_private_pieces(post, seat, error);
    return ok;
}

bool hm_post_write(HmPost *post, const char *game_path, HmError *error) {
    const char *chosen = post->folder, *ending = strrchr(game_path, '.');
    size_t length = ending && hm_casecmp(ending, ".hexmoot") == 0 ? (size_t)(ending - game_path) : strlen(game_path);
    HmText beside = {0};
    hm_text_format(&beside, "%.*s-turn-%d", (int)length, game_path, post->review.turn);
    if (!chosen) post->folder = beside.chars;
    post->files = json_array();
    bool ok = (!beside.failed || hm_out_of_memory(error)) && write_pieces(post, error);
    post->folder = chosen;
    hm_text_free(&beside);
    return ok;
}
