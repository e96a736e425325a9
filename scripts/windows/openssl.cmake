# OpenSSL is built by its own makefile, with what TLS 1.3 and its certificates need.
include(ExternalProject)
include(ProcessorCount)
ProcessorCount(processors)

set(left_out aria async autoload-config bf blake2 camellia cast cmac cmp cms comp ct deprecated des dgram dh dsa dso dtls
             ec2m engine filenames gost idea legacy makedepend md4 mdc2 module multiblock nextprotoneg ocb ocsp psk rc2
             rc4 rfc3779 rmd160 scrypt seed shared siphash siv sm2 sm3 sm4 srp srtp ssl-trace ssl3 tests tls1 tls1_1 ts
             ui-console whirlpool)
list(TRANSFORM left_out PREPEND no-)
list(JOIN options " " flags)
set(folder ${PROJECT_BINARY_DIR}/openssl)
ExternalProject_Add(
  openssl
  SOURCE_DIR ${SOURCES}/openssl
  BINARY_DIR ${folder}
  CONFIGURE_COMMAND perl <SOURCE_DIR>/Configure mingw64 ${left_out} CC=${CMAKE_C_COMPILER} AR=${CMAKE_AR}
                    RANLIB=${CMAKE_RANLIB} "CFLAGS=${flags}"
  COMMAND make -s -j${processors} build_generated
  BUILD_COMMAND make -s -j${processors} libcrypto.a libssl.a
  INSTALL_COMMAND ""
  STEP_TARGETS configure)

set(openssl_includes ${SOURCES}/openssl/include ${folder}/include)
list(TRANSFORM openssl_includes APPEND /openssl OUTPUT_VARIABLE headers)
install(DIRECTORY ${headers} DESTINATION include FILES_MATCHING PATTERN *.h)
install(FILES ${folder}/libcrypto.a ${folder}/libssl.a DESTINATION lib)
