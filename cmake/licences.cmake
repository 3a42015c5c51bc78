# Installs the licence of everything that ends up in a package, taken from wherever that thing came from.
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${licence_folder} RENAME copyright)
install(FILES ${packaging}/NOTICE.txt DESTINATION ${licence_folder})

# vcpkg and scripts/static-libraries both keep them as share/NAME/copyright, and Debian as doc/NAME/copyright.
set(patterns ${CMAKE_PREFIX_PATH})
list(TRANSFORM patterns APPEND /share/*/copyright)
set(from_debian fonts-dosis fonts-sil-andika)
if(MINGW)
    list(APPEND from_debian mingw-w64-common)
elseif(NOT BULLWARK_PACKAGE STREQUAL "linux")
    list(APPEND from_debian nlohmann-json3-dev libcli11-dev libsimde-dev libfmt-dev)
endif()
list(TRANSFORM from_debian REPLACE ".+" "/usr/share/doc/\\0/copyright")
if(BULLWARK_FONT_FOLDER)
    list(APPEND patterns ${BULLWARK_FONT_FOLDER}/*/copyright)
endif()

file(GLOB licences ${patterns} ${from_debian})
foreach(licence IN LISTS licences)
    cmake_path(GET licence PARENT_PATH owner)
    cmake_path(GET owner FILENAME owner)
    install(FILES ${licence} DESTINATION ${licence_folder} RENAME ${owner}.txt)
endforeach()
