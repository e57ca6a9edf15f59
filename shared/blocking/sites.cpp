#include "blocking/sites.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace unbait {
namespace {

// A site, or a site and the start of a path.
constexpr std::string_view kSensitivePlaces =
    // Mail
    "gmail.com outlook.com outlook.live.com office.com office365.com cloud.microsoft proton.me protonmail.com "
    "fastmail.com app.hey.com tuta.com icloud.com navigator.gmx.net navigator.web.de "
    // Chat
    "slack.com discord.com whatsapp.com web.telegram.org messenger.com teams.microsoft.com teams.live.com "
    "messages.google.com meet.google.com voice.google.com element.io zoom.us chatgpt.com claude.ai gemini.google.com "
    "facebook.com/messages x.com/messages x.com/i/chat twitter.com/messages instagram.com/direct "
    "linkedin.com/messaging reddit.com/message reddit.com/chat bsky.app/messages "
    // Documents
    "docs.google.com drive.google.com keep.google.com calendar.google.com onedrive.live.com officeapps.live.com "
    "sharepoint.com notion.so dropbox.com box.com quip.com coda.io airtable.com figma.com overleaf.com evernote.com "
    "atlassian.net trello.com "
    // Banks and payments
    "chase.com bankofamerica.com wellsfargo.com citi.com capitalone.com usbank.com pnc.com truist.com td.com ally.com "
    "schwab.com fidelity.com vanguard.com americanexpress.com discover.com paypal.com venmo.com wise.com revolut.com "
    "monzo.com n26.com hsbc.com hsbc.co.uk barclays.co.uk lloydsbank.com natwest.com santander.co.uk "
    "nationwide.co.uk halifax.co.uk rbc.com rbcroyalbank.com scotiabank.com bmo.com cibc.com commbank.com.au "
    "westpac.com.au anz.com nab.com.au hdfcbank.com icicibank.com onlinesbi.sbi ing.com ing.de deutsche-bank.de bank";
constexpr std::string_view kSensitiveFirstLabels = "mail webmail email inbox owa chat banking onlinebanking netbanking";
constexpr std::string_view kPrivateSuffixes = "localhost local internal intranet lan home corp home.arpa ts.net";

template <typename Test>
bool anyWord(std::string_view words, Test test) {
  return std::ranges::any_of(std::views::split(words, ' '),
                             [&](auto word) { return test(std::string_view(word.begin(), word.end())); });
}

bool isSensitive(const Page& page) {
  const std::string_view firstLabel = std::string_view(page.host).substr(0, page.host.find('.'));
  return anyWord(kSensitiveFirstLabels, [&](std::string_view label) { return label == firstLabel; }) ||
         anyWord(kSensitivePlaces, [&](std::string_view place) {
           const std::string_view site = place.substr(0, place.find('/'));
           return isWithin(page.host, site) && page.path.starts_with(place.substr(site.size()));
         });
}

bool isPrivateIpv4(const std::string& address) {
  int first = 0;
  int second = 0;
  const char* end = address.data() + address.size();
  const char* dot = std::from_chars(address.data(), end, first).ptr;
  if (dot != end) std::from_chars(dot + 1, end, second);
  return first == 0 || first == 10 || first == 127 || first >= 224 || (first == 100 && second >= 64 && second < 128) ||
         (first == 169 && second == 254) || (first == 172 && second >= 16 && second < 32) ||
         (first == 192 && second == 168);
}

// The user's choice for the nearest site that the host lies within.
const Entry* choiceFor(const Profile& profile, std::string_view host) {
  Entry probe{.action = Action::kEnable, .site = siteOf(host)};
  while (true) {
    if (const auto found = profile.bySubject().find(probe.subject()); found != profile.bySubject().end())
      return &found->second;
    const std::size_t dot = probe.site.find('.');
    if (dot == std::string::npos) return nullptr;
    probe.site.erase(0, dot + 1);
  }
}

}  // namespace

std::string siteOf(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  while ((host.starts_with("www.") || host.starts_with("m.")) && std::ranges::count(host, '.') > 1) {
    host.remove_prefix(host.find('.') + 1);
  }
  return std::string(host);
}

bool isWithin(std::string_view host, std::string_view site) {
  if (host.ends_with('.')) host.remove_suffix(1);
  return host.ends_with(site) && (host.size() == site.size() || host[host.size() - site.size() - 1] == '.');
}

bool isPrivateHost(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  if (host.empty()) return false;
  // Public IPv6 addresses lie in 2000::/3.
  if (host.starts_with('[')) return host.find(':') != 5 || (host[1] != '2' && host[1] != '3');
  if (host.find_first_not_of("0123456789.") == std::string_view::npos) return isPrivateIpv4(std::string(host));
  return host.find('.') == std::string_view::npos ||
         anyWord(kPrivateSuffixes, [&](std::string_view suffix) { return isWithin(host, suffix); });
}

PageState pageState(const Profile& profile, std::span<const Page> frames, bool showsPassword) {
  if (profile.settings.paused) return PageState::kPaused;
  const Page& top = frames.front();
  const Entry* choice = choiceFor(profile, top.host);
  if (choice != nullptr && choice->action == Action::kDisable) return PageState::kTurnedOff;
  if (choice == nullptr && profile.settings.onlyChosenSites) return PageState::kNotChosen;

  for (const Page& frame : frames) {
    // Choosing google.com is not choosing its mail.
    if (choice != nullptr && choice->site == siteOf(frame.host)) continue;
    if (isSensitive(frame)) return PageState::kSensitive;
    if (isPrivateHost(frame.host)) return PageState::kPrivateHost;
  }
  return showsPassword && choice == nullptr ? PageState::kPassword : PageState::kOn;
}

}  // namespace unbait
