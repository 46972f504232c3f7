add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC base)
add_custom_target(fuzzers)

function(parlour_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

parlour_fuzzer(lists lists)
parlour_fuzzer(workbook lists PkgConfig::zip)
parlour_fuzzer(names games_bingo)
