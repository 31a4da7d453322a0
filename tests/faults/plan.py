"""The size of a run, and what goes wrong in it."""

from dataclasses import dataclass

PARTY = 5  # customers who arrive together


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    sqlite: bool = False  # one process, with no Redis
    broken: str | None = None  # a mechanism taken out on purpose
    businesses: int = 20
    customers: int = 1000
    messages_each: int = 10
    at_once: int = 150  # customers
    webs: int = 2
    workers: int = 2
    rounds: int = 6  # of the faults of processes and servers
    only: tuple[str, ...] | None = None  # the kinds of fault, if not all
    reconcile_seconds: int = 15
    model_seconds: int = 3  # after which a call to it is given up

    @property
    def messages(self):
        return self.customers * self.messages_each

    def among(self, kinds):
        return [kind for kind in kinds if self.only is None or kind in self.only]
