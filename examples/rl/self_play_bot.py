"""Plays with the network that self_play.py saved: snake --rival examples/rl/self_play_bot.py"""

import sys
from typing import Any

import snake_engine
import torch
from sb3_contrib import MaskablePPO
from self_play import MODEL_FILE

if not MODEL_FILE.exists():
    sys.exit(f"There is no {MODEL_FILE.name} yet. Run self_play.py first.")
torch.set_num_threads(1)  # In a duel, the other cores are the rival's.
model: Any = MaskablePPO.load(MODEL_FILE, device="cpu")
snake_engine.serve(
    lambda seen, mask: int(model.predict(seen, action_masks=mask, deterministic=True)[0]),
    masked=True,
    **model.serve_options,
)
