#include "client/web/core/kept.hpp"

#include "client/web/core/browser.hpp"
#include "shared/base/text.hpp"
#include "shared/game/mode.hpp"

namespace seedstakes::web::kept {
namespace {

std::string key_of(std::string_view kind, std::string_view which = {}) {
    return fmt::format("seedstakes/1/{}/{}", kind, which);
}

std::string round_of(const SeatView& match) {
    return fmt::format("{}.{}", match.match_number, match.round);
}

}  // namespace

std::optional<Secret> token(const Secret& room) {
    return from_hex<Secret>(browser::load(key_of("token", to_hex(room))));
}

void keep_token(const Secret& room, const Secret& token) {
    browser::store(key_of("token", to_hex(room)), to_hex(token));
    browser::store(key_of("room"), to_hex(room));
}

void forget_room(const Secret& room) {
    for (const char* kind : {"token", "drawing"}) browser::store(key_of(kind, to_hex(room)), "");
    if (last_room() == room) browser::store(key_of("room"), "");
}

std::optional<Secret> last_room() {
    return from_hex<Secret>(browser::load(key_of("room")));
}

std::optional<Secret> server_code() {
    return from_hex<Secret>(browser::load(key_of("server")));
}

void keep_server_code(const Secret& code) {
    browser::store(key_of("server"), to_hex(code));
}

std::optional<Drawing> drawing(const Secret& room, const SeatView& match) {
    const std::string text = browser::load(key_of("drawing", to_hex(room)));
    const auto parts = split(text, ' ');
    if (parts.size() != 3 || parts[0] != round_of(match)) return std::nullopt;
    return Drawing{seed_from_digits(parts[1]).value_or(Seed()), seed_from_digits(parts[2]).value_or(Seed())};
}

void keep_drawing(const Secret& room, const SeatView& match, Drawing drawing) {
    browser::store(key_of("drawing", to_hex(room)),
                   fmt::format("{} {} {}", round_of(match), to_digits(drawing.present), to_digits(drawing.best)));
}

std::string name() {
    return plain_line(browser::load(key_of("name")), longest_name);
}

void keep_name(std::string_view name) {
    browser::store(key_of("name"), plain_line(name, longest_name));
}

bool knows(Mode mode) {
    return !browser::load(key_of("knows", rules_of(mode).keyword)).empty();
}

void keep_knowing(Mode mode) {
    browser::store(key_of("knows", rules_of(mode).keyword), "yes");
}

bool is_silent() {
    return !browser::load(key_of("silent")).empty();
}

void keep_silent(bool silent) {
    browser::store(key_of("silent"), silent ? "yes" : "");
}

}  // namespace seedstakes::web::kept
