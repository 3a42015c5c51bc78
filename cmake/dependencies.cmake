find_package(SDL2 REQUIRED CONFIG)
find_package(SDL2_image REQUIRED CONFIG)
find_package(SDL2_ttf REQUIRED CONFIG)
find_package(SDL2_mixer REQUIRED CONFIG)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)
set(zstd_library $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

add_library(bullwark_sdl INTERFACE)
foreach(library SDL2_image SDL2_ttf SDL2_mixer SDL2)
    # A static build of each names its target differently.
    target_link_libraries(bullwark_sdl INTERFACE
        $<IF:$<TARGET_EXISTS:${library}::${library}>,${library}::${library},${library}::${library}-static>)
endforeach()
