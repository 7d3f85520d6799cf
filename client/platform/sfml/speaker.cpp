#include "client/platform/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <array>
#include <optional>
#include <vector>

#include "shared/system/standard_error.hpp"

namespace seedstakes {
namespace {

constexpr unsigned sample_rate = 44'100;
constexpr std::size_t voice_count = 6;

}  // namespace

struct Speaker::State {
    struct Voice {
        sf::SoundBuffer buffer;
        std::optional<sf::Sound> sound;
    };

    std::array<Voice, voice_count> voices;
    std::size_t next = 0;
};

Result<std::unique_ptr<Speaker>> Speaker::open() {
    const MutedErrors muted;  // Without a device, ALSA and OpenAL print dozens of lines.
    std::unique_ptr<Speaker> speaker(new Speaker);
    speaker->play(std::vector<std::int16_t>(sample_rate), 0);
    if (const auto& probe = speaker->state_->voices[0].sound;
        !probe || probe->getStatus() != sf::Sound::Status::Playing) {
        return fail("there is no sound device, so the game is silent");
    }
    return speaker;
}

Speaker::Speaker() : state_(std::make_unique<State>()) {}

Speaker::~Speaker() = default;

void Speaker::play(std::span<const std::int16_t> samples, float volume) {
    State::Voice& voice = state_->voices[state_->next++ % voice_count];
    voice.sound.reset();
#if SFML_VERSION_MAJOR >= 3
    if (!voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate, {sf::SoundChannel::Mono})) return;
#else
    if (!voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate)) return;
#endif
    voice.sound.emplace(voice.buffer).setVolume(100 * volume);
    voice.sound->play();
}

}  // namespace seedstakes
