"""Matches to and from TOML. docs/records.md describes the format."""

from hearts_learn.records.reading import load, loads
from hearts_learn.records.writing import dumps

__all__ = ["dumps", "load", "loads"]
