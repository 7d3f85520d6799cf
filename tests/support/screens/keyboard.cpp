#include "tests/support/screens/keyboard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace seedstakes::testing {
namespace {

struct NamedKey {
    std::string_view name;
    Key key;
    char32_t character = 0;
};

constexpr auto named_keys = std::to_array<NamedKey>({{"Return", Key::enter},
                                                     {"Escape", Key::escape},
                                                     {"space", Key::space, ' '},
                                                     {"Tab", Key::tab},
                                                     {"BackSpace", Key::backspace},
                                                     {"Delete", Key::erase},
                                                     {"Left", Key::left},
                                                     {"Right", Key::right},
                                                     {"Up", Key::up},
                                                     {"Down", Key::down},
                                                     {"Home", Key::home},
                                                     {"End", Key::end},
                                                     {"Page_Up", Key::page_up},
                                                     {"Page_Down", Key::page_down},
                                                     {"plus", Key::plus, '+'},
                                                     {"minus", Key::minus, '-'},
                                                     {"comma", Key::comma, ','},
                                                     {"period", Key::period, '.'},
                                                     {"bracketleft", Key::left_bracket, '['},
                                                     {"bracketright", Key::right_bracket, ']'},
                                                     {"F1", Key::f1},
                                                     {"F11", Key::f11}});

Keystroke unmodified_keystroke(std::string_view name) {
    if (name.size() == 1) return keystroke_for(static_cast<unsigned char>(name.front()));
    const auto found = std::ranges::find(named_keys, name, &NamedKey::name);
    if (found == named_keys.end()) throw std::invalid_argument(fmt::format("there is no key '{}'", name));
    return found->character != 0 ? keystroke_for(found->character) : Keystroke{{found->key}};
}

}  // namespace

Keystroke keystroke_named(std::string_view name) {
    const auto take = [&](std::string_view prefix) {
        const bool found = name.starts_with(prefix);
        if (found) name.remove_prefix(prefix.size());
        return found;
    };
    const bool control = take("ctrl+");
    const bool shift = take("shift+");
    Keystroke stroke = unmodified_keystroke(name);
    if (shift && stroke.typed >= U'a' && stroke.typed <= U'z') stroke = keystroke_for(*stroke.typed - 'a' + 'A');
    stroke.keys.shift = stroke.keys.shift || shift;
    stroke.keys.control = control;
    if (control) stroke.typed.reset();
    return stroke;
}

Keystroke keystroke_for(char32_t character) {
    const auto after = [&](Key key, char32_t first) {
        return Key{static_cast<int>(key) + static_cast<int>(character - first)};
    };
    if (character >= 'a' && character <= 'z') return {{after(Key::a, 'a')}, character};
    if (character >= 'A' && character <= 'Z') return {{.key = after(Key::a, 'A'), .shift = true}, character};
    if (character >= '0' && character <= '9') return {{after(Key::digit0, '0')}, character};
    const auto found = std::ranges::find(named_keys, character, &NamedKey::character);
    return {{found != named_keys.end() ? found->key : Key::none}, character};
}

}  // namespace seedstakes::testing
