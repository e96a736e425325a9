# What the project's CMakeLists.txt adds when it is built for Windows, which scripts/build-windows arranges.
if(NOT HEXMOOT_WINDOWS_LIBRARIES)
  message(FATAL_ERROR "Build for Windows with scripts/build-windows, which makes the libraries first.")
endif()
set(ENV{PKG_CONFIG_LIBDIR} ${HEXMOOT_WINDOWS_LIBRARIES}/lib/pkgconfig:${HEXMOOT_MINGW}/lib/pkgconfig)
unset(ENV{PKG_CONFIG_PATH})
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a) # before zlib's .dll.a
include_directories(SYSTEM ${HEXMOOT_WINDOWS_LIBRARIES}/include)

set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# Arguments go on the command line, where ccache and clang-tidy can read them.
set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF)

# Every program has the manifest. Libraries that open files by name rely on its code page.
enable_language(RC)
file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"@PROJECT_SOURCE_DIR@/packaging/windows/hexmoot.manifest\"\n")
set_property(SOURCE ${PROJECT_BINARY_DIR}/manifest.rc
             PROPERTY OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/windows/hexmoot.manifest)
add_library(manifest OBJECT ${PROJECT_BINARY_DIR}/manifest.rc)
