#include "tests/support/catch.hpp"
#include "tests/support/lab_steps.hpp"
#include "tests/support/window_driver.hpp"

namespace seedstakes::testing {

TEST_CASE("the Lab draws, runs, edits and saves by keyboard alone") {
    const ScratchFolder folder;
    WindowDriver lab({"lab"});
    lab.inspect("lab-empty");
    for (const char* key : {"space", "Right", "space", "Right", "space"}) lab.press(key);
    expect(lab, "Population", "3");
    lab.press("n");
    expect(lab, "Generation", "1");
    expect(lab, "Births", "2");
    expect(lab, "Deaths", "2");
    lab.press("s");
    lab.await_gone("Generation: 1.");
    lab.press("s");
    lab.await_widget("Start");
    lab.press("0");
    expect(lab, "Generation", "0");

    lab.press("ctrl+a");
    lab.press("period");
    lab.await("1×3 selected");
    lab.press("ctrl+x");
    expect(lab, "Population", "0");
    CHECK(lab.clipboard() == "x = 1, y = 3, rule = B3/S23\no$o$o!\n");
    lab.press("Escape");
    lab.press("p");
    lab.await("Glider at");
    lab.press("a");
    lab.await_widget("Column, row");
    lab.inspect("lab-place");
    lab.type("0,0");
    lab.press("Return");
    expect(lab, "Population", "5");
    answer(lab, "j", "Generations", "8");
    expect(lab, "Generation", "8");

    lab.press("q");
    lab.await("Save this pattern?");
    lab.inspect("lab-unsaved");
    answer(lab, "Return", "File name", folder / "glider");
    CHECK(lab.process().wait() == 0);
    CHECK(contents_of(folder / "glider.rle") ==
          "#CXRLE Pos=-46,-30 Gen=8\nx = 3, y = 3, rule = B3/S23:T96,64\nbo$2bo$3o!\n");
}

TEST_CASE("lab refuses a bad file, and says when there is no display") {
    const ScratchFolder folder;
    const auto bad = run({program("seedstakes"), "lab", folder.write("bad.rle", "x = 1, y = 1\nC!")});
    CHECK(bad.status == 1);
    CHECK_THAT(bad.errors, Catch::Contains("bad.rle") && Catch::Contains("more than two states"));
    const auto blind = run({program("seedstakes"), "lab"});
    CHECK(blind.status == 1);
    CHECK_THAT(blind.errors, Catch::Contains("display"));
}

}  // namespace seedstakes::testing
