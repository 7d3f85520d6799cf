// All that the core asks of the browser. page/core.ts provides it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "shared/animation/colour.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes::browser {

[[nodiscard]] Seconds now();
void fill_with_random(std::span<std::uint8_t> bytes);
[[nodiscard]] bool prefers_reduced_motion();
[[nodiscard]] bool has_touch_screen();

// There is one socket at a time. One that has been given up tells nothing more.
void connect();
void send(std::string_view message);
void disconnect();

// What is stored outlasts the tab, and is shared with the site's other tabs. Empty text removes a key.
[[nodiscard]] std::string load(std::string_view key);
void store(std::string_view key, std::string_view text);

// Changes the address bar, and no more. The back button returns to the address before only with `keeps_last`.
void show_address(std::string_view link, bool keeps_last);

// Mono, at samples_each_second.
void play(std::span<const std::int16_t> samples);

void show(std::string_view scene, std::span<const Colour> pixels);

// Where the page puts the text or bytes that go with a call, and with its answer to load().
[[nodiscard]] std::string& parcel();

}  // namespace seedstakes::browser
