add_library(game_list STATIC games.cpp)
target_link_libraries(game_list PUBLIC rules PRIVATE games)

add_executable(parlour-types write_types.cpp)
target_link_libraries(parlour-types PRIVATE game_list)
target_include_directories(parlour-types PRIVATE ..)
