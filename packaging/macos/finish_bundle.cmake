# Runs at install time: copies Homebrew's libraries and their licences into the app, and signs it.
include(BundleUtilities)
set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Bullwark.app")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${app}/Contents/MacOS/Bullwark"
     RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR unresolved
     PRE_EXCLUDE_REGEXES "^/usr/lib/" "^/System/")
set(formulae nlohmann-json cli11 simde)  # These are compiled in.
foreach(library IN LISTS libraries)
    file(REAL_PATH "${library}" library)
    if(library MATCHES "/Cellar/([^/]+)/")
        list(APPEND formulae ${CMAKE_MATCH_1})
    endif()
endforeach()
foreach(formula IN LISTS formulae)
    file(GLOB licences "${brew_prefix}/opt/${formula}/LICEN*" "${brew_prefix}/opt/${formula}/COPYING*")
    file(COPY ${licences} DESTINATION "${app}/Contents/Resources/licences/${formula}")
endforeach()

set(BU_CHMOD_BUNDLE_ITEMS ON)
fixup_bundle("${app}" "" "${brew_prefix}/lib")

# Last, since any change spoils a signature, and an Arm Mac runs nothing without one.
execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
