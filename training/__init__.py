"""Scripts that make the files that the package ships. Run each with `python -m training.NAME`."""
