# common/ with posix/ or windows/ is complete. A file in a later folder takes the place of the one of its name.
set(systems common posix)
if(WIN32)
  set(systems common windows)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT HEXMOOT_PORTABLE)
  list(APPEND systems linux)
elseif(EMSCRIPTEN)
  list(APPEND systems web)
endif()

set(sources)
foreach(system ${systems})
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${system} ${system}/*.c)
  foreach(name ${names})
    list(FILTER sources EXCLUDE REGEX "/${name}$")
    list(APPEND sources ${system}/${name})
  endforeach()
endforeach()

# Its objects are put into the core's archive, so that a program links the same two libraries on every system.
add_library(hexmoot_platform OBJECT ${sources})
target_include_directories(hexmoot_platform PUBLIC include PRIVATE .)
if(WIN32)
  # windows/include amends three standard headers. MinGW's own printf and strtod are C99's, which Windows' are not.
  target_include_directories(hexmoot_platform SYSTEM BEFORE PUBLIC windows/include)
  target_compile_definitions(hexmoot_platform PUBLIC __USE_MINGW_ANSI_STDIO=1 WIN32_LEAN_AND_MEAN NOMINMAX)
  target_link_libraries(hexmoot_platform PUBLIC advapi32 bcrypt iphlpapi ntdll ole32 shell32 ws2_32)
  target_link_options(hexmoot_platform INTERFACE -Wl,--stack,8388608) # for every thread, as on Linux
  foreach(name fputc putchar fputs puts fwrite __mingw_vfprintf) # see windows/buffering.c
    target_link_options(hexmoot_platform INTERFACE -Wl,--wrap=${name},-u,__wrap_${name})
  endforeach()
else()
  target_compile_definitions(hexmoot_platform PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
endif()
