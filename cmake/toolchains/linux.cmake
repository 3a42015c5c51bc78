# The machine's own compiler. SDL loads X11, Wayland and the sound system at run time, so it needs their headers.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--as-needed")
