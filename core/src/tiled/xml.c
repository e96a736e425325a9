/* Reads TMX, TSX and TX with Expat, into the shape of Tiled's JSON. Elements that no game needs are passed over. */
#include <expat.h>
#include <string.h>

#include "tiled/document.h"

enum { DEEPEST = 128, MOST_ELEMENTS = 2 << 20 };

typedef enum {
    LISTED, /* a new object, in a list of its parent's */
    MEMBER, /* a new object, which is a member of its parent */
    MERGED, /* its attributes and children are its parent's */
    GID,    /* one tile of a layer's data */
} Role;

typedef struct {
    const char *name;
    const char *parents; /* each with a space before and after */
    Role role;
    const char *key;
    const char *type;     /* what its `type` is in JSON, or NULL */
    const char *text_key; /* where its text goes, or NULL */
} Element;

static const Element elements[] = {
    {"map", "  ", MERGED, .type = "map"},
    {"tileset", "  ", MERGED, .type = "tileset"},
    {"template", "  ", MERGED, .type = "template"},
    {"tileset", " map ", LISTED, .key = "tilesets"},
    {"tileset", " template ", MEMBER, .key = "tileset"},
    {"object", " template ", MEMBER, .key = "object"},
    {"tile", " data chunk ", .role = GID},
    {"tile", " tileset ", LISTED, .key = "tiles"},
    {"tileoffset", " tileset ", MEMBER, .key = "tileoffset"},
    {"image", " tile ", MEMBER, .key = "image"},
    {"imagelayer", " map group ", LISTED, "layers", .type = "imagelayer"},
    {"layer", " map group ", LISTED, "layers", .type = "tilelayer"},
    {"objectgroup", " map group ", LISTED, "layers", .type = "objectgroup"},
    {"group", " map group ", LISTED, "layers", .type = "group"},
    {"data", " layer ", MERGED, .text_key = "data"},
    {"chunk", " data ", LISTED, "chunks", .text_key = "data"},
    {"object", " objectgroup ", LISTED, .key = "objects"},
    {"polygon", " object ", MEMBER, .key = "polygon"},
    {"polyline", " object ", MEMBER, .key = "polyline"},
    {"text", " object ", MEMBER, .key = "text"},
    {"point", " object ", MEMBER, .key = "point"},
    {"ellipse", " object ", MEMBER, .key = "ellipse"},
    {"capsule", " object ", MEMBER, .key = "capsule"},
    {"properties", " map tileset tile layer objectgroup group object property item ", .role = MERGED},
    {"property", " properties ", LISTED, "properties", .text_key = "value"},
    {"item", " property item ", LISTED, "value", .text_key = "value"},
};

typedef struct {
    const Element *element; /* NULL: passed over */
    json_t *node;
} Open;

typedef struct {
    XML_Parser parser;
    Open open[DEEPEST + 1];
    int depth, count;
    HmText text; /* of the innermost element that has any */
    const char *problem;
} Reader;

static void stop(Reader *reader, const char *problem) {
    reader->problem = problem;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool is_listed(const char *names, const char *name) {
    size_t length = strlen(name);
    for (const char *at = names; (at = strchr(at, ' ')); at++)
        if (strncmp(at + 1, name, length) == 0 && at[length + 1] == ' ') return true;
    return false;
}

static const Element *find_element(const char *name, const Element *parent) {
    for (int i = 0; parent && i < HM_COUNT(elements); i++)
        if (strcmp(elements[i].name, name) == 0 && is_listed(elements[i].parents, parent->name)) return &elements[i];
    return NULL;
}

static json_t *make_node(const Element *element, json_t *parent) {
    if (element->role == MERGED) return parent;
    json_t *node = json_object();
    if (element->role == MEMBER) return json_object_set_new(parent, element->key, node) == 0 ? node : NULL;
    if (!json_is_array(json_object_get(parent, element->key))) json_object_set_new(parent, element->key, json_array());
    return json_array_append_new(json_object_get(parent, element->key), node) == 0 ? node : NULL;
}

static void add_gid(Reader *reader, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0) gid = attributes[1];
    hm_text_add(&reader->text, gid);
    hm_text_add(&reader->text, ",");
}

static void start(void *self, const char *name, const char **attributes) {
    Reader *reader = self;
    if (reader->problem) return;
    if (reader->depth == DEEPEST) return stop(reader, "elements are nested past the limit of 128 deep");
    Open parent = reader->open[reader->depth];
    Open *open = &reader->open[++reader->depth];
    *open = (Open){find_element(name, parent.element), NULL};
    if (!open->element) return;
    if (open->element->role == GID) return add_gid(reader, attributes);
    if (++reader->count > MOST_ELEMENTS) return stop(reader, "it is past the limit of 2,097,152 elements");
    hm_text_clear(&reader->text);
    open->node = make_node(open->element, parent.node);
    bool failed = !open->node;
    for (; *attributes; attributes += 2)
        if (!json_object_get(open->node, attributes[0])) /* so that a merged element replaces no open one */
            failed |= json_object_set_new(open->node, attributes[0], json_string(attributes[1])) != 0;
    if (open->element->type) failed |= json_object_set_new(open->node, "type", json_string(open->element->type)) != 0;
    if (failed) stop(reader, "out of memory");
}

static void end(void *self, const char *name) {
    (void)name;
    Reader *reader = self;
    if (reader->problem) return;
    Open open = reader->open[reader->depth--];
    const char *key = open.element ? open.element->text_key : NULL;
    if (!key) return;
    if (!json_object_get(open.node, key) &&
        (reader->text.failed || json_object_set_new(open.node, key, json_string(hm_text_string(&reader->text))) != 0))
        stop(reader, "out of memory");
    hm_text_clear(&reader->text);
}

static void characters(void *self, const char *chars, int length) {
    Reader *reader = self;
    const Element *element = reader->open[reader->depth].element;
    if (element && element->text_key) hm_text_append(&reader->text, chars, (size_t)length);
}

/* Entities can swell without limit, and Tiled writes none. */
static void doctype(void *self, const char *name, const char *system, const char *public, int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) stop(self, "a DOCTYPE with declarations of its own has no place in Tiled's files");
}

json_t *hm_tiled_parse_xml(const HmText *text, const char *path, HmError *error) {
    static const Element top = {.name = ""};
    json_t *document = json_object();
    Reader reader = {.parser = XML_ParserCreate("UTF-8"), .open = {{&top, document}}};
    bool ok = (document && reader.parser) || hm_out_of_memory(error);
    if (ok) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, start, end);
        XML_SetCharacterDataHandler(reader.parser, characters);
        XML_SetStartDoctypeDeclHandler(reader.parser, doctype);
        const char *first = strchr(text->chars, '<'); /* Expat allows no blank line before the declaration */
        unsigned long skipped = 0;
        for (const char *at = text->chars; at < first; at++) skipped += *at == '\n';
        ok = XML_Parse(reader.parser, first, (int)strlen(first), XML_TRUE) == XML_STATUS_OK ||
             hm_refuse(error, "%s:%lu: %s%s", path, skipped + XML_GetCurrentLineNumber(reader.parser),
                       reader.problem ? "" : "the XML is damaged: ",
                       reader.problem ? reader.problem : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    }
    if (reader.parser) XML_ParserFree(reader.parser);
    hm_text_free(&reader.text);
    if (ok) return document;
    json_decref(document);
    return NULL;
}
