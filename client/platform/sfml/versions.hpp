// The calls that SFML 2 and SFML 3 spell differently. Events differ too; see events.cpp.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderWindow.hpp>

#include <span>
#include <string>

#include "client/platform/geometry.hpp"
#include "shared/animation/colour.hpp"

namespace seedstakes::sfml {

#if SFML_VERSION_MAJOR >= 3

inline bool resize(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}
inline void update(sf::Texture& texture, const Colour* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(&pixels->red, size, at);
}
inline bool open(sf::Font& font, std::span<const unsigned char> bytes) {
    return font.openFromMemory(bytes.data(), bytes.size());
}
inline bool open(sf::Font& font, const std::string& file) {
    return font.openFromFile(file);
}
inline Rect to_rect(const auto& rect) {
    const sf::FloatRect exact(rect);
    return {exact.position.x, exact.position.y, exact.size.x, exact.size.y};
}
inline sf::Vector2u desktop_size() {
    return sf::VideoMode::getDesktopMode().size;
}
inline void create(sf::Window& window, sf::Vector2u size, const char* title, bool full_screen) {
    window.create(sf::VideoMode(size), title, full_screen ? sf::State::Fullscreen : sf::State::Windowed);
}
inline void set_icon(sf::Window& window, unsigned side, const Colour* pixels) {
    window.setIcon({side, side}, &pixels->red);
}
inline sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getNativeHandle();
}

#else

inline bool resize(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}
inline void update(sf::Texture& texture, const Colour* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(&pixels->red, size.x, size.y, at.x, at.y);
}
inline bool open(sf::Font& font, std::span<const unsigned char> bytes) {
    return font.loadFromMemory(bytes.data(), bytes.size());
}
inline bool open(sf::Font& font, const std::string& file) {
    return font.loadFromFile(file);
}
inline Rect to_rect(const auto& rect) {
    const sf::FloatRect exact(rect);
    return {exact.left, exact.top, exact.width, exact.height};
}
inline sf::Vector2u desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}
inline void create(sf::Window& window, sf::Vector2u size, const char* title, bool full_screen) {
    window.create({size.x, size.y}, title, full_screen ? sf::Style::Fullscreen : sf::Style::Default);
}
inline void set_icon(sf::Window& window, unsigned side, const Colour* pixels) {
    window.setIcon(side, side, &pixels->red);
}
inline sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getSystemHandle();
}

#endif

}  // namespace seedstakes::sfml
