/* The keys file, and the links that follow from it. */
#include "online/keys.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/people.h"
#include "hexmoot/referee.h"
#include "online/protocol.h"
#include "platform/file.h"
#include "private/json_read.h"
#include "private/output.h"

typedef struct {
    char text[PATH_MAX + sizeof HM_KEYS_SUFFIX];
} Path;

/* Beside the file itself, however it was named. */
static Path keys_path(const char *game_path) {
    char resolved[PATH_MAX];
    Path path;
    snprintf(path.text, sizeof path.text, "%s" HM_KEYS_SUFFIX,
             hm_fs_real_path(game_path, resolved) ? resolved : game_path);
    return path;
}

bool hm_keys_exist(const char *game_path) { return hm_fs_exists(keys_path(game_path).text); }

static bool copy_digits(const json_t *json, const char *key, char *to, size_t size) {
    const char *digits = hm_message_text(json, key);
    return hm_is_hexadecimal(digits, size - 1) && memcpy(to, digits, size);
}

static bool from_json(const json_t *json, HmKeys *keys) {
    HmError ignored;
    *keys = (HmKeys){0};
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        const json_t *count = json_array_get(json_object_get(json, "revoked"), (size_t)seat);
        if (!json_is_integer(count)) return false;
        keys->revoked[seat] = (int)(json_integer_value(count) & INT32_MAX / 2);
    }
    hm_web_url_parse(hm_message_text(json, "web"), &keys->server.web, &ignored); /* there may be none */
    keys->server.is_plain_http = json_is_true(json_object_get(json, "plain_http"));
    return copy_digits(json, "game", keys->game, sizeof keys->game) &&
           copy_digits(json, "master", keys->master, sizeof keys->master) &&
           copy_digits(json, "fingerprint", keys->server.fingerprint, sizeof keys->server.fingerprint) &&
           hm_address_parse(hm_message_text(json, "address"), &keys->server.address, &ignored) &&
           hm_address_parse(hm_message_text(json, "listening"), &keys->server.listening, &ignored);
}

bool hm_keys_read(const char *game_path, HmKeys *keys, HmError *error) {
    Path path = keys_path(game_path);
    FILE *file = hm_fs_open_stream(path.text);
    if (!file && errno == ENOENT) return hm_refuse(error, "%s has no links yet: 'hexmoot serve' makes them", game_path);
    if (!file) return hm_refuse(error, "cannot read %s: %s", path.text, strerror(errno));
    json_t *json = hm_json_parse_stream(file, 0, NULL);
    fclose(file);
    bool ok = from_json(json, keys);
    json_decref(json);
    return ok || hm_refuse(error, "%s is damaged: restore it, or remove it and send out new links", path.text);
}

static bool write_keys(const char *game_path, const HmKeys *keys, HmError *error) {
    json_t *revoked = json_array();
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) json_array_append_new(revoked, json_integer(keys->revoked[seat]));
    json_t *json = json_pack("{ss ss so ss ss ss ss sb}", "game", keys->game, "master", keys->master, "revoked",
                             revoked, "address", hm_address_text(&keys->server.address).text, "listening",
                             hm_address_text(&keys->server.listening).text, "fingerprint", keys->server.fingerprint,
                             "web", hm_web_url_text(&keys->server.web).text, "plain_http", keys->server.is_plain_http);
    HmText text = {0};
    hm_message_write(json, &text);
    HmOutputOptions options = {.is_private = true, .owned_as = game_path};
    bool ok = text.failed ? hm_out_of_memory(error)
                          : hm_output_write(keys_path(game_path).text, text.chars, text.length, options, error);
    hm_text_free(&text);
    json_decref(json);
    return ok;
}

static bool invent(HmKeys *keys, HmError *error) {
    unsigned char random[(sizeof keys->master - 1 + HM_GAME_ID_DIGITS) / 2];
    *keys = (HmKeys){0};
    if (RAND_priv_bytes(random, sizeof random) != 1)
        return hm_fail(error, HM_ERROR_SYSTEM, "the system gives no random numbers");
    hm_hexadecimal(random, HM_GAME_ID_DIGITS / 2, keys->game);
    hm_hexadecimal(random + HM_GAME_ID_DIGITS / 2, sizeof keys->master / 2, keys->master);
    return true;
}

/* The file is replaced, so it is its folder that is locked while it is changed. */
static HmFileHandle lock_folder(const char *game_path) {
    Path path = keys_path(game_path);
    char *slash = strrchr(path.text, '/');
    if (slash) slash[1] = '\0';
    HmFileHandle folder;
    if (hm_fs_open(&folder, slash ? path.text : ".", HM_ACCESS_FOLDER)) hm_fs_lock(&folder, HM_LOCK_EXCLUSIVE);
    return folder;
}

static bool is_same_address(const HmAddress *a, const HmAddress *b) {
    return a->port == b->port && strcmp(a->host, b->host) == 0;
}

static bool is_same_server(const HmServerEndpoint *a, const HmServerEndpoint *b) {
    return is_same_address(&a->address, &b->address) && is_same_address(&a->listening, &b->listening) &&
           strcmp(a->fingerprint, b->fingerprint) == 0 && a->is_plain_http == b->is_plain_http &&
           strcmp(hm_web_url_text(&a->web).text, hm_web_url_text(&b->web).text) == 0;
}

bool hm_keys_open(const char *game_path, const HmServerEndpoint *server, HmKeys *keys, HmError *error) {
    HmFileHandle folder = lock_folder(game_path);
    hm_fs_make_private(keys_path(game_path).text);
    bool ok = hm_keys_exist(game_path) ? hm_keys_read(game_path, keys, error) : invent(keys, error);
    if (ok && !is_same_server(&keys->server, server)) {
        keys->server = *server;
        ok = write_keys(game_path, keys, error);
    }
    hm_fs_close(&folder);
    return ok;
}

bool hm_keys_revoke(const char *game_path, int seat, HmError *error) {
    HmKeys keys;
    HmFileHandle folder = lock_folder(game_path);
    bool ok = hm_keys_read(game_path, &keys, error);
    if (ok) keys.revoked[seat]++;
    ok = ok && write_keys(game_path, &keys, error);
    hm_fs_close(&folder);
    return ok;
}

/* The seed goes in too, so that a new game under an old name has links of its own. */
HmLink hm_keys_link(const HmKeys *keys, const HmMatch *match, int seat) {
    char holder[96];
    int length = snprintf(holder, sizeof holder, "%" PRIu64 " %d %d %d", hm_match_setup(match)->seed, seat,
                          hm_match_newcomers(match, seat), keys->revoked[seat]);
    unsigned char digest[EVP_MAX_MD_SIZE];
    if (!HMAC(EVP_sha256(), keys->master, sizeof keys->master - 1, (const unsigned char *)holder, (size_t)length,
              digest, NULL))
        abort(); /* any secret that stood in could be guessed */
    HmLink link = {.address = keys->server.address};
    memcpy(link.game, keys->game, sizeof link.game);
    memcpy(link.fingerprint, keys->server.fingerprint, sizeof link.fingerprint);
    hm_hexadecimal(digest, HM_SECRET_DIGITS / 2, link.secret);
    return link;
}

static json_t *link_json(const HmKeys *keys, const HmMatch *match, int seat, bool is_for_web) {
    if (is_for_web && !hm_web_url_exists(&keys->server.web)) return json_null();
    HmLink link = hm_keys_link(keys, match, seat);
    HmText text = {0};
    if (is_for_web)
        hm_web_link_format(&keys->server.web, &link, &text);
    else
        hm_link_format(&link, &text);
    json_t *json = json_string(hm_text_string(&text));
    hm_text_free(&text);
    return json;
}

json_t *hm_invitations(const HmKeys *keys, const HmMatch *match) {
    const HmState *state = hm_game_state(hm_match_game(match));
    json_t *json =
        json_pack("{s[] s[] s[] so s[] so}", "links", "seats", "names", "spectators", link_json(keys, match, 0, false),
                  "web_links", "web_spectators", link_json(keys, match, 0, true));
    for (int seat = 1; seat <= state->seats; seat++) {
        if (hm_match_player(match, seat) != HM_HUMAN) continue;
        json_array_append_new(json_object_get(json, "links"), link_json(keys, match, seat, false));
        if (hm_web_url_exists(&keys->server.web))
            json_array_append_new(json_object_get(json, "web_links"), link_json(keys, match, seat, true));
        json_array_append_new(json_object_get(json, "seats"), json_integer(seat));
        json_array_append_new(json_object_get(json, "names"), json_string(hm_person_name(state, seat)));
    }
    return json;
}

static void write_web_link(const json_t *link, HmText *text) {
    if (json_is_string(link)) hm_text_format(text, "  in a browser: %s\n", json_string_value(link));
}

void hm_invitations_write(const json_t *invitations, HmText *text) {
    const json_t *links = json_object_get(invitations, "links");
    for (size_t i = 0; i < json_array_size(links); i++) {
        const char *name = json_string_value(json_array_get(json_object_get(invitations, "names"), i));
        hm_text_format(text, "Seat %d",
                       (int)json_integer_value(json_array_get(json_object_get(invitations, "seats"), i)));
        if (name && name[0]) hm_text_format(text, " (%s)", name);
        hm_text_format(text, ": %s\n", json_string_value(json_array_get(links, i)));
        write_web_link(json_array_get(json_object_get(invitations, "web_links"), i), text);
    }
    hm_text_format(text, "Spectators: %s\n", hm_message_text(invitations, "spectators"));
    write_web_link(json_object_get(invitations, "web_spectators"), text);
}
