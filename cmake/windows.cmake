# An icon, version information and a manifest, and no console window.
enable_language(RC)
configure_file(${packaging}/windows/bullwark.rc.in bullwark.rc @ONLY)
target_sources(bullwark PRIVATE ${PROJECT_BINARY_DIR}/bullwark.rc)
set_target_properties(bullwark PROPERTIES WIN32_EXECUTABLE ON)
if(MSVC)
    target_link_options(bullwark PRIVATE /MANIFEST:NO)  # The resources hold one already.
endif()
