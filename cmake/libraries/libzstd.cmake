# zstd keeps its build in a subfolder.
cmake_minimum_required(VERSION 4.4)
project(zstd C)
add_subdirectory(build/cmake)
