"""The readers of what only the AWS CLI prints: tables, text, and a query's bare value."""
