# Most of a source file's compile time goes on its headers, so each directory is one translation unit. Private names
# must therefore be unique within a directory.
option(CMAKE_UNITY_BUILD "Compile each directory as one translation unit" ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

function(collect_sources variable root)
    foreach(directory IN LISTS ARGN)
        file(GLOB directory_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${root}/${directory}/*.cpp)
        set_source_files_properties(${directory_sources} PROPERTIES UNITY_GROUP ${directory})
        list(APPEND all_sources ${directory_sources})
    endforeach()
    set(${variable} ${all_sources} PARENT_SCOPE)
endfunction()

# Puts the sources that match the patterns, relative to src, into one translation unit.
function(merge_sources group)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Paths are hashed relative to the checkout, so that all clones share one cache. The compiler is identified by its
# version, since the file that is run may be a wrapper script.
find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_COMPILERCHECK=string:${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION} ${CCACHE})
endif()
