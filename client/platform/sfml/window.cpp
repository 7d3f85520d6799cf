#include "client/platform/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <array>
#include <vector>

#include "client/platform/sfml/display.hpp"
#include "client/platform/sfml/events.hpp"
#include "client/platform/sfml/versions.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

// Three quarters of the desktop's height on a large screen, and never more than the desktop.
sf::Vector2u first_size() {
    const sf::Vector2u desktop = sfml::desktop_size();
    const unsigned height = desktop.y >= 1400 ? desktop.y * 3 / 4 : desktop.y >= 800 ? 800 : 600;
    return {std::min(height * 8 / 5, desktop.x), height};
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
    sfml::set_icon(window, side, pixels.data());
}

}  // namespace

struct Window::State {
    sf::RenderWindow window;
    std::optional<Canvas> canvas;
    bool full_screen = false;

    void create() {
        constexpr int least_width = 800;
        constexpr int least_height = 600;
        sfml::create(window, full_screen ? sfml::desktop_size() : first_size(), "Seedstakes", full_screen);
        window.setVerticalSyncEnabled(true);
        set_icon(window);
        if (!full_screen) set_least_window_size(sfml::handle_of(window), least_width, least_height);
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
    return sfml::poll(state_->window, canvas().scale());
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
