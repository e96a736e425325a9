/* Keeps the play screen in step with the client. */
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/utf8.h"
#include "online/client/waiting.h"
#include "window/online/parts.h"

/* For steps to get through as the player leaves: longer than any sound connection takes. */
#define LEAVING_SECONDS 2.0

static HmClient *new_client(const Online *online, HmError *error) {
    const Stage *stage = online->stage;
    HmClientOptions options = {stage->host->loader, .wants_frames = true, .wake = stage->wake};
    return hm_client_new(&online->memory.link, &options, error);
}

static void recall(Online *online, const HmLink *link) {
    HmJoined joined;
    hm_joined_read(&joined);
    const HmJoinedGame *known = hm_joined_find(&joined, link);
    if (known) online->memory = *known;
    online->memory.link = *link;
    online->memory.is_own = online->hosting;
}

Online *online_start(const Stage *stage, const HmLink *link, const char *name, Hosting *hosting) {
    HmError error;
    Online *online = calloc(1, sizeof *online);
    if (!online) {
        hosting_free(hosting);
        return NULL;
    }
    online->stage = stage;
    online->hosting = hosting;
    hm_utf8_copy(online->name, sizeof online->name, name);
    recall(online, link);
    online->client = new_client(online, &error);
    if (!online->client) {
        notices_error(stage->notices, "That game cannot be joined", &error);
        online_free(online);
        return NULL;
    }
    notices_dismiss(stage->notices);
    stage->go_online(stage->window, online);
    return online;
}

void online_join(const Stage *stage, const HmLink *link, const char *name) { online_start(stage, link, name, NULL); }

void online_join_without_menu(const Stage *stage, const HmLink *link) {
    Online *online = online_start(stage, link, "", NULL);
    if (online) online->has_no_menu = true;
}

void online_connect_again(void *target, int unused) {
    (void)unused;
    Online *online = target;
    HmError error;
    HmClient *client = new_client(online, &error);
    if (!client) {
        notices_report(online->stage->notices, &error);
        return;
    }
    hm_client_free(online->client);
    online->client = client;
}

void online_remember(Online *online) {
    if (online->sheet == SHEET_WELCOME) return;
    const HmReplica *replica = online_replica(online);
    HmJoinedGame *memory = &online->memory;
    char title[2 * sizeof memory->title];
    snprintf(title, sizeof title, "%s, as %s", replica->rules->name,
             replica->seat ? online->play.facts.names[replica->seat] : "a spectator");
    hm_utf8_copy(memory->title, sizeof memory->title, title);
    memory->turn = hm_scalar(online_view(online), HM_TURN);
    memory->heard = replica->heard;
    memory->chat_time = chat_time_read(online);
    hm_joined_remember(memory, online->name);
}

static void send_last_steps(Online *online) {
    HmError error;
    hm_client_flush(online->client, LEAVING_SECONDS);
    if (hm_client_take_refusal(online->client, &error))
        notices_report(online->stage->notices, &error);
    else if (hm_client_unanswered_steps(online->client))
        notices_toast(online->stage->notices,
                      "Your last step was never confirmed: join again to see whether it arrived");
}

void online_free(Online *online) {
    if (!online) return;
    Ui *ui = online->stage->ui;
    if (ui->focus == &online->players_panel.input || ui->focus == &online->name_input) ui->focus = NULL;
    if (online->is_seated) {
        plotter_finish(&online->play.plotter);
        send_last_steps(online);
        online_remember(online);
        play_forget(&online->play);
        animations_free(&online->animations);
        play_free(&online->play);
    }
    hm_player_free(online->player);
    hm_client_free(online->client);
    hosting_free(online->hosting);
    free(online);
}

void online_show_sheet(void *target, int sheet) { ((Online *)target)->sheet = (OnlineSheet)sheet; }

static void take_seat(Online *online) {
    const Stage *stage = online->stage;
    const HmReplica *replica = online_replica(online);
    HmError error;
    if (online->name[0] && replica->seat && !hm_client_set_name(online->client, online->name, &error))
        notices_report(stage->notices, &error);
    online->is_seated = true;
    online->rules_version = replica->rules_version;
    online->play.ui = stage->ui;
    online->play.notices = stage->notices;
    online->play.hint = (Hint){.loader = stage->host->bot_loader, .wake = stage->wake};
    online->play.owner = (PlayOwner){.leave = {stage->go_to_menu, stage->window, 0}};
    if (replica->seat) online->play.owner.captions[replica->seat] = "you";
    hm_standing_file_open_online(&online->play.batches.selector.file, online->memory.link.game, replica->seat);
    play_sit(&online->play, online->player, &online->animations);
    chat_begin(online);
    online->left_at_turn = online->memory.turn;
    if (online->memory.turn && online->memory.heard < replica->heard) online->sheet = SHEET_CATCHING_UP;
    online->memory.turn = 0;
    if (!online->has_no_menu) return;
    online->play.owner.leave = (Action){guest_sheet_show, online, SHEET_GUEST_MENU};
    guest_sheet_greet(online);
}

static void follow_rules(Online *online) {
    if (online->rules_version == online_replica(online)->rules_version) return;
    online->rules_version = online_replica(online)->rules_version;
    play_forget(&online->play);
    animations_free(&online->animations);
    if (online->hosting) notices_dismiss(online->stage->notices);
    notices_toast(online->stage->notices, "The host has reloaded the rules");
}

/* The players' panel has the reason too, but may be folded away. */
static void report_shutting_out(Online *online) {
    const char *why;
    if (online->is_shut_out || hm_client_connection(online->client, &why) != HM_DISCONNECTED) return;
    online->is_shut_out = true;
    HmError error;
    hm_refuse(&error, "%s", why);
    notices_error(online->stage->notices, "You are no longer in this game", &error);
}

void online_update(Online *online) {
    const Stage *stage = online->stage;
    HmError error;
    if (hm_client_poll(online->client)) ui_redraw(stage->ui);
    hosting_report(online->hosting);
    if (!online_replica(online)->game) return;
    if (!online->player) online->player = hm_client_player(online->client, &error);
    if (!online->player) {
        notices_report(stage->notices, &error);
        return;
    }
    if (!online->is_seated) take_seat(online);
    follow_rules(online);
    if (hm_client_take_refusal(online->client, &error)) notices_report(stage->notices, &error);
    report_shutting_out(online);
    animations_record(&online->animations, online->play.controller.player);
    play_update(&online->play);
    chat_announce(online);
    if (online->memory.turn != hm_scalar(online_view(online), HM_TURN)) online_remember(online);
}

Turn online_turn(const Online *online) {
    if (!online->is_seated) return (Turn){0};
    int seat = online_replica(online)->seat;
    bool plays = seat != HM_PUBLIC && hm_client_connection(online->client, NULL) != HM_DISCONNECTED;
    return turn_in(online_view(online), plays ? hm_seat_bit(seat) : 0);
}

const Play *online_play(const Online *online) { return online->is_seated ? &online->play : NULL; }
