// A rule in plain words and as a picture.
#pragma once

#include <memory>
#include <span>

#include "client/ui/widgets.hpp"
#include "shared/automaton/rule.hpp"

namespace seedstakes {

// One rule's picture with its words below, or the names in a set.
void draw_rules(Ui& ui, Rect rect, std::span<const Rule> rules);

[[nodiscard]] std::unique_ptr<Screen> rule_dialog(const Rule& rule);

}  // namespace seedstakes
