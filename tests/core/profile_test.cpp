#include <random>

#include "blocking/profile_format.h"
#include "blocking/sites.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(profile)

Entry randomEntry(std::mt19937& random) {
  Entry entry{.action = static_cast<Action>(random() % 7),
              .text = "Headline “" + std::to_string(random() % 12) + "”",
              .site = "site" + std::to_string(random() % 3) + ".example",
              .channel = {.name = "Name " + std::to_string(random() % 3)},
              .time = static_cast<std::int64_t>(random() % 1000)};
  if (entry.action == Action::kBlock) entry.scope = static_cast<Scope>(random() % 5);
  return readEntry(writeEntry(entry));
}

BOOST_AUTO_TEST_CASE(undo_restores_and_export_round_trips) {
  std::mt19937 random(3);
  Profile profile;
  for (int round = 0; round < 150; ++round) {
    const std::string before = writeProfile(profile);
    const Entry entry = randomEntry(random);
    profile.apply(readPatch(writePatch(profile.record(entry))));
    BOOST_TEST_REQUIRE(writeProfile(profile) == before);

    profile.record(entry);
    Profile imported;
    for (int times = 0; times < 2; ++times) {
      imported.merge(readProfile(writeProfile(profile)));
      BOOST_TEST_REQUIRE((imported == profile));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_first_format_opens_whole) {
  const std::string stored = readProjectFile("tests/fixtures/profile-v1.json");
  BOOST_TEST(nlohmann::json::parse(writeProfile(readProfile(stored))) == nlohmann::json::parse(stored));
}

BOOST_AUTO_TEST_CASE(a_click_never_displaces_a_block) {
  Profile profile;
  profile.record({.action = Action::kBlock, .text = "Some Headline", .time = 1});
  profile.record({.action = Action::kClick, .text = "some headline", .time = 2});
  profile.merge(Entry{.action = Action::kClick, .text = "SOME HEADLINE", .time = 3});
  BOOST_TEST_REQUIRE(profile.bySubject().size() == 1);
  BOOST_TEST((profile.newestFirst()[0]->action == Action::kBlock));
}

BOOST_AUTO_TEST_CASE(years_of_clicks_stay_bounded_and_rules_stay) {
  Profile years;
  years.merge(Entry{.action = Action::kBlock, .text = "The oldest block"});
  for (int click = 1; click <= 5000; ++click)
    years.merge(Entry{.action = Action::kClick, .text = "click " + std::to_string(click), .time = click});
  Profile profile;
  profile.merge(years);
  const Profile full = profile;
  const Patch undo = profile.record({.action = Action::kClick, .text = "One more"});
  const auto entries = profile.newestFirst();
  BOOST_TEST(entries.size() == Profile::kMaxClicks + 1);
  BOOST_TEST(entries.front()->text == "One more");
  BOOST_TEST(entries.back()->text == "The oldest block");
  profile.apply(undo);
  BOOST_TEST((profile == full));
}

BOOST_AUTO_TEST_CASE(a_full_store_refuses_rather_than_drops) {
  Profile profile;
  for (int block = 0; block < 1100; ++block)
    profile.merge(Entry{.text = std::to_string(block) + std::string(4000, 'x')});
  checkRefused([&] { writeProfile(profile); }, "limit of 4 MB");
}

BOOST_AUTO_TEST_CASE(bad_files_name_their_cause) {
  const std::string start = R"({"format": "unbait-profile", "version": 1, )";
  checkRefused([] { readProfile("[]"); }, "not an Unbait profile");
  checkRefused([] { readProfile(R"({"format": "unbait-profile", "version": 2})"); }, "newer version");
  checkRefused([&] { readProfile(start + R"("settings": {}})"); }, "\"entries\" is missing");
  checkRefused([&] { readProfile(start + R"("entries": [{"action": "block", "text": 7}]})"); },
               "entry 1: \"text\" must be text");
  checkRefused([&] { readProfile(start + R"("entries": [{"action": "block", "scope": "channel"}]})"); },
               "\"channel\" is missing");
  checkRefused([] { readHistory("{\"action\": \"block\", \"text\": \"a\"}\n\n{\"action\": \"like\"}"); },
               "line 3: \"action\" must be one of");
}

BOOST_AUTO_TEST_CASE(private_hosts_are_known) {
  for (const char* host :
       {"localhost", "app.localhost", "nas", "printer.local.", "127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.1.1",
        "169.254.1.1", "100.64.0.1", "0.0.0.0", "[::1]", "[fd00::1]", "[fe80::1]", "[::ffff:a00:1]"}) {
    BOOST_TEST(isPrivateHost(host), host);
  }
  for (const char* host :
       {"example.com", "local.example.com", "172.32.0.1", "100.128.0.1", "10.example.com", "[2001:db8::1]", ""}) {
    BOOST_TEST(!isPrivateHost(host), host);
  }
}

BOOST_AUTO_TEST_CASE(a_choice_for_a_site_does_not_open_its_mail) {
  Profile profile;
  const auto state = [&](const std::vector<Page>& frames) { return pageState(profile, frames, false); };
  BOOST_TEST((state({{.host = "www.dailymail.co.uk"}}) == PageState::kOn));
  BOOST_TEST((state({{.host = "notchase.com"}}) == PageState::kOn));
  profile.record({.action = Action::kEnable, .site = "google.com"});
  BOOST_TEST((state({{.host = "mail.google.com"}}) == PageState::kSensitive));
  BOOST_TEST((state({{.host = "www.google.com"}, {.host = "docs.google.com"}}) == PageState::kSensitive));
  profile.record({.action = Action::kDisable, .site = "google.com"});
  BOOST_TEST((state({{.host = "news.google.com"}}) == PageState::kTurnedOff));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
