// The program's one window, and the clipboard.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/platform/canvas.hpp"
#include "client/platform/input.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

class Window {
public:
    // Fails when there is no display.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open();
    ~Window();

    // Never waits.
    [[nodiscard]] std::optional<Event> poll();
    [[nodiscard]] Canvas& canvas();

    // Shows the frame that the canvas has finished.
    void present();

    // Gives true if that was a change.
    bool set_full_screen(bool wanted);

private:
    Window();

    struct State;
    std::unique_ptr<State> state_;
};

[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(std::string_view text);

}  // namespace seedstakes
