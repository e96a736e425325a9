/* No editor reaches a page's files. */
#include "packages/editor.h"

void hm_editor_refresh(const HmLibrary *library, HmPackageSet *packages) { (void)library, (void)packages; }
void hm_editor_refresh_from(const HmLibrary *library, const HmRules *rules) { (void)library, (void)rules; }
