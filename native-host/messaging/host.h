#pragma once

#include <span>

namespace unbait {

// Chrome passes the extension's origin; Firefox passes the manifest's path and the add-on's id.
bool startedByBrowser(std::span<char*> arguments);

// Answers framed messages on standard input until it closes.
int runHost();

}  // namespace unbait
