// Steps in the Lab that several tests take, with or without a window.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"

namespace seedstakes::testing {

inline void expect(Driver& lab, std::string_view reading, std::string_view value) {
    const std::string line = fmt::format("{}: {}.", reading, value);
    CHECK(lab.await(line) == line);
}

// Fills in the dialog that a key opens.
inline void answer(Driver& lab, const std::string& key, const std::string& field, const std::string& text) {
    lab.press(key);
    lab.await_widget(field);
    lab.type(text);
    lab.press("Return");
}

}  // namespace seedstakes::testing
