#pragma once

// The profile as it is stored and exported; docs/your-data.md describes it. Readers throw Error, naming the cause.

#include <string>
#include <string_view>

#include "blocking/profile.h"
#include "model/json.h"

namespace unbait {

inline constexpr int kProfileVersion = 1;
inline constexpr std::size_t kMaxImportMegabytes = 20;

Profile readProfile(std::string_view text);
// Refuses a profile that would not fit in the browser's storage beside its backup.
std::string writeProfile(const Profile& profile);

// An exported profile, or JSON Lines with an entry on each, oldest first.
Profile readHistory(std::string_view text);

// JSON Lines of the explicit reports alone, for retraining: no site, no date.
std::string writeReports(const Profile& profile);

Entry readEntry(const Json& json);
Json writeEntry(const Entry& entry);
Channel readChannel(const Json& json);

// What the JSON leaves out stays as in `base`.
Settings readSettings(const Json& json, Settings base);
Json writeSettings(const Settings& settings);

Patch readPatch(const Json& json);
Json writePatch(const Patch& patch);

}  // namespace unbait
