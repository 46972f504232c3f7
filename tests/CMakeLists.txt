find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Test code spends far longer in the compiler than it does running.
add_compile_options(-O0)
add_compile_definitions(PARLOUR_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_compile_definitions(PARLOUR_SOURCES="${PROJECT_SOURCE_DIR}/src")
add_compile_definitions(PARLOUR_SANITIZED=$<BOOL:${PARLOUR_SANITIZE}>)

parlour_library(support PUBLIC rules GTest::gmock rapidcheck)

add_custom_target(tests)
add_custom_target(tests_but_games)

# parlour_test(FOLDER targets...): one program, test_FOLDER, of the folder's *_test.cpp files.
function(parlour_test folder)
  parlour_target_name(${folder} name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE ${ARGN} support GTest::gmock_main)
  add_dependencies(tests test_${name})
  if(NOT folder MATCHES "^games/")
    add_dependencies(tests_but_games test_${name})
  endif()
  add_test(NAME ${folder} COMMAND test_${name} --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

parlour_test(base base)
parlour_test(lists lists PkgConfig::zip)
parlour_test(net net_transport lists PkgConfig::zip)
parlour_test(storage storage world)

# Each of these mistakes in a game must fail the build, with a message that names the hook.
function(parlour_mistake mistake message)
  add_library(mistake_${mistake} OBJECT EXCLUDE_FROM_ALL rules/mistaken_game.cpp)
  target_link_libraries(mistake_${mistake} PRIVATE rules)
  target_compile_definitions(mistake_${mistake} PRIVATE ${mistake})
  set_target_properties(mistake_${mistake} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME rules/${mistake}
    COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target mistake_${mistake})
  set_tests_properties(rules/${mistake} PROPERTIES
    PASS_REGULAR_EXPRESSION "static assertion failed.*${message}" RESOURCE_LOCK build_folder)
endfunction()

if(NOT PARLOUR_SANITIZE)
  # These tests do their own compiling.
  add_custom_target(test_rules)
  parlour_mistake(MISSPELT_HOOK "Declare `deadline`")
  parlour_mistake(UNLISTED_HOOK "Declare `deadline`")
  parlour_mistake(UNLISTED_NOTICE "Declare `notice`")
endif()

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
add_library(playbooks INTERFACE)
foreach(game IN LISTS games)
  add_library(playbook_${game} STATIC games/${game}/playbook.cpp)
  target_link_libraries(playbook_${game} PUBLIC games_${game} support)
  target_link_libraries(playbooks INTERFACE playbook_${game})
  parlour_test(games/${game} playbook_${game})
endforeach()

parlour_library(world PUBLIC groups)
parlour_test(rooms world games)
parlour_test(groups world games)
target_include_directories(test_groups PRIVATE .)

parlour_test(simulator world playbooks)
file(GLOB simulator_parts CONFIGURE_DEPENDS simulator/*.cpp)
target_sources(test_simulator PRIVATE ${simulator_parts})
target_include_directories(test_simulator PRIVATE .)

# tests/program finds it beside the program, so it is built with that.
add_library(shifted_clocks MODULE program/support/shifted_clocks.cpp)
set_target_properties(shifted_clocks PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(parlour shifted_clocks)

# tests/ports compares it with the WebAssembly build.
add_executable(native_solo ports/native_solo.cpp)
target_link_libraries(native_solo PRIVATE solo_module)

if(PARLOUR_SANITIZE)
  add_subdirectory(fuzz)
endif()
