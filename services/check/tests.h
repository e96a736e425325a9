/* Runs a package's own tests and its starts, and sums them up. */
#ifndef HEXMOOT_CHECK_TESTS_H
#define HEXMOOT_CHECK_TESTS_H

#include <jansson.h>

#include "hexmoot/package_tests.h"
#include "host/host.h"

/* Gives what `hexmoot test --json` prints, however many tests fail; but refuses if there are none to run. The plan's
 * `report`, unless NULL, hears of each as it ends; its `accepted` is not used. */
json_t *hm_test_package(const HmHost *host, const HmTestPlan *plan, HmError *error);

#endif
