# The libraries that the engine needs, built for WebAssembly from Debian's source packages, which are unpacked in
# SOURCES. scripts/build-web installs them with pkg-config's files, and with their licences in share/licences.txt.
cmake_minimum_required(VERSION 3.20)
project(HexmootWebLibraries LANGUAGES C)

set(licences ${PROJECT_BINARY_DIR}/licences.txt)
file(WRITE ${licences} "")
install(FILES ${licences} DESTINATION share)
include_directories(${PROJECT_BINARY_DIR})

function(add_licence name file)
  file(READ ${file} text)
  file(APPEND ${licences} "\n\n==== ${name} ====\n\n${text}")
endfunction()

# library(NAME PACKAGE LICENCE file SOURCES pattern... HEADERS file...): NAME is pkg-config's, and paths are in PACKAGE.
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 the "" LICENCE "SOURCES;HEADERS")
  set(folder ${SOURCES}/${package})
  list(TRANSFORM the_SOURCES PREPEND ${folder}/)
  list(TRANSFORM the_HEADERS PREPEND ${folder}/)
  file(GLOB sources ${the_SOURCES})
  add_library(${name} STATIC ${sources})
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${the_HEADERS} DESTINATION include)
  add_licence(${package} ${folder}/${the_LICENCE})

  file(STRINGS ${folder}/debian/changelog newest LIMIT_COUNT 1)
  string(REGEX MATCH "[(:]([0-9]+\\.[0-9.]+)" _ "${newest}")
  file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc
       "Name: ${name}\nDescription: ${package} for WebAssembly\nVersion: ${CMAKE_MATCH_1}\n"
       "Cflags: -I\${pcfiledir}/../../include\nLibs: \${pcfiledir}/../lib${name}.a\n")
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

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

file(WRITE ${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"wasm32\"\n")
set(parts api auxlib baselib code ctype debug do dump func gc lex mathlib mem object opcodes parser state string
          table tablib tm undump utf8lib zio)
list(TRANSFORM parts REPLACE ".+" "src/l\\0.c")
library(lua5.4 lua5.4 LICENCE debian/copyright SOURCES ${parts} HEADERS src/lua.h src/luaconf.h src/lauxlib.h src/lualib.h)
target_sources(lua5.4 PRIVATE ${PROJECT_BINARY_DIR}/lvm.c ${PROJECT_BINARY_DIR}/lstrlib.c)
target_include_directories(lua5.4 PRIVATE ${SOURCES}/lua5.4/src)
target_compile_definitions(lua5.4 PRIVATE LUA_COMPAT_5_3) # as Debian builds it

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson_config.h @ONLY)
file(WRITE ${PROJECT_BINARY_DIR}/jansson_private_config.h "")
library(jansson jansson LICENCE LICENSE SOURCES src/*.c HEADERS src/jansson.h)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H HAVE_FCNTL_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H
                                           HAVE_OPEN HAVE_CLOSE HAVE_READ USE_URANDOM)

file(WRITE ${PROJECT_BINARY_DIR}/expat_config.h "#define BYTEORDER 1234\n#define XML_CONTEXT_BYTES 1024\n"
     "#define XML_DEV_URANDOM 1\n#define XML_DTD 1\n#define XML_GE 1\n#define XML_NS 1\n")
library(expat expat LICENCE COPYING SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
        HEADERS expat/lib/expat.h expat/lib/expat_external.h)

library(libxxhash xxhash LICENCE LICENSE SOURCES xxhash.c HEADERS xxhash.h)

library(libzstd libzstd LICENCE LICENSE HEADERS lib/zstd.h lib/zstd_errors.h
        SOURCES lib/decompress/*.c lib/common/*_common.c lib/common/error_private.c lib/common/fse_decompress.c
                lib/common/xxhash.c)
target_compile_definitions(libzstd PRIVATE ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

library(libdeflate libdeflate LICENCE COPYING HEADERS libdeflate.h
        SOURCES lib/*_decompress.c lib/adler32.c lib/crc32.c lib/utils.c)
target_include_directories(libdeflate PRIVATE ${SOURCES}/libdeflate)

# libzip only lists a zip and hands out its packed bytes. So of zlib it needs just a checksum, which libdeflate has.
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
set(ZIP_NULLABLE_DEFINES "#pragma clang diagnostic ignored \"-Wnullability-completeness\"")
configure_file(${SOURCES}/libzip/cmake-zipconf.h.in zipconf.h)
file(WRITE ${PROJECT_BINARY_DIR}/zip/config.h "#include \"zipconf.h\"\n#define SIZEOF_OFF_T 8\n#define SIZEOF_SIZE_T 4\n")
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
install(FILES ${PROJECT_BINARY_DIR}/zipconf.h DESTINATION include)

install(FILES ${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h ${PROJECT_BINARY_DIR}/jansson_config.h DESTINATION include)
add_licence("Emscripten, with the musl C library" ${EMSCRIPTEN_LICENCE})
