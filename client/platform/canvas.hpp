// Draws in layout units, sharply at any scale. Calls outside begin() and finish() draw nothing.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "client/platform/geometry.hpp"
#include "shared/animation/colour.hpp"

namespace sf {
class RenderTarget;
}

namespace seedstakes {

enum class Weight { regular, bold };

struct Font {
    float size;
    Weight weight;
};

// Pixels row by row, which the canvas does not own.
struct Image {
    std::span<const Colour> pixels;
    int width = 0;
    int height = 0;
};

// Whatever the window's shape, a canvas is at least this large.
inline constexpr float least_canvas_width = 1066;
inline constexpr float least_canvas_height = 800;

class Canvas {
public:
    explicit Canvas(sf::RenderTarget& target);
    ~Canvas();

    [[nodiscard]] Rect area() const;
    [[nodiscard]] float scale() const;  // Pixels to the unit.

    // The longest whole number of pixels, in units, that is no longer than `length`.
    [[nodiscard]] float whole_pixels(float length) const;

    void begin(Colour background);
    void finish();
    [[nodiscard]] bool drawing() const;

    void fill(Rect rect, Colour colour, float radius = 0);
    void outline(Rect rect, Colour colour, float radius, float thickness);  // Inside the rectangle.
    void disc(Point centre, float radius, Colour colour) { fill(Rect::around(centre, 2 * radius), colour, radius); }
    void polyline(std::span<const Point> points, Colour colour, float thickness);

    // Stretches an opaque image over the rectangle, with no smoothing.
    void image(Rect rect, Image image);

    // One line of UTF-8, from its left end, with the middle of its capitals at `start.y`.
    void text(Point start, std::string_view line, Font font, Colour colour);
    [[nodiscard]] float text_width(std::string_view line, Font font);

    // Confines drawing to a rectangle, or frees it again.
    void clip(std::optional<Rect> rect);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seedstakes
