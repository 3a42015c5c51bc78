find_package(Catch2 REQUIRED)
include(Catch)

# Absolute paths are compiled into this one object, so that all others are the same in every checkout.
add_library(bullwark_test_paths STATIC support/paths.cpp)
target_include_directories(bullwark_test_paths PUBLIC .)
target_link_libraries(bullwark_test_paths PUBLIC bullwark_physics)
target_compile_definitions(bullwark_test_paths PUBLIC SDL_MAIN_HANDLED PRIVATE
    BULLWARK_EXECUTABLE="${PROJECT_BINARY_DIR}/bullwark"
    BULLWARK_ASSETS="${BULLWARK_ASSETS}"
    BULLWARK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_custom_target(all_tests)

# Each directory is an executable and a ctest label.
function(add_suite directory library)
    set(target ${directory}_tests)
    collect_sources(sources tests ${directory})
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PRIVATE ${library} bullwark_test_paths Catch2::Catch2WithMain)
    add_dependencies(all_tests ${target})
    if(library STREQUAL "bullwark_app")
        add_dependencies(${target} bullwark_assets)
    endif()
    if(NOT MSVC)
        # The code under test is optimised. Optimising the assertions too would only lengthen the build.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O0>)
    endif()
    catch_discover_tests(${target} PROPERTIES LABELS ${directory} TIMEOUT 600 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

# The slowest come first, so that a parallel run does not end on one of them alone.
foreach(directory app herd campaign ui burrow platform swarm draw endless gallery smoke glade map mode)
    add_suite(${directory} bullwark_app)
endforeach()
add_suite(core bullwark_physics)
add_suite(physics bullwark_physics)

# These start real processes and a real window.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_suite(system bullwark_app)
    add_dependencies(system_tests bullwark)
endif()

# Only the benchmark links the two other engines, so it is built only where they are installed.
find_package(box2d 2.4 QUIET CONFIG)
find_library(CHIPMUNK chipmunk)
if(box2d_FOUND AND CHIPMUNK)
    collect_sources(sources tests bench)
    add_executable(bullwark_bench ${sources})
    target_link_libraries(bullwark_bench PRIVATE bullwark_app bullwark_test_paths box2d::box2d ${CHIPMUNK} CLI11::CLI11)
    set_target_properties(bullwark_bench PROPERTIES UNITY_BUILD_MODE GROUP
                          RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
    add_dependencies(bullwark_bench bullwark_assets)
endif()

if(BULLWARK_FUZZ)
    add_executable(map_fuzzer fuzz/map_fuzzer.cpp)
    target_link_libraries(map_fuzzer PRIVATE bullwark_game -fsanitize=fuzzer)
endif()
