/* A room's life: it opens its game, and then follows the files, takes its mailbox's entries and keeps the game moving.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "online/server/room_state.h"
#include "platform/path.h"
#include "text/times.h"

void hm_room_report(const HmRoom *room, const char *doing, const HmError *error) {
    hm_server_log(room->context, true, "%s: %s: %s%s%s", room->name, doing, error->message,
                  error->detail[0] ? "\n" : "", error->detail);
}

void hm_room_send(HmRoom *room, int64_t peer, HmEntryKind kind, json_t *message) {
    HmMailboxEntry entry = {.kind = kind, .subject = peer};
    hm_message_write(message, &entry.text);
    json_decref(message);
    hm_mailbox_post(&room->context->mailbox, entry);
}

static const HmState *state_of(const HmRoom *room) { return hm_game_state(hm_match_game(room->match)); }

static void watch_scripts(HmRoom *room) {
    HmError error;
    room->scripts = hm_watcher_new(hm_match_rules(room->match)->packages, hm_mailbox_wake, &room->mailbox, &error);
    if (!room->scripts) hm_room_report(room, "saved scripts will not be reloaded", &error);
}

static bool open_game(HmRoom *room, HmError *error) {
    const HmServerContext *context = room->context;
    room->match = hm_match_open(context->host->loader, room->path, HM_OPEN_HISTORY, error);
    if (!room->match || !hm_chat_open(&room->chat, room->path, error) || !hm_match_attach(room->match, error))
        return false;
    hm_match_set_clock(room->match, hm_system_clock());
    if (!hm_match_go_online(room->match, error) || !hm_keys_open(room->path, &context->endpoint, &room->keys, error))
        return false;
    if (!hm_to_act(state_of(room))) room->held = hm_go_name(state_of(room));
    if (context->options.reloads) watch_scripts(room);

    char file[NAME_MAX + 1];
    hm_utf8_copy(file, sizeof file, room->name);
    json_t *invitations = hm_invitations(&room->keys, room->match);
    json_object_update_new(invitations, json_pack("{ss ss}", "file", file, "game", room->keys.game));
    if (!invitations) return hm_out_of_memory(error);
    hm_mailbox_post(&room->context->mailbox, (HmMailboxEntry){HM_ENTRY_OPENED, room->number, .json = invitations});
    return true;
}

/* Keys that have gone, or cannot be read, stay as they were. */
static bool follow_keys(HmRoom *room) {
    char path[PATH_MAX + sizeof HM_KEYS_SUFFIX];
    snprintf(path, sizeof path, "%s" HM_KEYS_SUFFIX, room->path);
    HmFileFacts facts;
    if (!hm_fs_facts(path, &facts) || facts.stamp == room->keys_stamp) return false;
    room->keys_stamp = facts.stamp;
    HmKeys keys;
    HmError error;
    if (hm_keys_read(room->path, &keys, &error))
        room->keys = keys;
    else
        hm_room_report(room, "the links stay as they were", &error);
    return true;
}

/* A go that the referee has gone back to, or has handed orders in for, does not resolve behind the referee's back. */
static bool follow_files(HmRoom *room, HmError *error) {
    HmSeats ended = (HmSeats)hm_scalar(state_of(room), HM_ENDED);
    int moves = hm_match_moves(room->match);
    if (!hm_match_refresh(room->match, error)) return false;
    bool has_readied = (HmSeats)hm_scalar(state_of(room), HM_ENDED) & ~ended;
    if (has_readied || hm_match_moves(room->match) < moves) room->held = hm_go_name(state_of(room));
    hm_guests_check(room, follow_keys(room));
    hm_feed_publish(room);
    return true;
}

static void take_entry(HmRoom *room, const HmMailboxEntry *entry) {
    switch (entry->kind) {
    case HM_ENTRY_REQUEST: hm_guests_answer(room, entry->subject, entry->json); break;
    case HM_ENTRY_PEER_LEFT: hm_guests_remove(room, entry->subject); break;
    default: room->is_closing = true; break;
    }
}

/* The files are read after the entries are taken, so an answer is never older than its question. */
static bool serve(HmRoom *room, HmError *error) {
    while (!room->is_closing) {
        HmMailboxEntry *entry = hm_mailbox_take(&room->mailbox);
        bool ok = follow_files(room, error);
        for (; entry; entry = hm_mailbox_entry_free(entry))
            if (ok) take_entry(room, entry);
        if (!ok) return false;
        if (room->is_closing) break;
        double wait = hm_room_tick(room);
        hm_feed_publish(room);
        hm_mailbox_wait(&room->mailbox, wait);
    }
    return true;
}

static void run(void *argument) {
    HmRoom *room = argument;
    HmError error;
    HmMailboxEntry last = {.kind = HM_ENTRY_CLOSED, .subject = room->number};
    if (!open_game(room, &error) || !serve(room, &error)) hm_text_add(&last.text, error.message);
    hm_watcher_free(room->scripts);
    hm_bot_worker_free(room->bots);
    hm_match_free(room->match);
    hm_chat_close(&room->chat);
    hm_package_set_release(room->stamped);
    hm_package_set_release(room->shared);
    json_decref(room->table);
    free(room->guests);
    hm_mailbox_post(&room->context->mailbox, last);
}

static void release(HmRoom *room) {
    hm_mailbox_close(&room->mailbox);
    free(room->path);
    free(room);
}

HmRoom *hm_room_start(HmServerContext *context, int number, const char *path, HmError *error) {
    HmRoom *room = malloc(sizeof *room);
    if (!room) {
        hm_out_of_memory(error);
        return NULL;
    }
    char real[PATH_MAX];
    *room = (HmRoom){.context = context,
                     .number = number,
                     .path = hm_fs_real_path(path, real) ? strdup(real) : NULL,
                     .stuck_version = -1};
    room->name = room->path ? strrchr(room->path, '/') + 1 : NULL;
    if ((room->path || hm_refuse(error, "cannot find %s", path)) && hm_mailbox_open(&room->mailbox, error) &&
        hm_mailbox_start_thread(&room->thread, run, room, error))
        return room;
    release(room);
    return NULL;
}

HmMailbox *hm_room_mailbox(HmRoom *room) { return &room->mailbox; }

void hm_room_free(HmRoom *room) {
    hm_thread_join(&room->thread);
    release(room);
}
