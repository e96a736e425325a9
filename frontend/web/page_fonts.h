/* The browser's own fonts, which page/fonts.js chooses and measures. */
#ifndef HEXMOOT_WEB_PAGE_FONTS_H
#define HEXMOOT_WEB_PAGE_FONTS_H

#include "draw/fonts.h"

enum { LARGEST_FONT_PIXELS = 400 };

Fonts *page_fonts(void);

#endif
