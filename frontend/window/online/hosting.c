/* Starts a server in this process, and seats its host. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/referee.h"
#include "hexmoot/utf8.h"
#include "online/keys.h"
#include "online/protocol.h"
#include "user_files/saves.h"
#include "window/online/parts.h"

static void note_failure(void *listener, const char *line, bool is_failure) {
    Hosting *hosting = listener;
    if (!is_failure) return;
    HmMailboxEntry entry = {0};
    hm_text_add(&entry.text, line);
    hm_mailbox_post(&hosting->failures, entry);
    hosting->stage->wake(NULL);
}

void hosting_report(Hosting *hosting) {
    for (HmMailboxEntry *entry = hosting ? hm_mailbox_take(&hosting->failures) : NULL; entry;
         entry = hm_mailbox_entry_free(entry)) {
        const char *text = hm_text_string(&entry->text), *detail = text + strcspn(text, "\n");
        HmError error;
        hm_fail(&error, HM_ERROR_SCRIPT, "%.*s", (int)(detail - text), text);
        hm_utf8_copy(error.detail, sizeof error.detail, detail + (*detail == '\n'));
        notices_error(hosting->stage->notices, "Your server reports a failure", &error);
        ui_redraw(hosting->stage->ui);
    }
}

void hosting_free(Hosting *hosting) {
    if (!hosting) return;
    hm_server_stop(hosting->server);
    hm_mailbox_close(&hosting->failures);
    free(hosting->path);
    free(hosting);
}

/* A file that cannot be read is the server's to report. */
static int64_t read_allowance(const Stage *stage, const char *path) {
    HmError ignored;
    HmMatch *match = hm_match_open(stage->host->loader, path, HM_OPEN_QUICK, &ignored);
    int64_t allowance = match ? hm_match_allowance(match) : HM_USUAL_DEADLINE;
    hm_match_free(match);
    return allowance;
}

static Hosting *start_server(const Stage *stage, const char *path, HmServerOptions options, HmError *error) {
    Hosting *hosting = malloc(sizeof *hosting);
    if (hosting) *hosting = (Hosting){stage, .path = strdup(path), .allowance = read_allowance(stage, path)};
    options.reloads = true;
    options.report = note_failure;
    options.listener = hosting;
    if (((hosting && hosting->path) || hm_out_of_memory(error)) && hm_mailbox_open(&hosting->failures, error))
        hosting->server = hm_server_start(stage->host, path, &options, error);
    if (hosting && hosting->server) return hosting;
    hosting_free(hosting);
    return NULL;
}

/* The seat that the host had last time. Failing that, in a game that others may have joined, a spectator's. */
static HmLink own_link(const HmServerFacts *facts, bool is_first_time) {
    const json_t *game = json_array_get(facts->games, 0), *links = json_object_get(game, "links");
    HmJoined joined;
    HmLink own;
    HmError ignored;
    hm_joined_read(&joined);
    hm_link_parse(hm_message_text(game, "spectators"), &own, &ignored);
    for (size_t i = json_array_size(links); i-- > 0;) {
        HmLink link;
        hm_link_parse(json_string_value(json_array_get(links, i)), &link, &ignored);
        const HmJoinedGame *known = hm_joined_find(&joined, &link);
        if (is_first_time || (known && known->is_own)) own = link;
    }
    own.address = facts->listening;
    if (hm_address_is_everywhere(&own.address)) strcpy(own.address.host, "localhost");
    return own;
}

void online_host(const Stage *stage, const char *path, HmServerOptions options, const char *name) {
    HmError error;
    bool is_first_time = !hm_keys_exist(path);
    Hosting *hosting = start_server(stage, path, options, &error);
    if (!hosting) {
        notices_error(stage->notices, "That game cannot be hosted", &error);
        return;
    }
    hm_saves_remember(path);
    const HmServerFacts *facts = hm_server_facts(hosting->server);
    HmLink link = own_link(facts, is_first_time);
    Online *online = online_start(stage, &link, name, hosting);
    if (online && is_first_time) online->sheet = SHEET_HOSTING;
}

void online_host_again(const Stage *stage, const char *path) {
    HmKeys keys;
    HmError error;
    if (!hm_keys_read(path, &keys, &error)) {
        notices_error(stage->notices, "That game cannot be hosted", &error);
        return;
    }
    HmServerOptions options = {.listen = keys.server.listening,
                               .announce = keys.server.address,
                               .web = {.allows_plain_http = keys.server.is_plain_http}};
    online_host(stage, path, options, "");
}
