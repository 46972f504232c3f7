parlour_library(base PUBLIC Boost::json PRIVATE ICU::uc ICU::i18n PkgConfig::sodium)
parlour_library(rules PUBLIC base)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
add_library(games INTERFACE)
foreach(game IN LISTS games)
  parlour_library(games/${game} PUBLIC rules)
  target_link_libraries(games INTERFACE games_${game})
  if(EXISTS ${PROJECT_SOURCE_DIR}/content/${game})
    parlour_embed(games_${game} ${game}_files ${PROJECT_SOURCE_DIR}/content/${game})
  endif()
endforeach()

add_subdirectory(app)
