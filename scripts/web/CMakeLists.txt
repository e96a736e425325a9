# The libraries that the engine needs, built for WebAssembly from Debian's source packages, which are unpacked in
# SOURCES. scripts/build-web installs them with pkg-config's files, and with their licences in share/licences.txt.
cmake_minimum_required(VERSION 3.20)
project(HexmootWebLibraries LANGUAGES C)

include(../libraries.cmake)

# Puts `addition` before `text`, in the variable `source`.
function(insert_before text addition)
  string(FIND "${source}" "${text}" place)
  if(place EQUAL -1)
    message(FATAL_ERROR "This version of Lua cannot be patched: it has no '${text}'.")
  endif()
  string(REPLACE "${text}" "${addition} ${text}" source "${source}")
  set(source "${source}" PARENT_SCOPE)
endfunction()

# Lua's interpreter is made to count loops and calls, for lua-api/web/sandbox/watchdog.c. A count hook would do the same
# unpatched, but slows every instruction.
file(READ ${SOURCES}/lua5.4/src/lvm.c source)
insert_before("pc += GETARG_sJ(i) + e;" "if (GETARG_sJ(i) < 0) COUNT();") # while, repeat and goto
insert_before("if (ttisinteger(s2v(ra + 2))) {" "COUNT();")               # a numeric for
insert_before("if (!ttisnil(s2v(ra + 4))) {" "COUNT();")                  # a generic for
insert_before("trap = L->hookmask;" "COUNT();")                           # a call
file(WRITE ${PROJECT_BINARY_DIR}/lvm.c [[
struct lua_State;
extern int hm_watchdog_countdown;
void hm_watchdog_interrupt(struct lua_State *lua);
#define COUNT() (l_unlikely(--hm_watchdog_countdown < 0) ? hm_watchdog_interrupt(L) : (void)0)
]] "${source}")

# With a size_t of 32 bits, a position far past a string's end would wrap round to its start.
file(READ ${SOURCES}/lua5.4/src/lstrlib.c source)
insert_before("return (size_t)pos;" "if (pos > (lua_Integer)len) return len + 1; else")
file(WRITE ${PROJECT_BINARY_DIR}/lstrlib.c "${source}")

lua_library(${PROJECT_BINARY_DIR}/lvm.c ${PROJECT_BINARY_DIR}/lstrlib.c)

target_compile_definitions(jansson PRIVATE USE_URANDOM)
target_compile_definitions(expat PRIVATE XML_DEV_URANDOM)

library(libdeflate libdeflate LICENCE COPYING HEADERS libdeflate.h
        SOURCES lib/*_decompress.c lib/adler32.c lib/crc32.c lib/utils.c)
target_include_directories(libdeflate PRIVATE ${SOURCES}/libdeflate)

# libzip only lists a zip and hands out its packed bytes. So of zlib it needs just a checksum, which libdeflate has.
set(ZIP_NULLABLE_DEFINES "#pragma clang diagnostic ignored \"-Wnullability-completeness\"")
configure_libzip(4)
file(WRITE ${PROJECT_BINARY_DIR}/zip/zlib.h [[
#include <libdeflate.h>
#include <limits.h>
typedef unsigned char Bytef;
typedef unsigned uInt;
#define Z_NULL 0
#define crc32 libdeflate_crc32
#define zError(code) ""
]])
file(WRITE ${PROJECT_BINARY_DIR}/zip/absent.c [[
#include "zipint.h"
static void *refuse(zip_uint16_t method, int flags, zip_error_t *error) { return NULL; }
zip_compression_algorithm_t zip_algorithm_deflate_compress = {refuse}, zip_algorithm_deflate_decompress = {refuse};
]])
file(GLOB parts RELATIVE ${SOURCES}/libzip ${SOURCES}/libzip/lib/zip_*.c)
list(FILTER parts EXCLUDE REGEX "algorithm|crypto|aes|win32|uwp|_file_stdio|fdopen|mkstemp")
library(libzip libzip LICENCE LICENSE SOURCES ${parts} HEADERS lib/zip.h)
target_sources(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip/absent.c)
target_include_directories(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip ${SOURCES}/libzip/lib ${SOURCES}/libdeflate)
target_compile_definitions(libzip PRIVATE HAVE_CONFIG_H HAVE_FSEEKO HAVE_FTELLO HAVE_LOCALTIME_R HAVE_SNPRINTF
                                          HAVE_STDBOOL_H HAVE_STRCASECMP HAVE_STRINGS_H HAVE_UNISTD_H)

add_licence("Emscripten, with the musl C library" ${EMSCRIPTEN_LICENCE})
