# Gathers the baked assets and the fonts in a folder beside the game.

file(TO_CMAKE_PATH "$ENV{BULLWARK_FONT_FOLDER}" BULLWARK_FONT_FOLDER)
set(font_folders ${BULLWARK_FONT_FOLDER} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts/Supplemental $ENV{WINDIR}/Fonts)
set(font_subfolders opentype/dosis truetype/andika impallari-dosis-fonts sil-andika-fonts truetype/dejavu
    dejavu-sans-fonts TTF OTF)
# Each system's stock bold font comes last, so that a source build never fails for want of the game's own.
# A package may not carry one.
if(NOT BULLWARK_PACKAGE)
    set(stock_fonts DejaVuSans-Bold.ttf "Arial Bold.ttf" arialbd.ttf)
endif()
find_file(BULLWARK_DISPLAY_FONT NAMES Dosis-ExtraBold.otf Dosis-ExtraBold.ttf Andika-Bold.ttf ${stock_fonts}
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(BULLWARK_BODY_FONT NAMES Andika-Bold.ttf ${stock_fonts}
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(BULLWARK_ASSETS ${PROJECT_BINARY_DIR}/assets)
# The game sits beside its assets, even where a generator would add a folder for each configuration.
set_target_properties(bullwark PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

set(baked ${PROJECT_SOURCE_DIR}/assets)
set(folders sprites masks sounds music maps)
list(TRANSFORM folders REPLACE ".+" "${baked}/\\0/*" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE baked_files CONFIGURE_DEPENDS ${patterns})
foreach(folder IN LISTS folders)
    list(APPEND copy_folders COMMAND ${CMAKE_COMMAND} -E copy_directory ${baked}/${folder} ${BULLWARK_ASSETS}/${folder})
endforeach()
# It starts afresh each time, so that a file deleted from the sources does not linger.
add_custom_command(OUTPUT assets.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${BULLWARK_ASSETS}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${BULLWARK_ASSETS}/fonts
    ${copy_folders}
    COMMAND ${CMAKE_COMMAND} -E copy ${baked}/icon.png ${BULLWARK_ASSETS}
    COMMAND ${CMAKE_COMMAND} -E copy ${BULLWARK_DISPLAY_FONT} ${BULLWARK_ASSETS}/fonts/display.font
    COMMAND ${CMAKE_COMMAND} -E copy ${BULLWARK_BODY_FONT} ${BULLWARK_ASSETS}/fonts/body.font
    COMMAND ${CMAKE_COMMAND} -DASSETS=${BULLWARK_ASSETS} -P ${CMAKE_CURRENT_LIST_DIR}/list_assets.cmake
    COMMAND ${CMAKE_COMMAND} -E touch assets.stamp
    DEPENDS ${baked_files} ${baked}/icon.png ${BULLWARK_DISPLAY_FONT} ${BULLWARK_BODY_FONT}
    COMMENT "Copying the assets" VERBATIM)
add_custom_target(bullwark_assets DEPENDS assets.stamp)
add_dependencies(bullwark bullwark_assets)
