add_executable(parlour-types write_types.cpp)
target_link_libraries(parlour-types PRIVATE game_list groups solo)
target_include_directories(parlour-types PRIVATE ..)

set(pages ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
add_custom_command(
  OUTPUT ${pages}/index.html
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${pages}
  COMMAND npm run --silent build -- ${pages}
  DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the pages"
  VERBATIM)

add_executable(parlour chores.cpp flags.cpp main.cpp open.cpp serve.cpp)
target_link_libraries(parlour PRIVATE game_list lists net_transport platform storage CLI11::CLI11
                      spdlog::spdlog)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
parlour_embed(parlour page_files ${pages} DEPENDS ${pages}/index.html)

if(WIN32)
  enable_language(RC)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/parlour.rc parlour.rc @ONLY)
  target_sources(parlour PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/parlour.rc)
endif()
