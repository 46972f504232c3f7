add_subdirectory(lists)

add_executable(bench_deal EXCLUDE_FROM_ALL deal/main.cpp)
target_link_libraries(bench_deal PRIVATE games_bingo)

add_library(bench_wire STATIC EXCLUDE_FROM_ALL wire/connection.cpp wire/frames.cpp wire/poller.cpp)
target_include_directories(bench_wire PUBLIC .)

add_executable(bench_floor EXCLUDE_FROM_ALL floor/main.cpp)
target_link_libraries(bench_floor PRIVATE bench_wire Boost::headers)

add_executable(bench_probe EXCLUDE_FROM_ALL probe/main.cpp)
target_link_libraries(bench_probe PRIVATE bench_wire)

add_executable(bench_load EXCLUDE_FROM_ALL load/crowd.cpp load/main.cpp load/player.cpp)
target_link_libraries(bench_load PRIVATE bench_wire base)
