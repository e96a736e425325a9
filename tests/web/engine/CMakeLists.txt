add_executable(engine main.c)
target_link_libraries(engine PRIVATE hexmoot_services)
if(EMSCRIPTEN)
  set_target_properties(engine PROPERTIES SUFFIX .js)
  target_link_options(engine PRIVATE -sENVIRONMENT=node -sMODULARIZE -sINVOKE_RUN=0 -sEXIT_RUNTIME
                      -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
endif()
