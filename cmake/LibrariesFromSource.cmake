# The targets of Libraries.cmake, compiled from the upstream archives that scripts/package has
# unpacked into PARLOUR_LIBRARY_SOURCES. Libraries that are all headers come from this machine's packages.
enable_language(C)
find_package(Threads REQUIRED)
set(sources ${PARLOUR_LIBRARY_SOURCES})

# from_source(NAME ALIAS FOLDER SOURCES globs... INCLUDE folders... [DEFINE public...] [OWN private...])
function(from_source name alias folder)
  cmake_parse_arguments(PARSE_ARGV 3 library "" "" "SOURCES;INCLUDE;DEFINE;OWN")
  list(TRANSFORM library_SOURCES PREPEND ${sources}/${folder}/)
  list(TRANSFORM library_INCLUDE PREPEND ${sources}/${folder}/)
  file(GLOB files ${library_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDE})
  target_compile_definitions(${name} PUBLIC ${library_DEFINE} PRIVATE ${library_OWN})
  target_compile_options(${name} PRIVATE -w)
  add_library(${alias} INTERFACE IMPORTED)
  target_link_libraries(${alias} INTERFACE ${name})
endfunction()

# Only these folders of /usr/include may be seen, since the rest is for this machine's C library.
set(headers ${PROJECT_BINARY_DIR}/include/third_party)
file(MAKE_DIRECTORY ${headers})
foreach(library boost CLI date fmt spdlog)
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${headers})
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL BOOST_ALL_NO_LIB)
foreach(alias Boost::headers CLI11::CLI11 date::date spdlog::spdlog)
  add_library(${alias} ALIAS headers)
endforeach()

file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
add_library(boost_json STATIC ${PROJECT_BINARY_DIR}/boost_json.cpp)
target_link_libraries(boost_json PUBLIC headers)
add_library(Boost::json ALIAS boost_json)

from_source(utf8proc PkgConfig::utf8proc utf8proc SOURCES utf8proc.c INCLUDE . DEFINE UTF8PROC_STATIC)

# Hashing, one stream cipher and Argon2, with all that sodium_init calls.
from_source(sodium PkgConfig::sodium libsodium/src/libsodium
  SOURCES sodium/*.c randombytes/*.c randombytes/sysrandom/*.c crypto_verify/*/*.c
          crypto_generichash/*.c crypto_generichash/*/ref/*.c crypto_stream/chacha20/*.c
          crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c
          crypto_core/salsa/ref/*.c crypto_pwhash/*.c crypto_pwhash/argon2/*.c
          crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
          crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c
          crypto_core/ed25519/ref10/*.c
  INCLUDE include DEFINE SODIUM_STATIC OWN CONFIGURED NATIVE_LITTLE_ENDIAN)
target_include_directories(sodium PRIVATE ${sources}/libsodium/src/libsodium/include/sodium)
configure_file(${sources}/libsodium/builds/msvc/version.h
               ${sources}/libsodium/src/libsodium/include/sodium/version.h COPYONLY)

if(EMSCRIPTEN)
  return()
endif()

from_source(sqlite SQLite::SQLite3 sqlite3 SOURCES amalgamation/sqlite3.c INCLUDE amalgamation
  OWN SQLITE_OMIT_LOAD_EXTENSION HAVE_USLEEP $<$<PLATFORM_ID:Linux>:HAVE_FDATASYNC>)
from_source(pugixml PkgConfig::pugixml pugixml SOURCES src/pugixml.cpp INCLUDE src)
from_source(uchardet PkgConfig::uchardet uchardet SOURCES src/*.cpp src/LangModels/*.cpp INCLUDE src)
from_source(qrcodegen PkgConfig::qrcodegen qr-code-generator SOURCES cpp/qrcodegen.cpp INCLUDE cpp)
from_source(zlib ZLIB::ZLIB zlib SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c INCLUDE .)
from_source(xlsxwriter PkgConfig::xlsxwriter libxlsxwriter
  SOURCES src/*.c third_party/minizip/ioapi.c third_party/minizip/zip.c third_party/md5/*.c
          third_party/tmpfileplus/*.c
  INCLUDE include OWN NOCRYPT NOUNCRYPT)
target_link_libraries(xlsxwriter PRIVATE zlib)
if(WIN32)
  target_sources(xlsxwriter PRIVATE ${sources}/libxlsxwriter/third_party/minizip/iowin32.c)
endif()

# libzip needs to know much about the system, so its own build is used.
block()
  foreach(option BUILD_DOC BUILD_EXAMPLES BUILD_REGRESS BUILD_SHARED_LIBS BUILD_TOOLS ENABLE_BZIP2
                 ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
                 ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD LIBZIP_DO_INSTALL)
    set(${option} OFF CACHE BOOL "")
  endforeach()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
  set(ZLIB_INCLUDE_DIR ${sources}/zlib)
  set(ZLIB_LIBRARY zlib)
  add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
  target_compile_options(zip PRIVATE -w)
  add_library(PkgConfig::zip ALIAS zip)
endblock()
