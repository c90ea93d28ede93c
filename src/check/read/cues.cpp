#include "unfold/check/read/cues.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

#include "unfold/check/read/letters.hpp"
#include "unfold/core/words.hpp"

namespace unfold::check {
namespace {

using Vocabulary = std::pair<Cue, std::string_view>;

constexpr Vocabulary vocabularies[] = {
    {Cue::from,
     "from frm off source src origin von vom de del desde du depuis da dal dalla van fra från z ze "
     "od din dari từ origen origem quelle с со из от з із από 从 從 由"},
    {Cue::to,
     "to onto into towards target destination dest dst nach zu zum zur auf vers à au sur al hacia "
     "hasta para até alla naar till til na ke sang đến destino ziel на в к до στο στον 到 至 向 "
     "往"},
    {Cue::via,
     "via using through between spare aux auxiliary temp tmp helper über usando 借助 经过"},
    {Cue::place,
     "peg rod pole tower post pillar pin stack needle stick column position stab turm torre poste "
     "varilla pino haste tour tige piquet piolo стержня стержень 柱 塔 기둥"},
    {Cue::disk,
     "disk disc ring plate piece size scheibe disco disque anneau schijf skiva krążek dysk "
     "cakram piringan đĩa диск Диск кольцо 盘 盤 盘子 원판 원반 ディスク"},
    {Cue::disks,
     "disks discs rings plates scheiben discos disques dischi schijven diska krążków диска дисков"},
    {Cue::step,
     "step turn count total depth level iteration time schritt zug paso passo "
     "movimiento movimento étape coup mossa stap krok langkah adım bước шаг Шаг ход Ход 步骤"},
    {Cue::verb, "move moved moving"},
    {Cue::filler, "the top of la le el der dem den and then next now first last finally"},
    {Cue::number, "no nr num number anzahl número numero nombre aantal liczba jumlah количество"},
    {Cue::goal,
     "goal task aim objective problem how solve solving solved call calling called entering "
     "leaving exiting return returning push pop all final done finished complete completed pegs "
     "rods poles aufgabe objetivo"},
    {Cue::prompt,
     "enter input many type give please geben eingeben eingabe viele ingrese ingresa introduce "
     "introduzca cuántos cuantos digite informe quantos entrez combien inserisci podaj girin "
     "giriniz masukkan nhập введите Введите 输入 輸入 入力 입력"},
    {Cue::heading,
     "n height result results solution answer output moves steps sequence lösung ergebnis"},
};

/// These follow what they speak of.
constexpr Vocabulary postpositions[] = {
    {Cue::from, "から より 에서 부터 से se dan den tan ten"},
    {Cue::to, "へ に まで 로 पर par ye ya"},
    {Cue::disk, "号盘 號盤 号圆盘"},
    {Cue::disks, "个 個 枚 개"},  // which count one as well as several
};

constexpr std::string_view right_arrows[] = {">", "→", "⇒", "⟶", "⟹", "➔",
                                             "➜", "➡", "⇨", "▶", "＞"};
constexpr std::string_view left_arrows[] = {"<", "←", "⇐", "⟵", "⟸", "⬅", "⇦", "◀", "＜"};

using Dictionary = std::unordered_map<std::string_view, Cue>;

Dictionary dictionary_of(std::span<const Vocabulary> lists) {
  Dictionary dictionary;
  for (const auto& [cue, words] : lists) {
    for (const std::string_view word : split(words, ' ')) dictionary.emplace(word, cue);
  }
  return dictionary;
}

/// Scripts without spaces take three bytes a character, and their words are found as parts.
std::vector<Cue> look_up(std::string_view original, const Dictionary& dictionary) {
  const std::string lower = lower_case(original);
  const std::string_view text = lower;
  std::vector<Cue> cues;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at;
    while (is_letter_at(text, end)) ++end;
    if (end > at) {
      const auto entry = dictionary.find(text.substr(at, end - at));
      cues.push_back(entry == dictionary.end() ? Cue::none : entry->second);
    }
    for (std::size_t length = 12; end == at && length > 0 && !is_ascii(text[at]); length -= 3) {
      const auto entry = dictionary.find(text.substr(at, length));
      if (entry == dictionary.end()) continue;
      cues.push_back(entry->second);
      end = at + entry->first.size();
    }
    at = std::max(end, at + 1);
  }
  return cues;
}

/// "from the rod" reaches what follows it, and so does "from spindle", over one unknown word.
Cues cues_before(std::string_view text) {
  Cues cues;
  int unknown = 0;
  for (std::vector<Cue> words = cues_in(text); !words.empty(); words.pop_back()) {
    const Cue cue = words.back();
    cues.place = cues.place || cue == Cue::place;
    if (cue == Cue::place || cue == Cue::filler || cue == Cue::number) continue;
    if (cue == Cue::none && ++unknown == 1) continue;
    const bool direction = cue == Cue::from || cue == Cue::to || cue == Cue::via;
    const bool noun = cue == Cue::disk || cue == Cue::disks || cue == Cue::step;
    if (direction || (noun && unknown == 0 && !cues.place)) cues.role = cue;
    break;
  }
  return cues;
}

}  // namespace

std::vector<Cue> cues_in(std::string_view text) {
  static const Dictionary dictionary = dictionary_of(vocabularies);
  return look_up(text, dictionary);
}

bool mentions(std::string_view text, Cue cue) { return std::ranges::contains(cues_in(text), cue); }

Cues cues_around(std::string_view before, std::string_view after) {
  static const Dictionary dictionary = dictionary_of(postpositions);
  Cues cues = cues_before(before);
  const std::vector<Cue> suffixes = look_up(after, dictionary);
  const Cue following = suffixes.empty() ? Cue::none : suffixes.front();
  if (following == Cue::from || following == Cue::disk ||
      (following == Cue::to && cues.role != Cue::from)) {
    cues.role = following;
  }
  const std::vector<Cue> next = cues_in(after.substr(0, after.find_first_of(":,.;)]|")));
  if (following == Cue::disks || following == Cue::disk) {
    cues.counts = Cue::disk;
  } else if (!next.empty() && is_letter_at(after, after.find_first_not_of(' '))) {
    const Cue noun = next[next.size() > 1 && next[0] == Cue::filler ? 1 : 0];
    if (noun == Cue::disk || noun == Cue::disks) cues.counts = noun;
  }
  return cues;
}

bool asks(std::string_view text) {
  return mentions(text, Cue::prompt) || (mentions(text, Cue::number) && mentions(text, Cue::disks));
}

bool announces(std::string_view text) {
  const auto fits = [&](Cue cue) { return mentions(text, cue); };
  return std::ranges::any_of(std::array{Cue::heading, Cue::disks, Cue::disk, Cue::number}, fits) &&
         !has_digits(text) && !fits(Cue::goal) && !fits(Cue::verb);
}

int disk_in_words(std::string_view text, int disks) {
  const std::string lower = lower_case(text);
  int disk = 0;
  for (const char* numeral : {"one", "two", "three", "four", "five", "six", "seven", "eight"}) {
    ++disk;
    if (lower.contains("disk " + std::string(numeral))) return disk;
  }
  if (disks > 3) return 0;  // There are then more disks than words for their sizes.
  if (lower.contains("large") || lower.contains("big")) return disks;
  return lower.contains("small") ? 1 : lower.contains("medium") ? 2 : 0;
}

int arrow_in(std::string_view text) {
  const auto found = [&](std::string_view arrow) { return text.contains(arrow); };
  const bool left = std::ranges::any_of(left_arrows, found);
  const bool right = std::ranges::any_of(right_arrows, found);
  return left == right ? 0 : left ? -1 : 1;
}

bool gives_direction(std::string_view text) {
  return arrow_in(text) != 0 || mentions(text, Cue::to);
}

}  // namespace unfold::check
