"""Room for deep calls."""

from collections.abc import Callable

_SLOTS = 70_000


def with_a_roomy_stack(work: Callable[[], None]) -> None:
    """Python keeps its calls in blocks of 16 kB, and frees a block as soon as it is left.

    Flet's comparison of two pages crosses those edges thousands of times for one tap, which is a
    third of its time. A call that needs more than a block gets a large one, with room to spare.
    """

    def call() -> None:
        work()

    call.__code__ = call.__code__.replace(co_stacksize=_SLOTS)
    call()
