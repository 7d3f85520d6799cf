#include "shared/system/stay_awake.hpp"

#include <cstdlib>

#include "shared/system/environment.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace seedstakes {
namespace {

using Catch::Contains;

class VariableSetTo {
public:
    VariableSetTo(const char* name, const std::string& value) : name_(name), before_(environment_variable(name)) {
        set(value);
    }
    VariableSetTo(const VariableSetTo&) = delete;
    VariableSetTo& operator=(const VariableSetTo&) = delete;
    ~VariableSetTo() { set(before_.value_or("")); }

private:
    // NOLINTNEXTLINE(concurrency-mt-unsafe): these tests have one thread.
    void set(const std::string& value) const { ::setenv(name_, value.c_str(), 1); }

    const char* name_;
    std::optional<std::string> before_;
};

// Its PATH has only stand-ins, so no real lock is ever asked for.
class Desktop {
public:
    explicit Desktop(const std::string& name) : name_("XDG_CURRENT_DESKTOP", name) {}

    void install(const std::string& program, const std::string& script) const {
        const std::string file = folder_.write(program, "#!/bin/sh\necho \"$@\" >\"$0.arguments\"\n" + script + '\n');
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    [[nodiscard]] std::string arguments_of(const std::string& program) const {
        return testing::contents_of(folder_ / (program + ".arguments"));
    }

private:
    testing::ScratchFolder folder_;
    VariableSetTo path_{"PATH", folder_.path().string()};
    VariableSetTo name_;
};

constexpr const char* grants = "exec /bin/cat";
constexpr const char* refuses = "echo 'Access denied' >&2; exit 1";

std::string warning_given() {
    return StayAwake("search", "A night's work").warning().value_or("none");
}

}  // namespace

TEST_CASE("GNOME is asked for a lock of its own, and logind too") {
    const Desktop desktop("ubuntu:GNOME");
    desktop.install("systemd-inhibit", grants);
    desktop.install("gnome-session-inhibit", grants);
    CHECK(warning_given() == "none");
    CHECK(desktop.arguments_of("systemd-inhibit") ==
          "--what=sleep --mode=block --who=search --why=A night's work cat\n");
    CHECK(desktop.arguments_of("gnome-session-inhibit") ==
          "--inhibit suspend --app-id search --reason A night's work cat\n");
}

TEST_CASE("logind's lock is enough only under KDE") {
    const std::string name = GENERATE("KDE", "GNOME", "XFCE", "");
    const Desktop desktop(name);
    desktop.install("systemd-inhibit", grants);
    desktop.install("gnome-session-inhibit", refuses);
    CHECK_THAT(warning_given(),
               Contains(name == "KDE" ? "none" : "may sleep before the work is done: a desktop can ignore"));
}

TEST_CASE("an inhibitor that is missing, refuses or never answers gets a warning") {
    const Desktop desktop("KDE");
    const std::string script = GENERATE("", refuses, "echo Failed to execute cat", "exec /bin/sleep 600");
    if (!script.empty()) desktop.install("systemd-inhibit", script);
    CHECK_THAT(warning_given(), Contains("no lock against sleep could be taken") && Contains("power settings"));
}

}  // namespace seedstakes
