"""The business's files: their versions, edits to them, and the folder that they came from."""
