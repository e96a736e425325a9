# What the program for Windows has besides: its resources, its fonts and its libraries' licences. CPack zips it all.

# The icon, in each size that Explorer and the taskbar show.
set(svg ${CMAKE_CURRENT_SOURCE_DIR}/hexmoot.svg)
foreach(size 16 20 24 32 40 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png COMMAND rsvg-convert -w ${size} -h ${size} -o icon-${size}.png ${svg}
                     DEPENDS ${svg})
  list(APPEND icons icon-${size}.png)
endforeach()
list(TRANSFORM icons REPLACE ".*256.*" "--raw=\\0" OUTPUT_VARIABLE arguments) # the largest stays compressed
add_custom_command(OUTPUT hexmoot.ico COMMAND icotool --create -o hexmoot.ico ${arguments} DEPENDS ${icons})

configure_file(windows/hexmoot.rc.in hexmoot.rc @ONLY)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/hexmoot.rc PROPERTY OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/hexmoot.ico)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hexmoot.rc)
target_sources(hexmoot PRIVATE $<TARGET_OBJECTS:resources> $<TARGET_OBJECTS:manifest>)

# The fonts that frontend/sdl/font_search/listed.c looks for, beside the program in the build too.
foreach(font opentype/inter/Inter-Regular.otf opentype/inter/Inter-Medium.otf opentype/inter/Inter-Bold.otf
             opentype/inter/Inter-Italic.otf truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSansMono.ttf)
  file(COPY /usr/share/fonts/${font} DESTINATION ${PROJECT_BINARY_DIR}/fonts)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/fonts DESTINATION .)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE own_licence)
file(READ ${HEXMOOT_WINDOWS_LIBRARIES}/share/licences.txt licences)
file(READ windows/licences.txt introduction)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "${introduction}\n==== Hexmoot ====\n\n${own_licence}${licences}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME hexmoot-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
include(CPack)
