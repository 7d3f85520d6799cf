#include "client/commands/network_bot.hpp"

#include <nlohmann/json.hpp>

#include "shared/base/text.hpp"
#include "shared/bots/bot.hpp"
#include "shared/system/entropy.hpp"

namespace seedstakes {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto longest_nap = 250ms;

// A host's server ends with it, so it gives its guest time to hear the result.
constexpr auto wait_for_guest_here = 2s;
constexpr auto wait_for_guest_away = 10s;

constexpr std::string_view advice =
    " Be on the same network as the host, or have the host forward the port on their router, or share a VPN, or use a "
    "rented server.";

void print_line(std::FILE* stream, const std::string& line) {
    std::fputs((line + '\n').c_str(), stream);
    std::fflush(stream);
}

std::string result_line(const TableView& view, bool json) {
    const SeatView& match = *view.match;
    const std::optional<Seat> winner = match.outcome->winner;
    if (json) {
        const nlohmann::ordered_json result{{"chips", {match.stacks.first.count, match.stacks.second.count}},
                                            {"rounds", match.races.size()},
                                            {"winner", winner ? static_cast<int>(*winner) + 1 : 0}};
        return result.dump();
    }
    const std::string verdict = fmt::format("{} after {}", winner ? view.names[*winner] + " wins" : "A draw",
                                            counted(std::ssize(match.races), "round"));
    if (match.settings.mode == Mode::classic) return verdict + '.';
    return fmt::format("{}. Chips: {} {}, {} {}.", verdict, view.names.first, match.stacks.first.count,
                       view.names.second, match.stacks.second.count);
}

class BotPlayer {
public:
    BotPlayer(OnlineSeat& link, const BotOptions& options) : link_(link), options_(options) {}

    Result<> play() {
        for (listen(); !view_.match || !view_.match->outcome; listen()) {
            if (status_.state == LinkState::failed)
                return fail("{}{}", status_.detail, link_.is_unreachable() ? advice : "");
            if (Clock::now() - last_connected_ > bot_patience) {
                return fail("gave up after {} minutes. {}", bot_patience.count(), status_.detail);
            }
            link_.wait(take_turn());
        }
        print_line(stdout, result_line(view_, options_.json));
        if (link_.own_server() != nullptr && view_.match->outcome->ending != Ending::claimed) see_guest_off();
        return {};
    }

private:
    void listen() {
        for (LinkEvent& event : link_.poll()) {
            if (const auto* notice = std::get_if<Notice>(&event)) print_line(stderr, notice->message);
            if (auto* view = std::get_if<TableView>(&event)) {
                tell_of_people(*view);
                if (!view_.match || !view_.match->outcome) guest_missed_end_ = view->presence.second == Presence::away;
                view_ = std::move(*view);
            }
        }
        const LinkStatus status = link_.status();
        if (options_.prints_invite && status.invite && !status_.invite) print_line(stdout, *status.invite);
        if (status.state == LinkState::reconnecting && status.detail != status_.detail) {
            print_line(stderr, status.detail + " Reconnecting…");
        }
        if (status.state == LinkState::connected) {
            if (status_.state == LinkState::reconnecting) print_line(stderr, "Connected again.");
            last_connected_ = Clock::now();
        }
        status_ = status;
    }

    void tell_of_people(const TableView& view) const {
        if (!view.match || view.match->outcome) return;
        if (!view.match->seat) {
            if (!view_.match) print_line(stderr, "Both seats are taken, so the bot only watches.");
            return;
        }
        const Seat rival = other(*view.match->seat);
        if (view.presence[rival] == view_.presence[rival]) return;
        print_line(stderr, view.names[rival] + (view.presence[rival] == Presence::here ? " is here." : " is away."));
    }

    // Gives how long there is nothing to do.
    std::chrono::milliseconds take_turn() {
        if (!view_.match || link_.awaiting_answer()) return longest_nap;
        if (view_.claim == 0ms) {
            link_.act(Claim{});
            return longest_nap;
        }
        const LegalActions& legal = view_.match->legal;
        if (!legal.lock_in && !legal.check && !legal.call && !legal.finish_watching) return longest_nap;
        if (!turn_began_) turn_began_ = Clock::now();
        if (const auto left = options_.pace - (Clock::now() - *turn_began_); left > 0s) {
            return std::min(std::chrono::ceil<std::chrono::milliseconds>(left), longest_nap);
        }
        turn_began_.reset();
        if (const auto action = choose_action(options_.level, *view_.match, random_)) link_.act(*action);
        return longest_nap;
    }

    void see_guest_off() {
        const auto wait_while = [&](Presence presence, Clock::duration limit) {
            for (const auto end = Clock::now() + limit; view_.presence.second == presence && Clock::now() < end;
                 listen()) {
                link_.wait(longest_nap);
            }
        };
        if (guest_missed_end_) wait_while(Presence::away, wait_for_guest_away);
        wait_while(Presence::here, wait_for_guest_here);
    }

    OnlineSeat& link_;
    BotOptions options_;
    Random random_{system_random()};
    TableView view_;
    LinkStatus status_;
    Clock::time_point last_connected_ = Clock::now();
    std::optional<Clock::time_point> turn_began_;
    bool guest_missed_end_ = false;
};

}  // namespace

Result<> play_as_bot(OnlineSeat& link, const BotOptions& options) {
    return BotPlayer(link, options).play();
}

}  // namespace seedstakes
