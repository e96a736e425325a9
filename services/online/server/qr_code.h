/* A link as a QR code, for a phone's camera. Only a build with the window has it. */
#ifndef HEXMOOT_ONLINE_SERVER_QR_CODE_H
#define HEXMOOT_ONLINE_SERVER_QR_CODE_H

#include <stdbool.h>
#include <stdint.h>

enum { HM_QR_MARGIN = 4 }; /* light modules that a reader needs on each side */

typedef struct {
    int size; /* modules along a side; 0 if the text did not fit */
    uint8_t packed[1200];
} HmQrCode;

HmQrCode hm_qr_code(const char *text);

/* False outside the code. */
bool hm_qr_code_is_dark(const HmQrCode *code, int x, int y);

#endif
