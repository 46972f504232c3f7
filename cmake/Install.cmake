include(GNUInstallDirs)
set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/parlour)

install(TARGETS parlour)
install(FILES packaging/parlour.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/parlour.service DESTINATION lib/systemd/system)
install(FILES packaging/parlour.sysusers DESTINATION lib/sysusers.d RENAME parlour.conf)

install(DIRECTORY docs/ DESTINATION ${docs})
file(GLOB examples CONFIGURE_DEPENDS packaging/*.conf packaging/*.default)
install(FILES ${examples} DESTINATION ${docs}/examples)

# The notices of all that is built in, which packaging/copyright lists.
install(FILES packaging/copyright DESTINATION ${docs})
install(DIRECTORY packaging/licences DESTINATION ${docs})
install(FILES LICENSE DESTINATION ${docs}/licences RENAME parlour.txt)

file(GLOB content_licences CONFIGURE_DEPENDS content/*/LICENSE-*)
foreach(licence IN LISTS content_licences)
  string(REGEX REPLACE ".*/LICENSE-" "" name ${licence})
  install(FILES ${licence} DESTINATION ${docs}/licences RENAME ${name}.txt)
endforeach()

# Every npm package that is neither for the tests nor a tool of the build ends up in the program.
file(READ package-lock.json lock)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package-lock.json)
string(REGEX MATCHALL "node_modules/[^\"]+" packages "${lock}")
list(FILTER packages EXCLUDE REGEX "esbuild|/tsx$|fsevents|safer-buffer")
foreach(package IN LISTS packages)
  string(JSON is_for_tests ERROR_VARIABLE is_shipped GET "${lock}" packages ${package} dev)
  if(is_shipped)
    string(REGEX REPLACE "^node_modules/@?" "" name ${package})
    string(REPLACE "/" "-" name ${name})
    install(FILES ${package}/LICENSE DESTINATION ${docs}/licences RENAME ${name}.txt)
  endif()
endforeach()
