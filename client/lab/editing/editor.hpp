// The cursor, the selection and the pattern in hand, and the edits that are made with them.
#pragma once

#include <optional>
#include <string>

#include "client/lab/editing/sandbox.hpp"
#include "client/lab/world/shapes.hpp"
#include "shared/pattern/formats.hpp"

namespace seedstakes::lab {

// A pattern that follows the cursor until it is put down. Its cells count from the top left of their bounds.
struct HeldPattern {
    std::string name;
    CellSet cells;
    CellBox frame;
};

class Editor {
public:
    explicit Editor(Sandbox& sandbox) : sandbox_(sandbox), cursor_(sandbox.world().topology().centre()) {}

    // Both stay on the board, whatever becomes of it.
    [[nodiscard]] Cell cursor() const { return on_board(cursor_); }
    [[nodiscard]] std::optional<CellBox> selection() const;

    void move_cursor(Cell to) { cursor_ = on_board(to); }
    void step_cursor(Cell by);  // Round the edges, if they wrap.

    // The first paints the cell to the state that it lacks, and the rest of the stroke keeps to that state.
    [[nodiscard]] Result<> begin_stroke(Cell at);
    [[nodiscard]] Result<> extend_stroke(Cell to);

    // From where the cursor was when the selection began, to `corner`.
    void extend_selection(Cell corner);
    void select(CellBox box) { selection_ = box; }
    void select_all();
    void deselect() { selection_.reset(); }

    // The selection as RLE; with none, everything.
    [[nodiscard]] Result<std::string> copy(PatternFormat format = PatternFormat::rle) const;
    [[nodiscard]] Result<> erase_selection();

    // The selection; with none, a whole board, or as much of `visible` as is wise on the plane.
    [[nodiscard]] Result<> fill_at_random(double density, CellBox visible, Random& random);

    // The pattern in hand, or else the selection.
    [[nodiscard]] Result<> turn(Turn turn);

    [[nodiscard]] Result<> hold(const Pattern& pattern);
    [[nodiscard]] const std::optional<HeldPattern>& held() const { return held_; }
    [[nodiscard]] CellBox held_box() const;  // Centred on the cursor, as far as the edges allow.
    [[nodiscard]] std::int64_t held_revision() const { return held_revision_; }  // Goes up when its cells change.
    void let_go() { held_.reset(); }

    // With its top left at `corner`, or else at held_box().
    [[nodiscard]] Result<> put_down(std::optional<Cell> corner = std::nullopt);

    // A 7×7 selection; else the 7×7 around the selected or the only live cells if they fit, or around the cursor.
    [[nodiscard]] CellBox seed_box() const;

private:
    [[nodiscard]] const World& world() const { return sandbox_.world(); }
    [[nodiscard]] CellBox space() const { return world().topology().box(); }
    [[nodiscard]] Cell on_board(Cell cell) const;
    [[nodiscard]] Result<> check_fit(CellBox box) const;

    Sandbox& sandbox_;
    Cell cursor_;
    Cell anchor_;
    std::optional<CellBox> selection_;
    std::optional<HeldPattern> held_;
    std::int64_t held_revision_ = 0;
    Cell stroke_end_;
    bool stroke_state_ = true;
};

}  // namespace seedstakes::lab
