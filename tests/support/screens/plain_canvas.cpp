#include "tests/support/screens/plain_canvas.hpp"

#include <utility>

#include "shared/base/text.hpp"
#include "tests/support/screens/advances.hpp"

namespace seedstakes::testing {

void PlainCanvas::begin(Colour background) {
    drawing_ = true;
    frame_.size = size_;
    frame_.background = background;
    frame_.calls.clear();
}

void PlainCanvas::fill(Rect rect, Colour colour, float radius) {
    keep(Drawing::Fill{rect, colour, radius});
}

void PlainCanvas::outline(Rect rect, Colour colour, float radius, float thickness) {
    keep(Drawing::Outline{rect, colour, radius, thickness});
}

void PlainCanvas::polyline(std::span<const Point> points, Colour colour, float thickness) {
    keep(Drawing::Polyline{{points.begin(), points.end()}, colour, thickness});
}

void PlainCanvas::image(Rect rect, Image image) {
    keep(Drawing::Pixels{rect, {image.pixels.begin(), image.pixels.end()}, {image.width, image.height}});
}

void PlainCanvas::text(Point start, std::string_view line, Font font, Colour colour) {
    keep(Drawing::Text{start, std::string(line), font, colour});
}

void PlainCanvas::clip(std::optional<Rect> rect) {
    keep(Drawing::Clip{rect});
}

float PlainCanvas::text_width(std::string_view line, Font font) {
    const unsigned size = font_pixels(font);
    float pen = 0;
    for (const char32_t code_point : to_code_points(line)) {
        if (is_control(code_point)) continue;
        pen += code_point == ' ' ? space_advance(size) : advance_in_inter(code_point, font.weight, size);
    }
    return pen / scale();
}

}  // namespace seedstakes::testing
