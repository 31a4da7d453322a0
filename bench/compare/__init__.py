"""Atiende beside three stock agents. `docs/benchmark.md` gives the method."""
