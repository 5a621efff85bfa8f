"""Makes a paste plain and safe, and splits it into errors and prose."""
