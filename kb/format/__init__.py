"""The rule format: its schema, its two small languages, and the reading of rule files."""
