pkg_check_modules(IMAGE_FORMATS REQUIRED IMPORTED_TARGET expat libpng>=1.6)
pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET GLOBAL libevent_core libevent_openssl openssl>=3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hexmoot_services STATIC ${sources})
target_include_directories(hexmoot_services PUBLIC .)
target_link_libraries(hexmoot_services PUBLIC hexmoot_lua PRIVATE PkgConfig::NETWORK PkgConfig::IMAGE_FORMATS)
target_link_libraries(hexmoot_services PRIVATE hexmoot_frontend) # until no service prints or draws
set_property(SOURCE host/host.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE lab/results.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_VERSION_TEXT="${PROJECT_VERSION}")
