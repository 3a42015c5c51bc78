#pragma once

namespace bullwark::platform {

/// Makes standard output safe to write to. On Windows it attaches the terminal that started the program.
void prepareStandardStreams();

/// A write to a closed pipe then fails with an error, instead of ending the process.
void ignoreBrokenPipes();

/// Opens a message box, where there is a display for one.
void showFatalError(const char* message);

}  // namespace bullwark::platform
