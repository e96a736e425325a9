/* joined.json, in the folder of saved games. */
#include "online/client/joined.h"

#include <string.h>

#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "online/protocol.h"
#include "platform/file.h"
#include "private/json_read.h"
#include "user_files/saves.h"

static bool find_file(HmText *path) {
    HmError ignored;
    if (!hm_saves_folder(path, &ignored)) return false;
    hm_text_add(path, "/joined.json");
    return !path->failed;
}

static bool read_game(const json_t *json, HmJoinedGame *game) {
    HmError ignored;
    *game = (HmJoinedGame){.is_own = json_is_true(json_object_get(json, "own")),
                           .turn = (int)json_integer_value(json_object_get(json, "turn")),
                           .heard = (int)json_integer_value(json_object_get(json, "heard")),
                           .chat_time = json_integer_value(json_object_get(json, "chat_time"))};
    hm_utf8_copy(game->title, sizeof game->title, hm_message_text(json, "title"));
    return hm_link_parse(hm_message_text(json, "link"), &game->link, &ignored);
}

void hm_joined_read(HmJoined *joined) {
    HmText path = {0};
    FILE *file = find_file(&path) ? hm_fs_open_stream(path.chars) : NULL;
    json_t *json = file ? hm_json_parse_stream(file, 0, NULL) : NULL;
    if (file) fclose(file);
    const json_t *games = json_object_get(json, "games");
    hm_utf8_copy(joined->name, sizeof joined->name, hm_message_text(json, "name"));
    joined->count = 0;
    for (size_t i = 0; i < json_array_size(games) && joined->count < HM_MOST_JOINED; i++)
        joined->count += read_game(json_array_get(games, i), &joined->games[joined->count]);
    json_decref(json);
    hm_text_free(&path);
}

static json_t *write_game(const HmJoinedGame *game) {
    HmText link = {0};
    hm_link_format(&game->link, &link);
    json_t *json =
        json_pack("{ss ss sb si si sI}", "link", hm_text_string(&link), "title", game->title, "own", game->is_own,
                  "turn", game->turn, "heard", game->heard, "chat_time", (json_int_t)game->chat_time);
    hm_text_free(&link);
    return json;
}

const HmJoinedGame *hm_joined_find(const HmJoined *joined, const HmLink *link) {
    for (const HmJoinedGame *game = joined->games; game < joined->games + joined->count; game++)
        if (strcmp(game->link.game, link->game) == 0 && strcmp(game->link.secret, link->secret) == 0) return game;
    return NULL;
}

/* Drops the game with that link, and puts `first`, unless it is NULL, at the head. */
static void rewrite(const HmLink *link, const HmJoinedGame *first, const char *name) {
    HmJoined joined;
    hm_joined_read(&joined);
    json_t *games = json_array();
    if (first) json_array_append_new(games, write_game(first));
    const HmJoinedGame *dropped = hm_joined_find(&joined, link);
    for (const HmJoinedGame *game = joined.games; game < joined.games + joined.count; game++)
        if (game != dropped) json_array_append_new(games, write_game(game));
    json_t *json = json_pack("{ss so}", "name", name[0] ? name : joined.name, "games", games);
    HmText path = {0};
    HmText text = {0};
    HmError ignored;
    hm_message_write(json, &text);
    if (!text.failed && find_file(&path) && hm_make_private_folders_above(path.chars, &ignored))
        hm_file_replace(path.chars, text.chars, text.length, &ignored);
    hm_text_free(&path);
    hm_text_free(&text);
    json_decref(json);
}

void hm_joined_remember(const HmJoinedGame *game, const char *name) { rewrite(&game->link, game, name); }
void hm_joined_forget(const HmLink *link) { rewrite(link, NULL, ""); }
