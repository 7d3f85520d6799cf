// Saved matches: all of them with the running scores, or one from a file.
#pragma once

#include <filesystem>

#include "client/screens/app.hpp"

namespace seedstakes {

[[nodiscard]] std::unique_ptr<Screen> history_screen(App& app);

// To refuse a bad file before a window opens, call load_transcript first.
[[nodiscard]] Result<std::unique_ptr<Screen>> saved_match_screen(App& app, const std::filesystem::path& file);

}  // namespace seedstakes
