/* Tiled's maps, under the toy rules. XML and JSON are written with ' for ". */
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

#include "core/toy.h"
#include "hexmoot/map.h"
#include "private/base64.h"

/* Flat tops, 40 by 34 with sides of 20: the centre of column X and row Y is at 30 X + 20, 34 Y + 17 (+ 17 if X is odd).
 */
#define FLAT "orientation='hexagonal' tilewidth='40' tileheight='34' hexsidelength='20' staggeraxis='x' "
#define MAP(attributes, body) "<?xml version='1.0'?>\n<map " attributes ">" body "</map>"
#define LAYER(csv) "<layer name='ground'><data encoding='csv'>" csv "</data></layer>"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define TILES "<tile id='0' type='Water'/><tile id='1' class='forest'/><tile id='2'>" PROPERTY("Owner", "2") "</tile>"
#define TILESET "<tileset firstgid='1' name='land' tilewidth='40' tileheight='34'>" TILES "</tileset>"
#define BOARD(objects)                                                                                                 \
    MAP(FLAT "width='4' height='3'",                                                                                   \
        TILESET LAYER("4,4,4,4, 4,4,4,4, 4,4,4,0") "<objectgroup>" objects "</objectgroup>")
#define ROW(body) MAP(FLAT "width='3' height='1'", body)

static const char *const *other_files; /* paths and texts in turn, then NULL */
static HmText digest, notes;

static void add_unquoted(HmText *to, const char *text) {
    for (; *text; text++) hm_text_append(to, *text == '\'' ? "\"" : text, 1);
}

static bool read_other(const void *context, const char *path, HmText *bytes, HmError *error) {
    (void)context;
    for (const char *const *file = other_files; file && *file; file += 2) {
        if (strcmp(file[0], path) != 0) continue;
        add_unquoted(bytes, file[1]);
        return true;
    }
    return hm_refuse(error, "no file %s", path);
}

static bool import(const char *map) {
    HmText text = {0};
    add_unquoted(&text, map);
    bool ok =
        hm_map_import(text.chars, text.length, "maps/isle.tmx", (HmMapFiles){read_other, NULL}, &digest, &test_error);
    hm_text_free(&text);
    return ok;
}

static HmGame *start(const char *map) {
    return import(map) ? toy_start((HmSetup){.map = digest.chars, .map_name = "isle.tmx"}) : NULL;
}

static json_t *state_of(const char *map) {
    HmGame *game = start(map);
    ASSERT_OK(game);
    return toy_state(hm_game_state(game));
}

static const char *notes_of(const char *map) {
    ASSERT_OK(import(map));
    ASSERT_OK(hm_map_review(toy_rules(""), 2, digest.chars, "isle.tmx", &notes, &test_error));
    return hm_text_string(&notes);
}

static const char *format(const char *pattern, ...) HM_PRINTF(1, 2);
static const char *format(const char *pattern, ...) {
    static char text[8192];
    va_list arguments;
    va_start(arguments, pattern);
    (void)vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return text;
}

static void check_water_hole_forest(const json_t *state) {
    ASSERT_AT(state, "board", "{'cols':3,'rows':1,'holes':['B1']}");
    ASSERT_AT(state, "cells.A1.terrain", "'water'");
    ASSERT_AT(state, "cells.C1.terrain", "'forest'");
}

static const char *pack(const char *method, const uint8_t *bytes, size_t size) {
    static HmText text;
    uint8_t packed[2048];
    size_t length = size;
    if (strcmp(method, "zstd") == 0) {
        length = ZSTD_compress(packed, sizeof packed, bytes, size, 1);
    } else if (method[0]) {
        z_stream stream = {
            .next_in = (Bytef *)bytes, .avail_in = (uInt)size, .next_out = packed, .avail_out = sizeof packed};
        deflateInit2(&stream, 6, Z_DEFLATED, method[0] == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        length = stream.total_out;
        deflateEnd(&stream);
    }
    hm_text_clear(&text);
    hm_base64_write(method[0] ? packed : bytes, length, &text);
    return format(ROW(TILESET "<layer><data encoding='base64' compression='%s'>\r\n  %s\r\n </data></layer>"), method,
                  text.chars);
}

static const char *const methods[] = {"", "zlib", "gzip", "zstd"};

TEST_EACH(base64_is_unpacked_and_flags_are_dropped, HM_COUNT(methods)) {
    static const uint8_t gids[] = {1, 0, 0, 0x10, 0, 0, 0, 0x80, 2, 0, 0, 0xF0};
    check_water_hole_forest(state_of(pack(methods[_i], gids, sizeof gids)));
    ASSERT_FAILS(start(pack(methods[_i], gids, 8)), "has 2 tiles, and its size calls for 3");
    static const uint8_t zeros[1 << 20];
    ASSERT_FAILS(start(pack(methods[_i], zeros, _i ? sizeof zeros : 16)), "past the limit of the 3 tiles");
}

#define JSON(rest)                                                                                                     \
    "{'orientation':'hexagonal','staggeraxis':'x','width':3,'height':1,'tilewidth':40,'tileheight':34," rest "}"

static const char *const same_maps[] = {
    ROW(TILESET LAYER("268435457,\r\n0,\r\n2")),
    "\xEF\xBB\xBF\n" ROW(TILESET "<layer><data><tile gid='1'/><tile/><tile gid='2'/></data></layer>"),
    ROW(TILESET LAYER(
        "2,0,0") "<group><group><layer visible='0'><data encoding='csv'>1,0,2</data></layer></group></group>"),
    ROW("<tileset firstgid='7' source='../sets/my land.tsx'/><tileset firstgid='1'/>" LAYER("7,0,8")),
    ROW("<tileset firstgid='1' source='..\\sets\\land.json'/>" LAYER("1,0,2")),
    ROW("<properties><property name='gid 5' value='water'/><property name='gid 6'>forest</property></properties>" LAYER(
        "5,0,6")),
    ROW("<tileset firstgid='1'><tile id='0'><properties><property name='biome' type='class'>" PROPERTY(
        "terrain", "water") "</property></properties></tile><tile id='1' type='forest'/></tileset>" LAYER("1,0,2")),
    ROW("<layer>" PROPERTY("terrain", "water") "<data encoding='csv'>9,0,0</data></layer>" TILESET LAYER("0,0,2")),
    JSON("'tilesets':[{'firstgid':1,'source':'../sets/my "
         "land.tsx'}],'layers':[{'type':'tilelayer','data':[1,\n0,\t2]}]"),
    JSON("'tilesets':[{'firstgid':1,'tiles':{'0':{'type':'water'}},'tileproperties':{'1':{'terrain':'forest'}}}],"
         "'layers':[{'type':'tilelayer','encoding':'base64','data':'AQAAAAAAAAACAAAA'}]"),
    JSON("'infinite':true,'tilesets':[{'firstgid':1,'source':'../sets/land.json'}],'layers':[{'type':'group','layers':["
         "{'type':'tilelayer','chunks':[{'x':-2,'y':-5,'width':2,'height':1,'data':[1,0]},"
         "{'x':0,'y':-5,'width':2,'height':1,'data':[2,0]}]}]}]"),
};

TEST_EACH(every_way_of_saving_gives_the_same_board, HM_COUNT(same_maps)) {
    other_files =
        (const char *const[]){"sets/my land.tsx", "<tileset name='land'>" TILES "</tileset>", "sets/land.json",
                              "{'type':'tileset','tiles':[{'id':0,'type':'water'},{'id':1,'properties':[{'name':'"
                              "terrain','value':'forest'}]}]}",
                              NULL};
    check_water_hole_forest(state_of(same_maps[_i]));
}

/* Two tiles on a diagonal touch only if the first one's row or column is shifted. */
TEST_EACH(moving_the_origin_keeps_the_stagger, 16) {
    static const char *const layouts[2][2] = {{"rows", "even_rows"}, {"columns", "even_columns"}};
    int flat = _i & 1, even = _i >> 1 & 1, corner = _i / 4 - 3;
    ASSERT_OK(import(format(
        MAP("orientation='hexagonal' tilewidth='9' tileheight='9' infinite='1' staggeraxis='%s' staggerindex='%s'",
            "<layer><data encoding='csv'><chunk x='%d' y='%d' width='2' height='2'>1,0,0,1</chunk></data></layer>"),
        flat ? "x" : "y", even ? "even" : "odd", corner, corner)));
    HmMapFacts facts;
    ASSERT_OK(hm_map_measure(digest.chars, "isle.tmx", &facts, &notes, &test_error));
    int shifted = (corner % 2 == 0) == even;
    ck_assert_int_eq(facts.cells, 2);
    ck_assert_int_eq(facts.adjacent_pairs, shifted);
    ck_assert_str_eq(hm_layout_names[facts.layout], layouts[flat][shifted]);
}

TEST(objects_become_units_on_the_nearest_hex) {
    json_t *state = state_of(BOARD("<object id='7' type='Truck' x='59' y='75'>" PROPERTY(
        "owner", "2") "</object>"
                      "<object id='8' name='troop' x='60' y='0' width='40' height='34'/>"
                      "<object id='9' type='unit' gid='3' x='0' y='68' width='40' height='34'/>"
                      "<object id='10' type='unit' x='20' y='0' width='120' rotation='45'/>"
                      "<object id='11' type='troop' x='900'>" PROPERTY(
                          "at", "off") "</object>"
                                       "<object id='12' type='troop'><properties><property name='inside' type='object' "
                                       "value='7'/></properties></object>"
                                       "<object x='20' y='17'><properties><property name='guard' type='object' "
                                       "value='8'/></properties></object>"));
    ASSERT_AT(state, "units.0.at", "'B2'");
    ASSERT_AT(state, "units.0.kind", "'truck'");
    ASSERT_AT(state, "units.0.owner", "2");
    ASSERT_AT(state, "units.0.cargo.0.kind", "'troop'");
    ASSERT_AT(state, "units.1.at", "'C1'");
    ASSERT_AT(state, "units.2.at", "'A2'");
    ASSERT_AT(state, "units.2.owner", "2");
    ASSERT_AT(state, "units.3.at", "'B1'");
    ASSERT_AT(state, "units.4.at", "null");
    ASSERT_AT(state, "cells.A1.guard", "2");
}

TEST(an_object_inherits_from_its_template_and_its_layer) {
    other_files = (const char *const[]){
        "maps/t/truck.tx",
        "<template><tileset firstgid='5' source='units.tsx'/><object gid='5' width='40' height='34'>" PROPERTY(
            "hp", "7") "</object></template>",
        "maps/t/units.tsx", "<tileset objectalignment='center'><tile id='0' type='truck'/></tileset>", NULL};
    json_t *state = state_of(ROW(LAYER("1,1,1") "<group offsetx='60'>" PROPERTY(
        "owner", "1") "<objectgroup>"
                      "<object template='t/truck.tx' x='20' y='5'/>"
                      "<object template='t/truck.tx' x='-40' y='17'>" PROPERTY("hp",
                                                                               "1") "</object></objectgroup></group>"));
    ASSERT_AT(state, "units",
              "[{'owner':1,'at':'C1','kind':'truck','hp':7},{'owner':1,'at':'A1','kind':'truck','hp':1}]");
}

TEST(starts_go_to_seats_that_the_game_has) {
    json_t *state =
        state_of(BOARD("<object type='start' x='20' y='17'/>"
                       "<object type='start' x='80' y='17'>" PROPERTY(
                           "player", "2") "</object>"
                                          "<object type='start' x='80' y='85'>" PROPERTY("player", "9") "</object>"));
    ASSERT_AT(state, "cells.A1.owner", "1");
    ASSERT_AT(state, "cells.C1.owner", "2");
    ASSERT_AT(state, "cells.C3.owner", "0");
}

static const struct {
    const char *object, *sides;
} roads[] = {
    {"<object type='road' x='20' y='17'><polyline points='0,0 1,68 30,85'/></object>", "A1-A2 A2-A3 A3-B3 "},
    {"<object type='road' x='10' y='34'><polyline points='0,0 20,0 30,17'/></object>", "A1-A2 B1-A2 "},
    {"<object type='road' x='10' y='34'><polyline points='0,0 30,17'/></object>", "A1-A2 B1-A2 "},
    {"<object x='80' y='36'>" PROPERTY("road", "true") "<point/></object>", "C1-C2 "},
    {"<object type='road' x='20' y='17'><polygon points='0,0 0,34 30,17'/></object>", "A1-A2 A1-B1 B1-A2 "},
};

TEST_EACH(lines_mark_the_sides_that_they_cross_or_follow, HM_COUNT(roads)) {
    const char *name;
    json_t *side;
    size_t length = 0;
    json_t *sides = json_object_get(state_of(format(BOARD("%s"), roads[_i].object)), "sides");
    json_object_foreach(sides, name, side) {
        if (!json_is_true(json_object_get(side, "road"))) continue;
        ASSERT_CONTAINS(roads[_i].sides, name);
        length += strlen(name) + 1;
    }
    ck_assert_uint_eq(length, strlen(roads[_i].sides));
}

TEST(what_means_nothing_is_listed_with_a_remedy) {
    const char *text =
        notes_of(BOARD("<object type='dragon' x='20' y='17'/><object id='4' type='truck' x='110' y='102'/>"
                       "<object type='water' x='20' y='17'>" PROPERTY("depth", "3") "</object>"
                                                                                    "<object template='gone.tx'/>"));
    ASSERT_CONTAINS(text, "\n  gid 4 (tile 3 of 'land'): 11 hexes\nTo map one");
    ASSERT_CONTAINS(text, "forest, water");
    ASSERT_CONTAINS(text, "\n  class 'dragon': 1 object\n");
    ASSERT_CONTAINS(text, "name no field of toy:\n  depth\n");
    ASSERT_CONTAINS(text, "off the board, and are left out:\n  object 4 ('truck')\n");
    ASSERT_CONTAINS(text, "a template is missing, so what it says is left out: no file maps/gone.tx");
}

TEST(a_map_that_is_understood_has_no_notes) { ck_assert_str_eq(notes_of(ROW(TILESET LAYER("1,2,3"))), ""); }

TEST(a_map_can_say_how_many_play) {
    ck_assert_int_eq(hm_game_state(start(ROW(PROPERTY("players", "3") LAYER("1,1,1"))))->seats, 3);
    ck_assert_int_eq(hm_game_state(start("{'board':{'cols':2,'rows':2},'players':[{},{},{}]}"))->seats, 3);
}

static const struct {
    const char *map, *message;
} mistakes[] = {
    {MAP("orientation='orthogonal'", ""), "maps/isle.tmx: this map is orthogonal, not hexagonal"},
    {"{'orientation':'staggered','tilewidth':2,'layers':[]}", "this map is staggered, not hexagonal"},
    {"<tileset name='land'/>", "this is a Tiled tileset, not a map"},
    {"<svg/>", "this is not a Tiled map"},
    {"\n<map>\n<layer>", "maps/isle.tmx:3: the XML is damaged"},
    {"{'tilewidth':2,'data':[1,\n2],\n]", "maps/isle.tmx:3: the JSON is damaged"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "a DOCTYPE with declarations"},
    {ROW(""), "the map has no hexes"},
    {ROW(LAYER("1,1")), "layer 'ground': it is damaged: its data has 2 tiles"},
    {ROW(LAYER("1,1,1,1")), "past the limit of the 3 tiles"},
    {ROW(LAYER("1,-1,1")), "'-1,1' where a tile's number should be"},
    {ROW(LAYER("1,4294967296,1")), "where a tile's number should be"},
    {ROW("<layer><data encoding='base64'>A!</data></layer>"), "is not base64"},
    {ROW("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "compressed data is damaged"},
    {ROW("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>"), "compressed data is damaged"},
    {ROW("<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>"), "no compression 'lz4'"},
    {MAP(FLAT "width='2000' height='2000'", LAYER("1")), "2000x2000 is past the limit of 1,048,576 cells"},
    {MAP(FLAT "width='wide' height='1'", ""), "width: expected a whole number, not 'wide'"},
    {ROW("<layer width='9000' height='9000'><data encoding='csv'>1</data></layer>"), "past the limit of 64 MiB"},
    {MAP(FLAT "infinite='1'", "<layer><data encoding='csv'><chunk x='-9000' y='-9000' width='1' height='1'>1</chunk>"
                              "<chunk width='1' height='1'>1</chunk></data></layer>"),
     "9001x9001 is past the limit"},
    {ROW("<tileset firstgid='1' source='torn.tsx'/>"), "maps/torn.tsx:1: the XML is damaged"},
    {ROW("<tileset firstgid='1'><tile id='0'>" PROPERTY("terrain", "watr") "</tile></tileset>" LAYER("0,1,0")),
     "gid 1 (tile 0 of ''), at B1: terrain: no terrain 'watr' (did you mean 'water'?)"},
    {BOARD("<object id='3' type='truck' x='20' y='17'>" PROPERTY("owner", "7") "</object>"),
     "object 3 ('truck'): owner:"},
    {BOARD("<object id='3' x='left'/>"), "object 3: it is damaged"},
    {"{'tiled':1,'cols':1,'rows':1,'tiles':[{}],'paint':'0 0 '}", "the map's tiles are damaged"},
};

TEST_EACH(a_bad_map_is_refused, HM_COUNT(mistakes)) {
    other_files = (const char *const[]){"maps/torn.tsx", "<tileset", NULL};
    ASSERT_FAILS(start(mistakes[_i].map), mistakes[_i].message);
}

/* Each truck is inside the one before it or, for an odd `_i`, the one after. */
TEST_EACH(cargo_nests_only_as_deep_as_a_state_can_show, 4) {
    int trucks = _i < 2 ? 65 : 66;
    HmText objects = {0}, map = {0};
    for (int id = 1; id <= trucks; id++)
        hm_text_format(&objects,
                       "<object id='%d' type='truck' x='20' y='17'><properties>"
                       "<property name='inside' type='object' value='%d'/></properties></object>",
                       id, _i % 2 ? (id + 1) % (trucks + 1) : id - 1);
    hm_text_format(&map, BOARD("%s"), objects.chars);
    if (trucks == 65)
        ASSERT_OK(state_of(map.chars));
    else
        ASSERT_FAILS(start(map.chars), "nested past the limit of 64 deep");
    hm_text_free(&objects);
    hm_text_free(&map);
}

/* Whatever one character becomes, the map is read or refused. */
TEST(damage_anywhere_is_survived) {
    char map[] = BOARD("<object id='1' type='truck' gid='2' x='30' y='50'>" PROPERTY(
        "hp", "2") "</object>"
                   "<object type='road' x='10' y='34'><polyline points='0,0 2e1,0 30,17'/></object>");
    HmRules *rules = toy_rules("");
    int read = 0, refused = 0;
    for (size_t at = 0; map[at]; at++) {
        char was = map[at];
        for (const char *other = "9-e"; *other; other++) {
            map[at] = *other;
            bool ok = import(map) && hm_map_review(rules, 2, digest.chars, "isle.tmx", &notes, &test_error);
            ck_assert(ok || test_error.kind == HM_ERROR_INPUT);
            *(ok ? &read : &refused) += 1;
        }
        map[at] = was;
    }
    ck_assert(read > 100 && refused > 100);
}

/* Tiles are 37 wide with sides of 19, so columns are 27 apart before Tiled 1.10.1, and 28 since. */
static const struct {
    const char *saved_by, *hex;
} versions[] = {{"version='1.8' tiledversion='1.8.2'", "'AN2'"},
                {"version='1.10' tiledversion='1.10.0'", "'AN2'"},
                {"version='1.0'", "'AN2'"},
                {"tiledversion='2020.05.20'", "'AN2'"},
                {"version='1.10' tiledversion='1.10.1'", "'AM2'"},
                {"version='1.8' tiledversion='1.11.2'", "'AM2'"}};

TEST_EACH(columns_are_as_far_apart_as_in_the_version_that_saved_the_map, HM_COUNT(versions)) {
    HmText gids = {0};
    for (int i = 0; i < 120; i++) hm_text_add(&gids, i ? ",1" : "1");
    json_t *state =
        state_of(format(MAP("%s orientation='hexagonal' tilewidth='37' tileheight='32' hexsidelength='19' "
                            "staggeraxis='x' width='40' height='3'",
                            LAYER("%s") "<objectgroup><object type='troop' x='1071' y='60'/></objectgroup>"),
                        versions[_i].saved_by, gids.chars));
    ASSERT_AT(state, "units.0.at", versions[_i].hex);
    hm_text_free(&gids);
}

#define PIECES(attributes, body)                                                                                       \
    "<tileset firstgid='9' tilewidth='40' tileheight='34' " attributes ">" body "</tileset>"
#define OBJECT(rest) "<objectgroup><object type='troop' " rest "</objectgroup>"

/* Each is drawn over C2, whose centre is at 80, 51. */
static const char *const placed[] = {
    PIECES("", "<tileoffset x='60' y='34'/>") OBJECT("gid='9' x='0' y='34'/>"),
    PIECES("", "<tileoffset x='120' y='68'/>") OBJECT("gid='9' x='10' y='25' width='20' height='17'/>"),
    PIECES("fillmode='preserve-aspect-fit'", "<tileoffset x='20'/>")
        OBJECT("gid='9' x='-40' y='68' width='200' height='34'/>"),
    PIECES("", "<tile id='0'><image width='160' height='102'/></tile>") OBJECT("gid='9' x='0' y='102'/>"),
    PIECES("", "<tile id='0' width='160' height='102'><image width='900' height='900'/></tile>")
        OBJECT("gid='9' x='0' y='102'/>"),
    PIECES("", "<tile id='0'><image width='40' height='102'/></tile>") OBJECT("gid='9' x='60' y='102' width='40'/>"),
    OBJECT("x='80' y='51' width='90' height='90'><point/></object>"),
    OBJECT("template='line.tx' x='80' y='51'><point/></object>"),
    OBJECT("template='box.tx' x='0' y='0' width='0' height='0'/>"),
    PIECES("", "<tile id='0' type='troop'/>") "<layer offsetx='60' offsety='30'><data "
                                              "encoding='csv'>9,0,0,0,0,0,0,0,0,0,0,0</data></layer>",
    PIECES("", "<tile id='0' type='troop'/>") "<layer offsety='-17'><data "
                                              "encoding='csv'>0,0,0,0,0,0,9,0,0,0,0,0</data></layer>",
};

TEST_EACH(things_land_where_tiled_draws_them, HM_COUNT(placed)) {
    other_files =
        (const char *const[]){"maps/line.tx", "<template><object><polyline points='-60,0 -60,9'/></object></template>",
                              "maps/box.tx", "<template><object width='160' height='102'/></template>", NULL};
    json_t *state =
        state_of(format(MAP(FLAT "width='4' height='3'", LAYER("1,1,1,1,1,1,1,1,1,1,1,1") "%s"), placed[_i]));
    ASSERT_AT(state, "units.0.at", "'C2'");
}

TEST(a_line_that_starts_off_the_board_marks_the_sides_that_it_crosses) {
    json_t *state = state_of(BOARD("<object type='road' x='20' y='-17'><polyline points='0,0 0,68'/></object>"));
    ASSERT_AT(state, "sides.A1-A2.road", "true");
}

#define STAMPED                                                                                                        \
    ROW(TILESET PIECES("", "<tile id='0' type='truck'/><tile id='1' type='start'/>")                                   \
            LAYER("2,2,2") "<layer>" PROPERTY("owner", "2") "<data encoding='csv'>9,0,10</data></layer>")

TEST(units_and_starts_can_be_painted) {
    json_t *state = state_of(STAMPED);
    ASSERT_AT(state, "units.0.at", "'A1'");
    ASSERT_AT(state, "units.0.kind", "'truck'");
    ASSERT_AT(state, "units.0.owner", "2");
    ASSERT_AT(state, "cells.A1.owner", "0");
    ASSERT_AT(state, "cells.A1.terrain", "'forest'");
    ASSERT_AT(state, "cells.C1.owner", "2");
    ck_assert_str_eq(notes_of(STAMPED), "");
}

TEST(a_digest_in_a_stored_game_is_laid_out_as_it_was) {
    json_t *state = state_of("{'tiled':1,'layout':'columns','cols':1,'rows':1,'paint':'0 @0 1 ','objects':[],'tiles':["
                             "{'what':'','properties':{'owner':'2'},'layer':true},{'what':'','class':'truck'}]}");
    ASSERT_AT(state, "units", "[]");
    ASSERT_AT(state, "cells.A1.owner", "2");
}

#define TYPED(property) ROW("<layer><properties>" property "</properties><data encoding='csv'>1,1,1</data></layer>")
#define TYPED_JSON(property) JSON("'layers':[{'type':'tilelayer','data':[1,1,1],'properties':[" property "]}]")

static const char *const lists[] = {
    TYPED("<property name='target' type='list'>\n <item type='bool' value='false'/>\n <item type='bool' "
          "value='true'/>\n</property>"),
    TYPED_JSON("{'name':'target','type':'list','value':[{'type':'bool','value':false},{'type':'bool','value':true}]}"),
    TYPED_JSON(
        "{'name':'a','type':'class','value':{'target':[{'type':'bool','value':false},{'type':'bool','value':true}]}}"),
};

TEST_EACH(a_list_has_a_value_for_each_seat, HM_COUNT(lists)) {
    ASSERT_AT(state_of(lists[_i]), "cells.B1.target", "[false,true]");
}

TEST(an_enum_that_is_saved_as_a_number_is_not_guessed_at) {
    ASSERT_FAILS(start(TYPED("<property name='terrain' type='int' propertytype='Ground' value='1'/>")),
                 "set Save As to String for 'Ground'");
    ASSERT_CONTAINS(notes_of(TYPED_JSON("{'name':'owner','type':'int','propertytype':'Side','value':1}")),
                    "'owner' is read as the number that its enum is saved as");
}

static const struct {
    const char *part, *warning;
} unused[] = {
    {"<imagelayer name='sketch'/>", "image layer 'sketch' is not used"},
    {"<objectgroup><object id='3'><text>Here be dragons</text></object></objectgroup>", "object 3 is a caption"},
    {"<objectgroup name='red' class='truck'/>", "the class of layer 'red' is not used"},
    {"<objectgroup name='far' parallaxx='0.5'/>", "the parallax of layer 'far'"},
    {PROPERTY("weather", "wet"), "the map's property 'weather' is not used"},
    {PROPERTY("players", "40"), "the map's property 'players' is not used"},
    {PIECES("name='red'", PROPERTY("owner", "1")), "the properties of tileset 'red' itself"},
    {"<objectgroup><object type='dragon' x='20' y='17'>" PROPERTY("owner", "1") "</object></objectgroup>",
     "where they are:\n  dragon\n"},
    {"<objectgroup><object type='water' x='20' y='17'>" PROPERTY("player", "1") "</object></objectgroup>",
     "no field of toy:\n  player\n"},
    {"<objectgroup><object type='start' x='20' y='17'>" PROPERTY("player", "3") "</object></objectgroup>",
     "start for seat 3 is left out"},
    {"<objectgroup><object type='water' width='100' height='60'/></objectgroup>", "counts only for B1"},
    {"<objectgroup><object x='20' y='17'><properties><property name='guard' type='object' "
     "value='77'/></properties></object></objectgroup>",
     "names object 77, which is not a unit"},
};

TEST_EACH(whatever_is_not_used_gets_a_warning, HM_COUNT(unused)) {
    ASSERT_CONTAINS(notes_of(format(ROW(TILESET LAYER("1,2,3") "%s"), unused[_i].part)), unused[_i].warning);
}

TEST(the_same_map_in_another_folder_has_that_folders_tileset) {
    static const char *const files[][2] = {
        {"dry/land.tsx", "<tileset><tile id='0' type='forest'/></tileset>"},
        {"wet/land.tsx", "<tileset><tile id='0' type='water'/></tileset>"},
    };
    static const char map[] = ROW("<tileset firstgid='1' source='land.tsx'/>" LAYER("1,1,1"));
    HmPackageSet *packages = toy_packages("");
    for (int i = 0; i < HM_COUNT(files); i++)
        ASSERT_OK(hm_package_add_file(packages->packages, files[i][0], files[i][1], strlen(files[i][1]), &test_error));
    HmRules *rules = toy_loader.load(NULL, packages, &test_error);
    ASSERT_OK(rules);
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        HmSetup setup = {.players = 2, .map = map, .map_name = i ? "wet/isle.tmx" : "dry/isle.tmx"};
        HmGame *game = hm_game_start(rules, &setup, NULL, &test_error);
        ASSERT_OK(game);
        hashes[i] = hm_state_hash(hm_game_state(game));
        hm_game_free(game);
    }
    hm_rules_free(rules);
    ck_assert_uint_ne(hashes[0], hashes[1]);
}
