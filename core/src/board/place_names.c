/* The names of sides and corners. */
#include "private/places.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"

enum { MOST_SHOWN = 40 };

typedef struct {
    const char *chars;
    size_t length;
} Word;

const char *hm_place_noun(HmScope scope) { return scope == HM_SCOPE_CELL ? "hex" : hm_scope_names[scope]; }

static const char *bearing(const HmBoard *board, HmScope scope, int direction) {
    static const char *const upright[] = {"N", "NE", "SE", "S", "SW", "NW"};
    static const char *const level[] = {"NW", "NE", "E", "SE", "SW", "W"};
    bool is_pointy = hm_board_is_pointy(board);
    return is_pointy == (scope == HM_SCOPE_CORNER) ? upright[direction]
                                                   : level[(direction + is_pointy) % HM_DIRECTIONS];
}

HmPlaceName hm_place_name(const HmBoard *board, HmPlaceId place) {
    HmPlaceName name;
    HmScope scope = hm_place_scope(place);
    HmHex hex = hm_place_hex(board, place);
    int direction = hm_place_direction(board, place);
    HmHex other = scope == HM_SCOPE_SIDE ? board->neighbours[hex][direction] : HM_NO_HEX;
    if (scope == HM_SCOPE_CELL)
        memcpy(name.text, hm_hex_name(board, hex).text, sizeof(HmHexName));
    else if (other == HM_NO_HEX)
        (void)snprintf(name.text, sizeof name.text, "%s%c%s", hm_hex_name(board, hex).text,
                       scope == HM_SCOPE_SIDE ? '-' : '/', bearing(board, scope, direction));
    else
        (void)snprintf(name.text, sizeof name.text, "%s-%s", hm_hex_name(board, hex < other ? hex : other).text,
                       hm_hex_name(board, hex < other ? other : hex).text);
    return name;
}

/* Takes what comes before the separator, and leaves what follows it. */
static Word take_part(Word *rest, char separator) {
    const char *end = memchr(rest->chars, separator, rest->length);
    Word part = {rest->chars, end ? (size_t)(end - rest->chars) : rest->length};
    size_t taken = part.length + (end != NULL);
    *rest = (Word){rest->chars + taken, rest->length - taken};
    return part;
}

static int shown(Word word) { return word.length < MOST_SHOWN ? (int)word.length : MOST_SHOWN; }

static bool read_hex(const HmBoard *board, Word word, HmHex *hex, HmError *error) {
    return hm_hex_parse(board, word.chars, word.length, hex, error);
}

static bool read_bearing(const HmBoard *board, HmScope scope, HmHex hex, Word word, HmPlaceId *place, HmError *error) {
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        if (!hm_word_is(word.chars, word.length, bearing(board, scope, direction))) continue;
        *place = (scope == HM_SCOPE_SIDE ? hm_side_of : hm_corner_of)(board, hex, direction);
        return true;
    }
    hm_refuse(error, "%s has no %s '%.*s': it has", hm_hex_name(board, hex).text, hm_place_noun(scope), shown(word),
              word.chars);
    for (int direction = 0; direction < HM_DIRECTIONS; direction++)
        hm_error_append(error, "%s %s",
                        direction == 0                   ? ""
                        : direction == HM_DIRECTIONS - 1 ? " and"
                                                         : ",",
                        bearing(board, scope, direction));
    return false;
}

static bool read_side(const HmBoard *board, HmHex hex, Word rest, HmPlaceId *place, HmError *error) {
    HmHex other = 0;
    if (!read_hex(board, rest, &other, error)) return false;
    *place = hm_side_joining(board, hex, other);
    return *place != HM_NO_PLACE ||
           hm_refuse(error, "%s and %s do not touch", hm_hex_name(board, hex).text, hm_hex_name(board, other).text);
}

static bool read_corner(const HmBoard *board, HmHex hex, Word rest, HmPlaceId *place, HmError *error) {
    HmHex second = 0, third = 0;
    if (!read_hex(board, take_part(&rest, '/'), &second, error)) return false;
    if (!rest.length) return hm_refuse(error, "two hexes share two corners: name the third hex too");
    if (!read_hex(board, rest, &third, error)) return false;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex left = board->neighbours[hex][(direction + 5) % HM_DIRECTIONS], right = board->neighbours[hex][direction];
        *place = hm_corner_of(board, hex, direction);
        if ((left == second && right == third) || (left == third && right == second)) return true;
    }
    return hm_refuse(error, "%s, %s and %s do not meet at a corner", hm_hex_name(board, hex).text,
                     hm_hex_name(board, second).text, hm_hex_name(board, third).text);
}

static HmScope scope_of(const char *word, size_t length) {
    return memchr(word, '/', length) ? HM_SCOPE_CORNER : memchr(word, '-', length) ? HM_SCOPE_SIDE : HM_SCOPE_CELL;
}

bool hm_place_parse_as(const HmBoard *board, HmScope scope, const char *word, size_t length, HmPlaceId *place,
                       HmError *error) {
    Word rest = {word, length};
    bool is_side = scope == HM_SCOPE_SIDE;
    if (scope == HM_SCOPE_CELL) return read_hex(board, rest, place, error);
    if (scope_of(word, length) != scope)
        return hm_refuse(error, "'%.*s' is not a %s: write %s", shown(rest), word, hm_place_noun(scope),
                         is_side ? "the two hexes that share it, such as C3-C4, or a hex and a bearing, such as C3-NE"
                                 : "a hex and a bearing, such as C3/NE, or its three hexes, such as C3/C4/D3");
    HmHex hex = 0;
    if (!read_hex(board, take_part(&rest, is_side ? '-' : '/'), &hex, error)) return false;
    if (!rest.length || !isdigit((unsigned char)rest.chars[rest.length - 1]))
        return read_bearing(board, scope, hex, rest, place, error);
    return (is_side ? read_side : read_corner)(board, hex, rest, place, error);
}

bool hm_place_parse(const HmBoard *board, const char *word, size_t length, HmPlaceId *place, HmError *error) {
    return hm_place_parse_as(board, scope_of(word, length), word, length, place, error);
}
