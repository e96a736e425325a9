#include "window/table.h"

#include "player/source.h"

static Table *open_with(const char *ruleset, const char *position, const char *settings) {
    static Table table;
    ASSERT_OK(table.host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&table.host->library, ruleset, NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmSetup setup = {.players = 2, .seed = 1, .position = position ? json_loads(position, 0, NULL) : NULL};
    int listed = (int)json_array_size(json_object_get(setup.position, "players"));
    if (listed > setup.players) setup.players = listed;
    if (settings) setup.settings = json_loads(settings, 0, NULL);
    ASSERT_OK(table.match = hm_match_new(table.host->loader, packages, &setup, NULL, 0, &test_error));
    json_decref(setup.position);
    json_decref(setup.settings);
    hm_package_set_release(packages);
    for (int seat = 0; seat < HM_COUNT(table.players); seat++)
        ASSERT_OK(table.players[seat] = hm_player_at_match(table.match, seat, &test_error));
    controller_sit(&table.controller, table.players[1]);
    return &table;
}

Table *open_table(const char *ruleset, const char *position) { return open_with(ruleset, position, NULL); }

Table *set_up_table(const char *ruleset, const char *settings) { return open_with(ruleset, NULL, settings); }

Table *surge_table(void) {
    return open_table("surge", "{\"phase\": \"move\", \"board\": {\"cols\": 8, \"rows\": 6}, \"cells\": {"
                               "\"C3\": {\"owner\": 1, \"strength\": 3}, \"A1\": {\"owner\": 1, \"strength\": 1},"
                               "\"A6\": {\"owner\": 1}, \"G5\": {\"owner\": 2, \"strength\": 2}}}");
}

Table *skirmish_table(void) { return open_table(TEST_SOURCE_DIR "/tests/window/skirmish", NULL); }

Table *siege_table(void) { return open_table(TEST_SOURCE_DIR "/tests/window/siege", NULL); }

Table *hexland_table(void) {
    return open_table(
        "hexland", "{\"board\": {\"cols\": 8, \"rows\": 6}, \"players\": [{\"faab\": 20}, {\"faab\": 5}], \"cells\": {"
                   "\"B2\": {\"owner\": 1, \"spot\": \"defence\", \"defence\": 1},"
                   "\"G5\": {\"owner\": 2, \"spot\": \"defence\", \"defence\": 1}}}");
}

Table *powerdisk_table(void) {
    return open_table("powerdisk", "{\"board\": {\"cols\": 16, \"rows\": 6}, \"players\": [{\"resources\": 500}, {}],"
                                   "\"units\": [{\"kind\": \"barracks\", \"owner\": 1, \"at\": \"B2\", \"home\": true},"
                                   "{\"kind\": \"car\", \"owner\": 1, \"at\": \"E2\"},"
                                   "{\"kind\": \"barracks\", \"owner\": 2, \"at\": \"M2\", \"home\": true}]}");
}

Table *scripted_table(const char *script) {
    test_write("game/init.lua", script);
    test_write("game/mod.lua", "return { id = 'game', version = '1.0.0', api = 1, kind = 'ruleset' }");
    return open_table(test_path("game"), NULL);
}

Table *bundled_table(const char *ruleset) { return open_table(ruleset, NULL); }

HmHex table_hex(Table *table, const char *name) {
    HmHex hex = HM_NO_HEX;
    ASSERT_OK(hm_hex_parse(controller_view(&table->controller)->board, name, strlen(name), &hex, &test_error));
    return hex;
}

const char *table_waiting(Table *table) {
    const HmState *view = controller_view(&table->controller);
    hm_text_clear(&table->text);
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) {
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        if (table->text.length > 0) hm_text_add(&table->text, "; ");
        hm_order_format(view, &order, &table->text);
    }
    return hm_text_string(&table->text);
}
