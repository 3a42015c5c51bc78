cmake_minimum_required(VERSION 4.4)
project(Bullwark VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A blue bull pushes eggs and hatchlings to safety")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # There are none, and looking costs a pass over every file.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
set(BULLWARK_PACKAGE "" CACHE STRING "The package that this build is for: deb, linux, windows, macos or none")

include(cmake/compiler.cmake)
include(cmake/build_speed.cmake)
include(cmake/dependencies.cmake)

# Ninja compiles in the order of this file. The slowest translation unit is first and the fastest last, so that no
# core idles at the end.
collect_sources(app_sources src app platform)
list(FILTER app_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(bullwark_app STATIC ${app_sources})
target_link_libraries(bullwark_app PUBLIC bullwark_game bullwark_sdl PRIVATE CLI11::CLI11)
target_compile_definitions(bullwark_app PRIVATE BULLWARK_VERSION="${PROJECT_VERSION}")

# The solver is a library of its own, so that its tests build without the game.
collect_sources(physics_sources src core physics)
add_library(bullwark_physics STATIC ${physics_sources})
target_include_directories(bullwark_physics PUBLIC include)
target_include_directories(bullwark_physics SYSTEM PRIVATE ${SIMDE_INCLUDE})
target_link_libraries(bullwark_physics PUBLIC fmt::fmt Threads::Threads)

# The code that runs for each body or pixel.
collect_sources(hot_sources src herd endless swarm campaign draw mode)
set(json_sources src/draw/atlas.cpp src/draw/mask.cpp src/map/project.cpp src/ui/profile_format.cpp)
list(TRANSFORM json_sources PREPEND ${PROJECT_SOURCE_DIR}/)
list(REMOVE_ITEM hot_sources ${json_sources})
add_library(bullwark_hot OBJECT ${hot_sources})
target_include_directories(bullwark_hot SYSTEM PRIVATE ${SIMDE_INCLUDE})
target_link_libraries(bullwark_hot PRIVATE bullwark_physics)

# With those, the maps, screens and smaller games. This library cannot see SDL.
collect_sources(cold_sources src ui gallery smoke burrow glade map)
add_library(bullwark_game STATIC ${json_sources} ${cold_sources} $<TARGET_OBJECTS:bullwark_hot>)
target_link_libraries(bullwark_game PUBLIC bullwark_physics nlohmann_json::nlohmann_json
                      PRIVATE pugixml::pugixml ZLIB::ZLIB ${zstd_library})

add_executable(bullwark src/app/main.cpp)
target_link_libraries(bullwark PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> bullwark_app)

# Small directories share a translation unit, as do the files that instantiate the JSON library.
set_target_properties(bullwark_physics bullwark_hot bullwark_game bullwark_app PROPERTIES UNITY_BUILD_MODE GROUP)
merge_sources(physics core/*.cpp)
merge_sources(draw mode/*.cpp)
merge_sources(herding herd/*.cpp endless/*.cpp swarm/*.cpp)
merge_sources(side_games burrow/*.cpp gallery/*.cpp smoke/*.cpp glade/*.cpp)
set_source_files_properties(${json_sources} PROPERTIES UNITY_GROUP json)
if(NOT MSVC)
    # These take little of a frame, and half as long to compile at -O1.
    target_compile_options(bullwark_game PRIVATE $<$<CONFIG:Release>:-O1>)
    target_compile_options(bullwark_app PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
if(BULLWARK_SANITIZE)
    # Without inlining, the sanitizers check every small accessor, and the tests take several times as long.
    foreach(library bullwark_physics bullwark_hot bullwark_game)
        target_compile_options(${library} PRIVATE -O1)
    endforeach()
endif()

include(cmake/assets.cmake)
include(cmake/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
