// The Lab's dialogs. Each acts on the workbench, which outlives it.
#pragma once

#include <memory>

#include "client/lab/screens/workbench.hpp"

namespace seedstakes::lab {

[[nodiscard]] std::unique_ptr<Screen> rule_dialog(Workbench& bench);
[[nodiscard]] std::unique_ptr<Screen> board_dialog(Workbench& bench);
[[nodiscard]] std::unique_ptr<Screen> run_dialog(Workbench& bench);
[[nodiscard]] std::unique_ptr<Screen> place_dialog(Workbench& bench);  // For the pattern in hand.
[[nodiscard]] std::unique_ptr<Screen> library_dialog(Workbench& bench);
[[nodiscard]] std::unique_ptr<Screen> score_dialog(Workbench& bench);
[[nodiscard]] std::unique_ptr<Screen> help_dialog();

}  // namespace seedstakes::lab
