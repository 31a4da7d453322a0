"""The nodes of the graph, and the specialists that the executor runs."""
