#include "client/screens/common/app.hpp"

#include "shared/system/entropy.hpp"

namespace seedstakes {

App::App(Settings settings, SpeakerOpener open_speaker)
    : settings_(std::move(settings)),
      saved_(settings_),
      random_(system_random()),
      open_speaker_(std::move(open_speaker)) {}

void App::save_settings(Ui& ui) {
    if (settings_ == saved_) return;
    saved_ = settings_;
    report_storage(ui, "your settings", seedstakes::save_settings(settings_file(), settings_));
}

void App::play(Ui& ui, Sound sound) {
    if (settings_.volume == 0) return;
    last_sound_ = ui.now();
    if (!speaker_) {
        auto opened = open_speaker_();
        if (!opened) ui.notify(opened.error().message);
        speaker_ = opened ? *std::move(opened) : nullptr;
    }
    if (*speaker_) (*speaker_)->play(synthesise(sound), static_cast<float>(settings_.volume) / full_volume);
}

void App::release_idle_speaker(Seconds now) {
    constexpr Seconds patience{5};
    if (speaker_ && *speaker_ && now > last_sound_ + patience) speaker_.reset();
}

void App::warn_once(Ui& ui, std::string_view topic, std::string_view message) {
    if (reported_.emplace(topic).second) ui.warn(message);
}

void App::report_storage(Ui& ui, std::string_view what, const Result<>& stored) {
    if (!stored) warn_once(ui, what, fmt::format("{} will not be saved: {}", what, stored.error().message));
}

}  // namespace seedstakes
