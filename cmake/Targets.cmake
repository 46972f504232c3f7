# The name of a folder's target: games/rose is games_rose.
function(parlour_target_name folder result)
  string(REPLACE "/" "_" name ${folder})
  set(${result} ${name} PARENT_SCOPE)
endfunction()

# parlour_library(FOLDER [WITH_SUBFOLDERS] [WITHOUT file] [PUBLIC targets...] [PRIVATE targets...])
#
# Makes a library of a folder's sources. Its include path holds a link to that folder alone,
# so including a header of a folder that is not linked fails the build.
function(parlour_library folder)
  parlour_target_name(${folder} name)
  cmake_parse_arguments(PARSE_ARGV 1 library WITH_SUBFOLDERS WITHOUT "")
  if(library_WITH_SUBFOLDERS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  else()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  endif()
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${library_WITHOUT})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} ${library_UNPARSED_ARGUMENTS})

  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${include_root})

  if(PARLOUR_SANITIZE AND CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()
