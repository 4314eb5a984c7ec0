"""Brings the `.ts` files into step with the source, compiles them, and lists what is still to translate."""

from ui.translations.catalogue import LOCALES, compile_catalogue, read_catalogue, write_catalogue
from ui.translations.sources import sentences


def main() -> int:
    wanted, missing = sentences(), 0
    for code in LOCALES:
        known = read_catalogue(code)
        write_catalogue(code, {sentence: known.get(sentence, "") for sentence in wanted})
        compile_catalogue(code)
        for sentence in wanted:
            if sentence not in known:
                missing += 1
                print(f"{code}.ts lacks: {sentence}")
    return int(missing > 0)


if __name__ == "__main__":
    raise SystemExit(main())
