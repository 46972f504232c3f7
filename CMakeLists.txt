cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(bench)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
