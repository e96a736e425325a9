/* `hexmoot reload`: a game file goes on under the scripts on disk. */
#include "cli/referee/common.h"
#include "online/reloading.h"
#include "pipe/requests.h"

static bool reload(HmInvocation *call, HmMatch *match, HmError *error) {
    HmText notes = {0};
    bool changed = false;
    bool ok = hm_reload_in_place(call->host, match, &notes, &changed, error) ||
              hm_error_append(error, " (the old rules go on)");
    if (ok && hm_has_option(call, "json"))
        ok = hm_print_json(json_pack("{sb so}", "changed", changed, "notes", hm_list_of_lines(&notes)), error);
    else if (ok)
        printf("%s\n%s", changed ? "Reloaded the scripts." : "The scripts have not changed.", hm_text_string(&notes));
    hm_text_free(&notes);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    return hm_work_on_game(call, (HmGameAccess){.writes = true}, reload, error);
}

const HmCommand hm_reload_command = {
    .name = "reload",
    .operands = {"GAME"},
    .summary = "Have a game go on under the scripts as they are now",
    .description = "Reads the game's ruleset and mods from disk again, and says what that changed in\n"
                   "the game. If it is being served, every client follows. A failure changes nothing.",
    .examples = "hexmoot reload friday.hexmoot",
    .shared = {&hm_json_option},
    .run = run,
};
