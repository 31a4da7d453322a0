"""The stock agents. They run in an environment of their own, and import none of Atiende."""
