// Which cells the picture shows, and how large. Positions are in pixels from the picture's top left.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include "shared/pattern/cell_set.hpp"

namespace seedstakes::lab {

struct Pixel {
    double x = 0;
    double y = 0;
};

class Viewport {
public:
    static constexpr double least_cell_size = 0x1p-21;  // The whole plane is then 477 pixels wide.
    static constexpr double most_cell_size = 256;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Pixel middle() const { return {width_ / 2.0, height_ / 2.0}; }
    [[nodiscard]] double cell_size() const { return cell_size_; }  // In pixels; below 1, a pixel holds many cells.
    [[nodiscard]] std::string zoom_text() const;

    // The first pixel of a column or a row of cells.
    [[nodiscard]] std::int64_t left_of(int x) const { return floor_of(x * cell_size_) + origin_x_; }
    [[nodiscard]] std::int64_t top_of(int y) const { return floor_of(y * cell_size_) + origin_y_; }

    [[nodiscard]] Cell cell_at(Pixel pixel) const;

    // The cells of `space` that have a pixel in the picture.
    [[nodiscard]] CellBox visible(CellBox space) const;

    void resize(int width, int height);  // About the middle.

    // All of the box, in the middle, with cells of whole pixels unless that would leave much of the picture empty.
    void fit(CellBox box, double largest_cell = most_cell_size);

    // By notches of a ladder of sizes. What lies under `anchor` stays there.
    void zoom(int notches, Pixel anchor);

    // Some of `space` always stays in view.
    void pan(Pixel by, CellBox space);

    // Pans just enough to show the cell.
    void reveal(Cell cell);

    bool operator==(const Viewport&) const = default;

private:
    static std::int64_t floor_of(double number) { return static_cast<std::int64_t>(std::floor(number)); }
    [[nodiscard]] int first_cell_from(std::int64_t pixel) const;

    int width_ = 0;
    int height_ = 0;
    double cell_size_ = 1;
    std::int64_t origin_x_ = 0;  // The pixel where cell 0 begins.
    std::int64_t origin_y_ = 0;
};

}  // namespace seedstakes::lab
