option(PARLOUR_SANITIZE "Build under ASan and UBSan, with the fuzzers" OFF)

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC 12 takes a std::variant that it has inlined for one that was never set.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -fstack-protector-strong)
add_compile_definitions(_GLIBCXX_ASSERTIONS)

if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
if(HAS_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
