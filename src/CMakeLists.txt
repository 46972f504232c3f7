parlour_library(base PUBLIC Boost::json PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
parlour_library(rules PUBLIC base)
parlour_library(rooms WITH_SUBFOLDERS PUBLIC rules PRIVATE PkgConfig::sodium)
parlour_library(solo PUBLIC rooms)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
add_library(games INTERFACE)
foreach(game IN LISTS games)
  parlour_library(games/${game} PUBLIC rules)
  target_link_libraries(games INTERFACE games_${game})
  if(EXISTS ${PROJECT_SOURCE_DIR}/content/${game})
    parlour_embed(games_${game} ${game}_files ${PROJECT_SOURCE_DIR}/content/${game})
  endif()
endforeach()

add_library(game_list STATIC app/games.cpp)
target_link_libraries(game_list PUBLIC rules PRIVATE games)
add_library(solo_module OBJECT app/solo_module.cpp)
target_link_libraries(solo_module PUBLIC game_list solo)

# That is all that runs in a browser.
if(EMSCRIPTEN)
  add_executable(rooms_wasm $<TARGET_OBJECTS:solo_module>)
  target_link_libraries(rooms_wasm PRIVATE game_list solo)
  set_target_properties(rooms_wasm PROPERTIES OUTPUT_NAME rooms LINKER_LANGUAGE CXX)
  # Nothing is caught here: an exception ends the module, and the page loads the saved rooms again.
  # Emscripten's Binaryen is too old for a link above -O1, but can shrink the module afterwards.
  find_program(WASM_OPT wasm-opt REQUIRED)
  add_custom_command(TARGET rooms_wasm POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${WASM_OPT} --low-memory-unused --zero-filled-memory -Os --enable-bulk-memory
            --enable-nontrapping-float-to-int rooms.wasm -o rooms.wasm)
  target_link_options(rooms_wasm PRIVATE -O1 -sASSERTIONS=0 --no-entry -sMODULARIZE -sEXPORT_ES6
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sGLOBAL_BASE=1024
    -sEXPORTED_FUNCTIONS=_parlour_step,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
  return()
endif()

if(WIN32)
  parlour_library(platform WITHOUT linux.cpp PRIVATE iphlpapi psapi PUBLIC ws2_32 mswsock)
else()
  parlour_library(platform WITHOUT windows.cpp PRIVATE Threads::Threads)
endif()

parlour_library(lists PUBLIC base PRIVATE PkgConfig::pugixml PkgConfig::uchardet PkgConfig::utf8proc
                PkgConfig::zip)
parlour_embed_made(lists code_page_files code-pages windows-1252)

parlour_library(groups WITH_SUBFOLDERS PUBLIC rooms PRIVATE platform date::date)
parlour_embed_made(groups time_zone_files time-zones rules)

parlour_library(storage/sqlite PUBLIC platform rooms PRIVATE SQLite::SQLite3 Threads::Threads)
if(TARGET PkgConfig::pq)
  parlour_library(storage/postgres PUBLIC rooms PRIVATE PkgConfig::pq Threads::Threads)
  parlour_library(storage WITHOUT without_postgres.cpp PUBLIC rooms
                  PRIVATE storage_sqlite storage_postgres)
else()
  parlour_library(storage WITHOUT open_postgres.cpp PUBLIC rooms PRIVATE storage_sqlite)
endif()

parlour_library(net PUBLIC groups PRIVATE lists platform PkgConfig::qrcodegen PkgConfig::sodium
                PkgConfig::xlsxwriter PkgConfig::zip)
# Beast is slow to compile, so all that needs it is a target of its own.
parlour_library(net/transport PUBLIC net PRIVATE platform Boost::headers Threads::Threads)

add_subdirectory(app)
