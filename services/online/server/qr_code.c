/* Drives qrcodegen. */
#include "online/server/qr_code.h"

#include <qrcodegen.h>

enum { LARGEST_VERSION = 20 }; /* 666 bytes, which is more than any link has */

_Static_assert(sizeof((HmQrCode *)0)->packed >= qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION), "room for a code");

HmQrCode hm_qr_code(const char *text) {
    HmQrCode code = {0};
    uint8_t scratch[sizeof code.packed];
    if (qrcodegen_encodeText(text, scratch, code.packed, qrcodegen_Ecc_MEDIUM, qrcodegen_VERSION_MIN, LARGEST_VERSION,
                             qrcodegen_Mask_AUTO, true))
        code.size = qrcodegen_getSize(code.packed);
    return code;
}

bool hm_qr_code_is_dark(const HmQrCode *code, int x, int y) {
    return code->size && qrcodegen_getModule(code->packed, x, y);
}
