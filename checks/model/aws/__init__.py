"""The AWS side of a cluster. A field that a source does not fill is not shown."""
