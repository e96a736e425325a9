/* The built page, in memory. A request is only ever compared with these names, so it cannot reach the disk. */
#ifndef HEXMOOT_ONLINE_SERVER_WEB_PAGE_FILES_H
#define HEXMOOT_ONLINE_SERVER_WEB_PAGE_FILES_H

#include "hexmoot/buffer.h"

typedef struct {
    char *name; /* below the page's folder */
    const char *type;
    char tag[33]; /* differs if the bytes do */
    HmText bytes;
    HmText gzipped;
    bool has_tried_gzip;
} HmPageFile;

typedef struct {
    HmPageFile *items;
    int count, capacity;
    size_t size;
} HmPageFiles;

/* Passes over hidden files, symbolic links, and kinds of file that a page has no use for. A failure leaves none. */
bool hm_page_files_read(HmPageFiles *files, const char *folder, HmError *error);
void hm_page_files_free(HmPageFiles *files);

HmPageFile *hm_page_files_find(const HmPageFiles *files, const char *name);

/* Compresses it the first time. NULL if that saves nothing. */
const HmText *hm_page_file_gzipped(HmPageFile *file);

#endif
