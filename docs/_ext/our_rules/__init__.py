"""The page "Our rules".

`form` and `packing` run when the site is built. `answering` and all that it imports run in the
reader's browser, on Pyodide.
"""
