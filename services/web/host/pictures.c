/* The browser draws pictures itself, so none can differ from what a browser would show. */
#include "host/pictures.h"

HmLoader hm_picture_warning_loader(const HmLuaOptions *options) { return hm_lua_loader(options); }
