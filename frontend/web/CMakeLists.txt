# The page: the window as WebAssembly, beside the files of page/.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(hexmoot ${sources})
target_include_directories(hexmoot PRIVATE ..)
target_link_libraries(hexmoot PRIVATE hexmoot_window)
target_link_options(hexmoot PRIVATE --no-entry -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6
                    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS
                    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.cjs)
set_target_properties(hexmoot PROPERTIES SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${HEXMOOT_PAGE_DIR}
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.cjs)

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page page/*)
list(FILTER names EXCLUDE REGEX "\\.d\\.ts$")
set(copies)
foreach(name ${names})
  add_custom_command(OUTPUT ${HEXMOOT_PAGE_DIR}/${name} DEPENDS page/${name} COMMENT "Copying ${name}"
                     COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/page/${name} ${HEXMOOT_PAGE_DIR}/${name})
  list(APPEND copies ${HEXMOOT_PAGE_DIR}/${name})
endforeach()
add_custom_target(page_files DEPENDS ${copies})
add_dependencies(page hexmoot page_files)
