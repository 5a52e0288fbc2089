"""The tables of the reference, from the declarations that the library itself runs on."""

from shanghai_rules._rules.options import OPTIONS

from .markup import Section, anchor


def options():
    return [Section(f"`{k}`", anchor(f"option.{k}"), [], f"option.{k}") for k in OPTIONS]
