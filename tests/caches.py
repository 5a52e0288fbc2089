"""Making the library forget what it has worked out, so that its code runs again."""

import gc
import sys

from shanghai_rules._referee.compiled import Compiled


def empty_caches():
    for value in gc.get_objects():
        if isinstance(value, Compiled):
            value._kept.clear()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("shanghai_rules.") else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
