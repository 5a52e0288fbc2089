"""Making the library forget what it has worked out, so that its code runs again."""

import sys

import shanghai_rules as sh


def empty_caches(package="shanghai_rules."):
    for rules in (sh.TEN_ROUND, sh.MAY_I, sh.FAMILY):
        rules._derived.clear()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith(package) else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
