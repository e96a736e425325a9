# The benchmark program: every C file here. scripts/bench builds and runs it.
add_library(plain_surge STATIC plain_surge.c)
target_link_libraries(plain_surge PUBLIC test_support PRIVATE PkgConfig::LUA)
target_link_libraries(test_core PRIVATE plain_surge) # as an oracle

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/plain_surge\\.c$")
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE plain_surge lua_internals)
target_link_options(bench PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
if(TARGET hexmoot_frontend)
  target_link_libraries(bench PRIVATE hexmoot_frontend PkgConfig::NETWORK ${WSLAY_LIBRARY})
endif()
if(TARGET hexmoot)
  add_dependencies(bench hexmoot)
endif()
