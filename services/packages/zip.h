/* A package as one zip file. */
#ifndef HEXMOOT_PACKAGES_ZIP_H
#define HEXMOOT_PACKAGES_ZIP_H

#include "hexmoot/buffer.h"
#include "hexmoot/package.h"

/* Whether a file is named as a zip, or starts as one. */
bool hm_is_zip(const char *path);

/* A set of one: the package in the zip, whatever folders are round it, with its tests and without litter.
 * Nothing is written to the disk. */
HmPackageSet *hm_zip_read(const char *path, HmError *error);

/* Appends a zip of the files, in a folder named after the package. It depends on nothing but their names and bytes. */
bool hm_zip_write(const HmPackage *package, HmText *bytes, HmError *error);

#endif
