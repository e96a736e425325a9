/* Updates. All that a guest learns of the game is put together here and in feed_events.c, from its seat's view. A
 * step that changes nothing for a guest sends it nothing, so it cannot even count another seat's sealed orders. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/json.h"
#include "hexmoot/people.h"
#include "hexmoot/units.h"
#include "hexmoot/view.h"
#include "online/server/older_clients.h"
#include "online/server/room_state.h"
#include "private/leaving.h"
#include "private/pause.h"
#include "text/seat_list.h"

/* One viewer's side of the game, made when a guest first needs it. */
typedef struct {
    HmState *view;
    uint64_t stamp;
    json_t *snapshot;
} Sight;

static uint64_t mix(uint64_t stamp, uint64_t part) { return (stamp ^ part) * 0x100000001B3U + (stamp >> 32); }

/* Brings the packages that guests are sent, and their stamp, up to date. */
static bool share_rules(HmRoom *room, HmError *error) {
    HmPackageSet *packages = hm_match_rules(room->match)->packages;
    if (packages == room->stamped) return true;
    bool wraps = hm_game_state(hm_match_game(room->match))->board->wrap != HM_WRAP_NONE;
    HmPackageSet *shared = hm_packages_for_clients(packages, wraps, error);
    if (!shared) return false;
    hm_package_set_release(room->stamped);
    hm_package_set_release(room->shared);
    room->stamped = hm_package_set_retain(packages);
    room->shared = shared;
    room->rules_stamp = 1;
    for (int i = 0; i < shared->count; i++)
        room->rules_stamp = mix(room->rules_stamp, hm_package_digest(&shared->packages[i]));
    return true;
}

void hm_feed_resume(HmRoom *room, HmGuest *guest, const HmWireRequest *hello) {
    guest->is_new = true;
    guest->wants_frames = hello->wants_frames;
    guest->rules_stamp = strtoull(hello->rules, NULL, 16);
    hm_feed_skip_events(hm_match_log(room->match), guest, (int)hello->heard);
}

static json_t *write_table(HmRoom *room) {
    HmSeats connected = 0;
    int spectators = 0;
    for (int i = 0; i < room->guest_count; i++) {
        connected |= hm_seat_bit(room->guests[i].seat);
        spectators += room->guests[i].seat == HM_PUBLIC;
    }
    json_t *seats = json_array();
    for (int seat = 1; seat <= hm_game_state(hm_match_game(room->match))->seats; seat++)
        json_array_append_new(seats, json_pack("{ss sb sb}", "player",
                                               hm_player_kind_names[hm_match_player(room->match, seat)], "connected",
                                               (connected & hm_seat_bit(seat)) != 0, "away",
                                               (hm_match_away(room->match) & hm_seat_bit(seat)) != 0));
    int64_t due = HM_NO_DEADLINE, left = HM_NO_DEADLINE;
    HmError ignored; /* the upkeep reports it */
    bool has_deadline = hm_match_deadline(room->match, &due, &ignored) && due != HM_NO_DEADLINE;
    bool has_time_left = hm_match_paused_time_left(room->match, &left, &ignored) && left != HM_NO_DEADLINE;
    return json_pack("{so si so sb so so}", "seats", seats, "spectators", spectators, "deadline",
                     has_deadline ? json_integer(due) : json_null(), "paused", hm_match_is_paused(room->match),
                     "seconds_kept", has_time_left ? json_integer(left) : json_null(), "draw",
                     hm_seat_list(hm_match_draw_offer(room->match)));
}

static void update_table(HmRoom *room) {
    json_t *table = write_table(room);
    room->table_serial += !json_equal(table, room->table);
    json_decref(room->table);
    room->table = table;
}

/* Standings are counted on the whole state, so they are told only once the game is over. */
static json_t *write_standings(const HmMatch *match, int seats) {
    json_t *points = json_array();
    for (int point = 0; point < hm_match_standing_points(match); point++) {
        json_t *row = json_array();
        for (int seat = 1; seat <= seats; seat++)
            json_array_append_new(row, json_integer(hm_match_standing(match, point, seat)));
        json_array_append_new(points, row);
    }
    return points;
}

static json_t *write_packages(const HmPackageSet *packages) {
    json_t *list = json_array();
    for (int i = 0; i < packages->count; i++) json_array_append_new(list, hm_package_to_json(&packages->packages[i]));
    return list;
}

static bool look(HmRoom *room, int seat, Sight *sight, HmError *error) {
    if (sight->view) return true;
    if (!share_rules(room, error)) return false;
    sight->view = hm_view_new(hm_game_state(hm_match_game(room->match)), seat, error);
    if (!sight->view) return false;
    sight->stamp = mix(hm_state_hash(sight->view), room->rules_stamp);
    for (int person = 1; person <= sight->view->seats; person++)
        for (const char *at = hm_person_name(sight->view, person); *at; at++)
            sight->stamp = mix(sight->stamp, (uint64_t)person << 8 | (unsigned char)*at);
    return true;
}

json_t *hm_feed_snapshot(HmState *view, HmError *error) {
    HmUnit last = HM_NO_UNIT;
    for (int slot = hm_scalar(view, HM_UNIT_SLOTS) - 1; !last && slot >= 0; slot--) last = hm_unit_in_slot(view, slot);
    if (view->rules->has_secrets) hm_set_scalar(view, HM_UNITS_EVER, last);
    return hm_snapshot_take(view, error);
}

static bool add_view(HmRoom *room, HmGuest *guest, Sight *sight, json_t *update, HmError *error) {
    if (!look(room, guest->seat, sight, error)) return false;
    if (!guest->is_new && guest->view_stamp == sight->stamp) return true;
    if (!sight->snapshot) sight->snapshot = hm_feed_snapshot(sight->view, error);
    if (!sight->snapshot) return false;
    if (guest->rules_stamp != room->rules_stamp) {
        json_object_set_new(update, "rules", json_sprintf("%" PRIx64, room->rules_stamp));
        json_object_set_new(update, "packages", write_packages(room->shared));
    }
    guest->rules_stamp = room->rules_stamp;
    guest->view_stamp = sight->stamp;
    json_object_set(update, "view", sight->snapshot);
    json_object_set_new(update, "go", json_string(hm_go_name(sight->view).text));
    if (hm_scalar(sight->view, HM_OVER))
        json_object_set_new(update, "standings", write_standings(room->match, sight->view->seats));
    return true;
}

static void add_company(HmRoom *room, HmGuest *guest, json_t *update) {
    if (guest->table_serial != room->table_serial) json_object_set(update, "table", room->table);
    guest->table_serial = room->table_serial;
    int hand_overs = 0;
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) hand_overs += hm_match_newcomers(room->match, seat);
    bool is_whole = guest->is_new || guest->hand_overs != hand_overs;
    guest->hand_overs = hand_overs;
    if (is_whole) guest->chat_cursor = 0;
    if (!is_whole && guest->chat_cursor == room->chat.lines_ever) return;
    json_t *lines = hm_chat_read(&room->chat, room->match, guest->seat, &guest->chat_cursor);
    if (guest->is_new || json_array_size(lines)) json_object_set(update, is_whole ? "chat" : "more_chat", lines);
    json_decref(lines);
}

static bool feed(HmRoom *room, HmGuest *guest, Sight *sight, HmError *error) {
    json_t *update = json_pack("{ss}", "kind", "update");
    bool has_moved = guest->is_new || room->published_version != hm_match_version(room->match);
    if (!update) return hm_out_of_memory(error);
    if (has_moved && !add_view(room, guest, sight, update, error)) {
        json_decref(update);
        return false;
    }
    if (has_moved) hm_feed_events(room->match, guest, update);
    bool is_over = hm_scalar(hm_game_state(hm_match_game(room->match)), HM_OVER);
    bool can_undo = guest->seat != HM_PUBLIC && !is_over && hm_match_can_undo(room->match, guest->seat, error);
    if (guest->is_new || can_undo != guest->can_undo) json_object_set_new(update, "can_undo", json_boolean(can_undo));
    guest->can_undo = can_undo;
    add_company(room, guest, update);
    guest->is_new = false;
    if (json_object_size(update) > 1) hm_room_send(room, guest->peer, HM_ENTRY_UPDATE, json_incref(update));
    json_decref(update);
    return true;
}

void hm_feed_publish(HmRoom *room) {
    if (!room->has_news && room->published_version == hm_match_version(room->match)) return;
    Sight sights[HM_MAX_SEATS + 1] = {0};
    HmLog *log = hm_match_log(room->match);
    if (room->guest_count) update_table(room);
    log->keeps_frames = false;
    for (int i = 0; i < room->guest_count; i++) {
        HmGuest *guest = &room->guests[i];
        HmError error;
        log->keeps_frames |= guest->wants_frames;
        if (feed(room, guest, &sights[guest->seat], &error)) continue;
        hm_room_report(room, "a player's view could not be made", &error);
        hm_room_send(room, guest->peer, HM_ENTRY_DISCONNECT,
                     hm_goodbye("a script fails on the server: the host has the details", false));
    }
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        hm_state_free(sights[seat].view);
        json_decref(sights[seat].snapshot);
    }
    hm_log_drop_frames(log);
    room->has_news = false;
    room->published_version = hm_match_version(room->match);
}
