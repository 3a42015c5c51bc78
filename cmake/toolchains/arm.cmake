# Only to check, under qemu, that the rules give the same bits on Arm. It has no display or sound.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(triplet aarch64-conda-linux-gnu)
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
