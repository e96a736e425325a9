/* Reads an SVG file into a tree with Expat, and holds the reader to its limits. Expat refuses entities that swell, and
 * is given no way to fetch one. */
#include <expat.h>
#include <stdlib.h>

#include "image/svg.h"

enum { MOST_ELEMENTS = 50000, MOST_STEPS = 50000, MOST_LAYERS = 2000, MOST_WORK = 32 << 20 };

typedef struct {
    SvgReader *reader;
    XML_Parser parser;
    SvgNode *open, *last;
    int depth, count;
    bool declares_xlink;
    HmText sheet;
} Parser;

void svg_stop(SvgReader *reader, const char *why) {
    if (reader->stopped) return;
    reader->stopped = true;
    reader->drawing->faults[0] = '\0';
    drawing_fault(reader->drawing, "%s", why);
}

bool svg_spend(SvgReader *reader, double work) {
    if (!(work <= (double)(MOST_WORK - reader->work)))
        svg_stop(reader, "it is past the limit of 32 MiB, with its references, styles and dashes written out");
    else
        reader->work += (int64_t)work;
    return !reader->stopped;
}

void *svg_take(SvgReader *reader, size_t count, size_t size) {
    if (!svg_spend(reader, (double)count * (double)size)) return NULL;
    void *room = hm_arena_take_zeroed(&reader->drawing->arena, count, size);
    if (!room) svg_stop(reader, "out of memory");
    return room;
}

void svg_add_step(SvgReader *reader, const DrawStep *step) {
    if (step->kind == STEP_BEGIN_LAYER && ++reader->layers > MOST_LAYERS)
        svg_stop(reader, "it is past the limit of 2,000 layers, for clip paths, masks and translucent groups");
    if (reader->drawing->step_count == MOST_STEPS) svg_stop(reader, "it is past the limit of 50,000 fills and strokes");
    if (!reader->stopped && !drawing_add(reader->drawing, step)) svg_stop(reader, "out of memory");
}

const char *svg_attribute(const SvgNode *node, const char *name) {
    for (const char **pair = node->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0) return pair[1];
    return NULL;
}

static char *copy(SvgReader *reader, const char *text) {
    size_t size = strlen(text) + 1;
    char *kept = svg_take(reader, size, 1);
    return kept ? memcpy(kept, text, size) : NULL;
}

static void copy_attributes(Parser *parser, SvgNode *node, const char **attributes) {
    size_t count = 0;
    while (attributes[count]) count += 2;
    node->attributes = svg_take(parser->reader, count + 1, sizeof *node->attributes);
    bool has_xlink = false;
    for (size_t i = 0; node->attributes && attributes[i]; i += 2) {
        const char *name = attributes[i], *colon = strchr(name, ':');
        parser->declares_xlink |= strcmp(name, "xmlns:xlink") == 0;
        has_xlink |= strcmp(name, "xlink:href") == 0;
        node->attributes[i] = colon && strcmp(colon, ":href") == 0 ? "href" : copy(parser->reader, name);
        node->attributes[i + 1] = copy(parser->reader, attributes[i + 1]);
        node->size += strlen(name) + strlen(attributes[i + 1]);
    }
    if (has_xlink && !parser->declares_xlink)
        drawing_fault(parser->reader->drawing, "browsers refuse xlink:href without xmlns:xlink (write href)");
}

static void link_node(Parser *parser, SvgNode *node) {
    SvgNode *parent = node->parent = parser->open;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = node;
        parent->last_child = node;
    }
    *(parser->last ? &parser->last->next_in_file : &parser->reader->root) = node;
    parser->open = parser->last = node;
}

static void start(void *self, const char *name, const char **attributes) {
    Parser *parser = self;
    SvgReader *reader = parser->reader;
    if (++parser->depth > SVG_DEEPEST) svg_stop(reader, "elements are nested past the limit of 64 deep");
    if (++parser->count > MOST_ELEMENTS) svg_stop(reader, "it is past the limit of 50,000 elements");
    SvgNode *node = hm_arena_take_zeroed(&reader->drawing->arena, 1, sizeof *node);
    if (!node) svg_stop(reader, "out of memory");
    if (node) {
        node->name = copy(reader, strncmp(name, "svg:", 4) == 0 ? name + 4 : name);
        copy_attributes(parser, node, attributes);
    }
    if (!node || reader->stopped) return (void)XML_StopParser(parser->parser, XML_FALSE);
    node->id = svg_attribute(node, "id");
    reader->id_count += node->id != NULL;
    link_node(parser, node);
    if (svg_word_place(node->name, "animate animateTransform animateMotion set") >= 0)
        drawing_fault(reader->drawing, "animation is not drawn");
}

static void end(void *self, const char *name) {
    (void)name;
    Parser *parser = self;
    if (parser->reader->stopped) return;
    if (svg_is(parser->open, "style")) parser->open->text = copy(parser->reader, hm_text_string(&parser->sheet));
    if (parser->sheet.failed) svg_stop(parser->reader, "out of memory");
    hm_text_clear(&parser->sheet);
    parser->open = parser->open->parent;
    parser->depth--;
}

static void characters(void *self, const char *chars, int length) {
    Parser *parser = self;
    if (!svg_spend(parser->reader, length))
        XML_StopParser(parser->parser, XML_FALSE);
    else if (svg_is(parser->open, "style"))
        hm_text_append(&parser->sheet, chars, (size_t)length);
}

/* Expat knows UTF-8, UTF-16 and Latin-1. Nothing that is drawn depends on what another encoding's letters are. */
static int read_as_latin_1(void *self, const char *name, XML_Encoding *encoding) {
    (void)self, (void)name;
    for (int i = 0; i < HM_COUNT(encoding->map); i++) encoding->map[i] = i;
    return XML_STATUS_OK;
}

static int compare_ids(const void *a, const void *b) {
    const SvgNode *first = *(SvgNode *const *)a, *second = *(SvgNode *const *)b;
    int order = strcmp(first->id, second->id);
    return order ? order : first->place - second->place;
}

static void index_ids(SvgReader *reader) {
    reader->by_id = svg_take(reader, (size_t)reader->id_count + 1, sizeof(SvgNode *));
    if (!reader->by_id) return;
    int count = 0;
    for (SvgNode *node = reader->root; node; node = node->next_in_file) {
        node->place = count;
        if (node->id) reader->by_id[count++] = node;
    }
    qsort(reader->by_id, (size_t)count, sizeof(SvgNode *), compare_ids);
}

static int compare_start(const SvgNode *node, const char *id, size_t length) { return strncmp(node->id, id, length); }

SvgNode *svg_find(SvgReader *reader, const char *reference) {
    const char *id = reference + (strncmp(reference, "url(", 4) == 0 ? 4 : 0);
    id += strspn(id, SVG_SPACES "'\"");
    if (*id++ != '#') {
        drawing_fault(reader->drawing, "'%.40s' is not drawn: only references to an #id in the file are", reference);
        return NULL;
    }
    size_t length = id == reference + 1 ? strlen(id) : strcspn(id, SVG_SPACES "'\")");
    int low = 0;
    for (int high = reader->id_count; low < high;) {
        int middle = (low + high) / 2;
        if (compare_start(reader->by_id[middle], id, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    SvgNode *node = reader->by_id[low];
    if (node && strnlen(node->id, length + 1) == length && compare_start(node, id, length) == 0)
        return svg_spend(reader, (double)node->size) ? node : NULL;
    drawing_fault(reader->drawing, "nothing has the id '%.*s'", length < 40 ? (int)length : 40, id);
    return NULL;
}

static void check_root(SvgReader *reader) {
    if (reader->root && !svg_is(reader->root, "svg")) svg_stop(reader, "it is neither PNG nor SVG");
    if (!reader->root || reader->stopped) return;
    const char *space = svg_attribute(reader->root, "xmlns");
    if (!svg_attribute(reader->root, "xmlns:svg") && (!space || strcmp(space, "http://www.w3.org/2000/svg") != 0))
        drawing_fault(reader->drawing, "browsers refuse an <svg> without xmlns=\"http://www.w3.org/2000/svg\"");
}

void svg_parse(SvgReader *reader, const char *bytes, size_t size) {
    if (size > MOST_WORK) return svg_stop(reader, "it is past the limit of 32 MiB");
    Parser parser = {.reader = reader, .parser = XML_ParserCreate(NULL)};
    if (!parser.parser) return svg_stop(reader, "out of memory");
    XML_SetUserData(parser.parser, &parser);
    XML_SetElementHandler(parser.parser, start, end);
    XML_SetCharacterDataHandler(parser.parser, characters);
    XML_SetUnknownEncodingHandler(parser.parser, read_as_latin_1, NULL);
    size_t blank = strspn(bytes, SVG_SPACES);
    if (strncmp(bytes + blank, "<?xml ", 6) != 0) blank = 0;
    if (blank) drawing_fault(reader->drawing, "browsers refuse blank space before <?xml");
    if (XML_Parse(parser.parser, bytes + blank, (int)(size - blank), XML_TRUE) != XML_STATUS_OK && !reader->stopped)
        drawing_fault(reader->drawing, "the XML is damaged at line %lu: %s", XML_GetCurrentLineNumber(parser.parser),
                      XML_ErrorString(XML_GetErrorCode(parser.parser)));
    XML_ParserFree(parser.parser);
    hm_text_free(&parser.sheet);
    check_root(reader);
    index_ids(reader);
}
