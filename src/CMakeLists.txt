parlour_library(base PUBLIC Boost::json PRIVATE ${cctz} PkgConfig::sodium PkgConfig::utf8proc)
parlour_library(rules PUBLIC base)
parlour_library(lists PUBLIC base PRIVATE PkgConfig::pugixml PkgConfig::uchardet PkgConfig::utf8proc
                PkgConfig::zip)
set(code_pages ${PROJECT_BINARY_DIR}/code_pages)
add_custom_command(
  OUTPUT ${code_pages}/windows-1252
  COMMAND node_modules/.bin/tsx tools/code-pages.ts ${code_pages}
  DEPENDS ${PROJECT_SOURCE_DIR}/tools/code-pages.ts ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Writing the code pages"
  VERBATIM)
parlour_embed(lists code_page_files ${code_pages} DEPENDS ${code_pages}/windows-1252)

parlour_library(rooms WITH_SUBFOLDERS PUBLIC rules PRIVATE PkgConfig::sodium)
parlour_library(groups WITH_SUBFOLDERS PUBLIC rooms)

parlour_library(storage/sqlite PUBLIC rooms PRIVATE SQLite::SQLite3 Threads::Threads)
parlour_library(storage/postgres PUBLIC rooms PRIVATE PkgConfig::pq Threads::Threads)
parlour_library(storage PUBLIC rooms PRIVATE storage_sqlite storage_postgres)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
add_library(games INTERFACE)
foreach(game IN LISTS games)
  parlour_library(games/${game} PUBLIC rules)
  target_link_libraries(games INTERFACE games_${game})
  if(EXISTS ${PROJECT_SOURCE_DIR}/content/${game})
    parlour_embed(games_${game} ${game}_files ${PROJECT_SOURCE_DIR}/content/${game})
  endif()
endforeach()

parlour_library(net PUBLIC groups PRIVATE lists PkgConfig::qrcodegen PkgConfig::sodium
                PkgConfig::xlsxwriter)
# Beast is slow to compile, so all that needs it is a target of its own.
parlour_library(net/transport PUBLIC net PRIVATE Boost::headers Threads::Threads)

add_subdirectory(app)
