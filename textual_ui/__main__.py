"""`python -m textual_ui` is `python -m railbird`, as it was in the first release."""

from runpy import run_module

run_module("railbird", run_name="__main__")
