# A library of one folder. Whoever links it can include that folder's headers, and nobody else can: its include path is
# a folder of the build that holds only a link to it.
function(add_frontend_library folder)
  set(sources ${ARGN})
  if(NOT sources)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  endif()
  add_library(hexmoot_${folder} STATIC ${sources})
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${headers}/${folder} SYMBOLIC)
  target_include_directories(hexmoot_${folder} PUBLIC ${headers})
  target_link_libraries(hexmoot_${folder} PUBLIC hexmoot_services)
  set(libraries ${libraries} hexmoot_${folder} PARENT_SCOPE)
endfunction()

set(libraries)
set(default_rules HEXMOOT_DEFAULT_RULES="${HEXMOOT_DEFAULT_RULES}")

# What commands see of the window and of pictures. sdl does the work; without it, none.c says why it is not done.
add_frontend_library(graphics graphics/window.c)

if(HEXMOOT_WINDOW)
  add_frontend_library(draw)
  target_link_libraries(hexmoot_draw PUBLIC hexmoot_graphics)

  file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS window/*.c)
  if(EMSCRIPTEN)
    list(FILTER window_sources EXCLUDE REGEX "/window/online/hosting[^/]*$") # see web/hosting.c
  endif()
  add_frontend_library(window ${window_sources})
  target_link_libraries(hexmoot_window PUBLIC hexmoot_draw)
  target_compile_definitions(hexmoot_window PRIVATE ${default_rules})

  if(EMSCRIPTEN)
    add_subdirectory(web)
    return() # a page has no commands
  endif()

  file(GLOB sdl_sources CONFIGURE_DEPENDS sdl/*.c)
  set(graphics sdl2>=2.0.22 SDL2_ttf>=2.20 SDL2_image>=2.6 fribidi harfbuzz cairo)
  if(WIN32) # its fonts come with the program, and its mixer has no codecs
    add_frontend_library(sdl ${sdl_sources} sdl/font_search/listed.c)
    pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET GLOBAL ${graphics} SDL2_mixer)
  else()
    add_frontend_library(sdl ${sdl_sources} sdl/font_search/fontconfig.c)
    pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET GLOBAL ${graphics} fontconfig)
    # The mixer is not linked: sdl/mixer.c loads it, by this name, for the first sound.
    pkg_check_modules(MIXER REQUIRED SDL2_mixer>=2.0.4)
    set(mixer libSDL2_mixer-2.0.so.0)
    if(APPLE)
      set(mixer ${MIXER_LIBDIR}/libSDL2_mixer-2.0.0.dylib)
    endif()
    target_include_directories(hexmoot_sdl SYSTEM PRIVATE ${MIXER_INCLUDE_DIRS})
    set_property(SOURCE sdl/mixer.c PROPERTY COMPILE_DEFINITIONS HEXMOOT_MIXER_LIBRARY="${mixer}")
  endif()
  target_link_libraries(hexmoot_sdl PUBLIC hexmoot_window PRIVATE PkgConfig::GRAPHICS)
  target_link_libraries(hexmoot_graphics INTERFACE $<LINK_ONLY:hexmoot_sdl>)
  # That closes a circle of four archives, and GNU ld reads each only where it is named.
  set_property(TARGET hexmoot_graphics hexmoot_draw hexmoot_window hexmoot_sdl PROPERTY LINK_INTERFACE_MULTIPLICITY 4)
else()
  target_sources(hexmoot_graphics PRIVATE graphics/none.c)
endif()

add_frontend_library(terminal)

add_frontend_library(cli)
target_link_libraries(hexmoot_cli PRIVATE hexmoot_terminal hexmoot_graphics)
target_compile_definitions(hexmoot_cli PUBLIC ${default_rules})

# All of them, for tests.
add_library(hexmoot_frontend INTERFACE)
target_link_libraries(hexmoot_frontend INTERFACE ${libraries})

add_executable(hexmoot main.c)
# All of each library, so that two functions of one name are an error rather than the linker's choice.
target_link_libraries(hexmoot PRIVATE -Wl,--whole-archive ${libraries} hexmoot_services -Wl,--no-whole-archive)
set_target_properties(hexmoot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
