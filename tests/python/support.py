import importlib.util
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
import warnings
from pathlib import Path

import numpy as np

import cloudloom

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "resources/examples"
DATA = os.environ.get("CLOUDLOOM_TEST_DATA")

FORK = {
    "name": "Fork",
    "vms": [{"id": "small", "count": 2, "bandwidth": 100}, {"id": "big", "mips": 2500, "pricePerHour": 0.4}],
    "tasks": [{"id": "split", "length": 5000}, {"id": "part", "count": 6, "length": 30000}],
    "edges": [{"from": "split", "to": "part", "size": 25}],
}


def example(number):
    return next(EXAMPLES.glob(f"{number:02}-*"))


def has(module):
    return importlib.util.find_spec(module) is not None


def needs(module):
    return unittest.skipUnless(has(module), f"{module} is not installed for this Python")


def program(*arguments):
    return subprocess.run(
        [os.environ["CLOUDLOOM_PROGRAM"], *map(str, arguments), "--json"], capture_output=True, text=True
    )


def printed(*arguments):
    ended = program(*arguments)
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)


def in_new_python(code):
    ended = subprocess.run([sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=300)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def play(episode, choose):
    rewards = []
    while not episode.done:
        rewards.append(episode.step(choose(episode.observation, episode.action_mask())))
    return rewards


def at_random(seed):
    random = np.random.default_rng(seed)
    return lambda seen, mask: random.choice(np.flatnonzero(mask))


class Case(unittest.TestCase):
    """Each test works in an empty folder."""

    def setUp(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore", cloudloom.InputWarning)

    def assertClose(self, actual, expected):
        np.testing.assert_allclose(actual, expected, rtol=1e-9, atol=1e-9)

    def refused(self, text):
        return self.assertRaisesRegex(cloudloom.InputError, text)
