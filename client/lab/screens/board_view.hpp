// The picture of the cells, what the pointer does on it, and the line of status below it.
#pragma once

#include <optional>

#include "client/lab/screens/workbench.hpp"

namespace seedstakes::lab {

class BoardView {
public:
    explicit BoardView(Workbench& bench) : bench_(bench) {}

    // Comes before the controls, which need the viewport to be of the right size.
    void lay_out(Ui& ui, Rect rect);

    // Comes after them, so that it draws what they have done.
    void show(Ui& ui);
    void show_status(Ui& ui, Rect row) const;

private:
    enum class Drag { none, draw, select, pan };

    // All that the picture depends on.
    struct Subject {
        std::int64_t revision;
        Viewport viewport;
        Appearance appearance;
        CellBox held_box;
        std::int64_t held_revision;

        bool operator==(const Subject&) const = default;
    };

    void follow_pointer(Ui& ui, const Interaction& state);
    void press(Ui& ui);
    void draw_cells(Ui& ui);
    void outline(Ui& ui, CellBox box, Colour colour, float wash) const;
    void show_legend(Ui& ui, Rect& row) const;

    [[nodiscard]] Pixel pixel_at(Point point) const;
    [[nodiscard]] Cell cell_at(Point point) const { return bench_.viewport.cell_at(pixel_at(point)); }

    Workbench& bench_;
    Renderer renderer_;
    std::optional<Subject> subject_;
    Frame frame_;
    Seconds last_frame_{0};

    Rect rect_;  // On whole pixels.
    float scale_ = 1;
    Drag drag_ = Drag::none;
    Pixel dragged_from_;
    float notches_ = 0;  // Of the wheel, not yet used.
};

}  // namespace seedstakes::lab
