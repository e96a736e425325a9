cmake_minimum_required(VERSION 3.20)

file(STRINGS lua-api/include/hexmoot/hexmoot.h version REGEX "#define HEXMOOT_VERSION_[A-Z]+ [0-9]+$")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(Hexmoot VERSION ${version} LANGUAGES C)

option(HEXMOOT_TESTS "Build the tests and benchmarks" ON)
option(HEXMOOT_WINDOW "Build the window and pictures, which need SDL and fonts" ON)
option(HEXMOOT_WERROR "Treat warnings as errors" OFF)
option(HEXMOOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HEXMOOT_PORTABLE "Use plain POSIX where Linux has calls of its own" OFF)
option(HEXMOOT_FUZZ "Instrument for libFuzzer, which needs Clang: see scripts/fuzz" OFF)
set(HEXMOOT_DEFAULT_RULES surge CACHE STRING "The ruleset that is offered first, and named in examples")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2") # assertions stay on

add_compile_options(-Werror=implicit-function-declaration)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wundef)
add_compile_options($<$<NOT:$<PLATFORM_ID:Windows>>:-fno-plt>) # bindings call into Lua's library many times an order
if(HEXMOOT_WERROR)
  add_compile_options(-Werror)
endif()
if(HEXMOOT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # Clang's check takes the end of an empty list, NULL + 0, for an overflow. GCC's does not.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
  add_link_options(-fsanitize=address,undefined)
endif()
if(HEXMOOT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  include(scripts/web/web.cmake)
elseif(WIN32)
  include(scripts/windows/windows.cmake)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(platform)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_compile_definitions(_XOPEN_SOURCE=700) # hides GNU's and BSD's additions to the standard headers
endif()
add_subdirectory(core)
add_subdirectory(lua-api)
add_subdirectory(services)
add_subdirectory(frontend)
if(EMSCRIPTEN)
  add_subdirectory(tests/web/engine)
  return()
endif()
add_subdirectory(packaging)

if(HEXMOOT_TESTS)
  enable_testing()
  add_compile_definitions(_GNU_SOURCE)
  add_subdirectory(tests)
  add_subdirectory(tests/web/engine)
endif()
