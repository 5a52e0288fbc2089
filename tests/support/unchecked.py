"""States and views that no game could reach, which the library itself won't make."""


def altered(game, **fields):
    return game._from_facts(game._facts() | fields)
