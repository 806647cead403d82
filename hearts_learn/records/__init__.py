"""Matches and studies to and from TOML. docs/records.md describes the format."""

from hearts_learn.records.reading import load, load_match, loads
from hearts_learn.records.writing import dumps

__all__ = ["dumps", "load", "load_match", "loads"]
