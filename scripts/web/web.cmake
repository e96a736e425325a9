# What the project's CMakeLists.txt adds when it is built by Emscripten, which scripts/build-web arranges.
option(HEXMOOT_QUICK_LINK "Leave out the slow optimiser that follows linking" OFF)
if(NOT HEXMOOT_WEB_LIBRARIES)
  message(FATAL_ERROR "Build for the browser with scripts/build-web, which makes the libraries first.")
endif()
set(ENV{PKG_CONFIG_LIBDIR} ${HEXMOOT_WEB_LIBRARIES}/lib/pkgconfig)
unset(ENV{PKG_CONFIG_PATH})
set(CMAKE_HAVE_LIBC_PTHREAD ON CACHE INTERNAL "") # or else CMake would try -pthread, which needs shared memory

include_directories(SYSTEM ${HEXMOOT_WEB_LIBRARIES}/include)

# Files are compiled by Emscripten's Clang directly: starting emcc for each would double the time. Then ccache and
# clang-tidy understand the commands, too.
if(NOT HEXMOOT_WEB_COMPILER)
  string(REGEX MATCH "^[0-9]+" major ${CMAKE_C_COMPILER_VERSION})
  execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_program(clang NAMES clang-${major} clang PATHS ${llvm} NO_DEFAULT_PATH NO_CACHE REQUIRED)
  execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(HEXMOOT_WEB_COMPILER "${clang} ${flags}" CACHE INTERNAL "")
endif()
string(REPLACE "<CMAKE_C_COMPILER>" "${HEXMOOT_WEB_COMPILER}" CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")

# Debian's Emscripten needs Debian's modules, whichever Node.js is installed.
set(CMAKE_C_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)

# The stack is as large as a native thread's. No eval, which the page's content security policy forbids.
add_link_options(-sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sDYNAMIC_EXECUTION=0)
if(HEXMOOT_QUICK_LINK)
  add_link_options(-O1 -sASSERTIONS=0)
endif()

# A file under a room's web/ takes the place of the one at the same path in the room or its src/. So does a header.
function(replace_for_web target)
  get_target_property(sources ${target} SOURCES)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/web web/*.c)
  foreach(name ${names})
    list(REMOVE_ITEM sources ${name} ${CMAKE_CURRENT_SOURCE_DIR}/src/${name})
    list(APPEND sources web/${name})
  endforeach()
  set_property(TARGET ${target} PROPERTY SOURCES ${sources})
  target_include_directories(${target} BEFORE PRIVATE web)
endfunction()

# Whatever makes a part of the page puts it in this folder, and is a dependency of the target `page`.
set(HEXMOOT_PAGE_DIR ${PROJECT_BINARY_DIR}/page)
add_custom_target(page ALL)
add_dependencies(page hexmoot_window)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE own_licence)
file(READ ${HEXMOOT_WEB_LIBRARIES}/share/licences.txt licences)
file(WRITE ${HEXMOOT_PAGE_DIR}/licences.txt "==== Hexmoot ====\n\n${own_licence}${licences}")
