# Configures the project in the folder WORK, where pkg-config finds only Lua 5.5. That has to be refused.
file(REMOVE_RECURSE ${WORK})
foreach(name lua5.4 lua-5.4 lua54 lua)
  file(WRITE ${WORK}/${name}.pc "Name: Lua\nDescription: Lua\nVersion: 5.5.0\n")
endforeach()
set(ENV{PKG_CONFIG_PATH} "${WORK}:$ENV{PKG_CONFIG_PATH}")
execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE} -B ${WORK} -G ${GENERATOR} -DHEXMOOT_TESTS=OFF
                RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE said)
file(REMOVE_RECURSE ${WORK})
if(status EQUAL 0 OR NOT said MATCHES "needs Lua 5.4, and pkg-config finds Lua 5.5.0")
  message(FATAL_ERROR "Lua 5.5 is not refused: ${said}")
endif()
