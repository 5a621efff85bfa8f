"""From what AWS replied to the model, whether it was read live or pasted. None of them raises."""
