/* CSS colours: names, #hex, rgb() and hsl(). */
#include <stdlib.h>

#include "image/svg.h"
#include "private/strings.h"

static const struct {
    const char *name;
    uint32_t rgb;
} NAMED[] = {
    {"aliceblue", 0xF0F8FF},
    {"antiquewhite", 0xFAEBD7},
    {"aqua", 0x00FFFF},
    {"aquamarine", 0x7FFFD4},
    {"azure", 0xF0FFFF},
    {"beige", 0xF5F5DC},
    {"bisque", 0xFFE4C4},
    {"black", 0x000000},
    {"blanchedalmond", 0xFFEBCD},
    {"blue", 0x0000FF},
    {"blueviolet", 0x8A2BE2},
    {"brown", 0xA52A2A},
    {"burlywood", 0xDEB887},
    {"cadetblue", 0x5F9EA0},
    {"chartreuse", 0x7FFF00},
    {"chocolate", 0xD2691E},
    {"coral", 0xFF7F50},
    {"cornflowerblue", 0x6495ED},
    {"cornsilk", 0xFFF8DC},
    {"crimson", 0xDC143C},
    {"cyan", 0x00FFFF},
    {"darkblue", 0x00008B},
    {"darkcyan", 0x008B8B},
    {"darkgoldenrod", 0xB8860B},
    {"darkgray", 0xA9A9A9},
    {"darkgreen", 0x006400},
    {"darkgrey", 0xA9A9A9},
    {"darkkhaki", 0xBDB76B},
    {"darkmagenta", 0x8B008B},
    {"darkolivegreen", 0x556B2F},
    {"darkorange", 0xFF8C00},
    {"darkorchid", 0x9932CC},
    {"darkred", 0x8B0000},
    {"darksalmon", 0xE9967A},
    {"darkseagreen", 0x8FBC8F},
    {"darkslateblue", 0x483D8B},
    {"darkslategray", 0x2F4F4F},
    {"darkslategrey", 0x2F4F4F},
    {"darkturquoise", 0x00CED1},
    {"darkviolet", 0x9400D3},
    {"deeppink", 0xFF1493},
    {"deepskyblue", 0x00BFFF},
    {"dimgray", 0x696969},
    {"dimgrey", 0x696969},
    {"dodgerblue", 0x1E90FF},
    {"firebrick", 0xB22222},
    {"floralwhite", 0xFFFAF0},
    {"forestgreen", 0x228B22},
    {"fuchsia", 0xFF00FF},
    {"gainsboro", 0xDCDCDC},
    {"ghostwhite", 0xF8F8FF},
    {"gold", 0xFFD700},
    {"goldenrod", 0xDAA520},
    {"gray", 0x808080},
    {"green", 0x008000},
    {"greenyellow", 0xADFF2F},
    {"grey", 0x808080},
    {"honeydew", 0xF0FFF0},
    {"hotpink", 0xFF69B4},
    {"indianred", 0xCD5C5C},
    {"indigo", 0x4B0082},
    {"ivory", 0xFFFFF0},
    {"khaki", 0xF0E68C},
    {"lavender", 0xE6E6FA},
    {"lavenderblush", 0xFFF0F5},
    {"lawngreen", 0x7CFC00},
    {"lemonchiffon", 0xFFFACD},
    {"lightblue", 0xADD8E6},
    {"lightcoral", 0xF08080},
    {"lightcyan", 0xE0FFFF},
    {"lightgoldenrodyellow", 0xFAFAD2},
    {"lightgray", 0xD3D3D3},
    {"lightgreen", 0x90EE90},
    {"lightgrey", 0xD3D3D3},
    {"lightpink", 0xFFB6C1},
    {"lightsalmon", 0xFFA07A},
    {"lightseagreen", 0x20B2AA},
    {"lightskyblue", 0x87CEFA},
    {"lightslategray", 0x778899},
    {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xB0C4DE},
    {"lightyellow", 0xFFFFE0},
    {"lime", 0x00FF00},
    {"limegreen", 0x32CD32},
    {"linen", 0xFAF0E6},
    {"magenta", 0xFF00FF},
    {"maroon", 0x800000},
    {"mediumaquamarine", 0x66CDAA},
    {"mediumblue", 0x0000CD},
    {"mediumorchid", 0xBA55D3},
    {"mediumpurple", 0x9370DB},
    {"mediumseagreen", 0x3CB371},
    {"mediumslateblue", 0x7B68EE},
    {"mediumspringgreen", 0x00FA9A},
    {"mediumturquoise", 0x48D1CC},
    {"mediumvioletred", 0xC71585},
    {"midnightblue", 0x191970},
    {"mintcream", 0xF5FFFA},
    {"mistyrose", 0xFFE4E1},
    {"moccasin", 0xFFE4B5},
    {"navajowhite", 0xFFDEAD},
    {"navy", 0x000080},
    {"oldlace", 0xFDF5E6},
    {"olive", 0x808000},
    {"olivedrab", 0x6B8E23},
    {"orange", 0xFFA500},
    {"orangered", 0xFF4500},
    {"orchid", 0xDA70D6},
    {"palegoldenrod", 0xEEE8AA},
    {"palegreen", 0x98FB98},
    {"paleturquoise", 0xAFEEEE},
    {"palevioletred", 0xDB7093},
    {"papayawhip", 0xFFEFD5},
    {"peachpuff", 0xFFDAB9},
    {"peru", 0xCD853F},
    {"pink", 0xFFC0CB},
    {"plum", 0xDDA0DD},
    {"powderblue", 0xB0E0E6},
    {"purple", 0x800080},
    {"rebeccapurple", 0x663399},
    {"red", 0xFF0000},
    {"rosybrown", 0xBC8F8F},
    {"royalblue", 0x4169E1},
    {"saddlebrown", 0x8B4513},
    {"salmon", 0xFA8072},
    {"sandybrown", 0xF4A460},
    {"seagreen", 0x2E8B57},
    {"seashell", 0xFFF5EE},
    {"sienna", 0xA0522D},
    {"silver", 0xC0C0C0},
    {"skyblue", 0x87CEEB},
    {"slateblue", 0x6A5ACD},
    {"slategray", 0x708090},
    {"slategrey", 0x708090},
    {"snow", 0xFFFAFA},
    {"springgreen", 0x00FF7F},
    {"steelblue", 0x4682B4},
    {"tan", 0xD2B48C},
    {"teal", 0x008080},
    {"thistle", 0xD8BFD8},
    {"tomato", 0xFF6347},
    {"turquoise", 0x40E0D0},
    {"violet", 0xEE82EE},
    {"wheat", 0xF5DEB3},
    {"white", 0xFFFFFF},
    {"whitesmoke", 0xF5F5F5},
    {"yellow", 0xFFFF00},
    {"yellowgreen", 0x9ACD32},
};

static Rgba unpack(uint32_t rgba) {
    return (Rgba){(rgba >> 24) / 255.0, (rgba >> 16 & 0xFF) / 255.0, (rgba >> 8 & 0xFF) / 255.0, (rgba & 0xFF) / 255.0};
}

static bool read_hex(const char *digits, Rgba *colour) {
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    bool is_short = count == 3 || count == 4;
    /* An icc-color() may follow, which browsers pass over. */
    if ((digits[count] && digits[count] != ' ') || !(is_short || count == 6 || count == 8)) return false;
    uint32_t written = (uint32_t)strtoul(digits, NULL, 16), value = is_short ? 0 : written;
    for (size_t i = 0; is_short && i < count; i++) value |= (written >> 4 * i & 0xF) * 0x11 << 8 * i;
    *colour = unpack(count % 3 == 0 ? value << 8 | 0xFF : value);
    return true;
}

static double clamp(double share) { return fmin(1, fmax(0, share)); }

static double hsl_channel(const double *hsl, int offset) {
    double place = fmod(offset + fmod(hsl[0], 360) / 30 + 12, 12), lightness = clamp(hsl[2] / 100);
    return lightness -
           clamp(hsl[1] / 100) * fmin(lightness, 1 - lightness) * fmax(-1, fmin(fmin(place - 3, 9 - place), 1));
}

/* With commas, browsers take three percentages in rgb() or none, and two in hsl(). */
static bool has_fitting_percentages(const char *text, bool is_hsl) {
    int commas = 0, percentages = 0;
    for (; *text && commas < 3; text++) {
        commas += *text == ',';
        percentages += *text == '%';
    }
    return commas == 0 || (is_hsl ? percentages == 2 : percentages % 3 == 0);
}

static bool read_function(const char *text, Rgba *colour) {
    bool is_hsl = hm_ncasecmp(text, "hsl", 3) == 0;
    if (!is_hsl && hm_ncasecmp(text, "rgb", 3) != 0) return false;
    text += text[3] == 'a' || text[3] == 'A' ? 4 : 3;
    if (*text++ != '(' || !has_fitting_percentages(text, is_hsl)) return false;
    double n[4] = {0, 0, 0, 1};
    for (int i = 0; i < 3; i++)
        if (!svg_scan_length(&text, is_hsl ? 100 : 255, &n[i])) return false;
    if (*text == '/') text++;
    if (*text != ')' && !svg_scan_length(&text, 1, &n[3])) return false;
    *colour = is_hsl ? (Rgba){hsl_channel(n, 0), hsl_channel(n, 8), hsl_channel(n, 4), clamp(n[3])}
                     : (Rgba){clamp(n[0] / 255), clamp(n[1] / 255), clamp(n[2] / 255), clamp(n[3])};
    return *text == ')';
}

Rgba svg_colour(SvgReader *reader, const char *text) {
    Rgba colour;
    if (*text == '#' ? read_hex(text + 1, &colour) : read_function(text, &colour)) return colour;
    if (hm_casecmp(text, "transparent") == 0) return unpack(0);
    for (int i = 0; i < HM_COUNT(NAMED); i++)
        if (hm_casecmp(text, NAMED[i].name) == 0) return unpack(NAMED[i].rgb << 8 | 0xFF);
    /* An icon that is drawn has had its ink written in. */
    if (hm_casecmp(text, "currentColor") != 0) svg_unreadable(reader, "the colour", text);
    return unpack(0xFF);
}
