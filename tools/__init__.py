"""For maintainers: refresh the notebooks, drive a browser, run the benchmark."""
