/* No editor reaches a page's files. */
#include "packages/editor.h"

void hm_editor_refresh(const HmLibrary *library, HmPackageSet *packages) { (void)library, (void)packages; }
