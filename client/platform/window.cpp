#include "client/platform/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

#include <array>
#include <vector>

#include "client/platform/display.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

using Keyboard = sf::Keyboard;

Key translate(Keyboard::Key key) {
    const auto after = [&](Key ours, Keyboard::Key theirs) { return Key{static_cast<int>(ours) + key - theirs}; };
    if (key >= Keyboard::A && key <= Keyboard::Z) return after(Key::a, Keyboard::A);
    if (key >= Keyboard::Num0 && key <= Keyboard::Num9) return after(Key::digit0, Keyboard::Num0);
    switch (key) {
        case Keyboard::Enter: return Key::enter;
        case Keyboard::Escape: return Key::escape;
        case Keyboard::Space: return Key::space;
        case Keyboard::Tab: return Key::tab;
        case Keyboard::Backspace: return Key::backspace;
        case Keyboard::Delete: return Key::erase;
        case Keyboard::Left: return Key::left;
        case Keyboard::Right: return Key::right;
        case Keyboard::Up: return Key::up;
        case Keyboard::Down: return Key::down;
        case Keyboard::Home: return Key::home;
        case Keyboard::End: return Key::end;
        case Keyboard::PageUp: return Key::page_up;
        case Keyboard::PageDown: return Key::page_down;
        case Keyboard::Add:
        case Keyboard::Equal: return Key::plus;
        case Keyboard::Subtract:
        case Keyboard::Hyphen: return Key::minus;
        case Keyboard::Comma: return Key::comma;
        case Keyboard::Period: return Key::period;
        case Keyboard::LBracket: return Key::left_bracket;
        case Keyboard::RBracket: return Key::right_bracket;
        case Keyboard::F1: return Key::f1;
        case Keyboard::F11: return Key::f11;
        default: return Key::none;
    }
}

MouseButton translate(sf::Mouse::Button button) {
    if (button == sf::Mouse::Left) return MouseButton::left;
    return button == sf::Mouse::Right ? MouseButton::right : MouseButton::middle;
}

std::optional<Event> translate(const sf::Event& event, float scale) {
    const auto at = [&](const auto& mouse) {
        return Point{static_cast<float>(mouse.x) + 0.5F, static_cast<float>(mouse.y) + 0.5F} * (1 / scale);
    };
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
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
            return Scrolled{at(event.mouseWheelScroll), event.mouseWheelScroll.delta};
        case sf::Event::KeyPressed:
            if (event.key.alt) return std::nullopt;
            return KeyPressed{{translate(event.key.code), event.key.control || event.key.system, event.key.shift}};
        case sf::Event::KeyReleased: return KeyReleased{translate(event.key.code)};
        case sf::Event::TextEntered:
            if (is_control(event.text.unicode)) return std::nullopt;
            return Typed{event.text.unicode};
        default: return std::nullopt;
    }
}

// Three quarters of the desktop's height on a large screen, and never more than the desktop.
sf::VideoMode first_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = desktop.height >= 1400 ? desktop.height * 3 / 4 : desktop.height >= 800 ? 800 : 600;
    return {std::min(height * 8 / 5, desktop.width), height};
}

void set_icon(sf::Window& window) {
    constexpr int cell = 16;
    constexpr int side = 3 * cell;
    constexpr std::array glider{palette::panel, palette::blue,   palette::panel,  palette::panel, palette::panel,
                                palette::blue,  palette::orange, palette::orange, palette::orange};
    std::vector<Colour> pixels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool gap = (x + 1) % cell < 2 || (y + 1) % cell < 2;
            pixels.push_back(gap ? palette::backdrop : glider[y / cell * 3 + x / cell]);
        }
    }
    window.setIcon(side, side, &pixels.front().red);
}

}  // namespace

struct Window::State {
    sf::RenderWindow window;
    std::optional<Canvas> canvas;
    bool full_screen = false;

    void create() {
        constexpr int least_width = 800;
        constexpr int least_height = 600;
        window.create(full_screen ? sf::VideoMode::getDesktopMode() : first_size(), "Seedstakes",
                      full_screen ? sf::Style::Fullscreen : sf::Style::Default);
        window.setVerticalSyncEnabled(true);
        set_icon(window);
        if (!full_screen) set_least_window_size(window.getSystemHandle(), least_width, least_height);
    }
};

Result<std::unique_ptr<Window>> Window::open() {
    if (const auto display = check_display(); !display) return failure_of(display);
    sf::err().rdbuf(nullptr);  // It only chatters, about vertical sync and sound devices.
    return std::unique_ptr<Window>(new Window);
}

Window::Window() : state_(std::make_unique<State>()) {
    state_->create();
    state_->canvas.emplace(state_->window);
}

Window::~Window() = default;

std::optional<Event> Window::poll() {
    for (sf::Event event{}; state_->window.pollEvent(event);) {
        if (auto ours = translate(event, canvas().scale())) return ours;
    }
    return std::nullopt;
}

Canvas& Window::canvas() {
    return *state_->canvas;
}

void Window::present() {
    state_->window.display();
}

bool Window::set_full_screen(bool wanted) {
    if (std::exchange(state_->full_screen, wanted) == wanted) return false;
    state_->create();
    state_->window.resetGLStates();
    return true;
}

std::string clipboard_text() {
    const sf::String text = sf::Clipboard::getString();
    return to_utf8(std::u32string(text.begin(), text.end()));
}

void set_clipboard_text(std::string_view text) {
    const std::u32string code_points = to_code_points(text);
    sf::Clipboard::setString(sf::String::fromUtf32(code_points.begin(), code_points.end()));
}

}  // namespace seedstakes
