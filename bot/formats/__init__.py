"""Draws sections and reports for a terminal, as Markdown and as SARIF, and types their JSON."""
