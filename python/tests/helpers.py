import gymnasium
import numpy as np
import snake_engine  # noqa: F401

ID = "snake_engine/Snake-v0"
OFFSETS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
OBSERVATIONS = ["features", "window", "grid"]
TWISTS = ["stones", "flip", "runaway", "trail", "crates"]
PORTALS = "A..#....\n.>>1..B.\n...#....\n.B....A.\n........\n##......"

# Between them: walls, portals, a lone head, a window wider than the board, rivals, and a board full of food.
SETUPS = [
    {"board": "6x6"},
    {"board": "garden", "bonus": True, "food": 3},
    {"board": "pocket", "wrap": True, "food": 9, "bonus": True},
    {"board": "5x4", "wrap": True},
    {"board": PORTALS, "bonus": True, "food": 2},
    {"board": "9x7", "rivals": 3, "rival": "rookie", "food": 4, "bonus": True},
    {"board": "14x12", "food": 99, "wrap": True, "rival": "bfs"},
    {"board": "16x12", "food": 99},
]


def make(**options):
    return gymnasium.make(ID, **options).unwrapped


def make_vec(num_envs, **options):
    return gymnasium.make_vec(ID, num_envs=num_envs, **options)


def started(seed=0, **options):
    env = make(**options)
    env.reset(seed=seed)
    return env


def wander(env, steps, seed=0):
    """Yields what each reset and step shows, in mostly sensible play over several episodes."""
    random = np.random.default_rng(seed)
    seen, info = env.reset(seed=seed)
    ended = False
    for _ in range(steps):
        yield seen, info, ended
        if ended:
            (seen, info), ended = env.reset(), False
        else:
            action = env.advice("bfs") if random.random() < 0.95 else random.integers(env.action_space.n)
            seen, _, terminated, truncated, info = env.step(action)
            ended = terminated or truncated


def assert_same(one, other):
    """Compares nested results, with the types of their arrays."""
    if isinstance(one, dict):
        assert one.keys() == other.keys()
        for key in one:
            assert_same(one[key], other[key])
    elif isinstance(one, tuple | list) or getattr(one, "dtype", None) == np.dtype(object):
        for pair in zip(one, other, strict=True):
            assert_same(*pair)
    elif isinstance(one, np.ndarray):
        assert (one.dtype, one.shape, one.tolist()) == (other.dtype, other.shape, other.tolist())
    else:
        assert one == other
