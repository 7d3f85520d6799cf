#include "client/platform/sfml/events.hpp"

#include <SFML/Window/Event.hpp>

namespace seedstakes::sfml {
namespace {

MouseButton translate(sf::Mouse::Button button) {
    if (button == sf::Mouse::Button::Left) return MouseButton::left;
    return button == sf::Mouse::Button::Right ? MouseButton::right : MouseButton::middle;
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

std::optional<Event> translate(const sf::Event& event, Keyboard& keyboard, float scale) {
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
    if (event.is<sf::Event::KeyPressed>() || event.is<sf::Event::KeyReleased>())
        keyboard.catch_up(event.is<sf::Event::KeyPressed>());
    return std::nullopt;
}

#else

std::optional<sf::Event> next_event(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

std::optional<Event> translate(const sf::Event& event, Keyboard& keyboard, float scale) {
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
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased: keyboard.catch_up(event.type == sf::Event::KeyPressed); return std::nullopt;
        default: return std::nullopt;
    }
}

#endif

}  // namespace

std::optional<Event> poll(sf::Window& window, Keyboard& keyboard, float scale) {
    while (true) {
        if (auto key = keyboard.poll()) return key;
        const auto event = next_event(window);
        if (!event) break;
        if (auto ours = translate(*event, keyboard, scale)) return ours;
    }
    keyboard.read_all();
    return keyboard.poll();
}

}  // namespace seedstakes::sfml
