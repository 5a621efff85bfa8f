"""The face for coding assistants: the Model Context Protocol, on standard input and output."""
