# Stands in for zlib's own build, which asks for Windows files that Debian's source package leaves out.
cmake_minimum_required(VERSION 4.4)
project(zlib C)
add_library(z STATIC adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
install(TARGETS z)
install(FILES zlib.h zconf.h TYPE INCLUDE)
