file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^web/")
if(EMSCRIPTEN)
  # A page serves nobody, and the browser does its networking and reads its pictures.
  list(FILTER sources EXCLUDE REGEX "^(check/|image/|packages/|online/(server/|tls|keys|client/native/))")
endif()
add_library(hexmoot_services STATIC ${sources})
target_include_directories(hexmoot_services PUBLIC .)
target_link_libraries(hexmoot_services PUBLIC hexmoot_lua)
set_property(SOURCE lab/results.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_VERSION_TEXT="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  replace_for_web(hexmoot_services)
  set(bundled /) # a page puts its games in /rules and /mods
else()
  set(bundled ${PROJECT_SOURCE_DIR})
  pkg_check_modules(IMAGE_FORMATS REQUIRED IMPORTED_TARGET expat libpng>=1.6)
  pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET GLOBAL libevent_core libevent_openssl openssl>=3 zlib)
  find_library(HTTP_PARSER_LIBRARY http_parser REQUIRED) # Debian's builds of these two have no pkg-config files
  find_library(WSLAY_LIBRARY wslay REQUIRED)
  target_link_libraries(hexmoot_services PRIVATE ${HTTP_PARSER_LIBRARY} ${WSLAY_LIBRARY})
  target_link_libraries(hexmoot_services PRIVATE PkgConfig::NETWORK PkgConfig::IMAGE_FORMATS)
endif()
set_property(SOURCE host/host.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_SOURCE_DIR="${bundled}")
