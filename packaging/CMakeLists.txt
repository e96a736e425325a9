# What `cmake --install` puts in place, and the .deb and tarball that CPack makes of it. Every path is relative to the
# prefix, and the program finds share/hexmoot from its own bin, so an installation can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(programs bin)
set(data share/hexmoot)
set(docs share/doc/hexmoot)
if(WIN32) # one folder, which is zipped
  set(programs .)
  set(data .)
  set(docs .)
endif()

# The program, and its games.
install(TARGETS hexmoot RUNTIME DESTINATION ${programs})
install(DIRECTORY ../rules ../mods DESTINATION ${data} PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE)

# The page that plays in a browser, if scripts/build-web has made it.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build-web/page DESTINATION ${data} OPTIONAL)

# The manual, laid out as in the sources. A game's page is a link into its package, so it is installed as
# what it leads to.
install(FILES ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs} PATTERN games EXCLUDE)
install(DIRECTORY ../examples DESTINATION ${docs} PATTERN build EXCLUDE)
file(GLOB guides CONFIGURE_DEPENDS ../docs/games/*.md)
foreach(guide ${guides})
  cmake_path(GET guide FILENAME name)
  file(REAL_PATH ${guide} page)
  install(FILES ${page} DESTINATION ${docs}/docs/games RENAME ${name})
endforeach()

if(WIN32)
  include(windows/zip.cmake)
  return()
endif()

# The licences.
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
if(LUA_IS_STATIC) # its licence is the last comment of its header
  find_file(LUA_HEADER lua.h PATHS ${LUA_INCLUDE_DIRS} ${LUA_INCLUDEDIR} NO_DEFAULT_PATH REQUIRED)
  file(READ ${LUA_HEADER} header)
  string(REGEX MATCH "\\* Copyright \\(C\\)[^\n]*\n\\*\n.*SOFTWARE\\.\n" licence "${header}")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright-lua "The program contains Lua ${LUA_VERSION}.\n\n${licence}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright-lua DESTINATION ${docs})
endif()

# The man page and completions, as the program prints them.
function(add_manual format file)
  add_custom_command(OUTPUT ${file} COMMAND hexmoot manual ${format} > ${file} DEPENDS hexmoot)
  add_custom_target(manual_${format} ALL DEPENDS ${file})
  foreach(folder ${ARGN})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
  endforeach()
endfunction()

set(zsh_folders share/zsh/site-functions)
if(EXISTS /etc/debian_version)
  list(APPEND zsh_folders share/zsh/vendor-completions) # under /usr, Debian's zsh looks only there
endif()
add_manual(man hexmoot.1 share/man/man1)
add_manual(bash hexmoot.bash share/bash-completion/completions)
add_manual(zsh _hexmoot ${zsh_folders})
add_manual(fish hexmoot.fish share/fish/vendor_completions.d)

# The desktop.
if(HEXMOOT_WINDOW)
  install(FILES hexmoot.desktop DESTINATION share/applications)
  install(FILES hexmoot.xml DESTINATION share/mime/packages)
  install(FILES hexmoot.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

# The libraries, as Hexmoot::core and Hexmoot::lua.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Hexmoot)
set_property(TARGET hexmoot_core PROPERTY EXPORT_NAME core)
set_property(TARGET hexmoot_lua PROPERTY EXPORT_NAME lua)
install(TARGETS hexmoot_core hexmoot_lua EXPORT HexmootTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# An installed header is promised for ever, so each is named here. Other shared headers are in include/private.
set(core_headers
    arena attempt board bot buffer console dice edit error events files filter game json legal limits look map
    march match noise online order package panels paths people random referee region reload rules script seat
    setup spread state strength units utf8 value_text view)
set(lua_headers hexmoot embedded library lua_rules package_tests)
list(TRANSFORM core_headers REPLACE ".+" "../core/include/hexmoot/\\0.h")
list(TRANSFORM lua_headers REPLACE ".+" "../lua-api/include/hexmoot/\\0.h")
install(FILES ${core_headers} ${lua_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexmoot)

install(EXPORT HexmootTargets NAMESPACE Hexmoot:: DESTINATION ${package})
configure_package_config_file(HexmootConfig.cmake.in HexmootConfig.cmake INSTALL_DESTINATION ${package})
write_basic_package_version_file(HexmootConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/HexmootConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/HexmootConfigVersion.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME hexmoot)
set(CPACK_PACKAGE_FILE_NAME hexmoot-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Hexmoot contributors" CACHE STRING "The .deb's maintainer: NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based hex strategy games, with rules in Lua")
set(CPACK_PACKAGE_DESCRIPTION "Write only the rules of a game, and get a window, computer opponents, undo,
saves, replays, play by post, online play and balance statistics. Several games
come with it, and so do the engine's C libraries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # the libraries are found from the program itself
if(HEXMOOT_WINDOW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core, libsdl2-mixer-2.0-0") # which is loaded, not linked
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme, xdg-utils")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled, fonts-noto-core, fonts-noto-cjk, cmake, pkg-config, liblua5.4-dev, \
libjansson-dev, libxxhash-dev, libexpat1-dev, zlib1g-dev, libzstd-dev")
include(CPack)
