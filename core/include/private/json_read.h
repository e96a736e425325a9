/* All JSON is read through here. If an allocation fails while Jansson reads a long word, it drops a byte and reports
 * nothing; these fail instead, with json_error_out_of_memory. */
#ifndef HEXMOOT_PRIVATE_JSON_READ_H
#define HEXMOOT_PRIVATE_JSON_READ_H

#include <jansson.h>

/* As json_loadb, json_loads and json_loadf. */
json_t *hm_json_parse(const char *bytes, size_t size, size_t flags, json_error_t *problem);
json_t *hm_json_parse_string(const char *text, size_t flags, json_error_t *problem);
json_t *hm_json_parse_stream(FILE *stream, size_t flags, json_error_t *problem);

#endif
