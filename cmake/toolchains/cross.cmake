# What every cross build shares: take the compilers for `triplet`, link it all in, and never pick up this machine's
# own libraries.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../../scripts/tools
                OUTPUT_VARIABLE tools OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_C_COMPILER ${tools}/${triplet}-gcc)
set(CMAKE_CXX_COMPILER ${tools}/${triplet}-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} /nonexistent)
