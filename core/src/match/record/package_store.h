/* The packages in a record: a line for each version, known by the digest of its files. A later version names a whole
 * one as its `base`, and holds only the files that differ from that, so that a reload adds little. Other lines name a
 * set of packages by a list of digests. */
#ifndef HEXMOOT_MATCH_RECORD_PACKAGE_STORE_H
#define HEXMOOT_MATCH_RECORD_PACKAGE_STORE_H

#include "hexmoot/package.h"
#include "match/record/record.h"

typedef struct {
    const HmText *record; /* borrowed */
    json_t *offsets;      /* where each package's line starts, by digest */
} HmPackageStore;

bool hm_package_store_init(HmPackageStore *store, const HmText *record, HmError *error);
void hm_package_store_clear(HmPackageStore *store);
void hm_package_store_free(HmPackageStore *store);

bool hm_package_store_has(const HmPackageStore *store, const HmPackage *package);

/* The line that would add a package to the record; NULL means no memory. */
json_t *hm_package_store_line(const HmPackageStore *store, const HmPackage *package);

/* Notes where a package's line is, without parsing it if it is as this program wrote it. */
bool hm_package_store_add(HmPackageStore *store, HmLine line, HmError *error);

/* A new set, read from the record. */
HmPackageSet *hm_package_store_load(const HmPackageStore *store, const json_t *digests, HmError *error);

json_t *hm_package_digests(const HmPackageSet *packages);

#endif
