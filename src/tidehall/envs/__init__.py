"""Both games as PettingZoo environments: `from tidehall.envs import flut_v0, conflux_v0`."""

from importlib.util import find_spec

if not all(find_spec(package) for package in ("gymnasium", "numpy", "pettingzoo")):
    raise ImportError(
        'tidehall.envs needs PettingZoo: run pip install ".[pettingzoo]" in the Tidehall folder'
    )
