# What the builds for the browser and for Windows share: how a library is made from one of Debian's source packages,
# which are unpacked in SOURCES, and the libraries that both need.
set(licences ${PROJECT_BINARY_DIR}/licences.txt)
file(WRITE ${licences} "")
install(FILES ${licences} DESTINATION share)
include_directories(${PROJECT_BINARY_DIR})

function(add_licence name)
  file(APPEND ${licences} "\n\n==== ${name} ====\n")
  foreach(file ${ARGN})
    file(READ ${file} text)
    file(APPEND ${licences} "\n${text}")
  endforeach()
endfunction()

# Sets `version` to Debian's version of the package.
function(read_version package)
  file(STRINGS ${SOURCES}/${package}/debian/changelog newest LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([^)]+)\\)" _ "${newest}")
  set(version ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# Installs pkg-config's file, in which `libraries` and `includes` are linker and compiler options.
function(describe name package libraries includes)
  read_version(${package})
  string(REGEX MATCH "[0-9]+\\.[0-9.]+" version ${version})
  list(JOIN libraries " " libraries)
  list(JOIN includes " " includes)
  file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc
       "Name: ${name}\nDescription: ${package} for ${CMAKE_SYSTEM_NAME}\nVersion: ${version}\n"
       "Cflags: -I\${pcfiledir}/../../include ${includes}\nLibs: ${libraries}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# library(NAME PACKAGE ...): NAME is pkg-config's, and paths are in PACKAGE.
#   LICENCE file...     HEADERS pattern...    FOLDER name, under include/, for those
#   SOURCES pattern...  EXCEPT regex          INCLUDES folder...    DEFINES macro...
#   LINKS name...       the libraries that it needs in turn
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 the "" "EXCEPT;FOLDER" "LICENCE;SOURCES;HEADERS;INCLUDES;DEFINES;LINKS")
  foreach(paths LICENCE SOURCES HEADERS INCLUDES)
    list(TRANSFORM the_${paths} PREPEND ${SOURCES}/${package}/)
  endforeach()
  file(GLOB sources ${the_SOURCES})
  file(GLOB headers ${the_HEADERS})
  if(the_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${the_EXCEPT})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${the_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${the_DEFINES})
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${headers} DESTINATION include/${the_FOLDER})
  if(the_LICENCE)
    read_version(${package})
    add_licence("${package} ${version}" ${the_LICENCE})
  endif()

  set(libraries "-L\${pcfiledir}/.." -l${name})
  if(EMSCRIPTEN) # whose CMake looks for libraries only in its own folders
    set(libraries "\${pcfiledir}/../lib${name}.a")
  endif()
  foreach(needed ${the_LINKS})
    if(TARGET ${needed})
      target_link_libraries(${name} PUBLIC ${needed})
      list(APPEND libraries ${${needed}_links})
    else()
      list(APPEND libraries -l${needed})
    endif()
  endforeach()
  set(${name}_links ${libraries} PARENT_SCOPE)
  describe(${name} ${package} "${libraries}" "")
endfunction()

# The parts of Lua that the sandbox uses, with its interpreter and string library from these two files.
function(lua_library interpreter strings)
  set(parts api auxlib baselib code ctype debug do dump func gc lex mathlib mem object opcodes parser state string
            table tablib tm undump utf8lib zio)
  list(TRANSFORM parts REPLACE ".+" "src/l\\0.c")
  library(lua5.4 lua5.4 LICENCE debian/copyright SOURCES ${parts} INCLUDES src
          HEADERS src/lua.h src/luaconf.h src/lauxlib.h src/lualib.h DEFINES LUA_COMPAT_5_3) # as Debian builds it
  target_sources(lua5.4 PRIVATE ${interpreter} ${strings})
endfunction()
file(CONFIGURE OUTPUT lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"@CMAKE_SYSTEM_NAME@\"\n")

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
if(EMSCRIPTEN) # which has no threads
  set(json_have_atomic_builtins 0)
else()
  set(json_have_atomic_builtins 1)
endif()
set(json_have_sync_builtins 0)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson_private_config.h CONTENT "")
library(jansson jansson LICENCE LICENSE SOURCES src/*.c HEADERS src/jansson.h
        DEFINES HAVE_STDINT_H HAVE_UNISTD_H HAVE_FCNTL_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H HAVE_OPEN HAVE_CLOSE HAVE_READ)

file(CONFIGURE OUTPUT expat_config.h CONTENT "")
library(expat expat LICENCE COPYING SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
        HEADERS expat/lib/expat.h expat/lib/expat_external.h
        DEFINES BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS)

library(libxxhash xxhash LICENCE LICENSE SOURCES xxhash.c HEADERS xxhash.h)

library(libzstd libzstd LICENCE LICENSE HEADERS lib/zstd.h lib/zstd_errors.h
        SOURCES lib/decompress/*.c lib/common/*_common.c lib/common/error_private.c lib/common/fse_decompress.c
                lib/common/xxhash.c
        DEFINES ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_DISABLE_ASM)

install(FILES ${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h ${PROJECT_BINARY_DIR}/jansson_config.h DESTINATION include)

# Makes libzip's zipconf.h and zip/config.h, for a size_t of that many bytes.
function(configure_libzip size)
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  configure_file(${SOURCES}/libzip/cmake-zipconf.h.in zipconf.h)
  file(CONFIGURE OUTPUT zip/config.h
       CONTENT "#include \"zipconf.h\"\n#define SIZEOF_OFF_T 8\n#define SIZEOF_SIZE_T ${size}\n")
  install(FILES ${PROJECT_BINARY_DIR}/zipconf.h DESTINATION include)
endfunction()
