# Each version of Lua changes both its C interface and the language that packages are written in.
pkg_search_module(LUA IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua)
if(NOT LUA_VERSION MATCHES "^5\\.4(\\.|$)")
  set(found "no Lua")
  if(LUA_FOUND)
    set(found "Lua ${LUA_VERSION}")
  endif()
  unset(LUA_FOUND CACHE) # so that the next run looks again
  message(FATAL_ERROR "Hexmoot needs Lua 5.4, and pkg-config finds ${found}.\n"
                      "Install Lua 5.4's development files (on Debian, liblua5.4-dev), "
                      "or put the folder of its lua5.4.pc in PKG_CONFIG_PATH.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)

# Programs that are built here link Lua's archive, if there is one, so that the linker can put the files named
# *shortcuts.c between parts of it. An installed Hexmoot::lua works with any Lua 5.4, and does without.
option(HEXMOOT_STATIC_LUA "Link Lua statically where the system allows, which makes rules faster" ON)
if(HEXMOOT_STATIC_LUA AND CMAKE_SYSTEM_NAME STREQUAL Linux AND LUA_LIBRARIES)
  list(GET LUA_LIBRARIES 0 name)
  find_file(LUA_ARCHIVE lib${name}.a PATHS ${LUA_LIBRARY_DIRS} ${LUA_LIBDIR} NO_DEFAULT_PATH)
endif()
if(HEXMOOT_STATIC_LUA AND LUA_ARCHIVE)
  set_property(TARGET PkgConfig::LUA PROPERTY INTERFACE_LINK_LIBRARIES ${LUA_ARCHIVE} m ${CMAKE_DL_LIBS})
  set(LUA_IS_STATIC ON PARENT_SCOPE)
endif()
if(WIN32 OR (HEXMOOT_STATIC_LUA AND LUA_ARCHIVE)) # for Windows, every library is an archive
  set(wrapped luaT_gettmbyobj luaT_callTMres luaT_callTM luaD_call)
else()
  list(FILTER sources EXCLUDE REGEX /shortcuts.c$)
endif()
if(wrapped AND LUA_VERSION VERSION_GREATER_EQUAL 5.4.4 AND LUA_VERSION VERSION_LESS_EQUAL 5.4.8)
  list(APPEND wrapped luaD_precall lua_callk lua_pcallk luaH_resize luaH_finishset luaH_getstr)
else()
  list(FILTER sources EXCLUDE REGEX _shortcuts.c$)
endif()
foreach(name IN LISTS wrapped)
  list(APPEND shortcuts -Wl,--wrap=${name},-u,__wrap_${name})
endforeach()

# Makes NAME.c, which holds the files under a folder of the project as hm_NAME_files: see hexmoot/embedded.h.
function(embed name folder)
  set(script ${PROJECT_SOURCE_DIR}/lua-api/embed.cmake)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DNAME=${name} -P ${script}
    DEPENDS ${files} ${script})
endfunction()

embed(prelude lua-api/prelude)
embed(stub lua-api/stubs)
embed(template templates)

add_library(hexmoot_lua STATIC ${sources} prelude.c stub.c template.c)
target_include_directories(hexmoot_lua PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(hexmoot_lua PUBLIC hexmoot_core PRIVATE PkgConfig::LUA Threads::Threads)
target_link_options(hexmoot_lua INTERFACE "$<BUILD_INTERFACE:${shortcuts}>")
if(EMSCRIPTEN)
  replace_for_web(hexmoot_lua)
endif()
