"""The shape of a check's test: one world, first unusual but healthy, then broken."""

CASES = {}


def case(check, rule, status="fail"):
    """The function sets the healthy world up and yields; then breaks it, and yields a quote."""

    def register(setups):
        CASES[check] = (setups, rule, status)
        return setups

    return register
