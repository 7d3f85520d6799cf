// Ways to start a ScreenDriver in the Lab.
#pragma once

#include <filesystem>

#include "client/lab/screens/lab_screen.hpp"
#include "tests/support/screens/screen_driver.hpp"

namespace seedstakes::testing {

inline void empty_lab(App& /*app*/, Ui& ui) {
    ui.open(lab_screen());
}

inline FirstScreens lab_with(const std::filesystem::path& file) {
    return [file](App& /*app*/, Ui& ui) { ui.open(lab_screen(file).value()); };
}

}  // namespace seedstakes::testing
