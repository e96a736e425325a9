pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
set(inflate zlib)
if(EMSCRIPTEN)
  set(inflate libdeflate)
endif()
pkg_check_modules(TILED_FORMATS REQUIRED IMPORTED_TARGET expat ${inflate} libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(hexmoot_core STATIC ${sources})
target_include_directories(hexmoot_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_sources(hexmoot_core PRIVATE $<TARGET_OBJECTS:hexmoot_platform>)
target_link_libraries(hexmoot_core PUBLIC $<BUILD_INTERFACE:hexmoot_platform> PRIVATE Threads::Threads)
target_link_libraries(hexmoot_core PUBLIC PkgConfig::JANSSON m PRIVATE PkgConfig::XXHASH PkgConfig::TILED_FORMATS)
if(EMSCRIPTEN)
  replace_for_web(hexmoot_core)
endif()

# Fusing a product and a sum, where the processor can, would make bots choose differently there.
target_compile_options(hexmoot_core PRIVATE -ffp-contract=off)

# At -O2, GCC leaves a loop of unknown length unvectorised. So it does a square root that may set errno.
set_source_files_properties(src/base/passes.c src/learn/kernels.c src/learn/scan.c src/train/gradient.c PROPERTIES
  COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>;-fno-math-errno;-fno-trapping-math")
if(EMSCRIPTEN)
  set_property(SOURCE src/learn/kernels.c src/learn/scan.c APPEND PROPERTY COMPILE_OPTIONS -msimd128)
endif()
