#!/usr/bin/env bash
# Cuts the bundled fonts down to the characters that the interface uses.
# Needs fonttools (pyftsubset) and the Debian packages fonts-inter and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")"

subset() {
    pyftsubset "$@" --no-hinting --desubroutinize --notdef-outline --layout-features= --name-IDs=0,1,2,13,14
}

# The non-Latin characters in the given columns (0 to 2) of the table of translations.
characters() {
    python3 - "$@" <<'PYTHON'
import re, sys
texts = re.findall(r'"([^"]*)"', open("../../src/ui/text/words.rs", encoding="utf-8").read())
used = "".join(text for column in sys.argv[1:] for text in texts[int(column)::3])
print("".join(sorted({character for character in used if ord(character) >= 0x3000})))
PYTHON
}

noto=$(dpkg -L fonts-noto-cjk | grep SansCJK-Regular.ttc)
subset "$noto" --font-number=2 --text="$(characters 0 1)" --output-file=simplified.otf
subset "$noto" --font-number=3 --text="$(characters 2)" --output-file=traditional.otf
for weight in Regular Bold; do
    subset "$(dpkg -L fonts-inter | grep "Inter-$weight.otf")" --unicodes=20-7E,A9,B7,D7,2026,FFFD \
        --layout-features=kern --output-file="latin-${weight,,}.otf"
done
