// Keeps the machine from sleeping until this object or the process ends, where systemd-inhibit works.
#pragma once

#include <string>

#include "shared/system/descriptor.hpp"

namespace seedstakes {

class StayAwake {
public:
    StayAwake(const std::string& who, const std::string& why);
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;
    ~StayAwake();

private:
    Descriptor lifeline_;
    int inhibitor_ = 0;
};

}  // namespace seedstakes
