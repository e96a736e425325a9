/* `hexmoot post`: writes a turn's files, and lists them. */
#include "referee/post.h"

#include "cli/referee/common.h"
#include "graphics/pictures.h"
#include "referee/plotting_game.h"

static bool list_files(const HmInvocation *call, const HmPost *post, HmError *error) {
    if (hm_has_option(call, "json"))
        return hm_print_json(json_pack("{si sO}", "turn", post->review.turn, "files", post->files), error);
    for (size_t i = 0; i < json_array_size(post->files); i++)
        puts(json_string_value(json_object_get(json_array_get(post->files, i), "path")));
    return true;
}

/* A build that cannot draw has done all that it can. */
static bool check_maps(const HmPost *post, HmError *error) {
    if (!post->lacks_maps) return true;
    if (hm_can_draw(error)) {
        *error = post->map_error;
        return false;
    }
    fprintf(stderr, "hexmoot: note: there is no map, as %s\n", post->map_error.message);
    return true;
}

static bool write_post(HmInvocation *call, HmMatch *match, HmError *error) {
    HmPost post = {.maps = {hm_picture_write, hm_has_option(call, "colour-blind")},
                   .map_extension = hm_has_option(call, "svg") ? "svg" : "png",
                   .folder = hm_option_text(call, "output"),
                   .loader = call->host->loader};
    if (!hm_read_format(call, &post.format, error) ||
        !hm_review_turn(&post.review, match, (int)hm_option_number(call, "turn", HM_LATEST_TURN), error))
        return false;
    if (hm_has_option(call, "plot")) post.plotters = hm_plotting_seats(match);
    if (hm_has_option(call, "plot") && !post.plotters)
        fputs("hexmoot: note: nobody can give sealed orders now, so there are no files to plot in\n", stderr);
    bool ok =
        hm_post_write(&post, call->operands[0], error) && check_maps(&post, error) && list_files(call, &post, error);
    json_decref(post.files);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    return hm_work_on_game(call, (HmGameAccess){0}, write_post, error);
}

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
