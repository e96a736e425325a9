# Somebody else's project, which knows only an installed Hexmoot. See ../c_api.py.
cmake_minimum_required(VERSION 3.20)
project(Released LANGUAGES C)

set(CMAKE_C_STANDARD 11)
add_subdirectory(${RELEASE_FOLDER}/example example)

find_package(Hexmoot ${RELEASE_VERSION} REQUIRED)
file(GLOB sources ${CMAKE_BINARY_DIR}/*.c)
add_executable(declarations ${sources})
target_include_directories(declarations PRIVATE .)
target_link_libraries(declarations PRIVATE Hexmoot::core Hexmoot::lua)
