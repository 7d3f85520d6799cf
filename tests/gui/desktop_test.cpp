// Keyboards and displays other than the usual ones. Keys are pressed by their codes, which say where they lie.
#include "tests/support/catch.hpp"
#include "tests/support/lab_steps.hpp"
#include "tests/support/window_driver.hpp"

namespace seedstakes::testing {
namespace {

constexpr const char* shift_and = "50+";
constexpr const char* control_and = "37+";
constexpr const char* alt_gr_and = "108+";

struct Layout {
    std::string name;
    std::string select_all;  // The A of Ctrl+A.
    std::string undo;        // The Z of Ctrl+Z.
    std::string plus;
    std::string minus;
    std::string right_bracket;
};

}  // namespace

TEST_CASE("shortcuts work under Russian, German and French layouts") {
    const Layout layout =
        GENERATE(Layout{"ru", "38", "52", shift_and + std::string("21"), "20", "35"},
                 Layout{"de", "38", "29", "35", "61", alt_gr_and + std::string("18")},
                 Layout{"fr", "24", "25", shift_and + std::string("21"), "15", alt_gr_and + std::string("20")});
    CAPTURE(layout.name);
    WindowDriver lab({"lab"});
    lab.set_layout(layout.name);
    const std::string speed = lab.await("Speed: ");
    lab.press(layout.plus);
    lab.await_gone(speed);
    lab.press(layout.minus);
    lab.await(speed);
    const std::string zoom = lab.await(" px");
    lab.press(layout.right_bracket);
    lab.await_gone(zoom);

    lab.press("65");  // Space.
    lab.press("57");  // N.
    expect(lab, "Generation", "1");
    lab.press("19");  // 0, which is à in France.
    expect(lab, "Generation", "0");
    lab.press(control_and + layout.undo);
    expect(lab, "Generation", "1");
    lab.press(control_and + layout.select_all);
    lab.await("96×64 selected");
}

TEST_CASE("dead keys compose, and other scripts are typed, whatever the locale") {
    WindowDriver lab({"lab"}, {{"LC_ALL", GENERATE("C", "xx_XX.UTF-8")}});
    lab.press("ctrl+o");
    lab.await_widget("File name");
    lab.set_layout("fr");
    for (const char* key : {"34", "26", "50+34", "31"}) lab.press(key);  // ^ e ¨ i
    lab.await("êï");
    lab.set_layout("ru");
    lab.press("50+47");
    CHECK(lab.await("êïЖ") == "êïЖ");
}

TEST_CASE("a display without RANDR gets a message") {
    const VirtualDisplay display(800, 600, {"-extension", "RANDR"});
    const Finished game = run({program("seedstakes")}, {{"DISPLAY", display.name()}});
    CHECK(game.status == 1);
    CHECK_THAT(game.errors, Catch::Contains("has no RANDR"));
}

TEST_CASE("a damaged invite that was opened with no terminal shows its fault in a window") {
    WindowDriver game({"join", "seedstakes://127.0.0.1:7175/abc"});
    game.await("The invite is cut short");
    game.inspect("join-damaged");
    game.request_close();
    CHECK(game.process().wait() == 1);
    CHECK_THAT(game.process().errors(), Catch::Contains("the invite is cut short"));
}

}  // namespace seedstakes::testing
