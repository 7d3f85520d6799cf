#include "tests/support/window_driver.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "shared/base/result.hpp"
#include "shared/base/text.hpp"
#include "shared/system/files.hpp"
#include "tests/support/close_request.hpp"

namespace seedstakes::testing {
namespace {

Environment with_defaults(Environment chosen, const Environment& defaults, const std::string& description) {
    chosen.insert(defaults.begin(), defaults.end());
    chosen.insert({{"SEEDSTAKES_DESCRIBE", description}, {"ALSOFT_DRIVERS", "null"}});
    return chosen;
}

std::string whole(float pixels) {
    return std::to_string(static_cast<int>(pixels));
}

}  // namespace

VirtualDisplay::VirtualDisplay(int width, int height, const Command& flags)
    : server_(joined({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                      fmt::format("{}x{}x24", width, height)},
                     flags)),
      name_(":" + server_.first_line()) {}

VirtualDisplay::~VirtualDisplay() {
    server_.signal(SIGTERM);  // So that it removes its socket.
    static_cast<void>(eventually([this] { return !server_.running(); }));
}

void use_virtual_display() {
    // Never destroyed, because SFML talks to the display until the process has ended, which ends Xvfb too.
    static const auto* const display = new VirtualDisplay;
    ::setenv("DISPLAY", display->name().c_str(), 1);  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
}

WindowDriver::WindowDriver(const Command& arguments, Environment environment)
    : display_(screenshot_folder() ? 2560 : 1600, screenshot_folder() ? 1440 : 1000),
      process_(joined({program("seedstakes")}, arguments),
               with_defaults(std::move(environment), on_display(), folder_ / "shown")) {
    await_frame_after(0);
    window_ = trimmed(run({"xdotool", "search", "--sync", "--name", "^Seedstakes$"}, on_display()).output);
    xdotool({"windowmove", window_, "0", "0", "windowfocus", "--sync", window_});
    resize(size_.width, size_.height);
}

std::vector<Shown> WindowDriver::shown() const {
    const std::string description = read_file(folder_ / "shown", 1 << 24).value_or("");
    std::vector<Shown> all;
    for (const std::string_view line : split(description, '\n')) {
        const auto fields = split(line, '\t');
        if (fields.size() != 6) continue;
        const auto number = [&](int field) { return std::stof(std::string(fields[field])); };
        all.push_back({std::string(fields[0]), {number(1), number(2), number(3), number(4)}, std::string(fields[5])});
    }
    return all;
}

long WindowDriver::frames() const {
    return std::stol(read_file(folder_ / "shown", 1 << 24).value_or("0"));
}

bool WindowDriver::run_until(const std::function<bool()>& holds) {
    bool held = false;
    return eventually([&] {
               held = holds();
               return held || !process_.running();
           }) &&
           held;
}

void WindowDriver::click_at(Point at) {
    act({"mousemove", whole(at.x), whole(at.y), "click", "--delay", "0", "1"});
}

void WindowDriver::drag(Point from, Point to) {
    act({"mousemove", whole(from.x), whole(from.y), "mousedown", "1", "mousemove", whole(to.x), whole(to.y), "mouseup",
         "1"});
}

void WindowDriver::press(const std::string& keys) {
    act({"key", keys});
}

void WindowDriver::hold(const std::string& key) {
    act({"keydown", key});
}

void WindowDriver::release(const std::string& key) {
    act({"keyup", key});
}

void WindowDriver::type(const std::string& text) {
    // xdotool borrows a key for each character that the keyboard lacks, so the window must keep up with it.
    const bool ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    act({"type", "--delay", ascii ? "12" : "800", "--", text});
}

void WindowDriver::act(const Command& arguments) {
    const long before = frames();
    xdotool(arguments);
    await_frame_after(before);
}

void WindowDriver::xdotool(const Command& arguments) {
    const Finished done = run(joined({"xdotool"}, arguments), on_display());
    if (done.status != 0) throw std::runtime_error("xdotool failed: " + done.errors);
}

void WindowDriver::resize(int width, int height) {
    size_ = {width, height};
    xdotool({"windowsize", window_, std::to_string(width), std::to_string(height)});
    const auto fits = [&](const Shown& each) {
        return each.name == "Window" && std::abs(each.rect.width - static_cast<float>(width)) < 1 &&
               std::abs(each.rect.height - static_cast<float>(height)) < 1;
    };
    await_element("the new size", fits);
}

void WindowDriver::request_close() {
    send_close_request(display_.name(), std::stoul(window_));
}

void WindowDriver::set_clipboard(std::string_view text) {
    const Command owner{"xclip", "-quiet", "-selection", "clipboard", folder_.write("clipboard", text)};
    clipboard_owner_.emplace(owner, on_display());
    if (!eventually([&] { return clipboard() == text; })) give_up("the clipboard");
}

std::string WindowDriver::clipboard() {
    return run({"xclip", "-out", "-selection", "clipboard"}, on_display()).output;
}

void WindowDriver::set_layout(const std::string& layout) {
    const Finished done = run({"setxkbmap", layout}, on_display());
    if (done.status != 0) throw std::runtime_error("setxkbmap failed: " + done.errors);
}

void WindowDriver::save_picture(const std::string& file) {
    act({"mousemove_relative", "1", "0", "mousemove_relative", "--", "-1", "0"});
    run({"import", "-window", window_, "-quality", "10", file}, on_display());
}

void WindowDriver::inspect(const std::string& title) {
    refuse_clipped_text(title);
    const auto folder = screenshot_folder();
    if (!folder) return;
    const PixelSize size = size_;
    for (const auto& [width, height] : inspected_windows) {
        resize(width, height);
        save_picture(fmt::format("{}/{}-{}.png", *folder, title, width));
    }
    resize(size.width, size.height);
}

void WindowDriver::await_frame_after(long frame) {
    if (!eventually([&] { return frames() > frame || !process_.running(); }) || frames() == 0) give_up("a frame");
}

}  // namespace seedstakes::testing
