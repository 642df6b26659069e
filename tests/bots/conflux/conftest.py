from dataclasses import replace

import pytest

from tidehall.bots.conflux.skills import SKILLS


@pytest.fixture
def perfect_memory(monkeypatch):
    """Every level remembers and recognises as the master does, so that only tactics differ."""
    for level, skill in SKILLS.items():
        monkeypatch.setitem(SKILLS, level, replace(skill, span=None, slips=0, recognises_at=0.45))
