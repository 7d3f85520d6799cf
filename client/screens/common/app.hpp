// What all screens share: the player's settings, sound, and chance.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>

#include "client/platform/speaker.hpp"
#include "client/session/sounds.hpp"
#include "client/storage/settings.hpp"
#include "client/ui/ui.hpp"
#include "shared/base/random.hpp"

namespace seedstakes {

class App {
public:
    App(Settings settings, SpeakerOpener open_speaker);

    [[nodiscard]] Settings& settings() { return settings_; }
    void save_settings(Ui& ui);

    [[nodiscard]] Random& random() { return random_; }
    void play(Ui& ui, Sound sound);

    // An open sound device costs CPU even in silence.
    void release_idle_speaker(Seconds now);

    // Each speaks only once on a topic.
    void warn_once(Ui& ui, std::string_view topic, std::string_view message);
    void report_storage(Ui& ui, std::string_view what, const Result<>& stored);

private:
    Settings settings_;
    Settings saved_;
    Random random_;
    SpeakerOpener open_speaker_;
    std::optional<std::unique_ptr<Speaker>> speaker_;  // Opened for the first sound; null if there is no device.
    Seconds last_sound_{0};
    std::set<std::string, std::less<>> reported_;
};

}  // namespace seedstakes
