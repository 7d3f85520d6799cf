#include "client/platform/sfml/events.hpp"

#include <SFML/Window/Event.hpp>

#include "shared/base/text.hpp"

namespace seedstakes::sfml {
namespace {

using SfmlKey = sf::Keyboard::Key;

Key translate(SfmlKey key) {
    const auto after = [&](Key ours, SfmlKey theirs) {
        return Key{static_cast<int>(ours) + static_cast<int>(key) - static_cast<int>(theirs)};
    };
    if (key >= SfmlKey::A && key <= SfmlKey::Z) return after(Key::a, SfmlKey::A);
    if (key >= SfmlKey::Num0 && key <= SfmlKey::Num9) return after(Key::digit0, SfmlKey::Num0);
    switch (key) {
        case SfmlKey::Enter: return Key::enter;
        case SfmlKey::Escape: return Key::escape;
        case SfmlKey::Space: return Key::space;
        case SfmlKey::Tab: return Key::tab;
        case SfmlKey::Backspace: return Key::backspace;
        case SfmlKey::Delete: return Key::erase;
        case SfmlKey::Left: return Key::left;
        case SfmlKey::Right: return Key::right;
        case SfmlKey::Up: return Key::up;
        case SfmlKey::Down: return Key::down;
        case SfmlKey::Home: return Key::home;
        case SfmlKey::End: return Key::end;
        case SfmlKey::PageUp: return Key::page_up;
        case SfmlKey::PageDown: return Key::page_down;
        case SfmlKey::Add:
        case SfmlKey::Equal: return Key::plus;
        case SfmlKey::Subtract:
        case SfmlKey::Hyphen: return Key::minus;
        case SfmlKey::Comma: return Key::comma;
        case SfmlKey::Period: return Key::period;
        case SfmlKey::LBracket: return Key::left_bracket;
        case SfmlKey::RBracket: return Key::right_bracket;
        case SfmlKey::F1: return Key::f1;
        case SfmlKey::F11: return Key::f11;
        default: return Key::none;
    }
}

MouseButton translate(sf::Mouse::Button button) {
    if (button == sf::Mouse::Button::Left) return MouseButton::left;
    return button == sf::Mouse::Button::Right ? MouseButton::right : MouseButton::middle;
}

std::optional<Event> key_press(const auto& key) {
    if (key.alt) return std::nullopt;
    return KeyPressed{{translate(key.code), key.control || key.system, key.shift}};
}

std::optional<Event> typing(char32_t code_point) {
    if (is_control(code_point)) return std::nullopt;
    return Typed{code_point};
}

std::optional<Event> scrolling(const auto& scroll, Point at) {
    if (scroll.wheel != sf::Mouse::Wheel{}) return std::nullopt;  // The first is the vertical one.
    return Scrolled{at, scroll.delta};
}

Point middle_of(const auto& pixel, float scale) {
    return Point{static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F} * (1 / scale);
}

#if SFML_VERSION_MAJOR >= 3

std::optional<sf::Event> next_event(sf::Window& window) {
    return window.pollEvent();
}

std::optional<Event> translate(const sf::Event& event, float scale) {
    const auto at = [&](const auto* mouse) { return middle_of(mouse->position, scale); };
    if (event.is<sf::Event::Closed>()) return CloseRequested{};
    if (event.is<sf::Event::FocusLost>()) return FocusLost{};
    if (event.is<sf::Event::FocusGained>() || event.is<sf::Event::Resized>()) return RedrawNeeded{};
    if (const auto* move = event.getIf<sf::Event::MouseMoved>()) return PointerMoved{at(move)};
    if (const auto* press = event.getIf<sf::Event::MouseButtonPressed>())
        return PointerPressed{at(press), translate(press->button)};
    if (const auto* release = event.getIf<sf::Event::MouseButtonReleased>())
        return PointerReleased{at(release), translate(release->button)};
    if (const auto* scroll = event.getIf<sf::Event::MouseWheelScrolled>()) return scrolling(*scroll, at(scroll));
    if (const auto* key = event.getIf<sf::Event::KeyPressed>()) return key_press(*key);
    if (const auto* key = event.getIf<sf::Event::KeyReleased>()) return KeyReleased{translate(key->code)};
    if (const auto* text = event.getIf<sf::Event::TextEntered>()) return typing(text->unicode);
    return std::nullopt;
}

#else

std::optional<sf::Event> next_event(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

std::optional<Event> translate(const sf::Event& event, float scale) {
    const auto at = [&](const auto& mouse) { return middle_of(mouse, scale); };
    switch (event.type) {
        case sf::Event::Closed: return CloseRequested{};
        case sf::Event::LostFocus: return FocusLost{};
        case sf::Event::GainedFocus:
        case sf::Event::Resized: return RedrawNeeded{};
        case sf::Event::MouseMoved: return PointerMoved{at(event.mouseMove)};
        case sf::Event::MouseButtonPressed:
            return PointerPressed{at(event.mouseButton), translate(event.mouseButton.button)};
        case sf::Event::MouseButtonReleased:
            return PointerReleased{at(event.mouseButton), translate(event.mouseButton.button)};
        case sf::Event::MouseWheelScrolled: return scrolling(event.mouseWheelScroll, at(event.mouseWheelScroll));
        case sf::Event::KeyPressed: return key_press(event.key);
        case sf::Event::KeyReleased: return KeyReleased{translate(event.key.code)};
        case sf::Event::TextEntered: return typing(event.text.unicode);
        default: return std::nullopt;
    }
}

#endif

}  // namespace

std::optional<Event> poll(sf::Window& window, float scale) {
    while (const auto event = next_event(window)) {
        if (auto ours = translate(*event, scale)) return ours;
    }
    return std::nullopt;
}

}  // namespace seedstakes::sfml
