"""The catalogues, the rulebook's text and the schema are files, which no import leads to."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore

datas = collect_data_files("shanghai_rules")
