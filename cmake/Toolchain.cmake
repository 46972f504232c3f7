option(PARLOUR_SANITIZE "Build under ASan and UBSan, with the fuzzers" OFF)
set(PARLOUR_LIBRARY_SOURCES "" CACHE PATH "Where libraries' sources are, to build them in")

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC 12 takes a std::variant that it has inlined for one that was never set.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(EMSCRIPTEN)
  # With the whole program in sight, the linker drops what only a server calls, such as exports.
  add_compile_options(-flto -fvisibility=hidden
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti;-fvirtual-function-elimination;-fno-c++-static-destructors>")
  # What a server inlines for speed would only lengthen the download.
  add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:always_inline=noinline>)
else()
  add_compile_options(-fstack-protector-strong)
  add_link_options(-fstack-protector-strong)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
if(WIN32)
  add_compile_options(-Wa,-mbig-obj)
  add_compile_definitions(_WIN32_WINNT=0x0A00)
endif()

if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # With paths relative to the project, one checkout can use what another has compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(NOT CMAKE_CROSSCOMPILING)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
endif()
if(HAS_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
