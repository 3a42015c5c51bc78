#pragma once

// For the file that defines main. On Windows, SDL takes over the name, and hands on the arguments as UTF-8.
#include <SDL_main.h>
