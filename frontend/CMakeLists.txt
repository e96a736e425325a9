pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_ttf>=2.20 SDL2_image>=2.6 fontconfig fribidi
                  harfbuzz cairo)

# Everything but main() is a library, so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(hexmoot_frontend STATIC ${sources})
target_include_directories(hexmoot_frontend PUBLIC .)
target_link_libraries(hexmoot_frontend PUBLIC hexmoot_services PkgConfig::GRAPHICS)
target_compile_definitions(hexmoot_frontend PUBLIC HEXMOOT_DEFAULT_RULES="${HEXMOOT_DEFAULT_RULES}")
set_property(SOURCE cli/program.c cli/manual/man_page.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_VERSION_TEXT="${PROJECT_VERSION}")

add_executable(hexmoot main.c)
# All of the library, so that two functions of one name are an error rather than the linker's choice.
target_link_libraries(hexmoot PRIVATE -Wl,--whole-archive hexmoot_frontend hexmoot_services -Wl,--no-whole-archive)
set_target_properties(hexmoot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
