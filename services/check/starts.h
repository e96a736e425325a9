/* Tries out a package's starts, for `hexmoot test` and `hexmoot check`. */
#ifndef HEXMOOT_CHECK_STARTS_H
#define HEXMOOT_CHECK_STARTS_H

#include "hexmoot/package_tests.h"
#include "host/host.h"

/* Reports each as a test. A preset has to start. A lesson's steps and any solution have to meet the goal, and doing
 * nothing must not. */
void hm_test_starts(const HmHost *host, const HmTestPlan *plan);

#endif
