import json
import sys

for line in sys.stdin:
    turn = json.loads(line)
    print((turn["safe"] or ["U"])[0], flush=True)
