// POSIX file descriptors.
#pragma once

#include <string>
#include <utility>

namespace seedstakes {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

// Whether the far end of a socket has stopped sending, even if what it sent is still unread.
[[nodiscard]] bool has_hung_up(int socket);

// Why the last system call on this thread failed.
[[nodiscard]] std::string system_error_text();

}  // namespace seedstakes
