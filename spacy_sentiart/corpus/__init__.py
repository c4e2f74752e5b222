"""Many books at once, on one machine or a Dask cluster."""
