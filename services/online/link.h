/* Invitation links: hexmoot://HOST:PORT/GAME/SECRET/FINGERPRINT, the last three in hexadecimal. No message here quotes
 * a secret. */
#ifndef HEXMOOT_ONLINE_LINK_H
#define HEXMOOT_ONLINE_LINK_H

#include "hexmoot/buffer.h"

enum { HM_GAME_ID_DIGITS = 8, HM_SECRET_DIGITS = 32, HM_FINGERPRINT_DIGITS = 64, HM_LONGEST_LINK = 1024 };

typedef struct {
    char host[256]; /* a name, or a numeric address without brackets */
    int port;
} HmAddress;

typedef struct {
    char text[272];
} HmAddressText;

/* "HOST", "HOST:PORT" or "[IPV6]:PORT". A port that is left out is 0. */
bool hm_address_parse(const char *text, HmAddress *address, HmError *error);
HmAddressText hm_address_text(const HmAddress *address);

/* Whether it stands for all of this computer's addresses. */
bool hm_address_is_everywhere(const HmAddress *address);

/* Whether only this computer can reach it. */
bool hm_address_is_loopback(const HmAddress *address);

typedef struct {
    HmAddress address;
    char game[HM_GAME_ID_DIGITS + 1];
    char secret[HM_SECRET_DIGITS + 1];
    char fingerprint[HM_FINGERPRINT_DIGITS + 1]; /* SHA-256 of the server's certificate */
} HmLink;

/* Reads a link as it is pasted: in any letter case, wrapped over lines, quoted, or after other words. */
bool hm_link_parse(const char *text, HmLink *link, HmError *error);
void hm_link_format(const HmLink *link, HmText *text);

/* Whether a link for browsers, with its #GAME/SECRET, is anywhere in it. */
bool hm_holds_web_link(const char *text);

/* Writes two lower-case digits for each byte, and a NUL. */
void hm_hexadecimal(const unsigned char *bytes, size_t count, char *digits);
bool hm_is_hexadecimal(const char *text, size_t digits);

#endif
