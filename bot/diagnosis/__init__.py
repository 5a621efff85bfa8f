"""The use case behind every face: documents in, a case, and its report out."""
