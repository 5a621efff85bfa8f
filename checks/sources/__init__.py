"""Each source fills in what it can of a snapshot."""
