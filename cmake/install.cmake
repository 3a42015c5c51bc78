# Three layouts: a system's own folders, one folder that runs from anywhere, or a Mac's app bundle.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(app_id org.bullwark.Bullwark)

if(BULLWARK_PACKAGE STREQUAL "macos")
    set(program_folder .)
    set(data_folder Bullwark.app/Contents/Resources)
    set(licence_folder ${data_folder}/licences)
elseif(WIN32 OR BULLWARK_PACKAGE STREQUAL "linux")
    set(program_folder .)
    set(data_folder .)
    set(licence_folder licences)
else()
    set(program_folder ${CMAKE_INSTALL_BINDIR})
    set(data_folder ${CMAKE_INSTALL_DATADIR}/bullwark)
    set(licence_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/bullwark)
    install(FILES ${packaging}/linux/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES ${packaging}/linux/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.png RENAME ${app_id}.png
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps)
endif()

# The game finds its assets by a path from its own folder, so it works under any prefix.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/bullwark/assets)
target_compile_definitions(bullwark_app PRIVATE BULLWARK_INSTALLED_ASSETS="${installed_assets}")

install(TARGETS bullwark RUNTIME DESTINATION ${program_folder} BUNDLE DESTINATION .)
install(DIRECTORY ${BULLWARK_ASSETS} DESTINATION ${data_folder})

include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows.cmake)
elseif(BULLWARK_PACKAGE STREQUAL "macos")
    include(${CMAKE_CURRENT_LIST_DIR}/macos.cmake)
endif()
if(BULLWARK_PACKAGE)
    include(${CMAKE_CURRENT_LIST_DIR}/cpack.cmake)
endif()
