/* A server's life, and the network thread's loop. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "online/server/server_state.h"
#include "platform/path.h"
#include "platform/process.h"

void hm_server_log(const HmServerContext *context, bool is_failure, const char *format, ...) {
    if (!context->options.report) return;
    char line[sizeof(HmError) + NAME_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    hm_utf8_copy(line, sizeof line, line);
    context->options.report(context->options.listener, line, is_failure);
}

static void read_mailbox(evutil_socket_t wakeup, short what, void *argument) {
    (void)wakeup, (void)what;
    HmServer *server = argument;
    for (HmMailboxEntry *entry = hm_mailbox_take(&server->context.mailbox); entry;
         entry = hm_mailbox_entry_free(entry)) {
        if (entry->kind == HM_ENTRY_STOP)
            event_base_loopbreak(server->base);
        else if (entry->kind == HM_ENTRY_OPENED || entry->kind == HM_ENTRY_CLOSED)
            hm_served_games_take_entry(server, entry);
        else
            hm_peer_deliver(server, entry);
    }
}

static void free_events(HmServer *server) {
    if (server->listener) evconnlistener_free(server->listener);
    server->listener = NULL;
    struct event **events[] = {&server->mailbox_event, &server->files_event, &server->rescan_event,
                               &server->listen_event};
    for (int i = 0; i < HM_COUNT(events); i++) {
        if (*events[i]) event_free(*events[i]);
        *events[i] = NULL;
    }
}

/* libevent lets go of a connection only as its loop comes round again. */
static void run(void *argument) {
    HmServer *server = argument;
    event_base_dispatch(server->base);
    hm_peers_free(server);
    free_events(server);
    event_base_loop(server->base, EVLOOP_NONBLOCK);
}

static bool locate(HmServer *server, const char *path, HmError *error) {
    HmFileFacts facts;
    if (!hm_fs_real_path(path, server->folder) || !hm_fs_facts(server->folder, &facts))
        return hm_refuse(error, "cannot open %s: %s ('hexmoot new' starts a game file)", path, strerror(errno));
    server->facts.is_folder = facts.kind == HM_FILE_FOLDER;
    server->context.options.reloads &= !server->facts.is_folder;
    if (server->facts.is_folder) return true;
    char *slash = strrchr(server->folder, '/');
    snprintf(server->only_name, sizeof server->only_name, "%s", slash + 1);
    slash[slash < server->folder + hm_fs_root_length(server->folder)] = '\0';
    return true;
}

static bool make_loop(HmServer *server, HmError *error) {
    if (!hm_mailbox_open(&server->context.mailbox, error) || !hm_mailbox_open(&server->started, error)) return false;
    server->facts.games = json_array();
    server->base = event_base_new();
    if (server->base)
        server->mailbox_event = event_new(server->base, (evutil_socket_t)server->context.mailbox.wakeup.readable,
                                          EV_READ | EV_PERSIST, read_mailbox, server);
    return (server->facts.games && server->mailbox_event && event_add(server->mailbox_event, NULL) == 0) ||
           hm_out_of_memory(error);
}

static bool await_games(HmServer *server, bool has_games, HmError *error) {
    HmMailboxEntry *entry = NULL;
    while (has_games && !(entry = hm_mailbox_take(&server->started))) hm_mailbox_wait(&server->started, -1);
    if (entry) hm_mailbox_entry_free(entry);
    if (server->facts.is_folder || json_array_size(server->facts.games)) return true;
    *error = server->failure;
    return false;
}

static bool start(HmServer *server, const char *path, HmError *error) {
    hm_process_raise_file_limit(); /* each client takes one */
    if (!locate(server, path, error) || !make_loop(server, error)) return false;
    server->tls = hm_tls_server(server->folder, path, server->context.endpoint.fingerprint, error);
    if (!server->tls || !hm_server_listen(server, hm_served_games_last_port(server), error) ||
        !hm_browsers_open(server, error) || !hm_served_games_open(server, error))
        return false;
    bool has_games = server->awaited > 0;
    server->is_running = hm_mailbox_start_thread(&server->thread, run, server, error);
    return server->is_running && await_games(server, has_games, error);
}

HmServer *hm_server_start(HmHost *host, const char *path, const HmServerOptions *options, HmError *error) {
    HmServer *server = calloc(1, sizeof *server);
    if (!server) {
        hm_out_of_memory(error);
        return NULL;
    }
    server->context.host = host;
    server->context.options = *options;
    if (options->stall_seconds <= 0) server->context.options.stall_seconds = HM_USUAL_STALL_SECONDS;
    if (start(server, path, error)) return server;
    hm_server_stop(server);
    return NULL;
}

void hm_server_stop(HmServer *server) {
    if (!server) return;
    if (server->is_running) {
        hm_mailbox_post(&server->context.mailbox, (HmMailboxEntry){.kind = HM_ENTRY_STOP});
        hm_thread_join(&server->thread);
    }
    free_events(server);
    hm_served_games_close(server);
    if (server->base) event_base_free(server->base);
    SSL_CTX_free(server->tls);
    hm_browsers_close(server);
    hm_mailbox_close(&server->context.mailbox);
    hm_mailbox_close(&server->started);
    json_decref(server->facts.games);
    free(server);
}

const HmServerFacts *hm_server_facts(const HmServer *server) { return &server->facts; }
