"""A folder for each thing that members can do, with a `feature.py` that declares it."""
