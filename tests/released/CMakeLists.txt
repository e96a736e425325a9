# A test for each guard of each release: see docs/compatibility.md.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB releases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
foreach(release ${releases})
  foreach(guard games mods script_api commands pipe network older_client c_api)
    add_test(NAME released-${release}-${guard}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/guard.py check ${release}
                     ${PROJECT_BINARY_DIR} ${guard})
    set_tests_properties(released-${release}-${guard} PROPERTIES TIMEOUT 600)
  endforeach()
endforeach()

add_test(NAME released-lua-version
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/other_lua
                 -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/other_lua.cmake)
