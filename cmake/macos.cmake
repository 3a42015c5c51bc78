# Bullwark.app, with its resources and libraries inside.
set_target_properties(bullwark PROPERTIES
    OUTPUT_NAME Bullwark
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${packaging}/macos/Info.plist.in
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
install(FILES ${PROJECT_SOURCE_DIR}/assets/icons/bullwark.icns DESTINATION ${data_folder})

execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
install(CODE "set(brew_prefix \"${brew_prefix}\")")
install(SCRIPT ${packaging}/macos/finish_bundle.cmake)
