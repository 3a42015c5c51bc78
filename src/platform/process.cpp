#include "bullwark/platform/process.hpp"

#include <SDL.h>

#ifdef _WIN32
#include <cstdio>

#include <windows.h>
#else
#include <csignal>
#include <initializer_list>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace bullwark::platform {

void prepareStandardStreams() {
#ifdef _WIN32
    // A stream that is piped or sent to a file is connected already, and must stay so.
    const auto isLoose = [](DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; };
    const bool outIsLoose = isLoose(STD_OUTPUT_HANDLE);
    const bool errorIsLoose = isLoose(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
    if (outIsLoose) std::freopen("CONOUT$", "w", stdout);
    if (errorIsLoose) std::freopen("CONOUT$", "w", stderr);
#else
    // A closed descriptor would be reused for the next file or socket, which would then receive the output.
    // This reserves it, and writes still fail.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error like a full disk.
#endif
}

void ignoreBrokenPipes() {
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

void showFatalError(const char* message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Bullwark", message, nullptr);
}

}  // namespace bullwark::platform
