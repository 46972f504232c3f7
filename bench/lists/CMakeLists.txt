add_executable(bench_lists EXCLUDE_FROM_ALL main.cpp)
target_include_directories(bench_lists PRIVATE ${PROJECT_SOURCE_DIR}/tests/lists)
target_link_libraries(bench_lists PRIVATE lists PkgConfig::zip)
