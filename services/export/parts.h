/* The parts of an export. Files in memory are held as a package, which sorts them and has a digest. */
#ifndef HEXMOOT_EXPORT_PARTS_H
#define HEXMOOT_EXPORT_PARTS_H

#include "export/site.h"

/* In each file at the top of a site, so that a later export knows that it may replace it. */
#define HM_SITE_MARK "Written by hexmoot export"

typedef struct {
    HmPackage *content; /* what goes in the folder that is named after it */
    HmPackage *entry;   /* the files at the top */
    char name[256];
} HmSite;

/* games.c: adds games.json and games.data to the content, and names the site. */
bool hm_site_add_games(HmSite *site, const HmHost *host, const HmSiteChoices *choices, HmSiteReport *report,
                       HmError *error);

/* entry_files.c: makes them from the finished content. */
bool hm_site_make_entry(HmSite *site, HmError *error);

/* folder.c */
typedef struct {
    char text[sizeof "hexmoot-0123456789abcdef"];
} HmContentName;

HmContentName hm_site_content_name(const HmPackage *content);
bool hm_site_is_in_content(const char *path); /* whether it leads through a folder with such a name */
bool hm_site_add_text(HmPackage *files, const char *name, HmText *text, HmError *error); /* frees the text */
bool hm_site_read_folder(HmPackage *files, const char *folder, HmError *error);
bool hm_site_write(const HmSite *site, const char *folder, HmError *error);

#endif
