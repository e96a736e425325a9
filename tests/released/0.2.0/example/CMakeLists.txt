cmake_minimum_required(VERSION 3.20)
project(Play LANGUAGES C)

find_package(Hexmoot 0.1 REQUIRED)
add_executable(play play.c)
target_link_libraries(play PRIVATE Hexmoot::lua)
target_compile_definitions(play PRIVATE HEXMOOT_DATA_DIR="${Hexmoot_DATA_DIR}")
