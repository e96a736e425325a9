# One Check program for each folder of tests. CK_RUN_SUITE=NAME runs only test_NAME.c.
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

set(system posix)
if(WIN32)
  set(system windows)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               TEST_PROGRAM="${PROJECT_BINARY_DIR}/hexmoot")
target_link_libraries(test_support PUBLIC hexmoot_lua PkgConfig::CHECK)
if(WIN32)
  target_include_directories(test_support SYSTEM PUBLIC support/windows/include)
  target_compile_options(test_support PUBLIC -includeposix_calls.h -Wno-format) # Check names the system's printf
  target_sources(test_support INTERFACE $<TARGET_OBJECTS:manifest>)
endif()

function(add_suite area)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.c)
  if(sources)
    add_executable(test_${area} ${sources})
    target_link_libraries(test_${area} PRIVATE test_support ${ARGN})
    add_test(NAME ${area} COMMAND test_${area})
    list(LENGTH sources file_count)
    set_tests_properties(${area} PROPERTIES COST ${file_count}) # so that the long ones start first
  endif()
endfunction()

add_library(lua_internals INTERFACE)
target_include_directories(lua_internals INTERFACE ${PROJECT_SOURCE_DIR}/lua-api/src)
target_link_libraries(lua_internals INTERFACE PkgConfig::LUA)

add_suite(platform)
file(GLOB for_system CONFIGURE_DEPENDS platform/posix/*.c)
if(WIN32)
  file(GLOB for_system CONFIGURE_DEPENDS platform/windows/*.c)
endif()
target_sources(test_platform PRIVATE ${for_system} core/toy.c core/toy_rules.c)
target_compile_definitions(test_platform PRIVATE TEST_PLATFORM_PROGRAM="$<TARGET_FILE:test_platform>")
add_suite(core)
target_include_directories(test_core PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
add_library(plain_surge STATIC bench/plain_surge.c)
target_link_libraries(plain_surge PUBLIC test_support PRIVATE PkgConfig::LUA)
target_link_libraries(test_core PRIVATE plain_surge) # as an oracle
add_suite(lua lua_internals)
add_suite(api lua_internals -Wl,--wrap=hm_hint_offer)
add_suite(games)
if(WIN32) # scripts/test --windows has the Linux build's other suites start hexmoot.exe
  return()
endif()
add_test(NAME match_calls COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/core/check_calls.sh src/match
                                  $<TARGET_OBJECTS:hexmoot_core> COMMAND_EXPAND_LISTS)
add_suite(memory lua_internals -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=strndup,--wrap=free
          -Wl,--wrap=hm_spares_resize)
if(TARGET hexmoot_frontend)
  add_suite(cli hexmoot_frontend -Wl,--wrap=inotify_init1,--wrap=inotify_add_watch,--wrap=hm_findings_report)
  add_suite(online hexmoot_frontend PkgConfig::NETWORK)
  add_subdirectory(fuzz)
  add_subdirectory(released)
endif()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/bench/CMakeLists.txt)
  add_subdirectory(bench)
endif()
if(HEXMOOT_WINDOW)
  add_suite(window hexmoot_frontend PkgConfig::GRAPHICS)
else()
  set_target_properties(bench PROPERTIES EXCLUDE_FROM_ALL ON) # it times drawing too
endif()

# So that the example is held to the project's warnings and linters.
add_library(library_example OBJECT ${PROJECT_SOURCE_DIR}/examples/library/play.c)
target_link_libraries(library_example PRIVATE hexmoot_lua)
target_compile_definitions(library_example PRIVATE HEXMOOT_DATA_DIR="${PROJECT_SOURCE_DIR}")

# What only other builds compile, so that the linters know its flags.
file(GLOB posix CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/platform/linux/*.c)
list(TRANSFORM posix REPLACE "/linux/([^/]*_watch.c)$" "/common/\\1")
list(TRANSFORM posix REPLACE "/linux/([^/]*)$" "/posix/\\1")
add_library(other_builds OBJECT EXCLUDE_FROM_ALL ${posix} ${PROJECT_SOURCE_DIR}/frontend/graphics/none.c)
target_include_directories(other_builds PRIVATE ${PROJECT_SOURCE_DIR}/platform ${PROJECT_SOURCE_DIR}/frontend)
target_compile_definitions(other_builds PRIVATE _GNU_SOURCE)
target_link_libraries(other_builds PRIVATE hexmoot_services)
if(HEXMOOT_WINDOW)
  target_sources(other_builds PRIVATE ${PROJECT_SOURCE_DIR}/frontend/sdl/font_search/listed.c)
  target_link_libraries(other_builds PRIVATE PkgConfig::GRAPHICS)
endif()
