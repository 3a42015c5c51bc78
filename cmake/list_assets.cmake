# Run as a script: writes ${ASSETS}/contents.json, the least size of each file, by which the game knows that it is whole.
file(GLOB_RECURSE files RELATIVE ${ASSETS} ${ASSETS}/*)
foreach(file IN LISTS files)
    file(SIZE ${ASSETS}/${file} bytes)
    if(file MATCHES "\\.t[ms]x$")
        set(bytes 0)  # A player may edit a map in place, and its reader notices one that is cut short.
    endif()
    list(APPEND entries "\"${file}\": ${bytes}")
endforeach()
list(JOIN entries ",\n" entries)
file(WRITE ${ASSETS}/contents.json "{\n${entries}\n}\n")
