#include "client/screens/common/shell.hpp"

#include <utility>

#include "client/ui/dialog.hpp"

namespace seedstakes {

Shell::Shell(Canvas& canvas, Clipboard& clipboard, SpeakerOpener open_speaker, const FirstScreens& start)
    : stored_(load_settings(settings_file())),
      app_(stored_.value_or(Settings{}), std::move(open_speaker)),
      stage_(canvas, clipboard) {
    start(app_, stage_.ui());
    if (stored_) return;
    stage_.ui().open(announcement("Using the default settings",
                                  as_sentence(stored_.error().message) + " The file is left as it is."));
}

void Shell::notice(const Event& event) {
    if (const auto* press = std::get_if<KeyPressed>(&event); press && press->keys.key == Key::f11) {
        app_.settings().full_screen = !app_.settings().full_screen;
        app_.save_settings(stage_.ui());
    }
    app_.release_idle_speaker(stage_.ui().now());
}

}  // namespace seedstakes
