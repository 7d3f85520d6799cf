#include "tests/support/driver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "shared/system/environment.hpp"

namespace seedstakes::testing {

std::optional<std::string> screenshot_folder() {
    return environment_variable("SEEDSTAKES_SCREENSHOTS");
}

bool Driver::shows(std::string_view text) const {
    return std::ranges::any_of(shown(), [&](const Shown& each) { return each.name.find(text) != std::string::npos; });
}

bool Driver::offers(std::string_view widget) const {
    return std::ranges::any_of(shown(),
                               [&](const Shown& each) { return each.kind == "widget" && each.name == widget; });
}

void Driver::await_that(std::string_view wanted, const std::function<bool()>& holds) {
    if (!run_until(holds)) give_up(wanted);
}

Shown Driver::await_element(std::string_view wanted, const std::function<bool(const Shown&)>& matches) {
    Shown found;
    await_that(wanted, [&] {
        const auto all = shown();
        const auto match = std::ranges::find_if(all, matches);
        if (match != all.end()) found = *match;
        return match != all.end();
    });
    return found;
}

std::string Driver::await(std::string_view text) {
    return await_element(text, [&](const Shown& each) { return each.name.find(text) != std::string::npos; }).name;
}

Rect Driver::await_widget(std::string_view widget) {
    return await_element(widget, [&](const Shown& each) { return each.kind == "widget" && each.name == widget; }).rect;
}

void Driver::await_gone(std::string_view text) {
    await_that(fmt::format("the end of {}", text), [&] { return !shows(text); });
}

void Driver::click(std::string_view widget) {
    click(await_widget(widget).centre());
}

void Driver::click_text(std::string_view text) {
    click(await_element(text, [&](const Shown& each) { return each.name == text; }).rect.centre());
}

void Driver::refuse_clipped_text(std::string_view title) const {
    for (const Shown& each : shown()) {
        if (each.kind == "clipped") throw std::runtime_error(fmt::format("cut short on {}: {}", title, each.name));
    }
}

void Driver::give_up(std::string_view wanted) const {
    std::string names;
    for (const Shown& each : shown()) names += fmt::format("\n  {}: {}", each.kind, each.name);
    throw std::runtime_error(
        fmt::format("waited in vain for '{}'. {}The window shows:{}", wanted, complaints(), names));
}

}  // namespace seedstakes::testing
