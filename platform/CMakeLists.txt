# posix/ is complete. A file in another system's folder takes the place of the one of its name there.
set(systems posix)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT HEXMOOT_PORTABLE)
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
target_compile_definitions(hexmoot_platform PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
