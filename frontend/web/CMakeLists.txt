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

# Icons for a home screen, which has to have PNG. A maskable one may lose all but a circle in its middle.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
function(add_icon name size margin)
  set(source ${PROJECT_SOURCE_DIR}/packaging/hexmoot.svg)
  math(EXPR inner "${size} - 2 * ${margin}")
  add_custom_command(OUTPUT ${HEXMOOT_PAGE_DIR}/${name} DEPENDS ${source} VERBATIM
                     COMMAND ${RSVG_CONVERT} --page-width ${size} --page-height ${size} --left ${margin} --top ${margin}
                             -w ${inner} -h ${inner} ${ARGN} -o ${HEXMOOT_PAGE_DIR}/${name} ${source})
  set(copies ${copies} ${HEXMOOT_PAGE_DIR}/${name} PARENT_SCOPE)
endfunction()
add_icon(icon-192.png 192 0)
add_icon(icon-512.png 512 0)
add_icon(icon-180.png 180 8 -b "rgb(25,34,45)")
add_icon(icon-maskable.png 512 76 -b "rgb(25,34,45)")

add_custom_target(page_files DEPENDS ${copies})
add_dependencies(page hexmoot page_files)
