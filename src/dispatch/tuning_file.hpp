// The tuning file's format, for the library that reads it and the tuner that writes it:
//   {"version": 1, "gpus": {MODEL: {TARGET: {NAME: NUMBER, ...}}}}
#pragma once

#include <fstream>
#include <nlohmann/json.hpp>

#include "src/core/error.hpp"

namespace gemmlib {

inline constexpr int kTuningVersion = 1;

inline nlohmann::json::json_pointer tuning_entry(const std::string& model,
                                                 std::string_view target) {
    return nlohmann::json::json_pointer("/gpus") / model / std::string(target);
}

// Throws, with the cause, unless it is a tuning file that this release understands.
inline nlohmann::json read_tuning_file(const std::string& path) {
    std::ifstream stream(path);
    if (!stream) throw std::runtime_error("it cannot be opened");
    nlohmann::json file = nlohmann::json::parse(stream);
    if (!file.contains("version")) throw std::runtime_error("it has no version");
    if (file["version"] != kTuningVersion) {
        throw std::runtime_error(concat("its version is ", file["version"],
                                        ", and this release reads version ", kTuningVersion));
    }
    if (!file["gpus"].is_object()) throw std::runtime_error("it has no \"gpus\" object");
    return file;
}

}  // namespace gemmlib
