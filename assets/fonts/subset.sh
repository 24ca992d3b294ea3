#!/usr/bin/env bash
# Cuts the bundled fonts down to the characters that the interface and the levels' names use.
# Needs fonttools (pyftsubset) and the Debian packages fonts-inter and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")"

subset() {
    pyftsubset "$@" --no-hinting --desubroutinize --notdef-outline --layout-features= --name-IDs=0,1,2,13,14
}

# The Chinese characters of the languages with these tags.
characters() {
    for tag in "$@"; do
        cat "../text/$tag.txt"
        grep -rh "^; *name.$tag" ../../crates/levels || true
    done | python3 -c 'import sys; print("".join(sorted({c for c in sys.stdin.read() if ord(c) >= 0x3000})))'
}

noto=$(dpkg -L fonts-noto-cjk | grep SansCJK-Regular.ttc)
subset "$noto" --font-number=2 --text="$(characters en zh-Hans)" --output-file=simplified.otf
subset "$noto" --font-number=3 --text="$(characters zh-Hant)" --output-file=traditional.otf
for weight in Regular Bold; do
    subset "$(dpkg -L fonts-inter | grep "Inter-$weight.otf")" --unicodes=20-7E,A9,B7,D7,2026,FFFD \
        --layout-features=kern --output-file="latin-${weight,,}.otf"
done
