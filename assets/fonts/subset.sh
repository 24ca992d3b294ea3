#!/usr/bin/env bash
# Cuts the bundled fonts down to the characters that the interface and the levels' names use.
# Needs Python's fonttools and the Debian packages fonts-inter and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")"

python3 chinese.py "$(dirname "$(dpkg -L fonts-noto-cjk | grep SansCJK-Regular.ttc)")"
# A language in Latin letters brings its own accents. Quotation marks stay with the Chinese fonts, where they are wide.
latin=$(find ../text -maxdepth 1 -name "*.txt" ! -name "zh-*" -exec sed 's/“//g; s/”//g' {} +)
for weight in Regular Bold; do
    pyftsubset "$(dpkg -L fonts-inter | grep "Inter-$weight.otf")" --unicodes=20-7E,A9,B7,D7,2026,FFFD \
        --no-hinting --desubroutinize --notdef-outline --layout-features=kern --name-IDs=0,1,2,13,14 \
        --text="$latin" --output-file="latin-${weight,,}.otf"
done
