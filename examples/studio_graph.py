"""The graph that langgraph.json serves. Name your own business folder here."""

from atiende import build_graph

graph = build_graph("studio")
