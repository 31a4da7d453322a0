"""The root of every error that Atiende raises on purpose."""


class AtiendeError(Exception):
    """Its message is fit to show a user: it names the cause and, where there is one, the mend."""
