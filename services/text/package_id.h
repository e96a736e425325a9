/* Ids for packages that the program writes. */
#ifndef HEXMOOT_TEXT_PACKAGE_ID_H
#define HEXMOOT_TEXT_PACKAGE_ID_H

/* Leaves room for an ending, within the limit of an id. */
enum { HM_LONGEST_MADE_ID = 36 };

/* From the last part of any path: "Tide Pools" is tide-pools. Gives its length. */
int hm_package_id_from_path(const char *path, char id[static HM_LONGEST_MADE_ID + 1]);

#endif
