#include <array>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/client/lab/screens/lab_starts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab_steps.hpp"

namespace seedstakes::testing {
namespace {

// A Lab in which an R-pentomino has been drawn, which is another pattern in every generation.
struct DrawnLab {
    DrawnLab() {
        lab.resize(800, 600);
        press({"space", "Left", "space", "Right", "Down", "space", "Up", "Up", "space", "Right", "space"});
        expect(lab, "Population", "5");
    }

    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) lab.press(key);
    }

    void save() {
        answer(lab, "ctrl+s", "File name", file);
        if (lab.offers("Replace")) lab.click("Replace");
        lab.await("Saved 'mine.rle'");
    }

    ScratchFolder folder;
    std::string file = folder / "mine.rle";
    ScreenDriver lab{empty_lab};
};

// Takes one of the ways out of a board, and gives whether the Lab asked first.
bool asks_before(ScreenDriver& lab, const std::string& way_out) {
    way_out == "close" ? lab.request_close() : lab.press(way_out);
    const bool asked = lab.shows("changes that are not saved");
    CHECK(asked != (lab.ended() || lab.offers("File name")));
    return asked;
}

constexpr std::array ways_out{"q", "Escape", "ctrl+o", "close"};

using Stories = std::map<std::string, std::function<void(DrawnLab&)>>;

// The keys are pressed before and after one save.
auto around_a_save(std::vector<std::string> before, std::vector<std::string> after) {
    return [before = std::move(before), after = std::move(after)](DrawnLab& drawn) {
        for (const std::string& key : before) drawn.lab.press(key);
        drawn.save();
        for (const std::string& key : after) drawn.lab.press(key);
    };
}

}  // namespace

TEST_CASE("the Lab asks whenever the board is not the one that was saved") {
    const Stories stories{
        {"never saved", [](DrawnLab& /*drawn*/) {}},
        {"run, save, reset", around_a_save({"n"}, {"0"})},
        {"run, save, undo", around_a_save({"n"}, {"ctrl+z"})},
        {"run, undo, save, redo", around_a_save({"n", "ctrl+z"}, {"ctrl+y"})},
        {"run, reset, save, undo", around_a_save({"n", "0"}, {"ctrl+z"})},
        {"save, run", around_a_save({}, {"n"})},
        {"save, draw", around_a_save({}, {"space"})},
        {"save, fill at random", around_a_save({}, {"r"})},
        {"save, change the rule",
         [](DrawnLab& drawn) {
             drawn.save();
             answer(drawn.lab, "u", "Rule", "HighLife");
         }},
        {"save, change the board",
         [](DrawnLab& drawn) {
             drawn.save();
             answer(drawn.lab, "b", "Size", "30x30");
         }},
        {"save, run, save over it, reset",
         [](DrawnLab& drawn) {
             drawn.save();
             around_a_save({"n"}, {"0"})(drawn);
         }},
        {"discard for a file, undo",
         [](DrawnLab& drawn) {
             drawn.press({"ctrl+o"});
             answer(drawn.lab, "d", "File name", drawn.folder.write("block.rle", "2o$2o!"));
             expect(drawn.lab, "Population", "4");
             drawn.press({"ctrl+z"});
         }},
        {"clear, paste a pattern with a rule of its own",
         [](DrawnLab& drawn) {
             drawn.lab.click("Clear");
             drawn.lab.set_clipboard("x = 3, y = 1, rule = B36/S23\n3o!");
             drawn.press({"ctrl+v"});
             expect(drawn.lab, "Population", "3");
         }},
        {"a save that fails",
         [](DrawnLab& drawn) {
             answer(drawn.lab, "ctrl+s", "File name", drawn.folder / "nowhere/mine.rle");
             drawn.lab.click("Cancel");
         }},
    };
    for (const auto& [story, act] : stories) {
        DrawnLab drawn;
        act(drawn);
        for (const char* way_out : ways_out) {
            CAPTURE(story, way_out);
            REQUIRE(asks_before(drawn.lab, way_out));
            drawn.lab.click("Cancel");
        }
    }
}

TEST_CASE("the Lab does not ask when the board is the one that was saved, or is empty") {
    const Stories stories{
        {"save", around_a_save({}, {})},
        {"run, save", around_a_save({"n"}, {})},
        {"save, run, reset", around_a_save({}, {"n", "0"})},
        {"save, undo, redo", around_a_save({}, {"ctrl+z", "ctrl+y"})},
        {"run, save, reset, undo", around_a_save({"n"}, {"0", "ctrl+z"})},
        {"save, erase a cell, draw it again", around_a_save({}, {"space", "space"})},
        {"clear", [](DrawnLab& drawn) { drawn.lab.click("Clear"); }},
    };
    const std::string way_out = GENERATE("q", "close");
    for (const auto& [story, act] : stories) {
        CAPTURE(story, way_out);
        DrawnLab drawn;
        act(drawn);
        REQUIRE_FALSE(asks_before(drawn.lab, "ctrl+o"));
        drawn.lab.click("Cancel");
        CHECK_FALSE(asks_before(drawn.lab, way_out));
    }
}

TEST_CASE("after a run, a save and Reset, the question's Save keeps the drawing") {
    DrawnLab drawn;
    around_a_save({"n"}, {"0", "q"})(drawn);
    drawn.lab.await("Save this pattern?");
    answer(drawn.lab, "Return", "File name", drawn.folder / "drawing.rle");
    CHECK(drawn.lab.ended());
    CHECK_THAT(contents_of(drawn.folder / "drawing.rle"), Catch::EndsWith("b2o$2o$bo!\n"));
}

TEST_CASE("a round's seed can be run without a question, but not drawn on") {
    ScreenDriver lab([](App& /*app*/, Ui& ui) { ui.open(lab_screen(default_rule(), Seed(0b111), Seed(0b11))); });
    lab.press("n");
    lab.click("Seed: Seed 2");
    expect(lab, "Population", "2");
    for (const char* key : {"space", "n", "0"}) lab.press(key);
    lab.click("Seed: Seed 1");
    lab.click("Discard");
    expect(lab, "Population", "3");
    CHECK_FALSE(asks_before(lab, "q"));
}

}  // namespace seedstakes::testing
