"""Remakes the Russian and Spanish lists in server/data. The model-labelled lists beside them are left alone.

Needs Debian's hunspell, hunspell-ru, hunspell-es and wspanish, and `pip install pymorphy3 wordfreq`.
Usage: python scripts/make-language-lists.py [the folder that those packages are unpacked in]
"""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pymorphy3 import MorphAnalyzer
from wordfreq import iter_wordlist, zipf_frequency

DATA = Path(__file__).parent.parent / "server/data"

# On the Zipf scale, where 3 is once in a million words.
EVERYDAY = 2.8
ATTESTED = 2.3

RUSSIAN_WORD = re.compile("[а-яё]{2,}")
# Names of every kind, abbreviations, misspellings, distortions, slang and obsolete forms.
NOT_COMMON_NOUNS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist", "Slng", "Arch"}
# A noun that is spelt like a commoner word of another kind (том, были) owes its frequency to that word.
LEAST_NOUN_SHARE = 0.3
# Rare nouns that owe theirs to a name or an inflection, which the analyzer cannot tell. Model-labelled.
RARE_HOMOGRAPHS = """
аз аир амин амур борей бостон бристоль волга генри глория девон джерси дон ессентуки зозуля изабелла калуга каменка
камчатка кап картер катар кларк коми кюри лей линкольн лор люд майя максвелл малага мари марсель мартен мурза надир
полесье приморье рамазан резник рига саше степ тал третьяк фок чаек юпитер ют
"""
# Brands that the analyzer takes for common nouns. Model-labelled.
BRANDS = "ауди мерседес пепси рено тойота фиат фольксваген форд шевроле шкода"

SPANISH_WORD = re.compile("[a-záéíóúüñ]{2,}")
UNACCENTED = str.maketrans("áéíóúü", "aeiouu")


def write(name: str, words: Iterable[str]) -> None:
    lines = sorted(set(words))
    (DATA / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{name}: {len(lines)}")


def write_language(name: str, code: str, words: set[str], everyday: set[str], plain: dict[int, int]) -> None:
    """Words are stored without accents. Of several that then look alike, a bot writes the commonest."""
    by_frequency = sorted(words, key=lambda word: (zipf_frequency(word, code), word))
    written = {word.translate(plain): word for word in by_frequency}
    write(name, written)
    write(f"{name}/everyday", (word.translate(plain) for word in everyday))
    write(f"{name}/accented", (word for key, word in written.items() if word != key))


def russian(root: Path) -> None:
    """Common nouns in their dictionary form, as is the custom in Russian word games."""
    entries = (root / "usr/share/hunspell/ru_RU.dic").read_text(encoding="utf-8").splitlines()
    stems = {entry.split("/")[0].replace("ё", "е") for entry in entries}
    candidates = stems | {word for word in iter_wordlist("ru") if zipf_frequency(word, "ru") >= ATTESTED}
    analyzer = MorphAnalyzer()
    words: set[str] = set()
    everyday: set[str] = set()
    for candidate in filter(RUSSIAN_WORD.fullmatch, candidates):
        nouns = [
            reading
            for reading in analyzer.parse(candidate)
            if reading.is_known
            and reading.tag.POS == "NOUN"
            and reading.word == reading.normal_form
            and not NOT_COMMON_NOUNS & reading.tag.grammemes
        ]
        if not nouns:
            continue
        words.add(nouns[0].word)
        frequency = max(zipf_frequency(form, "ru") for form in (candidate, nouns[0].word))
        is_mostly_noun = sum(noun.score for noun in nouns) >= LEAST_NOUN_SHARE
        if frequency >= EVERYDAY and is_mostly_noun and candidate.replace("ё", "е") in stems:
            everyday.add(nouns[0].word)
    left_out = {*RARE_HOMOGRAPHS.split(), *BRANDS.split()}
    everyday = {word for word in everyday if word.replace("ё", "е") not in left_out}
    write_language("russian", "ru", words, everyday, str.maketrans("ё", "е"))


def plurals_and_feminines(word: str) -> Iterator[str]:
    yield from (word + "s", word + "es", word.translate(UNACCENTED) + "es")
    if word.endswith("z"):
        yield word[:-1] + "ces"
    if word.endswith("o"):
        yield from (word[:-1] + "a", word[:-1] + "as")


def spanish(root: Path) -> None:
    """Headwords, their plurals and feminines, and the other inflections that are in use."""
    lines = (root / "usr/share/dict/spanish").read_text(encoding="utf-8").splitlines()
    headwords = set(filter(SPANISH_WORD.fullmatch, lines))
    candidates = {form for word in headwords for form in plurals_and_feminines(word)}
    candidates |= set(filter(SPANISH_WORD.fullmatch, iter_wordlist("es")))
    spell_check = ["hunspell", "-G", "-i", "utf-8", "-d", str(root / "usr/share/hunspell/es_ES")]
    checked = subprocess.run(
        spell_check, input="\n".join(candidates), capture_output=True, encoding="utf-8", check=True
    )
    inflections = set(checked.stdout.split()) & candidates
    everyday = {word for word in headwords & inflections if zipf_frequency(word, "es") >= EVERYDAY}
    write_language("spanish", "es", headwords | inflections, everyday, UNACCENTED)


if __name__ == "__main__":
    packages = Path(sys.argv[1] if len(sys.argv) > 1 else "/")
    russian(packages)
    spanish(packages)
