# parlour_embed(TARGET FUNCTION FOLDER [DEPENDS files...])
#
# Builds every file under FOLDER into TARGET, behind `EmbeddedFiles parlour::FUNCTION()`.
# DEPENDS names what makes the folder, for one that does not exist until build time.
function(parlour_embed target function folder)
  cmake_parse_arguments(PARSE_ARGV 3 embed "" "" DEPENDS)
  if(NOT embed_DEPENDS)
    file(GLOB_RECURSE embed_DEPENDS CONFIGURE_DEPENDS ${folder}/*)
  endif()
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -Dfunction=${function} -Dsource=${source}
            -Dsystem=${CMAKE_SYSTEM_NAME} -P ${script}
    DEPENDS ${script} ${embed_DEPENDS}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# parlour_embed_made(TARGET FUNCTION TOOL FILE): the same for the folder that tools/TOOL.ts writes.
# FILE is one of the files in it.
function(parlour_embed_made target function tool file)
  set(folder ${PROJECT_BINARY_DIR}/${tool})
  add_custom_command(
    OUTPUT ${folder}/${file}
    COMMAND node_modules/.bin/tsx tools/${tool}.ts ${folder}
    DEPENDS ${PROJECT_SOURCE_DIR}/tools/${tool}.ts ${PROJECT_SOURCE_DIR}/package-lock.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Running tools/${tool}.ts"
    VERBATIM)
  parlour_embed(${target} ${function} ${folder} DEPENDS ${folder}/${file})
endfunction()
