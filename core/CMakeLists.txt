pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(TILED_FORMATS REQUIRED IMPORTED_TARGET expat zlib libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(hexmoot_core STATIC ${sources})
target_include_directories(hexmoot_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_sources(hexmoot_core PRIVATE $<TARGET_OBJECTS:hexmoot_platform>)
target_link_libraries(hexmoot_core PUBLIC $<BUILD_INTERFACE:hexmoot_platform> PRIVATE Threads::Threads)
target_link_libraries(hexmoot_core PUBLIC PkgConfig::JANSSON m PRIVATE PkgConfig::XXHASH PkgConfig::TILED_FORMATS)

# At -O2, GCC leaves a loop of unknown length unvectorised.
set_source_files_properties(src/base/passes.c PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
