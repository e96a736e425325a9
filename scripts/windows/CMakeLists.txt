# The libraries that the program needs, built for Windows from Debian's source packages, which are unpacked in SOURCES.
# scripts/build-windows installs them with pkg-config's files, and with their licences in share/licences.txt.
# Only the parts that are used are built, and only those that a simulation leans on are fully optimised.
cmake_minimum_required(VERSION 3.20)
project(HexmootWindowsLibraries LANGUAGES C CXX)

# windows.h includes x86intrin.h, which takes three times as long to read as all the rest. This is the part that it needs.
file(CONFIGURE OUTPUT quick/x86intrin.h CONTENT "#include <emmintrin.h>\n#include <x86gprintrin.h>\n")
set(options -O1 -w -isystem${PROJECT_BINARY_DIR}/quick)
add_compile_options(${options})
add_compile_definitions(WIN32_LEAN_AND_MEAN)

include(openssl.cmake)
include(../libraries.cmake)

# The engine.
lua_library(${SOURCES}/lua5.4/src/lvm.c ${SOURCES}/lua5.4/src/lstrlib.c)
target_compile_options(lua5.4 PRIVATE -O2)
target_compile_options(libxxhash PRIVATE -O2)
target_compile_definitions(jansson PRIVATE USE_WINDOWS_CRYPTOAPI HAVE_ATOMIC_BUILTINS)
describe(expat expat "${expat_links}" -DXML_STATIC)

set(ZIP_STATIC ON)
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
configure_libzip(8)
library(libzip libzip LICENCE LICENSE SOURCES lib/zip_*.c INCLUDES lib HEADERS lib/zip.h LINKS z advapi32
        EXCEPT "bzip2|_xz|crypto|aes|unix|uwp|_stdio_named|mkstemp"
        DEFINES HAVE_CONFIG_H HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_SNPRINTF HAVE_STDBOOL_H HAVE_STRCASECMP
                _FILE_OFFSET_BITS=64)
target_include_directories(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip)
target_precompile_headers(libzip PRIVATE ${SOURCES}/libzip/lib/zipint.h)
set_property(SOURCE ${SOURCES}/libzip/lib/zip_progress.c PROPERTY SKIP_PRECOMPILE_HEADERS ON)

# Its errors' kinds and messages are comments in its header.
file(STRINGS ${SOURCES}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* ([NSZ]) .*" "\\1," OUTPUT_VARIABLE kinds)
list(TRANSFORM errors REPLACE ".*/\\* [NSZ] (.*) \\*/" "\"\\1\"," OUTPUT_VARIABLE messages)
list(LENGTH errors count)
string(CONCAT kinds ${kinds})
string(CONCAT messages ${messages})
file(CONFIGURE OUTPUT zip/errors.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const int _zip_nerr_str = @count@, _zip_err_type[] = {@kinds@};
const char *const _zip_err_str[] = {@messages@};
]])
target_sources(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip/errors.c)

# Pictures. zlib is Debian's own build.
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
install(FILES ${PROJECT_BINARY_DIR}/pnglibconf.h DESTINATION include)
library(libpng libpng1.6 LICENCE LICENSE SOURCES png*.c EXCEPT pngtest INCLUDES . HEADERS png.h pngconf.h LINKS z)
library(qrcodegen qr-code-generator SOURCES c/qrcodegen.c HEADERS c/qrcodegen.h)
file(STRINGS ${SOURCES}/qr-code-generator/c/qrcodegen.h notice LIMIT_COUNT 22) # its licence heads its header
list(JOIN notice "\n" notice)
file(WRITE ${PROJECT_BINARY_DIR}/qrcodegen.txt "${notice}\n")
read_version(qr-code-generator)
add_licence("qr-code-generator ${version}" ${PROJECT_BINARY_DIR}/qrcodegen.txt)

library(pixman pixman LICENCE COPYING SOURCES pixman/pixman*.c INCLUDES pixman DEFINES PACKAGE=pixman
        EXCEPT "pixman-(arm-.*|mips-.*|mmx|region|sse2|ssse3|vmx)\\.c")

file(CONFIGURE OUTPUT cairo-features.h
     CONTENT "#define CAIRO_FEATURES_H\n#define CAIRO_WIN32_STATIC_BUILD 1\n#define CAIRO_HAS_IMAGE_SURFACE 1\n")
install(FILES ${PROJECT_BINARY_DIR}/cairo-features.h DESTINATION include)
file(READ ${SOURCES}/cairo/src/Makefile.sources lists)
string(REGEX MATCH "\ncairo_sources =[^$]*" parts "${lists}")
string(REGEX MATCHALL "cairo[a-z0-9-]*\\.c" parts "${parts}")
list(TRANSFORM parts PREPEND src/)
library(cairo cairo LICENCE COPYING COPYING-MPL-1.1 SOURCES ${parts} LINKS pixman
        HEADERS src/cairo.h src/cairo-deprecated.h cairo-version.h
        DEFINES HAVE_STDINT_H HAVE_UINT64_T HAVE___UINT128_T HAVE_CXX11_ATOMIC_PRIMITIVES SIZEOF_VOID_P=8 SIZEOF_INT=4
                SIZEOF_LONG=4 SIZEOF_LONG_LONG=8 CAIRO_HAS_UTF8_TO_UTF16)
target_precompile_headers(cairo PRIVATE ${SOURCES}/cairo/src/cairoint.h)

# The network.
library(http_parser http-parser LICENCE LICENSE-MIT SOURCES http_parser.c HEADERS http_parser.h)

configure_file(${SOURCES}/wslay/lib/includes/wslay/wslayver.h.in wslay/wslayver.h)
install(FILES ${PROJECT_BINARY_DIR}/wslay/wslayver.h DESTINATION include/wslay)
library(wslay wslay LICENCE COPYING SOURCES lib/*.c INCLUDES lib/includes HEADERS lib/includes/wslay/wslay.h FOLDER wslay
        DEFINES HAVE_WINSOCK2_H)

# libevent has a configuration for Microsoft's compiler, which MinGW's needs only a few additions to.
file(READ ${SOURCES}/libevent/WIN32-Code/nmake/event2/event-config.h configuration)
set(present GETTIMEOFDAY INTTYPES_H OPENSSL STDINT_H STRTOLL SYS_TIME_H UINT8_T UINT16_T UINT32_T UINT64_T UINTPTR_T)
list(TRANSFORM present REPLACE ".+" "#define EVENT__HAVE_\\0 1\n")
string(CONCAT configuration ${present} "${configuration}")
file(CONFIGURE OUTPUT event2/event-config.h CONTENT "${configuration}" @ONLY)
file(CONFIGURE OUTPUT evconfig-private.h CONTENT "")
install(FILES ${PROJECT_BINARY_DIR}/event2/event-config.h DESTINATION include/event2)
library(libevent_core libevent LICENCE LICENSE INCLUDES include compat WIN32-Code HEADERS include/event2/*.h FOLDER event2
        SOURCES buffer*.c event.c event_iocp.c evmap.c evthread.c evthread_win32.c evutil*.c listener.c log.c signal.c
                strlcpy.c win32select.c
        EXCEPT openssl DEFINES _WIN32_WINNT=0x0601 LINKS ws2_32 iphlpapi shell32 advapi32)
library(libevent_openssl libevent SOURCES bufferevent_openssl.c LINKS libevent_core)
target_include_directories(libevent_openssl PRIVATE ${openssl_includes})
add_dependencies(libevent_openssl openssl-configure)
read_version(openssl)
add_licence("openssl ${version}" ${SOURCES}/openssl/LICENSE.txt)
describe(openssl openssl "-L\${pcfiledir}/..;-lssl;-lcrypto;-lws2_32;-lcrypt32;-luser32;-ladvapi32" "")

# Text. Fonts are TrueType or OpenType.
file(STRINGS ${SOURCES}/freetype/include/freetype/config/ftmodule.h modules
     REGEX " (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth|ft_raster1)_[a-z]+_class")
list(JOIN modules "\n" modules)
file(CONFIGURE OUTPUT freetype/config/ftmodule.h CONTENT "${modules}\n")
file(READ ${SOURCES}/freetype/include/freetype/config/ftoption.h configuration)
string(REGEX REPLACE "\n#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|SVG)" "" configuration "${configuration}")
file(CONFIGURE OUTPUT freetype/config/ftoption.h CONTENT "${configuration}" @ONLY)
set(parts autofit/autofit cff/cff psaux/psaux pshinter/pshinter psnames/psnames raster/raster sfnt/sfnt smooth/smooth
          truetype/truetype base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
          base/ftsynth base/ftsystem)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
library(freetype freetype LICENCE LICENSE.TXT docs/FTL.TXT SOURCES ${parts} INCLUDES include DEFINES FT2_BUILD_LIBRARY)
install(DIRECTORY ${SOURCES}/freetype/include/ DESTINATION include)

library(harfbuzz harfbuzz LICENCE COPYING SOURCES src/harfbuzz.cc INCLUDES src HEADERS src/hb*.h LINKS freetype
        DEFINES HAVE_FREETYPE HB_LEAN HB_NO_AAT HB_NO_BORING_EXPANSION HB_NO_OT_FONT)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics) # so it needs no C++ library

set(SIZEOF_INT 4)
configure_file(${SOURCES}/fribidi/lib/fribidi-config.h.in fribidi-config.h)
file(APPEND ${PROJECT_BINARY_DIR}/fribidi-config.h "#define FRIBIDI_LIB_STATIC 1\n")
install(FILES ${PROJECT_BINARY_DIR}/fribidi-config.h DESTINATION include/fribidi)
library(fribidi fribidi LICENCE COPYING SOURCES lib/fribidi-bidi*.c lib/fribidi-run.c lib/fribidi-mirroring.c INCLUDES lib
        HEADERS lib/fribidi*.h FOLDER fribidi DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)

# The window. DYNAPI_NEEDS_DLOPEN leaves out the table through which another SDL could take this one's place.
set(parts . atomic audio audio/disk audio/dummy audio/wasapi audio/winmm core/windows cpuinfo events file
          loadso/windows locale locale/windows render render/software stdlib thread thread/windows timer timer/windows
          video video/dummy video/windows)
list(TRANSFORM parts REPLACE ".+" "src/\\0/*.c")
library(sdl2 libsdl2 LICENCE LICENSE.txt SOURCES ${parts} src/thread/generic/SDL_syscond.c INCLUDES include
        EXCEPT "SDL_(hid|xinput|d3dmath|yuv_sw|egl|vulkan_utils)\\.c" DEFINES DYNAPI_NEEDS_DLOPEN
        LINKS user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 shell32)
target_precompile_headers(sdl2 PUBLIC SDL_config.h PRIVATE ${SOURCES}/libsdl2/src/SDL_internal.h
                          ${SOURCES}/libsdl2/src/core/windows/SDL_windows.h <SDL.h>)
target_precompile_headers(sdl2 INTERFACE <SDL.h>)
install(DIRECTORY ${SOURCES}/libsdl2/include/ DESTINATION include PATTERN SDL_config.h EXCLUDE)
install(FILES SDL_config.h DESTINATION include)

library(SDL2_ttf libsdl2-ttf LICENCE LICENSE.txt SOURCES SDL_ttf.c HEADERS SDL_ttf.h DEFINES TTF_USE_HARFBUZZ=1
        LINKS harfbuzz sdl2)
library(SDL2_image libsdl2-image LICENCE LICENSE.txt SOURCES IMG*.c EXCEPT "IMG_(WIC|stb|xxx)" HEADERS SDL_image.h
        DEFINES LOAD_PNG SDL_IMAGE_USE_COMMON_BACKEND SDL_IMAGE_SAVE_JPG=0 LINKS libpng sdl2)
library(SDL2_mixer libsdl2-mixer LICENCE LICENSE.txt SOURCES src/*.c src/codecs/load_*.c INCLUDES include src src/codecs
        HEADERS include/SDL_mixer.h LINKS sdl2)

# What comes ready built: the compiler's runtime, zlib and the fonts.
foreach(package mingw-w64-x86-64-dev gcc-mingw-w64-base libz-mingw-w64-dev fonts-inter fonts-dejavu-core)
  add_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()

# For the tests alone, which compare the sandbox with plain Lua.
foreach(part corolib dblib init iolib oadlib oslib)
  target_sources(lua5.4 PRIVATE ${SOURCES}/lua5.4/src/l${part}.c)
endforeach()

set(HAVE_FORK 0)
set(ENABLE_SUBUNIT 0)
configure_file(${SOURCES}/check/src/check.h.in check.h @ONLY)
file(CONFIGURE OUTPUT check_stdint.h CONTENT "#include <stdint.h>\n")
install(FILES ${PROJECT_BINARY_DIR}/check.h ${PROJECT_BINARY_DIR}/check_stdint.h DESTINATION include)
library(check check SOURCES src/*.c lib/getline.c lib/libcompat.c lib/localtime_r.c lib/strsignal.c LINKS pthread
        DEFINES HAVE_DECL_ALARM HAVE_DECL_STRDUP HAVE_GETPID HAVE_GETTIMEOFDAY HAVE_MALLOC HAVE_PTHREAD
                HAVE_REALLOC HAVE_SNPRINTF HAVE_STDINT_H HAVE_SYS_TIME_H HAVE_UNISTD_H HAVE_VSNPRINTF timer_t=int)
file(CONFIGURE OUTPUT check/config.h CONTENT "")
target_include_directories(check PRIVATE ${PROJECT_BINARY_DIR}/check)
