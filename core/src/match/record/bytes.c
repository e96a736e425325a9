/* Any bytes as JSON: text as it is, and the rest as base64. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "match/record/record.h"
#include "private/base64.h"
#include "store/values.h"

json_t *hm_bytes_write(const char *bytes, size_t size) {
    if (!memchr(bytes, '\0', size) && hm_utf8_valid(bytes, size)) return json_stringn(bytes, size);
    HmText text = {0};
    hm_base64_write((const unsigned char *)bytes, size, &text);
    json_t *json = text.failed ? NULL : json_pack("{ss}", "base64", hm_text_string(&text));
    hm_text_free(&text);
    return json;
}

bool hm_bytes_read(const json_t *json, HmText *bytes, HmError *error) {
    const char *encoded = hm_json_text(json_object_get(json, "base64"));
    hm_text_clear(bytes);
    if (json_is_string(json))
        hm_text_append(bytes, json_string_value(json), json_string_length(json));
    else if (!encoded)
        return hm_json_unexpected(json, "text or base64", error);
    else if (!hm_base64_read(encoded, bytes))
        return hm_refuse(error, "the base64 is damaged");
    return !bytes->failed || hm_out_of_memory(error);
}
