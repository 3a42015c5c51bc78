option(BULLWARK_STRICT "Treat warnings as errors" OFF)
option(BULLWARK_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

# The cross compilers that scripts/tools can get are a release behind.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Bullwark needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Put a newer one on PATH or in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

if(MSVC)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    add_compile_options(/W4 /wd4068 /utf-8 /fp:precise $<$<BOOL:${BULLWARK_STRICT}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${BULLWARK_STRICT}>:-Werror>)
    # A fused multiply-add rounds differently, and a round must repeat to the bit on every processor.
    add_compile_options(-ffp-contract=off)
    # Nothing reads errno or traps on arithmetic, and allowing for them would keep loops from becoming vector code.
    add_compile_options(-fno-math-errno -fno-trapping-math)
endif()

# A player's system may have an older C++ library than the compiler's. Ours is kept hidden, since the system's
# libraries bring in theirs.
if(BULLWARK_PACKAGE MATCHES "^(deb|linux)$")
    add_link_options(-static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()

if(BULLWARK_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()
